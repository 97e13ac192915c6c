#!/bin/sh
# Prints, sorted, the files that the given ones need, themselves included.
#
# A C file needs each header that it includes in quotes, and a header brings the
# .c and .cu of the same name. A listings.txt needs the files that it names.
. tools/common.sh

awk '
  function need(file,    line, lines, count, i, stem) {
    if (file in seen)
      return
    seen[file] = 1
    while ((getline line <file) > 0)
      lines[++count] = line
    close(file)
    if (!count)
      return
    print file
    for (i = 1; i <= count; i++)
      if (file ~ /\.txt$/ || lines[i] ~ /^ *# *include *"/)
        if (match(lines[i], /[a-z0-9_\/-]+\/[A-Za-z0-9_-]+\.(cu|c|h)/))
          need(substr(lines[i], RSTART, RLENGTH))
    stem = file
    if (sub(/\.h$/, "", stem)) {
      need(stem ".c")
      need(stem ".cu")
    }
  }
  BEGIN {
    for (arg = 1; arg < ARGC; arg++) {
      sub(/^\.\//, "", ARGV[arg])
      need(ARGV[arg])
    }
  }' "$@" | sort
