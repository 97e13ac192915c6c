# shellcheck shell=sh
# shellcheck disable=SC2154 # the scripts that source this one set $copy
# Copies text files with LF line endings and no BOM, so that the steps that read the
# copies need not care how a file was saved.

# gather FOLDER ARGUMENT...: copies into $copy the files that find lists in that folder.
gather() (
  cd "$1" 2>/dev/null || exit 0
  shift
  find -L . "$@" -type f -readable ! -path '*/.*' -exec cp --parents --no-preserve=mode -t "$copy" {} +
  find "$copy" -type f -exec sed -i -e '1s/^\xEF\xBB\xBF//' -e 's/\r$//' -e "\$a\\" {} +
)

# check_text FOLDER PATTERN: rejects invalid UTF-8 and invisible characters, in what the
# pattern matches there. Messages give paths from that folder.
check_text() (
  checks=$PWD/build/input
  cd "$1" || exit
  # shellcheck disable=SC2086 # a pattern
  set -- $2
  bad=$(find "$@" -type f -path '*[!A-Za-z0-9._/-]*' | sed q)
  [ -z "$bad" ] || die "$bad:1: name this file in letters, digits and hyphens"
  bad=$(LC_ALL=C.UTF-8 grep -rHnaxv -m 1 '.*' "$@" | cut -d : -f 1,2 | sed q)
  [ -z "$bad" ] || die "$bad: this is not UTF-8; save the file as UTF-8"
  find "$@" -type f -exec awk -f "$checks/report.awk" -f "$checks/unseen.awk" {} +
)
