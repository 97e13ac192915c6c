#!/usr/bin/env bats
# The trigger as a command. It uses the GPU if there is one, and else --cpu.

load real

setup() {
  needs nvcc
  cd "$BATS_TEST_TMPDIR" || return
  CPU=--cpu
  ! "$TOP/out/bin/show_gpu" >/dev/null 2>&1 || CPU=
  samples 9 9 0 0 5 5 6 -300 2000 >signal.raw
}

samples() {
  local value
  for value in "$@"; do printf '%b' "$(printf '\\x%02x\\x%02x' $((value & 255)) $((value >> 8 & 255)))"; done
}

trigger() { "$TOP/out/bin/trigger" ${CPU:+"$CPU"} "$@"; }
events() { trigger "$@" | paste -s -d ' '; }

# fails PIECE ARGUMENT...
fails() {
  run trigger "${@:2}" </dev/null
  [ "$status" -eq 1 ]
  contains "$output" "$1"
}

@test "events come from a file, a pipe or -" {
  [ "$(events --threshold 5 signal.raw)" = '0 6 8' ]
  [ "$(samples 0 7 | events --threshold 5)" = 1 ]
  [ "$(events --threshold -1 - <signal.raw)" = 8 ]
}

@test "an event across two pieces is found once, however the pipe delivers" {
  echo '0.5 0.5' >taps
  [ "$({ head -c 29 /dev/zero && sleep 0.2 && head -c 1 /dev/zero && samples 6 6 6 0; } |
    events --taps taps --threshold 5 --piece 16)" = 16 ]
}

@test "a long input needs no more memory than a piece" {
  CPU=--cpu
  [ "$(ulimit -v 150000 && { head -c 200000000 /dev/zero && samples 1; } | events --threshold 0)" = 100000000 ]
}

@test "empty input has no events" {
  run trigger --threshold 0 </dev/null
  [[ $status -eq 0 && -z $output ]]
}

@test "an odd byte is an error, after the events before it" {
  printf x >>signal.raw
  fails 'signal.raw: it has an odd number of bytes' --threshold 5 signal.raw
  contains "$output" $'0\n6\n8\n'
}

@test "a WAV file is refused, with the command that converts it" {
  { printf 'RIFF\x24\0\0\0WAVEfmt ' && cat signal.raw; } >sound.wav
  fails 'sound.wav: this has a header, as a WAV file does' --threshold 5 sound.wav
  contains "$output" 'sox -D FILE -t raw'
  [[ $output == sound.wav* ]]
}

@test "taps may have commas, CRLF, CR, a BOM, comments and no last newline" {
  local text
  for text in '0.5,0.5' '0.5, 0.5,\r\n' '\xef\xbb\xbf.5\r\n\r\n5e-1\r\n' '# mean\r0.5\r0.5\r' '\t0.5 # 9, 9\n+0.5'; do
    printf '%b' "$text" >taps
    [ "$(events --taps taps --threshold 5 signal.raw)" = '1 6 8' ]
  done
  echo 0,0,1 >taps
  [ "$(events --taps taps --threshold 5 signal.raw)" = '2 8' ]
}

@test "bad taps are named with their line" {
  bad() { printf '%b' "$1" >taps && fails "$2" --taps taps --threshold 5; }
  bad '1\n2x\n' "taps:2: '2x' is not a finite number"
  bad '1\n#N/A\n2' "taps:2: '#N/A' is not"
  bad 'nan' "taps:1: 'nan' is not"
  bad '1\0002' "taps:1: '1?"
  bad '0,25\r\n0,75\r\n' 'may have a decimal comma'
  bad '1\n0.5,,0.5' "taps:2: '0.5,,0.5' has a comma with no tap before it"
  bad '# none\n' 'taps:1: there are no taps'
  bad "$(seq 257)" "taps:257: '257' is one tap too many"
  seq 256 >taps
  [ "$(events --taps taps --threshold 5 signal.raw)" = '0 8' ]
}

@test "tables, brackets and several variables are refused, and a wrapped list is not" {
  bad() { printf '%b' "$1" >taps && fails "$2" --taps taps --threshold 5; }
  bad '0,0.25\n1,0.5\n2,0.25\n' 'taps:1: the first column looks like indices'
  bad '1\t0.5\r\n2\t0.5\r\n' 'looks like indices'
  bad '[0.25 0.5  0.25]\n' "taps:1: '[0.25' has a bracket"
  bad '# name: b\n 0.5 0.5\n\n# name: a\n1\n' "taps:4: '# name: a' starts a second variable"
  bad '# name: b\n# rows: 2\n# columns: 3\n1 2 1\n1 0 0\n' "taps:3: '# columns: 3' makes this a table"
  bad '# name: b\n# type: int16 matrix\n# ndims: 2\n 1 2\n 1\n 1\n' 'use save -ascii'
  local text
  for text in '0.5 0.5\n0 0\n' '0.5,0.5,\n0,0,\n0\n' '# name: b\n# rows: 2\n# columns: 1\n 0.5\n 0.5\n'; do
    printf '%b' "$text" >taps
    [ "$(events --taps taps --threshold 5 signal.raw)" = '1 6 8' ]
  done
}

@test "other files with headers are refused too" {
  local start
  for start in .snd caff ID3 '\x93NUMPY'; do
    { printf '%b' "$start" && cat signal.raw; } >sound
    fails 'sound: this has a header' --threshold 5 sound
  done
}

@test "the events of one piece are printed while the next is awaited" {
  mkfifo live
  trigger --threshold 5 --piece 16 live >found &
  exec {pipe}<>live # opening it only for writing would hang if the command had failed
  { samples 0 7 && head -c 28 /dev/zero; } >&"$pipe"
  local tries=0
  until [ -s found ] || [ $((tries += 1)) -gt 300 ]; do sleep 0.1; done
  local early
  early=$(cat found)
  exec {pipe}>&-
  wait $!
  [ "$early" = 1 ]
}

@test "bad options and files are named, and --help needs no GPU" {
  contains "$(CUDA_VISIBLE_DEVICES='' "$TOP/out/bin/trigger" --help)" 'usage: trigger --threshold'
  fails '--threshold is needed'
  fails 'high: --threshold needs' --threshold high
  fails '3: --piece needs' --threshold 1 --piece 3
  fails 'try --help' --frobnicate
  fails 'absent: No such file' --threshold 1 absent
  fails '.: Is a directory' --threshold 1 .
  fails 'b: only one file' --threshold 1 a b
  CPU='' CUDA_VISIBLE_DEVICES='' fails 'No usable NVIDIA GPU or driver was found: try --cpu' --threshold 1
}

@test "a full disk is an error" {
  to_full() { trigger --threshold 5 signal.raw >/dev/full; }
  run to_full
  [ "$status" -eq 1 ]
  contains "$output" 'could not all be written'
}
