# Cuts notangle's output (see annotate.awk) into files under `tree`.
#
# Where each line came from goes to tree/.lines and not into #line directives:
# those would change, and force a recompile, whenever prose above them grew.

function emit(text) {
  print text >(tree "/" path)
  print path "\t" ++number "\t" origin >(tree "/.lines")
  previous = text
}

BEGIN { printf "" >(tree "/.lines") }

/^\003/ {
  close(tree "/" path)
  path = folder = substr($0, 2)
  sub(/\/[^\/]*$/, "", folder)
  if (!made[folder]++)
    system("mkdir -p " tree "/" folder)
  number = 0
  previous = ""
  next
}

{
  match($0, /\001chapters\/[^:]*:[0-9]+/)
  origin = substr($0, RSTART + 1, RLENGTH - 1)
  text = $0
  gsub(/\001chapters\/[^:]*:[0-9]+/, "", text)
  if (held != "") {
    sub(/^ +/, "", text)
    text = held text
    held = ""
  }
}

# A chunk's name becomes a comment, unless the chunk is used in mid-line or in
# a continued macro, which a comment would cut short.
(at = index(text, "\002")) {
  before = substr(text, 1, at - 1)
  name = substr(text, at + 1)
  if (name == path)
    name = name ", from " substr(origin, 1, index(origin, ":") - 1)
  if (before ~ /[^ ]/)
    held = before
  else if (path ~ /\.(c|cu|h)$/ && previous !~ /\\$/)
    emit(before "// " name)
  next
}

{
  sub(/ +$/, "", text)
  # A directive starts its line, however deeply its chunk is nested.
  if (path ~ /\.(c|cu|h)$/)
    sub(/^ +#/, "#", text)
  emit(text)
}
