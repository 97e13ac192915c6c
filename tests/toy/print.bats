#!/usr/bin/env bats
# The two PDFs and their checks, the back matter, and the names that chunks define and use.

load toy

BACK=chapters/95-back.nw

back() { printf '%s\n' '# Back {#ch:back .unnumbered}' '' "$@" >"$BACK"; }
text() { pdftotext out/book.pdf - | tr '\n' ' '; }
weave() { make -s out/woven; }
woven() { pandoc out/weave/book/[0-9]*.json --to "${1:-plain}" --wrap none | sed 's/\xc2\xa0/ /g'; }

# page_of TEXT: the printed number of the first page that has TEXT.
page_of() {
  pdftotext out/book.pdf - | awk -v RS='\f' -v text="$1" \
    '/Racing/ && /wins/ && !first { first = NR } first && index($0, text) { print NR - first + 1; exit }'
}

# chunk_of NUMBER: the attributes of that chunk.
chunk_of() { woven html | grep -F "id=\"chunk-$1\"" | tr '\t' ,; }

@test "a name is linked to the definition that its file can see, or not at all" {
  append '<<toy/one.h>>=' 'int shared(int x);' '@' '' \
    '<<toy/one.c>>=' '#include "toy/one.h"' 'enum { SIZE = 1 };' 'int shared(int x) { int own = x; return own; }' '@' '' \
    '<<toy/test_a.c>>=' '#include "toy/one.h"' 'enum { SIZE = 2 };' '<<Use it>>' '<<Hide it>>' '<<Share it>>' '@' '' \
    '<<Use it>>=' 'int main(void) { return shared(SIZE); }' '@' '' \
    '<<Hide it>>=' 'int hide(int shared) { return shared; } // SIZE' '@' '' \
    '<<Share it>>=' 'int size(void) { return SIZE; }' '@' '' \
    '<<toy/test_b.c>>=' 'enum { SIZE = 3 };' '<<Share it>>' '@'
  weave
  contains "$(chunk_of 1.10)" 'defines="SIZE,shared"'
  contains "$(chunk_of 1.12)" 'uses="SIZE 1.11,shared 1.10"'
  lacks "$(chunk_of 1.13)" uses=
  # Two files use this chunk, and each has its own SIZE.
  contains "$(chunk_of 1.14)" 'uses="SIZE 1.11"'
}

@test "a name with several definitions is indexed once under each file, and not under a copy" {
  append '<<Count>>=' 'int count(int x) { return x; }' '@' '' '<<Count more>>=' 'int count(int x, int y) { return y; }' '@' '' \
    '<<toy/demo_count.cu>>=' '<<Count>>' '<<Count more>>' '@' '' '<<toy/test_sums.cu>>=' '<<Count>>' '<<Count more>>' '@' '' \
    '<<toy/test_other.c>>=' 'int count(void) { return 0; }' '@'
  back '::: index identifiers' ':::'
  weave
  contains "$(woven | tr -s ' \n' ' ')" 'count toy/test_sums.cu toy/test_other.c '
  contains "$(woven html | tr '\t' ,)" 'defines chunk-1.9 1.9,defines chunk-1.10 1.10"'
}

@test "an index lists a subsection in the order of the book" {
  append '### Stables {#sec:stables}' '' 'Hay.' '' '## Later {#sec:later}' '' 'Hay again.'
  back '::: index subjects' '- hay @sec:later @sec:stables' ':::'
  weave
  [[ $(woven html | grep subject-hay) == *sec:stables*sec:later* ]]
}

@test "the glossary is sorted, and follows a term to the section that has it in bold" {
  append '## Later {#sec:later}' '' 'Two **laps** and a **baton**.'
  back '::: glossary' 'lap' ': Once round.' '' 'hare' ': A runner. @sec:racing' '' 'baton' ': A stick.' ':::'
  weave
  contains "$(woven | tr -s ' \n' ' ')" 'baton A stick. Section 1.2 hare A runner. Section 1.1 lap Once round. Section 1.2'
}

@test "a bold term with no entry, and an entry that points nowhere" {
  append 'A **relay' 'race** is run.'
  back '::: glossary' 'hare' ': A runner. @sec:racing' '' 'lap' ': Once round.' ':::'
  refuses out/woven "$(at '**relay')" "'relay race' is in bold, but not in the glossary"
  contains "$output" "$BACK:8: no chapter sets 'lap' in bold"
}

@test "mistakes in the subject index are reported at their lines" {
  back '::: index subjects' '- hare "wolf" @sec:racing' '- rabbit *see* bunny' '- fox' '- hare @sec:racing' ':::'
  refuses out/woven "$BACK:5" "no entry 'bunny'"
  contains "$output" "$BACK:4: warning: @sec:racing does not say \"wolf\"" \
    "$BACK:6: 'fox' leads nowhere" "$BACK:7: 'hare' is in the index twice"
}

@test "CUDA's names enter the subject index by themselves, unless the author lists them" {
  # shellcheck disable=SC2016 # Markdown's backticks
  append '## Early {#sec:early}' '' 'Free it.' '' '<<toy/show_free.c>>=' 'void f(void) { cudaFree(0); } // not __ffs' '@' '' \
    'See `__popc(x)`.' '' '## Late {#sec:late}' '' 'Both `cudaFree` and `__popc`, but not `__FILE__`.'
  # shellcheck disable=SC2016
  back '::: index subjects' '- `__popc` @sec:late' ':::'
  make -s html
  contains "$(page back)" '<code>cudaFree</code>, <a href="toy.html#sec:early-spot-1">' '#sec:late-spot-1'
  lacks "$(page back)" __ffs __FILE__ sec:early-spot-2
}

@test "a symptom with no section, and an index of no known kind" {
  back '::: index symptoms' 'It limps' ': A thorn.' ':::'
  refuses out/woven "$BACK:5" 'label of the section'
  back '::: index colours' ':::'
  refuses out/woven "$BACK:3" 'subjects symptoms files chunks identifiers'
}

@test "the printed indexes give the pages of what they list" {
  append '## Later {#sec:later}' '' "$(yes 'Filler.' | head -n 60 | sed G)" '' 'A **baton** is passed by the hare.' '' \
    '## Last {#sec:last}' '' 'The baton again.'
  back '::: index subjects' '- hare @sec:later @sec:racing' '- baton @sec:last' '  - passing "passed" @sec:later' \
    '- stick *see* baton' ':::' '' '::: index symptoms' 'It fell' ': Clumsy. "passed" @sec:later' ':::' '' \
    '::: index chunks' ':::' '' '::: index identifiers' ':::'
  make -s pdf
  local late
  late=$(page_of 'is passed')
  [ "$late" -gt 3 ]
  contains "$(text)" "hare, 1, $late " "baton, $late passing, $late " 'stick, see baton' "Clumsy. Section 1.2, p. $late" \
    "Print the race, $(page_of '#include')" "seven, $(page_of __global__)"
}

@test "long code in a sentence breaks, and stays out of the margin" {
  append "Call \`$(yes a_long_name | head -n 12 | tr '\n' _)end\` now." '' "Then \`$(yes longName | head -n 14 | tr -d '\n')\`."
  make -s pdf
  pdftotext -layout out/book.pdf - | grep -q 'long-$'
  contains "$(text | tr -d ' ')" a_long_name_endnow
}

@test "a line in the margin is a warning, and an error under WERROR=1" {
  append 'Some words.' '' "This is too wide: \`$(printf '%0100d' 0)\`."
  passes make -s pdf
  contains "$output" "$(at 'too wide'): warning: this runs"
  [ -f out/book.pdf ]
  refuses 'pdf WERROR=1' "$(at 'too wide')" 'error: this runs' 'into the margin'
}

@test "so are a stranded heading and a stranded chunk title" {
  append '### Alone {#sec:alone}' '' 'Text.'
  edit 's/^\\newcommand{\\booksubsection}.*[^}]}}}$/\\newcommand{\\booksubsection}[3]{#3\\leads\\newpage}/' build/pdf/pages.tex
  edit 's/\\@paint\\nobreak\\@codefont/\\@paint\\newpage\\@codefont/' build/pdf/blocks.tex
  passes make -s pdf
  refuses 'pdf WERROR=1' "$(at '### Alone')" stranded
  contains "$output" "$(at '<<toy/seven.cu>>='): error: this heading is stranded"
}

@test "the format is made again when its packages change, and a missing package is named" {
  echo '\usepackage{no-such-package}' >>build/pdf/formats/book.tex
  run make -s pdf
  [ "$status" -ne 0 ]
  contains "$output" no-such-package.sty out/latex/formats/book.log
  edit 's/^.usepackage{no-such-package}/\\AtEndDocument{From the format}/' build/pdf/formats/book.tex
  make -s pdf
  contains "$(text)" 'From the format'
}

@test "a link to nowhere" {
  append 'See [this](#nowhere).'
  refuses pdf "$(at nowhere)" 'the link to #nowhere leads nowhere'
}

@test "a section of the companion is printed there, and references give the volume and the page" {
  append 'It is in @sec:rest.' '' '<<Print the race>>=' '<<Cheer>>' '@' '' \
    '## Drivers {#sec:rest .companion}' '' "$(yes 'Filler.' | head -n 60 | sed G)" '' 'Back to @sec:racing.' '' \
    '<<Cheer>>=' 'puts("hurrah");' '@'
  back '::: index chunks' ':::'
  make -s pdf
  local cheer companion
  cheer=$(pdftotext out/companion.pdf - | awk -v RS='\f' '/Filler/ && !first { first = NR } /hurrah/ { print NR - first + 1 }')
  [ "$cheer" -gt 1 ]
  lacks "$(words out/book.pdf)" hurrah
  contains "$(words out/book.pdf)" 'Section 1.2 [companion p. 1]' "Cheer 1.10, companion p. $cheer⟩" \
    'Drivers See the companion, p. 1.' "Cheer, $(page_of 'Cheer 1.10'); companion $cheer" \
    "Print the race 1.2, p. $(page_of 'puts("runner')⟩"
  companion=$(words out/companion.pdf)
  contains "$companion" 'Chapter 1 A toy' hurrah 'Section 1.1 [book p. 1]' "Used in 1.9 (book p. $(page_of 'Cheer 1.10'))"
  lacks "$companion" 'The hare'
  contains "$(pdftohtml -xml -stdout -i out/book.pdf)" 'href="companion.'
  contains "$(pdfinfo -dests out/companion.pdf)" '"chunk.1.10"' '"sec:rest"'
}

@test "what only the companion prints is in its own indexes, and each volume points to the other's" {
  append '## Drivers {#sec:rest .companion}' '' '<<toy/test_far.c>>=' '<<Stay far>>' '@' '' \
    '<<Stay far>>=' 'int faraway(void) { return 0; }' '@'
  back '::: index chunks' ':::' '' '::: index identifiers' ':::'
  make -s pdf
  local book companion
  book=$(words out/book.pdf) companion=$(words out/companion.pdf)
  contains "$companion" 'Stay far, 1' 'faraway, 1' "the book’s index, p. $(page_of 'The chunks that only')"
  lacks "$companion" 'Print the race'
  contains "$book" 'Print the race, ' "companion’s index, p. 2"
  lacks "$book" 'Stay far'
  lacks "$book" faraway
}

@test "Chinese is printed, though a volume without any does not load its fonts" {
  append 'A warp is a 线程束.' '' '## Drivers {#sec:rest .companion}' '' 'None here.'
  make -s pdf
  contains "$(text)" 线程束
  lacks "$(cat out/latex/companion.log)" xeCJK
}

@test "only a section can move to the companion" {
  append '### Small {#sec:small .companion}'
  refuses pdf "$(at Small)" 'only a ## heading'
}

@test "a short listing stays on one page with its notes, wherever it falls" {
  local i
  for i in {1..8}; do
    edit "s,^seven.ptx ptx.*,&\\nl$i.ptx ptx toy/seven.cu seven,"
    { echo '# code 0 nvcc 13.0.88' && echo "first$i;" && seq 20 && echo "last$i;"; } >"figures/listings/l$i.ptx"
    append "$(yes 'Filler.' | head -n $((3 * i)) | sed G)" '' "::: listing l$i.ptx" 'Lines.' '' \
      "- \`first\` Starts." "- \`last\` Ends$i." ':::'
  done
  make -s pdf
  for i in {1..8}; do
    [ "$(page_of "first$i;")" -eq "$(page_of "Ends$i.")" ]
  done
}
