#!/bin/sh
# view.sh FILE KERNEL [ARCH]: each line of source, with its PTX and its SASS.
# An empty KERNEL shows them all. $INCLUDE names more folders of headers, relative to $FOLDER.
. tools/common.sh

for tool in "$NVCC" nvdisasm; do
  command -v "$tool" >/dev/null || die "$tool is not installed. It is part of the CUDA toolkit, which needs no GPU."
done
need c++filt
[ -n "$1" ] || die "Name a file: make view FILE=mine.cu"
[ -f "$1" ] || die "$1: no such file"
[ -n "${3-}" ] || set -- "$1" "$2" "$(sh tools/compile/architectures.sh one)"
case $3 in
  sm_*) ;;
  *) die "ARCH=$3 has no machine code to show; give a real one, such as sm_90" ;;
esac
make_scratch "${TMPDIR:-/tmp}"

# nvcc passes file names through a shell, so we compile a copy with a plain name.
plain_text "$1" >"$scratch/source.cu"

# Each folder of headers gets a link with a plain name too.
ln -s "$(cd -- "$(dirname -- "$1")" && pwd)" "$scratch/folder-0"
echo "-I$scratch/folder-0" >"$scratch/includes"
printf '%s\n' "${INCLUDE-}" | tr : '\n' | grep -n . | while IFS=: read -r number folder; do
  case $folder in /*) ;; *) folder=${FOLDER:-$PWD}/$folder ;; esac
  ln -s "$folder" "$scratch/folder-$number"
  echo "-I$scratch/folder-$number" >>"$scratch/includes"
done

if ! "$NVCC" --options-file "$scratch/includes" -I. -lineinfo -arch="$3" -ptx \
  "$scratch/source.cu" -o "$scratch/ptx.ptx" 2>"$scratch/errors" ||
  ! "$NVCC" -lineinfo -arch="$3" -cubin "$scratch/ptx.ptx" -o "$scratch/cubin" \
    2>>"$scratch/errors"; then
  die "$(NAME=$1 awk '
    match($0, /[^ ]*\/source\.cu/) {
      $0 = substr($0, 1, RSTART - 1) ENVIRON["NAME"] substr($0, RSTART + RLENGTH)
    }
    { sub(/[^ ]*\/folder-[0-9]+\//, ""); print }' "$scratch/errors")"
fi
nvdisasm --no-dataflow -c -gi "$scratch/cubin" >"$scratch/sass"

KERNEL=$2 awk -v arch="$3" -f tools/record/view.awk "$scratch/ptx.ptx" "$scratch/sass" ||
  die "$1 has no kernel${2:+ named $2}"
