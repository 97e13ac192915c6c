#!/bin/sh
# `make gradescope`: unpacks the kit, which packs itself as an autograder.
. build/common.sh

make_scratch out
tar -xzf out/warp-and-weave-kit.tar.gz -C "$scratch" --strip-components=1
(cd "$scratch" && OBJ=obj WORK=work sh tools/course/gradescope/pack.sh .. out/)
