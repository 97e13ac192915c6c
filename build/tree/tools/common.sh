# shellcheck shell=sh
# Sourced by every script: strict mode, errors, and a scratch folder.

set -eu
export LC_ALL=C
# shellcheck disable=SC2034 # for the scripts that source this one
tab=$(printf '\t')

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

# make_scratch PARENT: set $scratch to a folder that goes when the script ends.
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

# check_gpu_name NAME: it becomes a folder, so allow nothing surprising.
check_gpu_name() {
  case $1 in
    '' | [!A-Za-z0-9]* | *[!A-Za-z0-9._-]*)
      die "GPU=$1: use letters, digits, '.', '_' and '-', as in GPU=rtx4090"
      ;;
  esac
}
