#!/bin/sh
# mark-one.sh STUDENT EXERCISE: marks one answer. In $MARKING/EXERCISE/STUDENT/ it leaves
# `feedback`, and `row`: student, exercise, cases passed, cases, verdict and reason.
. tools/common.sh

name=$2 work=$MARKING/$2/$1 starter=$MARKING/$2/starter
theirs=$(readlink "$MARKING/students/$1")
cases=$(wc -l <"$starter/tally")
mkdir "$work"

# Makes text fit for a cell: one line, in UTF-8. Bytes in another encoding are shown in octal.
as_cell() {
  text=$(printf '%s' "$1" | tr '\001-\037' ' ')
  printf '%s\n' "$text" | LC_ALL=C.UTF-8 grep -ax '.*' || printf '%s\n' "$text" | sed -n 'l 0' | sed 's/\$$//'
}

# conclude PASSED VERDICT REASON
conclude() {
  printf '%s\t%s\t%s\t%s\t%s\t%s\n' "$(as_cell "${theirs##*/}")" "$name" "$1" "$cases" "$2" "$(as_cell "$3")" >"$work/row"
  {
    printf '%s: %s, with %s of %s cases passed.\n%s\n\n' "$name" "$2" "$1" "$cases" "$3"
    [ ! -f "$work/report" ] || cut -b -400 "$work/report" | awk -f tools/course/marking/abridge.awk
  } >"$work/feedback"
  exit 0
}

answers() { sh tools/course/marking/answers.sh "$place" "$1" 2>/dev/null; }
listed() { sed 5q | paste -s -d '|' | sed 's/|/, /g'; }
squeezed() { plain_text "$1" | tr '\r' '\n' | sed 's,//.*,,' | tr -d ' \t\n'; }

[ -r "$theirs" ] || conclude 0 unreadable "the student's folder can't be read; check its permissions"
for place in "$theirs" "$MARKING/unzipped/$1"; do
  found=$(answers "$name.cu")
  [ -z "$found" ] || break
done
if [ -z "$found" ]; then
  place=$theirs
  others=$(answers "*$name*" | listed)
  [ -n "$others" ] || others=$(answers '*' | grep -iE '\.(zip|gz|tgz|rar|7z|ipynb)$' | listed)
  conclude 0 missing "there is no $name.cu${others:+, but there is $others}"
fi
answer=$place/$(printf '%s\n' "$found" | sed q)
[ -r "$answer" ] || conclude 0 unreadable "$name.cu can't be read; check its permissions"
versions=$(printf '%s\n' "$found" | while IFS= read -r other; do squeezed "$place/$other" | cksum; done | sort -u | wc -l)
[ "$versions" -eq 1 ] || conclude 0 ambiguous "these files differ: $(printf '%s\n' "$found" | listed)"

is_text "$answer" || conclude 0 "not text" "$name.cu is not plain text; if it is UTF-16, save it as UTF-8"
[ -n "$(squeezed "$answer")" ] || conclude 0 blank "$name.cu has no code"
[ "$(squeezed "$answer")" != "$(squeezed "$starter/$name.cu")" ] || conclude 0 "not started" "$name.cu is still the starter"

# The student's own headers come too, if they are beside the answer.
cp "$answer" "$work/$name.cu"
find "${answer%/*}/" -maxdepth 1 -type f -readable \( -name '*.h' -o -name '*.cuh' \) -exec cp -t "$work" {} +
sh tools/course/marking/try.sh "$name" "$work"

tallied=$cases
[ -f "$work/all-right" ] || tallied=$(grep -c 1 "$work/tally" || true)
result=$(awk -v cases="$cases" -v tallied="$tallied" -v ending="$(cat "$work/ending")" \
  -f tools/course/marking/judge.awk "$work/report")
rm -rf "$work"/yours* "$work"/run.*
IFS=$tab read -r passed verdict reason <<END
$result
END
conclude "$passed" "$verdict" "$reason"
