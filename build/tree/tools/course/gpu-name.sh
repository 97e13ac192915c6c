#!/bin/sh
# Prints the name of the GPU on which programs will run, or nothing if they will use the model.
. tools/compile/building.sh

if has_gpu; then "$BIN/show_gpu" | sed 's/, compute.*//; q'; fi
