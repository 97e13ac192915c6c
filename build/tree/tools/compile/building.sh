# shellcheck shell=sh
# Sourced by the scripts that build and run programs on the model or a GPU.

. tools/common.sh

# whole_number NAME VALUE: checks an option, which may also be empty.
whole_number() {
  case $2 in
    *[!0-9]* | ??????????*) die "$1=$2: give a whole number, of up to nine digits" ;;
  esac
}
whole_number SEED "${SEED-}"
switch TRACE "${TRACE-}"
switch ASAN "${ASAN-}"
switch PROFILE "${PROFILE-}"
[ "${ASAN-}${PROFILE-}" != 11 ] || die "ASAN=1 hides loads and stores from the model, so PROFILE=1 has nothing to count."

# Points $OBJ and $BIN at the model's own folders, and passes on its options.
use_model() {
  for compiler in "${CC:-cc}" "${CXX:-g++}"; do
    command -v "${compiler%% *}" >/dev/null ||
      { echo "$compiler is not installed. The warp model needs a C and a C++ compiler." >&2 && exit $NOT_BUILT; }
  done
  platform=model
  OBJ=$OBJ/for-model
  export MODEL_SEED="${SEED:-1}" MODEL_TRACE="${TRACE-}" MODEL_PROFILE="${PROFILE-}"
  if [ "${ASAN-}" = 1 ]; then
    OBJ=$OBJ-asan
    # The tests do not free all their memory.
    export ASAN_OPTIONS=detect_leaks=0:print_legend=0:detect_stack_use_after_return=0
  fi
  BIN=$OBJ/bin
}

# build ARGUMENT...: runs programs.mk. Name a program as $BIN/NAME.
build() {
  "${MAKE:-make}" -s -f tools/compile/programs.mk FOR="${platform:-gpu}" OBJ="$OBJ" BIN="$BIN" "$@"
}

has_gpu() {
  command -v "$NVCC" >/dev/null &&
    build "$BIN/show_gpu" >/dev/null 2>&1 &&
    "$BIN/show_gpu" >/dev/null 2>&1
}

# Checks $ON, and sets it to gpu, model or both. SEED, TRACE, ASAN and PROFILE apply only
# to the model, so setting one implies ON=model.
choose_platform() {
  : "${TRACE=}" "${ASAN=}" "${PROFILE=}"
  case ${ON-}:${SEED-}${TRACE#0}${ASAN#0}${PROFILE#0} in
    gpu:) has_gpu || die "ON=gpu, but this machine lacks nvcc or a usable GPU. Try ON=model." ;;
    gpu:*) die "SEED, TRACE, ASAN and PROFILE are options of the model; leave out ON=gpu." ;;
    :) if has_gpu; then ON=both; else ON=model; fi ;;
    model:* | :*) ON=model ;;
    *) die "ON=$ON: give ON=gpu or ON=model, or leave it out" ;;
  esac
}

# require_text FILE NAME: compilers make nonsense of UTF-16, which has zero bytes.
require_text() {
  is_text "$1" || die "$2:1: this is not plain text. If it is UTF-16, save it as UTF-8."
}

# build_yours FOLDER FILE: compiles the file into $scratch/yours. On the model, FILE and
# the folders of $INCLUDE are relative to FOLDER.
# shellcheck disable=SC2154 # make_scratch sets $scratch
build_yours() {
  status=0
  YOUR_FOLDER=$1 SOURCE=$2 CPATH=${INCLUDE-}${INCLUDE:+${CPATH:+:}}${CPATH-} \
    build YOURS="$scratch/yours" your-object >/dev/null 2>"$scratch/messages" || status=$?
  sed -i.old '/^[a-z]*make.*: \*\*\* /d' "$scratch/messages"
  if [ "${platform-}" = model ]; then
    sh tools/compile/locate.sh awk -f tools/compile/unsupported.awk "$scratch/messages" >&2
    [ $status -ne 0 ] || needs=$(grep -v -e '^model/' -e '\.cu\?$' "$scratch/yours.o.headers" | tr '\n' ' ')
  else
    sh tools/compile/locate.sh cat "$scratch/messages" >&2
    needs=$2
  fi
  [ $status -eq 0 ] && build YOURS="$scratch/yours" NEEDS="$needs" your-program >/dev/null
}

# A report about one of the book's files then names its chapter and line too.
[ ! -f .lines ] || locations=$PWD/.lines

# run_yours FOLDER ARGUMENT...: runs that program in the folder.
run_yours() (
  program=$(cd "$scratch" && pwd)/yours
  cd "$1"
  shift
  MODEL_LINES=${locations-} exec ${EMULATOR:+"$EMULATOR"} "$program" "$@"
)
