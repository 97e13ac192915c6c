#!/bin/sh
# Writes FOLDER/toolkit.mk: where CUDA's headers are, and what to compile for.
. tools/common.sh

if ! command -v "$NVCC" >/dev/null; then
  rm -f "$1/toolkit.mk"
  exit
fi
make_scratch "$1"

include=$("$NVCC" --dryrun -c -x cu /dev/null 2>&1 |
  sed -n 's/^#\$ INCLUDES="-I\([^"]*\)".*/\1/p')

printf '%s := %s\n' CUDA_INCLUDE "${include:-/usr/include}" \
  DETECTED_ARCH "$(sh tools/compile/architectures.sh one)" \
  NVCC_VERSION "$(sh tools/compile/nvcc-version.sh)" >"$scratch/toolkit.mk"
mv "$scratch/toolkit.mk" "$1/"
