# Reads the report on one answer, and prints the cases passed, the verdict and the reason.
# `cases` is the number in all, `tallied` how many are known to have passed, and
# `ending` is the last step of try.sh and its exit status.

function found(new_verdict, new_reason) {
  if (verdict == "") {
    verdict = new_verdict
    reason = new_reason
  }
}

function judge_error(line) {
  sub(/ (fatal )?error:/, "", line)
  if (line ~ /the warp model lacks/ && line !~ /misspelt/)
    found("needs a GPU", line)
  else if (step == "compiler" && line ~ /^(grader|problems)\//)
    found("does not compile", "it does not fit its grader, so check its names and braces: " line)
  else if (step == "compiler")
    found("does not compile", line)
  else if (line ~ /: data race/)
    found("race", line)
  else if (line ~ /: deadlock/)
    found("hang", line)
  else if (line ~ / crashed: |: stack overflow/)
    found("crash", line)
  else
    found("fault", line)
}

BEGIN {
  split(ending, word, " ")
  step = word[1]
  status = word[2]
  if (step == "output")
    found("too much output", "it printed or wrote 16 MiB")
  else if (status == 124 || status == 137)
    found(step == "compiler" ? "does not compile" : "hang", "the " step " ran out of time")
}

/(: (fatal )?error: |undefined reference to )/ { judge_error($0) }
# In Big5 or GBK, the second byte of a character can be a backslash.
/: warning: multi-line comment/ { doubt = "; a comment ends in a backslash, and hides the next line" }
step == "compiler" { next }

/^Timed out\./ { found("hang", "it was still running after " ENVIRON["TIMEOUT"] " s") }
/^Out of memory\.|^The warp model has run out of memory/ { found("too much memory", "it took more than " ENVIRON["MEMORY"] " MiB") }
/^Crashed\.$/ { found("crash", "the program aborted") }
/^Wrong answer: .*\.$/ { found("wrong", substr($0, 15, length($0) - 15) " differs") }
/^not ok - the answers are right/ { found("over limit", previous) }

/^not ok - case [0-9]+: / {
  found("wrong", previous == "" ? "the program ended early" : previous)
  failed = $5 + 0
  where = ", in " substr($0, 10)
}

{ previous = $0 }

END {
  if (step == "compiler")
    found("does not compile", previous)
  if (verdict == "" && status == 0 && tallied == cases)
    found("right", "right in all " cases " cases")
  found("crash", "the program ended before its last case, with exit status " status)
  sub(/\.$/, "", reason)
  gsub(/\t/, " ", reason)
  printf "%d\t%s\t%s\n", (tallied >= failed ? tallied : failed - 1), verdict, substr(reason, 1, 300) where (verdict == "right" ? "" : doubt)
}
