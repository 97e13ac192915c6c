#!/bin/sh
# answers.sh FOLDER PATTERN: lists the files under the folder whose names match, in either case.
# It leaves out hidden files, what macOS adds to an archive, and the parts of a whole kit
# that has been handed in.
. tools/common.sh

cd "$1"
find . -type d \( -name '.?*' -o -name __MACOSX -o -name obj -o -name starters -o -name problems \) -prune \
  -o -type f ! -name '.*' -iname "$2" -print | cut -c 3- | sort
