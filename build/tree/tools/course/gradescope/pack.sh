#!/bin/sh
# pack.sh FOLDER [NAME/]: writes in that folder a Gradescope autograder for the exercises of $EXERCISE.
# It runs in the kit, whose own files are listed in .contents.
. tools/common.sh
. tools/course/exercise.sh

command -v zip >/dev/null || die "zip is not installed, and Gradescope needs a zip archive."
folder=$(cd "$1" && pwd) shown_folder=${2-}
set -f
# shellcheck disable=SC2086 # a list of words
set -- ${EXERCISE-}
for name in "${@:-}"; do find_exercise "$name"; done
archive=gradescope-$(printf '%s\n' "$@" | paste -s -d +).zip

make_scratch "$OBJ"
mkdir "$scratch/kit"
xargs cp --parents -t "$scratch/kit" <.contents
for file in setup.sh run_autograder results.py; do cp "tools/course/gradescope/$file" "$scratch/"; done
chmod +x "$scratch/setup.sh" "$scratch/run_autograder"
echo "$*" >"$scratch/exercises"
(cd "$scratch" && zip -q -r archive.zip .)
mv "$scratch/archive.zip" "$folder/$archive"
echo "Wrote $shown_folder$archive. Upload it as the assignment's autograder."
