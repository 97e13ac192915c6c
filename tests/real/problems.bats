#!/usr/bin/env bats
# The chapters' problems, whose solutions only instructors get.

load real

name_of() { basename "${1#*-}" .cu; }
solution() { awk -v wanted=solution -f build/tree/tools/course/parts.awk "$1"; }
squeezed() { tr -d ' \n\f'; }

# The end of a solution's code, with no spaces.
fingerprint() { solution "$1" | sed 's,//.*,,' | squeezed | tail -c 90; }

@test "each chapter has one, and its solution passes: on a GPU too, if there is one" {
  local chapter problem work=$BATS_TEST_TMPDIR
  for chapter in $(chapters); do
    problem=$(ls "problems/$(basename "$chapter" | cut -c 1-2)"-*.cu)
    solution "$problem" >"$work/$(name_of "$problem").cu"
    passes make -s -C out/src grade BIN=../bin OBJ=../obj WORK="$work" EXERCISE="$(name_of "$problem")"
    contains "${lines[-1]}" 'ok - right in all'
  done
}

@test "a solution is in the instructor's version, and in nothing that is published" {
  local problem published=$BATS_TEST_TMPDIR/published file
  flock out/.kit.lock make -s dist kit
  {
    tar -xzOf out/warp-and-weave.tar.gz
    tar -xzOf out/warp-and-weave-kit.tar.gz
    sed 's/^ *"//; s/\\n",\?$//' out/notebooks/*.ipynb
    sed 's/<[^>]*>//g; s/&lt;/</g; s/&gt;/>/g; s/&amp;/\&/g' out/html/*.html
    for file in out/*.pdf out/handouts/*-{handout,problem,slides}.pdf; do pdftotext -layout "$file" -; done
  } | sed 's,//.*,,' | squeezed >"$published"
  # The search can find code: an exercise's solution is published.
  grep -qF -e "$(fingerprint out/src/grader/grade_split.cu)" "$published"
  for problem in problems/*.cu; do
    echo "$problem"
    pdftotext -layout "out/handouts/$(basename "$problem" | cut -c 1-2)"-*-instructor.pdf - | sed 's,//.*,,' | squeezed |
      grep -qF -e "$(fingerprint "$problem")"
    run grep -cF -e "$(fingerprint "$problem")" "$published"
    [ "$output" -eq 0 ]
  done
}

@test "the riddle's listing is what its solution compiles to" {
  needs nvcc
  nvcc --version | grep -q 'release 13\.0' || skip 'the listing is from nvcc 13.0'
  solution problems/04-riddle.cu >"$BATS_TEST_TMPDIR/riddle.cu"
  nvcc -arch=sm_75 -ptx -include stdint.h "$BATS_TEST_TMPDIR/riddle.cu" -o "$BATS_TEST_TMPDIR/riddle.ptx"
  contains "$(tr -d ' \t\n' <"$BATS_TEST_TMPDIR/riddle.ptx")" \
    "$(sed -n '/^\/\/   ld\.param/,/^\/\/   ret;/s,^//,,p' problems/04-riddle.cu | squeezed | grep .)"
}
