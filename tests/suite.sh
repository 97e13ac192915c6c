#!/bin/sh
# suite.sh NAME: runs one suite, and prints its TAP in one piece. NAME is a .bats file or:
#
#   lua        the unit tests of the Lua
#   programs   the tangled tests, on the GPU if there is one, and the claims about listings
#   model      the same tests and the graders, on the warp model
#   fallbacks  those that have other code for compute capability 7.5, with that code
#   faults     the planted faults
#   chromium, firefox   every tests/real/browser*.bats, in that browser
. build/common.sh

make_scratch out
case $1 in
  lua)
    LUA_PATH='build/lib/?.lua;build/weave/?.lua;build/editions/?.lua;/usr/share/lua/5.3/?.lua' \
      pandoc --lua-filter tests/unit/test_lua.lua --to json
    ;;
  programs)
    mode=check
    out/bin/show_gpu >/dev/null 2>&1 || mode=host-only
    (cd out/src && BIN=../bin OBJ=../obj NVCC=nvcc sh tools/check/run-tests.sh $mode)
    ;;
  model) (cd out/src && BIN=../bin OBJ=../obj sh tools/check/check-cpu.sh) ;;
  faults | fallbacks) sh "tests/real/$1.sh" ;;
  chromium | firefox) bash tests/real/drivers/run.bash "$1" ;;
  *) bats --tap "$1" ;;
esac >"$scratch/tap" 2>&1 </dev/null || grep -q '^not ok' "$scratch/tap" ||
  echo "not ok - $1 ran to its end" >>"$scratch/tap"
grep -qE '^(not )?ok' "$scratch/tap" || echo "not ok - $1 ran no test" >>"$scratch/tap"
flock out/.suites.lock cat "$scratch/tap"
