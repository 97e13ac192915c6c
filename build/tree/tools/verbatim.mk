# ARGS, INCLUDE and DIR are a user's text, which reaches the scripts as it was typed. Only the
# command line counts: other tools put an INCLUDE in the environment.
$(foreach name,ARGS INCLUDE DIR,$(if $(filter command,$(origin $(name))),\
  $(eval override $(name) := $$(value $(name))),$(if $(filter 0,$(MAKELEVEL)),$(eval $(name) :=))))
export ARGS INCLUDE DIR
