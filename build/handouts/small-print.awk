# Reports the slides whose text is too small for a room. Reads TeX's log, and then the deck
# as `pdftohtml -xml -zoom 3` gives it. Prints rows for pdf/report.sh.

function attribute(name) {
  match($0, " " name "=\"[^\"]*\"")
  return substr($0, RSTART + length(name) + 3, RLENGTH - length(name) - 4)
}

BEGIN {
  LEAST_POINTS = 18
  # Sizes are given as on the usual slide, which is 960 points wide.
  USUAL_WIDTH = 960
  # Below this fraction of the height is the footer, which is not for the room to read.
  FOOTER = 0.9
}

/^Place: / { at = $2 }
/^Slide on page / { place_of_page[$4] = at }

/^<page / {
  if (attribute("number") in place_of_page)
    place = place_of_page[attribute("number")]
  width = attribute("width")
  height = attribute("height")
}

# pdftohtml rounds sizes to whole units, so give each the benefit of the doubt.
/<fontspec / { points[attribute("id")] = (attribute("size") + 0.5) * USUAL_WIDTH / width }

/^<text / && place != "" && attribute("top") + 0 < FOOTER * height {
  size = points[attribute("font")]
  gsub(/<[^>]*>/, "")
  if (size < LEAST_POINTS && /[^ ]/ && !said[place]++)
    printf "flaw\t%s\tin %s, '%s' is set in %d points, and a room needs %d\n", place, document, $0, size, LEAST_POINTS
}
