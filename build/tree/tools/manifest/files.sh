#!/bin/sh
# Lists the files in the folders of code. The others hold tools, results and students' work.
# The kit names its folders in .folders, since a class's work may be unpacked there under any name.
. tools/common.sh

set -- */
# shellcheck disable=SC2046 # a list of words
[ ! -f .folders ] || set -- $(cat .folders)
for folder in "$@"; do
  case $folder in
    tools/ | bin/ | obj/ | data/ | listings/ | starters/ | *[!A-Za-z0-9_/-]*) ;;
    work/ | submissions/ | feedback/) ;;
    *) find "$folder" -type f ! -path '*[!A-Za-z0-9_./-]*' ;;
  esac
done | sort
