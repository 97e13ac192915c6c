#!/usr/bin/env bats
# The notebooks, executed as a student with no GPU would.

load real

# Debian's Jupyter and matplotlib belong to its own Python.
PYTHON=/usr/bin/python3

setup() {
  "$PYTHON" -c 'import nbclient, matplotlib' 2>/dev/null || skip 'nbclient or matplotlib is not installed'
  mkdir -p "$BATS_FILE_TMPDIR/my notebooks"
  cd "$BATS_FILE_TMPDIR/my notebooks" || return
  export NVCC=no-such-nvcc HOME=$BATS_FILE_TMPDIR
}

execute() { "$PYTHON" "$TOP/tests/real/run_notebook.py" "$TOP/out/notebooks/$1.ipynb" "${@:2}"; }
classroom() { MPLBACKEND=agg PYTHONPATH=$TOP/out/src/tools/course "$PYTHON" -B -c "from classroom import *; $1" "${@:2}"; }

@test "each notebook runs its experiment, plots the book's times, and grades every starter" {
  local chapter name graded
  for chapter in $(cd "$TOP" && chapters); do
    name=$(basename "$chapter" .nw)
    graded=$(awk -F '\t' -v name="$name" '$2 == name && $1 ~ /^(grade|problem)$/' "$TOP/out/src/manifest.tsv" | wc -l)
    passes execute "$name"
    contains "$output" 'will run on the warp model' 'Writing demo_' 'nothing to hand in'
    [[ $name == 1[12]-* ]] || contains "$output" right # those two speak only of a wrong result
    contains "$output" "these are the book's alone" image/png
    lacks "$output" error:
    [ "$graded" -gt 0 ]
    [ "$(grep -c '^not ok - case' <<<"$output")" -eq "$graded" ]
  done
}

@test "an answer typed into its cell is graded, and handed in" {
  passes execute 05-votes "$TOP/tests/real/answers/split.released.cu"
  contains "$output" 'ok - right in all 200 cases' 'answers.zip has split.cu.'
  unzip -p warp-and-weave-notebook/answers.zip split.cu | cmp - "$TOP/tests/real/answers/split.released.cu"
}

@test "every time in a recorded experiment is found, under a label of its own" {
  local files file
  mapfile -t files < <(awk -F '\t' '$1 == "demo" { print $6 }' "$TOP/out/src/manifest.tsv")
  cd "$TOP/figures/data/h100"
  diff <(classroom '[print(name, len(times_in(Path(name).read_text()))) for name in sys.argv[1:]]' "${files[@]}") \
    <(for file in "${files[@]}"; do echo "$file $(grep -oE '[0-9] us\b' "$file" | wc -l)"; done)
  contains "$(classroom 'print(times_in(sys.stdin.read()))' <"$TOP/figures/data/h100/rows.txt")" "'16-byte rows, vector': "
}

@test "a student's times are plotted beside the book's" {
  passes classroom 'compare("a: right, 30 us\nb: right, 4.5 us", "a: right, 10 us\nb: right, 2 us", "H100")
print([[float(bar.get_width()) for bar in bars] for bars in plt.gca().containers])'
  contains "$output" '[[10.0, 2.0], [30.0, 4.5]]'
}

@test "a notebook says how to keep one's work, and needs nothing from the network" {
  local text
  text=$(cat "$TOP/out/notebooks/05-votes.ipynb")
  contains "$text" 'Save a copy in Drive' '"gpuType": "T4"' 'data:image/png;base64' '<summary>Hint'
  run grep -E 'https?://|pip install|git clone|NWUSE|\]\{|::: [a-z{]' "$TOP"/out/notebooks/*.ipynb
  [ "$status" -eq 1 ]
}
