#!/bin/sh
# Runs the tests and the graders on the warp model as compute capability 7.5, and prints TAP.
# It leaves out each program that never asks for the capability, at compile time or at run time:
# that is the very program that the suite `model` runs.
. build/common.sh

make_scratch out
scratch=$PWD/$scratch
cd out/src

grep -rlE '__CUDA_ARCH__|MODEL_ARCH|ComputeCapability|(\.|->)(major|minor)\b' -- */ >"$scratch/askers"
{
  sed 1q manifest.tsv
  grep -Ff "$scratch/askers" manifest.tsv
} >"$scratch/manifest.tsv"

TREE=$scratch BIN=../bin OBJ=../obj/sm_75 sh tools/check/check-cpu.sh ARCH=sm_75 |
  sed 's/, on the model/& as sm_75/'
