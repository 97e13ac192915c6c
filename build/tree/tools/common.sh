# shellcheck shell=sh
# Sourced by every script: strict mode, errors, a scratch folder and the manifest.

set -eu
export LC_ALL=C
# shellcheck disable=SC2034 # for the scripts that source this one
tab=$(printf '\t') NOT_BUILT=125 # the exit status when a user's program does not compile

die() {
  printf '%s\n' "$*" >&2
  exit 1
}

# need COMMAND...: stop unless each is installed.
need() {
  for command in "$@"; do
    command -v "$command" >/dev/null ||
      die "$command is not installed. In the book's folder, run: make setup"
  done
}

# make_scratch PARENT: set $scratch to a new folder, which is removed on exit.
# Results are made there and renamed, so that none is ever seen half written.
make_scratch() {
  mkdir -p "$1"
  scratch=$(mktemp -d "$1/.scratch.XXXXXX")
  trap 'rm -rf "$scratch"' EXIT
  trap 'exit 130' HUP INT TERM
}

# plain_text FILE: print it with no BOM, no carriage returns and a last newline.
plain_text() {
  awk 'NR == 1 { sub(/^\357\273\277/, "") } { sub(/\r$/, ""); print }' <"$1"
}

# is_text FILE: fails if it has zero bytes, as UTF-16 does.
is_text() { [ "$(tr -d '\000' <"$1" | wc -c)" -eq "$(wc -c <"$1")" ]; }

# as_c_string TEXT: prints it as it must stand between quotes in C.
as_c_string() { printf '%s' "$1" | tr '\n' ' ' | sed 's/["\\]/\\&/g'; }

# manifest CONDITION COLUMNS: prints those columns of the rows that meet the
# condition. Both are awk expressions, in which each column's name is a variable.
manifest() {
  awk -F "$tab" -v OFS="$tab" '
    { kind = $1; chapter = $2; main = $3; program = $4; target = $5 }
    { recording = $6; hash = $7; sources = $8; command = $9 }
    NR > 1 && ('"$1) { print $2 }" "${TREE:-.}/manifest.tsv"
}

# switch NAME VALUE: checks an option that is on or off.
switch() {
  case $2 in
    '' | 0 | 1) ;;
    *) die "$1=$2: give $1=1 to turn it on, or leave it out" ;;
  esac
}

# check_gpu_name NAME: stop unless NAME is safe to use as a folder name.
check_gpu_name() {
  case $1 in
    '' | [!A-Za-z0-9]* | *[!A-Za-z0-9._-]*)
      die "GPU=$1: use letters, digits, '.', '_' and '-', as in GPU=rtx4090"
      ;;
  esac
}
