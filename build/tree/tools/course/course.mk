# The targets that are shared with the student kit. All but view do without the CUDA toolkit.

BIN := bin
OBJ := obj
WORK := work
# Scripts read these from the environment, so the shell never parses their values.
OPTIONS_OF_USERS := EXERCISE FILE ON SEED TRACE ASAN PROFILE TIMEOUT MEMORY JOBS KERNEL
$(foreach name,$(OPTIONS_OF_USERS),$(eval $(name) :=))
export $(OPTIONS_OF_USERS) BIN OBJ WORK
include tools/verbatim.mk
export PATH := $(PATH):/usr/local/cuda/bin
export NVCC ?= nvcc

COURSE_GOALS := exercises start grade run model mark view clean
.PHONY: $(COURSE_GOALS)

include tools/manifest/manifest.mk

exercises start grade: manifest.tsv
	@+sh tools/course/$@.sh
run: manifest.tsv
	@+sh tools/course/run.sh . "$$FILE"
model: manifest.tsv
	@+ON=model sh tools/course/run.sh . "$$FILE"
mark: manifest.tsv
	@+sh tools/course/marking/mark.sh .
view:
	@sh tools/record/view.sh "$$FILE" "$$KERNEL" $(if $(filter command,$(origin ARCH)),'$(firstword $(ARCH))')
clean:
	rm -rf $(BIN) $(OBJ)
