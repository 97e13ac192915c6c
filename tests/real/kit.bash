# Unpacks the kit once for a file of tests, in a folder with a space in its name.

load real

unpack_kit() {
  flock "$TOP/out/.kit.lock" make -s -C "$TOP" kit
  mkdir "$BATS_FILE_TMPDIR/my course"
  tar -xzf "$TOP/out/warp-and-weave-kit.tar.gz" -C "$BATS_FILE_TMPDIR/my course"
}

enter_kit() {
  cd "$BATS_FILE_TMPDIR/my course/warp-and-weave-kit" || return
  export NVCC=no-such-nvcc
}
