#!/usr/bin/env bats
# The handouts, slides and cheat sheets.

load real

@test "the real book has four documents for each chapter, and four cards" {
  local chapter name text
  for chapter in $(chapters); do
    name=out/handouts/$(basename "$chapter" .nw)
    [[ $(pages "$name-handout.pdf") == [234] && $(pages "$name-problem.pdf") == [12] ]]
    # A slide may take several pages, but each after the title has one bookmark.
    [[ $(($(pdftohtml -xml -i -stdout "$name-slides.pdf" | grep -c '^<item ') + 1)) =~ ^(1[2-9]|20)$ ]]
    [ "$(words "$name-handout.pdf" | grep -oE 'about [0-9]+ minutes' | wc -l)" -eq "$(grep -c '^::: exercise' "$chapter")" ]
    text=$(words "$name-instructor.pdf")
    [ "$(grep -o ' Solution ' <<<"$text" | wc -l)" -eq $(($(grep -c '^::: exercise' "$chapter") + 1)) ]
    contains "$text" 'Common mistake' 'minutes 0–'
  done
  contains "$(words out/handouts/card-ptx.pdf)" LOP3.LUT
  contains "$(words out/handouts/card-votes.pdf)" __ballot_sync
  contains "$(words out/handouts/card-terms.pdf)" 线程束 model-translated
  [ "$(pages out/handouts/card-start.pdf)" -eq 1 ]
}

@test "the instructor's version prints no driver as a solution" {
  local text
  text=$(words out/handouts/02-measuring-instructor.pdf && words out/handouts/03-constant-instructor.pdf)
  contains "$text" cudaStreamBeginCapture
  lacks "$text" bench_graph
  lacks "$text" listings.txt
}

@test "no letter is the usual answer to a question for the room" {
  local letters most
  letters=$(sed -n '/^::: aside/{n; s/^\([A-D]\)\. .*/\1/p}' handouts/[0-9]*.md)
  most=$(sort <<<"$letters" | uniq -c | sort -rn | awk '{ print $1; exit }')
  [ "$(wc -l <<<"$letters")" -ge 20 ]
  [ $((100 * most)) -le $((40 * $(wc -l <<<"$letters"))) ]
}

@test "no slide that asks a question has code marked as wrong" {
  local asked
  asked=$(sed -n '/\\begin{slide}{ask}/,/\\end{slide}/p' out/latex/handouts/*-slides.tex)
  contains "$asked" '\choice{A}' Highlighting
  lacks "$asked" '// wrong'
}

@test "in the real handouts every link lands, and no notation is left" {
  local file links=0 link
  for file in out/handouts/*.pdf; do
    while read -r link; do
      contains "$(pdfinfo -dests "$file")" "\"$link\""
      links=$((links + 1))
    done < <(grep -oP '\\hyperlink\{\K[^}]*' "out/latex/handouts/$(basename "$file" .pdf).tex" | sort -u)
    run grep -oE 'NWUSE|\]\{|\{\{|:::|⟨|[a-z] \?\?|@?(fig|tbl|lst|sec|ch|ex):[a-z]+' <(words "$file")
    [ -z "$output" ]
  done
  [ "$links" -gt 40 ]
}
