#!/bin/sh
# architectures.sh one|all: prints what to compile for. If $NVCC supports the oldest GPU
# present, that is the answer. Otherwise `one` gives sm_75, whose PTX the driver can compile
# for any later GPU, and `all` adds each later major architecture, to save that wait.
. tools/common.sh

known=$("$NVCC" --list-gpu-code)
present=sm_$(nvidia-smi --query-gpu=compute_cap --format=csv,noheader 2>/dev/null |
  sort -n | sed 's/[^0-9]//g; q')

if printf '%s\n' "$known" | grep -qx "$present"; then
  echo "$present"
elif [ "$1" = one ]; then
  echo sm_75
else
  printf '%s\n' "$known" | sort -t _ -k 2n |
    awk -F _ 'BEGIN { printf "sm_75" } $2 >= 80 && $2 ~ /0$/ { printf " %s", $0 } END { print "" }'
fi
