#!/usr/bin/env bats
# The real book, as `make test` has just built it.

load real

@test "every link and picture in the HTML leads somewhere" {
  cd out/html
  local links places
  links=$({
    grep -ohE ' (xlink:)?(href|src)="[^"#][^"]*"' ./*.html | cut -d '"' -f 2
    grep -oE ' (xlink:)?href="#[^"]*"' ./*.html | sed 's,^\./\([^:]*\):[^"]*"\(.*\)",\1\2,'
    grep -ohP '(href=\\"|\{url: ")\K[^"\\]*' chunks/*.js passages.js
  } | grep -v '^https\?:' | sort -u)
  places=$({
    find . -type f | cut -c 3-
    grep -oE " id=[\"'][^\"']*" ./*.html | sed 's,^\./\([^:]*\): id=.,\1#,'
  } | sort)
  [ "$(wc -l <<<"$links")" -gt 1000 ]
  run comm -23 <(echo "$links") <(echo "$places")
  [ -z "$output" ]
  run uniq -d <<<"$places"
  [ -z "$output" ]
}

@test "no notation is left on any page" {
  local text
  text=$(cat out/html/*.html && pdftotext out/book.pdf - && pdftotext out/companion.pdf -)
  contains "$text" 'Threads in thirty-twos'
  # An asm statement with no operands has three colons of its own.
  text=$(sed -E 's,(;("|&quot;</span>)) :::,\1,' <<<"$text")
  run grep -E 'NWUSE|\]\{|:::|directive=|@(fig|tbl|lst|sec|ch|ex):' <<<"$text"
  [ -z "$output" ]
}

# shellcheck disable=SC2016 # the backticks are the README's
@test "the README's table is what the H100 recorded" {
  local impl row
  for impl in 'book `winnow_select`' 'cub `cub::DeviceSelect::If`'; do
    row=$(awk -v impl="${impl%% *}" '
      $1 == "predicate" && $2 * $3 == 2 ^ 30 && $4 == 50 && $5 == impl { share[$2] = 100 * $10 }
      END { printf "| %.0f %% | %.0f %% | %.0f %% | %.0f %% |", share[8], share[4], share[2], share[1] }' \
      figures/data/h100/select.tsv)
    contains "$(cat README.md)" "| ${impl#* } $row"
  done
}

@test "every listing and every recording of the H100 is in the manifest, and fresh" {
  passes make -s stale
  [ "$output" = 'The listings and the recordings of h100 are fresh.' ]
}

@test "the library's folder has only the product and its examples" {
  [ "$(cd out/src/library && find . -maxdepth 1 -type f ! -name 'example.*' | wc -l)" -eq 16 ]
  run grep -lE '#include "(support|compaction|library/(tests|benchmarks))/' out/src/library/*.*
  [ -z "$output" ]
}

@test "stock notangle gives the same code" {
  local files file all=$BATS_TEST_TMPDIR/all.nw
  code() { grep -v '^ *//' | sed 's/^ *//; s/ *$//' | grep .; }
  files=$(grep -E '\.(c|cu|h)$' out/src.list | grep -v ^problems/) # those are not in the book
  # One run expands every file, each after a line with its name.
  {
    echo '<<Every file>>='
    for file in $files; do printf 'FILE %s\n<<%s>>\n' "$file" "$file"; done
  } >"$all"
  diff <(notangle -R'Every file' chapters/*.nw "$all" | code) \
    <(for file in $files; do echo "FILE $file" && cat "out/src/$file"; done | code)
}

@test "each chapter has its figures, exercises and further reading" {
  local chapter name drawn
  for chapter in $(chapters); do
    drawn=0
    while read -r _ _ name; do
      [ -f "figures/plots/$name.gp" ] || drawn=$((drawn + 1))
    done < <(grep '^::: figure' "$chapter")
    [ "$drawn" -ge 2 ]
    [ "$(grep -c '^::: exercise' "$chapter")" -ge 5 ]
    grep -q '^## Further reading' "$chapter"
  done
}

@test "the preface and every chapter have a file that nvcc builds alone" {
  needs nvcc
  local folder
  for folder in preface threads measuring constant ptx votes lanes compaction speed library trigger tables sort; do
    mkdir "$BATS_TEST_TMPDIR/$folder"
    cp out/src/"$folder"/demo_*.cu "$BATS_TEST_TMPDIR/$folder/demo.cu"
    (cd "$BATS_TEST_TMPDIR/$folder" && passes nvcc demo.cu)
  done
}

@test "the preface's commands compact 32 items on the model" {
  notangle -Rpreface/demo_ballot.cu chapters/*.nw >"$BATS_TEST_TMPDIR/ballot.cu"
  passes make -s model FILE="$BATS_TEST_TMPDIR/ballot.cu"
  contains "$output" 'kept  85 96 70 81 92 66 77 88 62 99 73 84' '12 kept, 0 wrong'
}

@test "schedule decodes the control bits of an instruction, and refuses other input" {
  needs nvcc
  # From bit 41 of the second word: stall 5, yield, result on 3, sources on 1, waits for 0 and 4.
  local upper=$(((5 | 1 << 4 | 3 << 5 | 1 << 8 | 17 << 11) << 41))
  printf '  /*0010*/  LDG.E R2, [R4] ; /* 0x0000000000000000 */\r\n   /* 0x%016x */\r\n' "$upper" >"$BATS_TEST_TMPDIR/sass"
  passes out/bin/schedule <"$BATS_TEST_TMPDIR/sass"
  [ "$output" = '  04    3    1     5   LDG.E R2, [R4] ;' ]
  run out/bin/schedule <figures/listings/by_ten.sass
  [ "$status" -eq 1 ]
  contains "$output" 'holds no SASS with its encoding'
}

@test "with no GPU, each program that is built says so in one line and fails" {
  needs nvcc
  local program options
  for program in out/bin/*; do
    [ "$program" != out/bin/schedule ] || continue # it needs no GPU
    options=()
    [ "$program" != out/bin/trigger ] || options=(--threshold 1)
    run env CUDA_VISIBLE_DEVICES= "$program" "${options[@]}"
    [ "$status" -eq 1 ]
    [[ $output == 'No usable NVIDIA GPU'* && $output != *$'\n'* ]]
  done
}

@test "with no GPU, make check, sanitize and measure say so and fail" {
  needs nvcc
  local goal
  for goal in check sanitize measure; do
    run env CUDA_VISIBLE_DEVICES= make -s -C out/src "$goal" BIN="$BATS_TEST_TMPDIR/bin" OBJ="$BATS_TEST_TMPDIR/obj"
    [ "$status" -ne 0 ]
    contains "$output" 'No usable NVIDIA GPU'
    lacks "$output" passed
  done
}

# shellcheck disable=SC2016 # the backticks are the README's
@test "the README's times for the sort are what the H100 recorded" {
  local impl
  for impl in 'book `winnow_sort`' 'cub `cub::DeviceRadixSort`, its best call' "stock CUB's kernels, tuned again for the job"; do
    contains "$(cat README.md)" "| ${impl#* } $(awk -v impl="${impl%% *}" '
      $2 * $3 == 2 ^ 30 && $4 == "random" && $5 == impl { ms[$1 $2] = $6 / 1000 }
      END { printf "| %.1f | %.1f | %.1f |", ms["keys4"], ms["keys8"], ms["pairs4"] }' figures/data/h100/sort.tsv)"
  done
}

@test "docs/targets.md lists every target, and no other" {
  diff <(make -s help | awk '{ print $2 }' | sort) <(sed -n 's/^| .make \([a-z-]*\).*/\1/p' docs/targets.md | sort)
}
