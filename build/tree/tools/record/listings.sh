#!/bin/sh
# Runs each line of each chapter's listings.txt and records the result in FOLDER.
# A line is a file name and a command, which may use the functions below.
. tools/common.sh

need "$NVCC" nvdisasm cuobjdump
destination=$1
make_scratch "$destination"
mkdir "$scratch/new"

# Listings of one file share a compilation, and a disassembly.
compile() {
  compiled=$scratch/$(echo "$*" | tr '/ ' '--')
  [ -f "$compiled" ] || "$NVCC" -I. "-$1" -arch="$2" "$3" -o "$compiled"
}

# mangled KERNEL: the start of its mangled name, which is _Z, the name's length and the
# name. KERNEL may end in mangled template arguments: askILi1 is ask<1>, and
# compactI5TunedPj is compact<Tuned, unsigned *, ...>.
mangled() {
  plain=${1%%I[L0-9]*}
  echo "_Z${#plain}$1"
}

# ptx FILE KERNEL [ARCH]: the kernel's PTX.
ptx() {
  compile ptx "${3:-compute_90}" "$1"
  sed -n "/\\.entry $(mangled "$2")/,/^}/p" "$compiled" | expand -t 4 | grep '[^ ]'
}

# sass FILE KERNEL [ARCH]: its machine code, without addresses or padding.
sass() {
  if ! "$NVCC" --list-gpu-code | grep -qx "${3:-sm_90}"; then
    echo "unknown to this nvcc"
    return
  fi
  compile cubin "${3:-sm_90}" "$1"
  [ -s "$compiled.sass" ] || nvdisasm --no-dataflow -c "$compiled" >"$compiled.sass"
  sed -n "/^\\.text\\.$(mangled "$2")/,/^\\/\\/---/p" "$compiled.sass" |
    sed -En '/ NOP;/d; s,^[[:space:]]*/\*[0-9a-f]+\*/ {13},,p; /^\.L_/p' |
    sed '$ { /^\.L_/d; }' | grep .
}

# scheduled FILE KERNEL DECODER: its machine code, with the control bits that DECODER.c decodes.
scheduled() {
  compile cubin sm_90 "$1"
  "${CC:-cc}" -o "$scratch/decoder" "$3" || return
  cuobjdump -sass "$compiled" | "$scratch/decoder" |
    awk -v name="$(mangled "$2")" '/:$/ { is_wanted = index($0, name) == 1; next } is_wanted' | grep .
}

# beside FILE KERNEL:ARCH...: the opcodes of several kernels, in columns.
beside() {
  file=$1
  shift
  for column in "$@"; do
    echo "$column"
    sass "$file" "${column%:*}" "${column#*:}" >"$scratch/column" || return
    sed -E '/^\.L_/d; s/^ *(@[^ ]+ )?([A-Z][^ ]*).*/ \1\2/; s/^[^ ]/ &/' "$scratch/column"
  done >"$scratch/columns"
  awk -v width=$((78 / $#)) '
    /^[^ ]/ { column++; row = 0 }
    {
      row++
      rows[row] = sprintf("%-" (column - 1) * width "s%s", rows[row], $0)
    }
    END { for (row = 1; row in rows; row++) print rows[row] }' "$scratch/columns"
}

# view FILE KERNEL: source, PTX and SASS, line by line.
view() { sh tools/record/view.sh "$1" "$2" sm_90 | sed '1,2d; s/^[0-9]*: *//' | grep .; }

# keeps FILE: the files that nvcc -keep leaves.
keeps() {
  mkdir "$scratch/kept"
  "$NVCC" -I. -arch=sm_90 -keep -keep-dir "$scratch/kept" -c "$1" \
    -o "$scratch/object" || return
  (cd "$scratch/kept" && printf '%s\n' *) | paste - - - | expand -t 28 | sed 's/ *$//'
}

# holds OPTION... FILE: the SASS and PTX targets embedded in the object file.
holds() {
  "$NVCC" -I. -c -o "$scratch/a.o" "$@" || return
  cuobjdump "$scratch/a.o" |
    awk '/^Fatbin/ { kind = $2 } /^arch/ { print (kind == "elf" ? "SASS" : "PTX "), $3 }'
}

# says OPTION... FILE: what nvcc prints, and how it exits.
says() {
  status=0
  "$NVCC" -I. -arch=sm_90 -c -o "$scratch/object" "$@" >"$scratch/said" 2>&1 ||
    status=$?
  sed -E '/Compile time/d; /^$/d; s,[^ ]*/tmpxft[^ ]*_,,' "$scratch/said"
  echo "[exit status $status]"
}

# on_model COMMAND...: what it prints. The program may fail, but it must have been built.
on_model() {
  status=0
  "$@" >"$scratch/printed" 2>&1 || status=$?
  [ $status -ne "$NOT_BUILT" ] || die "$(cat "$scratch/printed")"
  unlocated <"$scratch/printed"
}

# model FILE ARGUMENT: what a program prints on the warp model, with any reports.
model() { model_with TRACE=0 "$@"; }
traced() { model_with TRACE=1 "$@"; }
profiled() { model_with PROFILE=1 "$@"; }
model_with() { [ -f "$2" ] && on_model env "$1" ARGS="${3-}" ON=model sh tools/course/run.sh . "$2"; }

# graded ANSWER GRADER: the verdict on an answer, on the model.
graded() {
  exercise=${2#*/grade_}
  cp "$1" "$scratch/$exercise" || return
  on_model env EXERCISE="${exercise%.cu}" WORK="$scratch" ON=model sh tools/course/grade.sh >"$scratch/verdict"
  sed 1d "$scratch/verdict"
}

# Removes the chapter and line from each message, since any edit of the prose changes them.
unlocated() { sed -E 's,^chapters/[^ ]+ ,,; s/ +$//' | grep -B 99 .; }

export SEED='' TRACE='' ASAN='' PROFILE='' INCLUDE=''
version=$(sh tools/compile/nvcc-version.sh)
manifest 'target == "listings"' 'kind, main, recording, hash, command' >"$scratch/listings"
while IFS=$tab read -r kind list name hash command; do
  case $kind in
    model) maker="The warp model" ;;
    nvcc) maker="nvcc $version" ;;
  esac
  echo "# code $hash $maker" >"$scratch/new/$name"
  eval "$command" >>"$scratch/new/$name" </dev/null ||
    die "$list: $name: $command failed or printed nothing; check the file and kernel names"
done <"$scratch/listings"

trap '' HUP INT TERM
find "$scratch/new" -type f -exec mv {} "$destination/" \;
