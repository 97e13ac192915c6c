# Turns rows with tabs into marks.csv, as spreadsheets expect it.

# A spreadsheet would take a cell that starts with one of = + - @ for a formula, even in
# quotes. An apostrophe in front keeps it text.
function cell(text) {
  if (text ~ /^ *[=+@-]/)
    text = "'" text
  gsub(/"/, "\"\"", text)
  return "\"" text "\""
}

# Excel reads a file as UTF-8 only if it starts with a byte order mark.
BEGIN { printf "\357\273\277student,exercise,passed,cases,verdict,reason\r\n" }

{ printf "%s,%s,%d,%d,%s,%s\r\n", cell($1), $2, $3, $4, $5, cell($6) }
