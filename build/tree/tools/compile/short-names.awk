# Removes the folder $TOP from the file names in a preprocessor's output, and lists
# the files that had it in $HEADERS. $TOP is spelt as in a C string.

BEGIN {
  top = "\"" ENVIRON["TOP"] "/"
  headers = ENVIRON["HEADERS"]
  printf "" >headers
}

/^# [0-9]/ && (at = index($0, top)) {
  name = substr($0, at + length(top))
  $0 = substr($0, 1, at) name
  sub(/".*/, "", name)
  # gcc also names its working folder, with two slashes at the end.
  if (name != "/" && !listed[name]++)
    print name >headers
}

{ print }
