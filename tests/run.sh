#!/bin/sh
# Runs every test that this machine can, and counts the rest as skipped.
# First it builds. Then the suites run side by side, one for each core.
# THOROUGH=1 adds the slow checks that CI makes: see docs/machinery.md.
. build/common.sh

switch THOROUGH "${THOROUGH=}"
cores=$(nproc)

# built NAME COMMAND...: a build is a test too. It shows its log only if it fails.
built() {
  name=$1
  shift
  log=$(mktemp "$scratch/log.XXXXXX")
  if "$@" >"$log" 2>&1; then
    echo "ok - $name"
  else
    sed 's/^/# /' "$log"
    echo "not ok - $name"
    return 1
  fi
}

# With no GPU, only the tests and the commands have anything to run on the host.
build_programs() (
  cd out/src
  export TREE=. BIN=../bin OBJ=../obj NVCC="${NVCC:-nvcc}"
  . tools/compile/building.sh
  if [ "$THOROUGH" = 1 ] || has_gpu; then
    build examples
  else
    # shellcheck disable=SC2046 # a list of files
    build $(manifest 'kind == "test" || kind == "main" || program == "show_gpu"' '"../bin/" program')
  fi
)

# Use every core, unless make was told how many.
case ${MAKEFLAGS-} in
  *-j*) ;;
  *) export GNUMAKEFLAGS="-j$cores" ;;
esac

need bats
make_scratch out
{
  # The weave and LaTeX leave cores idle, which the compilers can use.
  built "the book, the handouts and the notebooks build" make book handouts notebooks &
  programs=
  if ! command -v nvcc >/dev/null; then
    manifest 'target == "check" && kind != "python"' '"ok - " program " # SKIP nvcc is not installed"'
  elif built "the programs compile" build_programs; then
    programs=programs
  fi
  built "the programs compile for the model" env -C out/src BIN=../bin OBJ=../obj sh tools/check/build-for-model.sh || true
  wait
  unset GNUMAKEFLAGS
  slow='faults fallbacks'
  if [ "$THOROUGH" != 1 ]; then
    for suite in $slow; do echo "ok - the suite $suite # SKIP needs THOROUGH=1"; done
    slow=
  fi
  # The longest come first. Each browser is one suite, so that it starts only once.
  # shellcheck disable=SC2086 # a list of names
  printf '%s\n' $slow model firefox chromium $programs tests/real/*.bats \
    tests/toy/*.bats tests/unit/*.bats lua | grep -v '^tests/real/browser' |
    xargs -n 1 -P "$cores" sh tests/suite.sh
} | awk -f build/tree/tools/check/tally.awk
