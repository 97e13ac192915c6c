# What every suite of bats tests shares.

# shellcheck disable=SC2034 # for the tests
TOP=$(cd "$BATS_TEST_DIRNAME/../.." && pwd)
export BUILT_WITH_WERROR=${BUILT_WITH_WERROR-${WERROR-}}
unset MAKEFLAGS MAKELEVEL MFLAGS GPU CHAPTER WERROR DRAFT COURSE PAPER SITE REPOSITORY WITH_PDF

needs() { command -v "$1" >/dev/null || skip "$1 is not installed"; }
only_if_thorough() { [ "${THOROUGH-}" = 1 ] || skip 'needs THOROUGH=1'; }

# edit SCRIPT [FILE]: change a file with sed, and insist that it did change.
edit() {
  local file=${2:-$CHAPTER_FILE} before
  before=$(cksum <"$file")
  sed -i -e "$1" "$file"
  [ "$(cksum <"$file")" != "$before" ]
}

# contains TEXT PIECE...: the pieces all stand in the text.
contains() {
  local text=$1 piece
  shift
  for piece in "$@"; do
    [[ $text == *"$piece"* ]] || { printf 'no "%s" in:\n%s\n' "$piece" "$text" && return 1; }
  done
}

# lacks TEXT PIECE: an empty text fails too, since whatever made it has probably failed.
# For the output of make, use `passes`.
lacks() {
  [ -n "$1" ] || { echo "there is no text in which to look for \"$2\"" && return 1; }
  [[ $1 != *"$2"* ]] || { printf 'found "%s" in:\n%s\n' "$2" "$1" && return 1; }
}

# passes COMMAND...: as bats's `run`, but the command must succeed.
# shellcheck disable=SC2154 # bats sets status and output
passes() {
  run "$@"
  [ "$status" -eq 0 ] || { printf '%s failed:\n%s\n' "$*" "$output" && return 1; }
}

# words PDF: its text, with plain single spaces.
words() { pdftotext -layout "$1" - | sed 's/\xC2\xA0/ /g' | tr -s ' \n\f' ' '; }
pages() { pdfinfo "$1" | awk '$1 == "Pages:" { print $2 }'; }

# path_without COMMAND...: a PATH on which those commands cannot be found.
path_without() {
  local bin=$BATS_TEST_TMPDIR/bin command
  mkdir -p "$bin"
  cp -sn /usr/bin/* "$bin/" 2>/dev/null || true
  for command in "$@"; do rm -f "$bin/$command"; done
  echo "$bin"
}
