# Reads TeX's log, and reports each line or slide that overflows, each noted flaw, and
# a page count outside the range `fewest` to `most`. Prints rows for pdf/report.sh.

function complain(place, message) {
  if (!said[place, message]++)
    print "flaw\t" place "\tin " document ", " message
}

/^Place: / {
  at = $2
  if (top == "")
    top = at
}

/^Overfull \\hbox|^Too wide/ { complain(at, "something here is too wide; shorten it, or show less") }
/^Overfull \\vbox|^Too tall/ { complain(at, "something here is too tall; shorten it, or show less") }

/^Flaw: / { complain(at, substr($0, 7)) }

/^Output written/ && most {
  pages = substr($5, 2) + 0
  if (pages < fewest || pages > most)
    complain(top, "the page count is " pages ", but must be from " fewest " to " most)
}
