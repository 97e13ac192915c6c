#!/bin/sh
# with-hooks.sh OPTION... -c SOURCE -o OBJECT: a compiler for the warp model. It
# preprocesses, rewrites CUDA into C++, and compiles with a hook at each access.
# It works in $FOLDER, if that is set, and writes the headers used to OBJECT.headers.
. tools/common.sh

tree=$PWD
absolute() { case $1 in /*) printf %s "$1" ;; *) printf %s "$tree/$1" ;; esac; }
rewriter=$(absolute "${REWRITER:?}")
hooks=-fsanitize=thread
is_counted=
can_precompile=
dependencies=

# Take out the options that are not for both steps.
for word in "$@"; do
  shift
  case ${previous-}:$word in
    -c:*) source=$word ;;
    -o:*) object=$(absolute "$word") ;;
    -MT:* | -MF:* | *:-M*) dependencies="$dependencies $word" ;;
    *:-c | *:-o) ;;
    *:-fsanitize=address) hooks=$word ;;
    *:-DMODEL_COUNTED) is_counted=yes ;;
    *) set -- "$@" "$word" ;;
  esac
  previous=$word
done

case $source in
  *.c) compiler=$CC language='c -std=gnu11' preprocessed=cpp-output dialect=-std=gnu11 ;;
  *)
    compiler=$CXX language='c++ -std=gnu++17 -include model/include/device.h'
    preprocessed=c++-cpp-output dialect='-std=gnu++17 -fno-threadsafe-statics'
    ;;
esac
version=$($compiler --version)
if echo "$version" | grep -q clang; then
  set -- "$@" -Qunused-arguments -Wno-parentheses-equality -Wno-self-assign
  volatile='-mllvm -tsan-distinguish-volatile -mllvm -tsan-instrument-read-before-write'
  steps=-fsanitize-coverage=trace-pc,no-prune
else
  # gcc 11 lacks the attribute no_sanitize_coverage, and would warn at each use.
  set -- "$@" -Wno-attributes
  volatile='--param tsan-distinguish-volatile=1 -Wno-tsan'
  steps=-fsanitize-coverage=trace-pc
  case $source in *.c) ;; *) can_precompile=yes ;; esac
fi

# In the tree itself its files keep their short names. From another folder, awk restores them.
top=.
if [ -n "${FOLDER-}" ]; then
  top=$tree
  cd "$FOLDER"
fi
make_scratch "${object%/*}"
# shellcheck disable=SC2086 # these are lists of options
$compiler -E -x $language -include model/include/hooked.h "$@" -U__OPTIMIZE__ -U_FORTIFY_SOURCE \
  -I"${rewriter%/*}/include" -I"$top" -I"$top/library" $dependencies "$source" -o "$scratch/expanded"
TOP=$(as_c_string "$top") HEADERS=$scratch/headers awk -f "$tree/tools/compile/short-names.awk" \
  "$scratch/expanded" >"$scratch/shortened"
# shellcheck disable=SC2086
set -- "$@" $hooks -fsanitize=alignment $volatile ${is_counted:+$steps}

# The model's headers and the system's take longer to compile than most kernels do. So they are
# precompiled, under a name that changes with their text, the compiler and its options.
if [ -n "$can_precompile" ]; then
  PRELUDE=$scratch/prelude PRECOMPILED=$(as_c_string "$scratch/prelude.gch") \
    awk -f "$tree/tools/compile/prelude.awk" "$scratch/shortened" >"$scratch/rest"
  mv "$scratch/rest" "$scratch/shortened"
  precompiled=${rewriter%/*}/prelude-$(echo "$version $*" | cat - "$scratch/prelude" | cksum | tr ' ' -).gch
  if [ ! -f "$precompiled" ]; then
    "$rewriter" <"$scratch/prelude" >"$scratch/rewritten"
    # shellcheck disable=SC2086
    $compiler -x c++-header -fpreprocessed $dialect "$@" "$scratch/rewritten" -o "$scratch/precompiled"
    mv "$scratch/precompiled" "$precompiled"
  fi
  ln -s "$precompiled" "$scratch/prelude.gch"
fi

"$rewriter" <"$scratch/shortened" >"$scratch/rewritten"
# shellcheck disable=SC2086
$compiler -x $preprocessed $dialect "$@" -fdebug-prefix-map="$PWD"=. -c "$scratch/rewritten" -o "$object"
[ -z "${FOLDER-}" ] || mv "$scratch/headers" "$object.headers"
