#!/bin/sh
# measure.sh [CHAPTER...]: runs the experiments of those chapters, or of all, and records
# what they print in $DATA/<gpu>/. Nothing there changes until every one has succeeded.
. tools/common.sh

[ -z "$GPU" ] || check_gpu_name "$GPU"

make_scratch "$DATA"
mkdir "$scratch/new"

# run KIND WHAT: runs a program or a session. Returns 1 if it needs a tool that does not
# work here. Any other failure stops the script.
run() {
  what=$2
  case $1 in session | python) ;; *) what=$BIN/$what ;; esac
  echo "running $what"
  case $1 in
    profile | session | python) sh "tools/record/$1.sh" "$what" ;;
    *) "$what" ;;
  esac >"$scratch/output" </dev/null && return
  case $?:$1 in
    3:profile) echo "Left out $what: it needs ncu, and permission to read the GPU's counters." ;;
    3:session) echo "Left out $what: one of its commands does not work on this machine." ;;
    3:python) echo "Left out $what: it needs Python, and the packages that it imports." ;;
    *) die "$what failed, so nothing was recorded." ;;
  esac
  return 1
}

value() { plain_text "$2" | sed -n "s/^$1$tab//p"; }

record_machine() {
  run bench bench_machine
  driver=$(nvidia-smi --query-gpu=driver_version --format=csv,noheader \
    2>/dev/null | sed q)
  {
    printf 'key\tvalue\nformat\t1\n'
    cat "$scratch/output"
    printf '%s\t%s\n' driver "${driver:-unknown}" \
      toolkit "$(sh tools/compile/nvcc-version.sh)" flags "$FLAGS" \
      date "$(date -u +%Y-%m-%d)" code "$(manifest 'program == "bench_machine"' hash)"
  } >"$scratch/new/machine.tsv"
}

# "NVIDIA H100 80GB HBM3" is h100, and "NVIDIA GeForce RTX 4090" is rtx4090.
choose_destination() {
  card=$(value gpu "$scratch/new/machine.tsv")
  short=$(printf '%s\n' "$card" | tr '[:upper:]' '[:lower:]' |
    sed -E 's/nvidia|geforce|tesla|[ -](sxm|[0-9]+gb).*//g; s/[^a-z0-9]//g')
  destination=$DATA/${GPU:-${short:-gpu}}
  [ -f "$destination/machine.tsv" ] || return 0
  owner=$(value gpu "$destination/machine.tsv")
  [ "$owner" = "$card" ] ||
    die "$destination holds the numbers of \"$owner\", and this is \"$card\"." \
      "Choose a new folder with GPU=<name>."
}

record_machine
choose_destination

manifest 'target == "measure" && program != "bench_machine"' \
  'kind, chapter, (program == "-" ? main : program), recording, hash' >"$scratch/experiments"
while IFS=$tab read -r kind chapter program name hash; do
  case " ${*:-$chapter} " in
    *" $chapter "*) run "$kind" "$program" || continue ;;
    *) continue ;;
  esac
  case $name in
    *.tsv) sed "1s/\$/${tab}code/; 1!s/\$/$tab$hash/" "$scratch/output" ;;
    *.txt) echo "# code $hash" && cat "$scratch/output" ;;
  esac >"$scratch/new/$name"
done <"$scratch/experiments"

trap '' HUP INT TERM
mkdir -p "$destination"
mv "$scratch/new"/* "$destination/"
echo "Recorded ${destination#../../}. Typeset it with: make book GPU=${destination##*/}"
