# shellcheck shell=sh
# Sourced by the editions: runs pandoc on the woven book, with our syntaxes.

run_pandoc() {
  for syntax in build/syntax/*.xml; do
    set -- "$@" --syntax-definition "$syntax"
  done
  LUA_PATH='build/editions/?.lua' LC_ALL=C.UTF-8 \
    pandoc out/weave/book.json --fail-if-warnings "$@"
}
