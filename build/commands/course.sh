#!/bin/sh
# `make course`: builds the lecturer's course in $DIR, into $DIR/out/ (docs/courses.md).
. build/common.sh
. build/weave/prepare.sh

[ -n "${DIR-}" ] || die "Name the course's folder, as in: make course DIR=courses/three-lectures"
case $DIR in /*) folder=$DIR ;; *) folder=$PWD/$DIR ;; esac
[ -d "$folder" ] || die "DIR=$DIR: there is no such folder"

# The steps work on clean copies, under names that TeX and make can bear.
make_scratch out
work=$scratch
export COURSE_FOLDER="$work/course" COURSE_ORIGINAL="$folder"
sheets=$work/latex students=$work/students instructor=$work/instructor

build() {
  sh build/input/gather-course.sh "$folder" "$COURSE_FOLDER"
  . build/handouts/course-settings.sh
  sh build/handouts/check-graders.sh

  (
    # shellcheck disable=SC2046 # a list of words
    prepare_weave $(sed "s,^,$COURSE_FOLDER/," "$COURSE_FOLDER/lectures") $(find out/input/handouts out/input/problems -name '*.md')
    run_pandoc 'weave weave/handouts' /dev/null --from build/weave/handouts/read-course.lua --to json --output "$work/course.json"
    mv "$WEAVING/notes.tsv" "$work/"
  )

  sh build/handouts/setting.sh "$sheets/course.tex"
  sh build/handouts/setting.sh "$sheets/paper.tex"
  for woven in "$work/course.json" $(sed -n 's,^\(card-.*\)\.md$,out/weave/handouts/\1.json,p' out/input/handouts.list); do
    sh build/handouts/write.sh "$woven" "$sheets"
  done
  find "$sheets" -name '*.tex' ! -name course.tex ! -name paper.tex -printf '%f\n' | sed 's/\.tex$//' |
    xargs -n 1 -P "$(nproc)" sh build/handouts/typeset.sh "$sheets" "$students" >/dev/null
  mkdir "$instructor"
  mv "$students"/*-instructor.pdf "$instructor/"

  kit=$students/warp-and-weave-kit.tar.gz
  # shellcheck disable=SC2046 # a list of words
  sh build/commands/kit.sh "$kit" "$COURSE_FOLDER/graded" $(find "$COURSE_FOLDER/graders" -name '*.cu') >/dev/null
  sh build/handouts/notebooks.sh "$work/course.json" "$kit" "$students/notebooks" >/dev/null
  sh build/handouts/notebook-index.sh "$students/notebooks"
  sh build/pdf/report.sh "$sheets"/*.layout
  awk -v reference="$REFERENCE_GPU" -f build/weave/summary.awk "$work/notes.tsv"
}

# Messages name the copies, so put the lecturer's own folder back into them.
set +e
(
  set -e
  build
) 2>"$work/messages"
status=$?
set -e
COPY=$COURSE_FOLDER/ awk '
  index($0, ENVIRON["COPY"]) == 1 { $0 = substr($0, length(ENVIRON["COPY"]) + 1) }
  /^([0-9][A-Za-z0-9_-]*\.md|course\.txt|graders\/[^ :]*):/ { printf "%s/", ENVIRON["DIR"] }
  { print }' "$work/messages" >&2
[ $status -eq 0 ] || exit 1

mirror "$students" "$folder/out/students"
mirror "$instructor" "$folder/out/instructor"
printf 'wrote %s/out/students/ and %s/out/instructor/\n' "$DIR" "$DIR"
