# shellcheck shell=sh
# Sourced by the scripts in build/, which all run from the book's top folder.

. build/tree/tools/common.sh

# The card whose recordings the text was written against.
export REFERENCE_GPU=h100
export GPU="${GPU:-$REFERENCE_GPU}"

# mirror FROM TO: move over only the files that differ, so that make rebuilds no
# more than it must. TO.list names what was mirrored and changes when any of it
# does. Files that somebody else put in TO are left alone.
mirror() {
  mkdir -p "$2"
  [ -f "$2.list" ] || : >"$2.list"
  (cd "$1" && find . -type f | cut -c3- | sort) >"$1.list"
  changed=false
  cmp -s "$1.list" "$2.list" || changed=true
  comm -13 "$1.list" "$2.list" | while IFS= read -r file; do
    rm -f "$2/$file"
  done
  while IFS= read -r file; do
    cmp -s "$1/$file" "$2/$file" && continue
    mkdir -p "$(dirname "$2/$file")"
    mv "$1/$file" "$2/$file"
    changed=true
  done <"$1.list"
  if $changed; then mv "$1.list" "$2.list"; fi
}
