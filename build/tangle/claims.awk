# Prints "file:line <tab> condition" for each claim about a listing, so that
# `make check` can try them against the reader's own compiler.

/^<<.*>>= *$/ { in_code = 1 }
/^@( |$)/ { in_code = 0 }
in_code { next }

{
  rest = $0
  while (where != "" || match(rest, /\]\{!/)) {
    if (where == "") {
      where = FILENAME ":" FNR
      condition = ""
      rest = substr(rest, RSTART + RLENGTH)
    }
    end = index(rest, "}")
    condition = condition " " (end ? substr(rest, 1, end - 1) : rest)
    if (!end)
      next
    gsub(/ +/, " ", condition)
    print where "\t" substr(condition, 2)
    where = ""
    rest = substr(rest, end + 1)
  }
}
