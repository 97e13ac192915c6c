# How programs.mk compiles for the warp model.

# Every program is linked with the model.
RUNTIME := $(call sources,$(wildcard model/*.c))
# ARCH=sm_75 or ARCH=compute_75 compiles the code that is meant for that capability.
ARCH := sm_90
CAPABILITY := $(or $(shell echo '$(ARCH)' | tr -cd 0-9),90)
STAND_INS := $(OBJ)/include
export REWRITER := $(OBJ)/rewriter
export CC CXX

ifeq ($(ASAN),1)
SANITIZERS := -fsanitize=address
CHECKS := -DMODEL_ASAN $(SANITIZERS)
endif
COMMON = -DWARP_MODEL -DMODEL_ARCH=$(CAPABILITY)0 -fPIE -fno-strict-aliasing \
  -fno-optimize-sibling-calls -fno-builtin-printf $(CHECKS)
# Reports find their lines in the debugging information. The model's own C has none,
# so that a crash inside it is put down to the line that called it.
LINES := -gdwarf-4 -g1
HOOKED = sh tools/compile/with-hooks.sh $(COMMON) $(LINES) -Wall -Wno-unknown-pragmas
# Code whose costs may be counted is left unoptimised, so that it keeps the shape of its source.
COUNTED := -O0 -DMODEL_COUNTED

COMPILE_C = $(CC) -std=c11 -I. -I$(STAND_INS) $(CFLAGS) $(COMMON) $(C_WARNINGS) $(C_LINES)
C_LINES = $(LINES) -fdebug-prefix-map="$$PWD"=.
$(OBJ)/model/%.c.o: private C_LINES :=
COMPILE_CUDA = $(HOOKED) $(OPTIMISE) -Wno-unused-function $(if $(STRICT),-Werror)
OPTIMISE := -O1
$(OBJ)/grader/%.cu.o: private OPTIMISE := $(COUNTED)
COMPILE_YOURS = $(HOOKED) $(COUNTED) -Wno-unused -Wno-sign-compare
# Reports find their lines by offsets in the program, and take any low address for a null pointer.
LINK = $(CXX) -pie -pthread $(SANITIZERS)
LIBRARIES := -ldl
TOOLS := $(REWRITER) $(STAND_INS)/cuda.h

$(OBJ)/%.cu.o: %.cu $(OBJ)/options $(TOOLS) tools/compile/with-hooks.sh
	$(call compile,$(COMPILE_CUDA))

# The rewriter runs on this machine, even if CC compiles for another.
HOST_CC ?= $(CC)
$(REWRITER): $(call sources,$(wildcard model/rewriter/*.c))
	@mkdir -p $(@D)
	@$(LOCATE) $(HOST_CC) -std=c11 -I. -O2 $(C_WARNINGS) $(filter %.c,$^) -o $(NEW) && mv $(NEW) $@

$(STAND_INS)/cuda.h: tools/compile/stand-ins.sh
	@sh $< $(@D)
