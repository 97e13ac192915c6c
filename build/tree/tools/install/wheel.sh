#!/bin/sh
# wheel.sh ARCH...: builds the Python package as a wheel, in $WHEELS.
. tools/common.sh

need "$PYTHON"
# In CMake's notation: machine code for each, and PTX too for the last.
CUDAARCHS=$(echo "$*" | sed -E 's/compute_([0-9a-z]+)/\1-virtual/g; s/sm_([0-9a-z]+) /\1-real /g; s/sm_//; s/ /;/g')
CUDACXX=$(command -v "$NVCC")
export CUDAARCHS CUDACXX
make_scratch "$OBJ"
"$PYTHON" -m pip wheel --quiet --no-deps --wheel-dir "$scratch" .
for wheel in "$scratch"/*.whl; do
  mv "$wheel" "$WHEELS/"
  echo "wrote $(cd "$WHEELS" && pwd)/${wheel##*/}, built for $*"
done
