#!/bin/sh
# Lints the machinery, the tests, the prose and the tangled code.
. build/common.sh

need shellcheck luacheck eslint codespell clang-format clang-tidy nvcc flake8 mypy
failed=

# step NAME COMMAND...: runs one linter. Failures are collected and reported at the end.
step() {
  name=$1
  shift
  echo "lint: $name"
  "$@" || failed="$failed $name"
}

in_tree() { (cd out/src && sh tools/compile/locate.sh "$@"); }
tangled() { grep -E "$1" out/src.list; }

format() {
  tangled '\.(c|cu|h)$' | grep -v ^problems/ | in_tree xargs clang-format --dry-run --Werror &&
    clang-format --dry-run --Werror problems/*.cu problems/answers/* tests/real/answers/*.cu tests/real/programs/* tests/real/*/sharing.cu
}

tidy() {
  include=$(sed -n 's/^CUDA_INCLUDE := //p' out/obj/toolkit.mk)
  # One file per run: given several, clang-tidy 14 misreads va_start.
  tangled '\.c$' | in_tree xargs -P "$(nproc)" -I FILE clang-tidy --quiet \
    --extra-arg=-fno-caret-diagnostics FILE -- -std=c11 -I. -Ilibrary -DMODEL_ARCH=900 \
    -isystem "$include"
}

types() {
  tangled '\.py$' | grep -v /test_ | in_tree xargs mypy --no-error-summary --cache-dir ../mypy
}

# The tree has the problems' graders without their solutions, so `make examples` can't compile them.
problems() {
  printf '%s\n' problems/*.cu | xargs -n 1 -P "$(nproc)" nvcc -arch=sm_75 -Iout/src -Werror all-warnings \
    -Xcompiler -Wall,-Wextra,-Werror -o /dev/null -c
}

style() { tangled '\.py$' | in_tree xargs flake8; }

step shellcheck find .ci build tests -type f \( -name run -o -name '*.sh' \
  -o -name run_autograder -o -name '*.bash' -o -name '*.bats' \) -exec shellcheck -x -P build/tree {} +
step luacheck luacheck --quiet --no-color build figures tests
# Debian's eslint needs NODE_PATH to find its modules if Node is not Debian's.
step eslint env NODE_PATH=/usr/share/nodejs eslint --format unix build/html/scripts
step codespell env LC_ALL=C.UTF-8 codespell --skip '*/out' ./*.md Makefile .ci .github bib build \
  chapters courses docs handouts problems figures/diagrams figures/plots figures/room figures/*.txt tests
if command -v actionlint >/dev/null; then
  step actionlint actionlint .github/workflows/*.yml
else
  echo "lint: actionlint is not installed, so the workflow was not checked"
fi
step flake8 style
step "flake8 on the tests" flake8 tests
step mypy types
step clang-format format
step compilers make examples WERROR=1
step problems problems
step clang-tidy tidy

[ -z "$failed" ] || die "lint failed:$failed"
