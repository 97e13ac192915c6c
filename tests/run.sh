#!/bin/sh
# Runs every test that this machine can, and counts the rest as skipped.
# First it builds. Then the suites run side by side, one for each core.
. build/common.sh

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
  elif built "the programs compile" make examples; then
    programs=programs
  fi
  built "the programs compile for the model" env -C out/src BIN=../bin OBJ=../obj sh tools/check/build-for-model.sh || true
  wait
  unset GNUMAKEFLAGS
  # The longest come first. Each browser is one suite, so that it starts only once.
  printf '%s\n' faults fallbacks model firefox chromium $programs tests/real/*.bats \
    tests/toy/*.bats tests/unit/*.bats lua | grep -v '^tests/real/browser' |
    xargs -n 1 -P "$cores" sh tests/suite.sh
} | awk -f build/tree/tools/check/tally.awk
