# Gives each test its own copy of the machinery, around the toy book in fixture/.
# shellcheck disable=SC2154 # bats sets status and output

load ../helpers

CHAPTER_FILE=chapters/01-toy.nw

hash_of() { awk -F '\t' -v name="$1" '$6 == name { print $7 }' out/src/manifest.tsv; }

# record NAME: a toy recording of the toy book, as the card NAME.
record() {
  local folder=figures/data/$1 code
  mkdir -p "$folder" figures/listings
  printf '%s\t%s\n' key value format 1 gpu "Toy $1" driver 1 toolkit 13.0.88 \
    date 2000-01-01 code "$(hash_of machine.tsv)" >"$folder/machine.tsv"
  code=$(hash_of race.tsv)
  printf '%s\t%s\t%s\t%s\t%s\t%s\n' runner median_us q1_us q3_us samples code \
    hare 2.5 2 3 9 "$code" tortoise 1234.5 1200 1300 9 "$code" >"$folder/race.tsv"
  printf '# code %s\nhello\n' "$(hash_of gpu.txt)" >"$folder/gpu.txt"
  printf '# code %s nvcc 13.0.88\n mov.u32 r1, 7;\n st.global\n ret;\n' \
    "$(hash_of seven.ptx)" >figures/listings/seven.ptx
}

# The toy is tangled once for each file of tests, and each test starts from a copy.
make_toy() {
  mkdir "$BATS_FILE_TMPDIR/toy"
  cd "$BATS_FILE_TMPDIR/toy" || return
  cp -Rp "$TOP"/{Makefile,LICENSE,build,bib} "$TOP"/tests/toy/fixture/* .
  make -s tree
  record h100
  # LaTeX's formats are the same for any book, so borrow the real one's, if it has been built.
  mkdir -p out/latex/formats
  find "$TOP/out/latex/formats" -name '*.fmt' -exec ln -s -t out/latex/formats {} + 2>/dev/null || true
}
setup_file() { make_toy; }

# The folder's name has a space in it, so every test tries that too.
setup() {
  cp -a "$BATS_FILE_TMPDIR/toy" "$BATS_TEST_TMPDIR/a book"
  cd "$BATS_TEST_TMPDIR/a book" || return
}

append() { printf '%s\n' "" "$@" >>"$CHAPTER_FILE"; }

# at TEXT: chapter:line of the last line that holds TEXT.
at() { echo "$CHAPTER_FILE:$(grep -nF -e "$1" "$CHAPTER_FILE" | tail -n 1 | cut -d: -f1)"; }

# refuses 'GOAL [VARIABLE...]' PLACE PIECE...: make fails, says so at PLACE, and leaves no scraps.
refuses() {
  local goal=$1 place=$2
  shift 2
  # shellcheck disable=SC2086 # a goal, and perhaps variables
  run make -s $goal
  [ "$status" -ne 0 ] || { echo "make $goal passed: $output" && return 1; }
  contains "$(grep -F -e "$place: " <<<"$output" || echo "(not at $place) $output")" "$place: " "$@"
  [ -z "$(find out figures -name '.scratch*')" ]
}

page() { cat "out/html/${1:-toy}.html"; }
