# The exercises of Warp and Weave. Try `make help`.

.DEFAULT_GOAL := exercises
include tools/in-turn.mk
ifndef IN_TURN
include tools/course/course.mk

.PHONY: gradescope gpu-name help
gpu-name: manifest.tsv
	@+sh tools/course/gpu-name.sh
gradescope: manifest.tsv
	@sh tools/course/gradescope/pack.sh .
help:
	@sed -n 's/^    make /make /p' README.md
endif
