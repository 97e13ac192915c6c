# Prints the start and the end of a long report, and all of a short one.

BEGIN { KEPT = 60 }

NR <= KEPT { print }
{ last[NR % KEPT] = $0 }

END {
  first = NR - KEPT + 1
  if (first > KEPT + 1)
    print "[" first - KEPT - 1 " lines are left out]"
  else
    first = KEPT + 1
  for (line = first; line <= NR; line++)
    print last[line % KEPT]
}
