#!/bin/sh
# `make view`: runs the tree's viewer on a reader's file, without tangling.
. build/common.sh

case $FILE in /* | '') ;; *) FILE=$PWD/$FILE ;; esac
export NVCC="${NVCC:-nvcc}"
export FOLDER="$PWD" INCLUDE="${INCLUDE-}:out/src"
cd build/tree
sh tools/record/view.sh "$FILE" "$KERNEL" "${1-}"
