#!/bin/sh
# Runs each line of each chapter's listings.txt and records the result in FOLDER.
# A line is a file name and a command, which may use the functions below.
. tools/common.sh

need "$NVCC" nvdisasm
destination=$1
make_scratch "$destination"
mkdir "$scratch/new"

# Listings of one file share a compilation.
compile() {
  compiled=$scratch/$(echo "$*" | tr '/ ' '--')
  [ -f "$compiled" ] || "$NVCC" -I. "-$1" -arch="$2" "$3" -o "$compiled"
}

# ptx FILE KERNEL [ARCH]: the kernel's PTX.
ptx() {
  compile ptx "${3:-compute_90}" "$1"
  sed -n "/\\.entry _Z${#2}$2/,/^}/p" "$compiled" | expand -t 4 | grep '[^ ]'
}

# sass FILE KERNEL [ARCH]: its machine code, less addresses and padding.
sass() {
  compile cubin "${3:-sm_90}" "$1"
  nvdisasm -c "$compiled" |
    sed -n "/^\\.text\\._Z${#2}$2/,/^\\/\\/---/p" |
    sed -En '/ NOP;/d; s,^[[:space:]]*/\*[0-9a-f]+\*/ {13},,p; /^\.L_/p' |
    sed '$ { /^\.L_/d; }' | grep .
}

# says OPTION... FILE: what nvcc prints, and how it exits.
says() {
  status=0
  "$NVCC" -I. -arch=sm_90 -c -o "$scratch/object" "$@" >"$scratch/said" 2>&1 ||
    status=$?
  sed '/Compile time/d; /^$/d' "$scratch/said"
  echo "[exit status $status]"
}

version=$(sh tools/nvcc-version.sh)
sh tools/catalogue.sh | grep "^listing$tab" >"$scratch/catalogue" || true
while IFS=$tab read -r _ name manifest hash; do
  command=$(awk -v name="$name" '$1 == name { $1 = ""; print }' "$manifest")
  echo "# code $hash nvcc $version" >"$scratch/new/$name"
  eval "$command" >>"$scratch/new/$name" </dev/null ||
    die "$manifest: $name:$command gave nothing; check the file and kernel names"
done <"$scratch/catalogue"

trap '' HUP INT TERM
find "$scratch/new" -type f -exec mv {} "$destination/" \;
