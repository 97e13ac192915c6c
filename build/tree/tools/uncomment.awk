# Prints C source without its comments, indentation or blank lines.

{
  rest = $0
  code = ""
  while (rest != "") {
    if (in_comment) {
      end = index(rest, "*/")
      in_comment = !end
      rest = end ? " " substr(rest, end + 2) : ""
    } else if (match(rest, /"([^"\\]|\\.)*"|'([^'\\]|\\.)*'|\/\/|\/\*| +/)) {
      code = code substr(rest, 1, RSTART - 1)
      token = substr(rest, RSTART, RLENGTH)
      rest = token == "//" ? "" : substr(rest, RSTART + RLENGTH)
      if (token == "/*")
        in_comment = 1
      else if (token ~ /^["']/)
        code = code token
      else if (code ~ /[^ ]$/)
        code = code " "
    } else {
      code = code rest
      rest = ""
    }
  }
  sub(/ $/, "", code)
  if (code != "")
    print code
}
