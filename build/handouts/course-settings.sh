# shellcheck shell=sh
# Sourced by course.sh: reads course.txt into the variables of setting.sh, and $HINTS.

export LECTURER='' DATES='' HINTS=yes
[ -f "$COURSE_FOLDER/course.txt" ] || : >"$COURSE_FOLDER/course.txt"
number=0
while IFS= read -r line; do
  number=$((number + 1))
  key=$(printf '%s' "$line" | sed 's/:.*//; s/^[[:space:]]*//; s/[[:space:]]*$//' | tr '[:lower:]' '[:upper:]')
  value=$(printf '%s' "$line" | sed 's/^[^:]*:\?[[:space:]]*//; s/[[:space:]]*$//')
  case $key in
    '' | '#'*) continue ;;
    COURSE | LECTURER | DATES | SITE | PAPER) export "$key=$value" ;;
    HINTS)
      HINTS=$(printf '%s' "$value" | tr '[:upper:]' '[:lower:]')
      [ "$HINTS" = yes ] || [ "$HINTS" = no ] || die "course.txt:$number: write 'hints: yes' or 'hints: no'"
      ;;
    *) die "course.txt:$number: start the line with course:, lecturer:, dates:, site:, paper: or hints:" ;;
  esac
  for file in course.tex paper.tex; do
    complaint=$(sh build/handouts/setting.sh "$COURSE_FOLDER/../trial/$file" 2>&1) || die "course.txt:$number: $complaint"
  done
done <"$COURSE_FOLDER/course.txt"
