# Warp and Weave: the book, its programs and its tests. Try `make help`.

.DEFAULT_GOAL := book

# $(value) keeps make from expanding what the user typed.
override COURSE := $(value COURSE)
override PAPER := $(value PAPER)
override SITE := $(value SITE)
override REPOSITORY := $(value REPOSITORY)
export COURSE PAPER SITE REPOSITORY

include build/tree/tools/verbatim.mk
include build/tree/tools/in-turn.mk
ifndef IN_TURN

# Scripts read these from the environment, so the shell never parses their values.
GPU :=
DRAFT :=
CHAPTER :=
FILE :=
KERNEL :=
export GPU DRAFT CHAPTER FILE KERNEL

# Where `make setup` puts the tools that it takes from conda-forge.
export CUDA_PREFIX ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/warp-and-weave/cuda
export PATH := $(PATH):/usr/local/cuda/bin:$(CUDA_PREFIX)/bin

KIT := out/warp-and-weave-kit.tar.gz
DIST := out/warp-and-weave.tar.gz
IN_TREE := cd out/src && BIN=../bin OBJ=../obj WORK=../../work LISTINGS=../../figures/listings NVCC="$${NVCC:-nvcc}"

.PHONY: book pdf html epub handouts notebooks course examples check sanitize measure listings \
        view stale dist install wheel check-cpu model run faults exercises start grade \
        kit mark gradescope test lint setup clean help

book: typeset out/html/index.html ## the PDFs, the EPUB, and the HTML with every download (default); GPU=<name>, SITE=, REPOSITORY=
pdf: typeset ## out/book.pdf and out/companion.pdf
html: out/html/index.html ## out/html/; WITH_PDF=1 adds the downloads; DRAFT=1 allows missing numbers and false claims
epub: out/book.epub ## out/book.epub, the text of book.pdf for e-readers
book pdf html epub:
	@sh build/commands/notes.sh

examples: tree ## every program, in out/bin/; ARCH=<sm_XX> picks the target
check: tree ## run every test on the GPU
sanitize: tree ## the same tests under compute-sanitizer
measure: tree ## record figures/data/<gpu>/; CHAPTER=<number> for one chapter
listings: tree ## record figures/listings/
install: tree ## the library winnow, under PREFIX=/usr/local and DESTDIR
wheel: tree ## the Python package winnow, as a wheel in out/
check-cpu: tree ## run the tests on the warp model; SEED=<n>, ASAN=1, ARCH=sm_75
exercises: tree ## list the graded exercises
start: tree ## write the starter of EXERCISE=<name> to work/
grade: tree ## grade work/<name>.cu for EXERCISE=<name>; ON=model or ON=gpu
examples check sanitize measure listings install wheel check-cpu exercises start grade:
	@$(MAKE) -C out/src $@ BIN=../bin OBJ=../obj WORK=../../work WHEELS=.. \
	  DATA=../../figures/data LISTINGS=../../figures/listings

view: ## source, PTX and SASS of FILE=<your.cu>; KERNEL=<name> for one kernel; INCLUDE=
	@sh build/commands/view.sh $(if $(filter command,$(origin ARCH)),'$(ARCH)')
model: tree ## run FILE=<your.cu> on the warp model; ARGS=, INCLUDE=, PROFILE=1, TRACE=1
	@+$(IN_TREE) ON=model sh tools/course/run.sh ../.. "$$FILE"
run: tree ## the same on your GPU, or on the model if there is none
	@+$(IN_TREE) sh tools/course/run.sh ../.. "$$FILE"
mark: tree ## grade the students' folders in DIR=<folder>, and write marks.csv; EXERCISE=, TIMEOUT=
	@+$(IN_TREE) sh tools/course/marking/mark.sh ../..
gradescope: $(KIT) ## out/gradescope-<name>.zip, an autograder for EXERCISE=<name>
	@sh build/commands/gradescope.sh
faults: tree ## plant faults in the kernels, and check that the tests catch each on the model
	@+{ sh tests/suite.sh model | grep '^not ok'; sh tests/suite.sh faults; } | awk -f build/tree/tools/check/tally.awk
kit: $(KIT) ## out/warp-and-weave-kit.tar.gz: starters, graders, experiments and the model
stale: tree out/input/recordings.list ## list the stale or missing recordings, and fail if there are any; GPU=<name>
	@sh build/commands/stale.sh
dist: $(DIST) ## out/warp-and-weave.tar.gz: the programs, ready to build
test: tree ## the tests that this machine can run; THOROUGH=1 adds the slowest
	@+sh tests/run.sh
lint: tree ## linters, format check and spelling
	@+sh build/commands/lint.sh
setup: ## install what is missing (Debian or Ubuntu)
	@sh build/commands/setup.sh $(filter-out setup,$(GOALS))
clean: ## remove out/
	rm -rf out
help: ## this list
	@sed -n 's/^\([a-z-]*\):.*## /\1:/p' $(MAKEFILE_LIST) | \
	  awk '{ sub(/:/, substr("           ", index($$0, ":"))); print "make " $$0 }'

include build/rules.mk
endif
