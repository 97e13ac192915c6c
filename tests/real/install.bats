#!/usr/bin/env bats
# Installing winnow, and building against it from outside the checkout.

load real

# Naming one architecture saves time, and reuses the objects that `make test` has just built.
setup_file() {
  export ROOT=$BATS_FILE_TMPDIR/prefix ONE_ARCH QUICK_ARCH QUICK_CMAKE_ARCH
  command -v nvcc >/dev/null || return 0
  make -s -C "$TOP" dist
  ONE_ARCH=$(cd "$TOP/out/src" && NVCC=nvcc sh tools/compile/architectures.sh one)
  make -s -C "$TOP" install PREFIX="$ROOT" ARCH="$ONE_ARCH" WERROR="$BUILT_WITH_WERROR"
  # The tests build the library four times more. Kernels that will never run need not be
  # optimised, and only the test of the wheel looks for their machine code.
  QUICK_ARCH=$ONE_ARCH QUICK_CMAKE_ARCH=${ONE_ARCH#sm_}
  if ! has_gpu; then
    export NVCC_APPEND_FLAGS='-Xcicc -O0 -Xptxas -O0'
    QUICK_ARCH=compute_${ONE_ARCH#sm_} QUICK_CMAKE_ARCH=${ONE_ARCH#sm_}-virtual
  fi
}

setup() {
  needs nvcc
  needs pkg-config
  cd "$BATS_TEST_TMPDIR" || return
  cp "$TOP"/out/src/library/example.c .
  export PKG_CONFIG_PATH=$ROOT/lib/pkgconfig LD_LIBRARY_PATH=$ROOT/lib
}

exported() { nm -D --defined-only "$1" | awk '{ print $3 }' | sort; }

has_gpu() { "$TOP/out/bin/show_gpu" >/dev/null 2>&1; }

# The example prints its three readings, or without a GPU says that CUDA failed.
runs() {
  run "$1"
  if has_gpu; then [ "$output" = $'2.5\n0\n7' ]; else [[ $status -eq 1 && $output == 'CUDA: '* ]]; fi
}

# builds_with_cmake LINE OPTION...: builds and runs the example, in a project that gets winnow by that line.
builds_with_cmake() {
  needs cmake
  printf '%s\n' 'cmake_minimum_required(VERSION 3.24)' 'project(client C)' "$1" 'add_executable(example example.c)' \
    'target_link_libraries(example winnow::winnow)' >CMakeLists.txt
  passes cmake -B made "${@:2}"
  passes cmake --build made -j 2
  LD_LIBRARY_PATH='' runs made/example
}

@test "a CMake project finds the installed library, if its version will do" {
  builds_with_cmake 'find_package(winnow 1.0 REQUIRED)' -DCMAKE_PREFIX_PATH="$ROOT"
  sed -i 's/winnow 1.0/winnow 99/' CMakeLists.txt
  run cmake -B made
  [ "$status" -ne 0 ]
  contains "$output" 'requested version "99"'
}

@test "a CMake project fetches the archive, and builds the library itself" {
  builds_with_cmake "include(FetchContent)
    FetchContent_Declare(winnow URL [[$TOP/out/warp-and-weave.tar.gz]])
    FetchContent_MakeAvailable(winnow)" -DCMAKE_CUDA_ARCHITECTURES="$QUICK_CMAKE_ARCH"
  diff <(exported made/_deps/winnow-build/libwinnow.so) <(exported "$ROOT/lib/libwinnow.so")
}

@test "the licence is installed" {
  cmp "$TOP/LICENSE" "$ROOT/share/doc/winnow/LICENSE"
}

# compiled_for ARGUMENT...: the code that make install asks nvcc for, if nvidia-smi prints $PRESENT.
# shellcheck disable=SC2016 # the fakes expand their own variables
compiled_for() {
  mkdir -p fakes
  printf '%s\n' '#!/bin/sh' 'echo "$PRESENT"' >fakes/nvidia-smi
  printf '%s\n' '#!/bin/sh' 'case $* in' '--list-gpu-code) printf "sm_%s\n" 70 75 80 86 100 90 90a 121 ;;' \
    '*request.cu*) echo "asked: $*" >&2 && exit 1 ;;' '*) exec nvcc "$@" ;;' 'esac' >fakes/old-nvcc
  chmod +x fakes/*
  tar xzf "$TOP/out/warp-and-weave.tar.gz"
  PATH=$PWD/fakes:$PATH make -s -C warp-and-weave install PREFIX="$PWD/unused" NVCC=old-nvcc "$@" 2>&1 |
    grep '^asked' | grep -oE '(-arch|code)=[a-z_0-9]+' | xargs
}

@test "install compiles for the GPU present, or else every major architecture, or those in ARCH" {
  [ "$(PRESENT=8.6 compiled_for)" = -arch=sm_86 ]
  [ "$(PRESENT='' compiled_for)" = 'code=sm_75 code=sm_80 code=sm_90 code=sm_100 code=compute_100' ]
  [ "$(PRESENT='' compiled_for ARCH=sm_90)" = -arch=sm_90 ]
  [ "$(PRESENT=8.6 compiled_for ARCH='sm_80 sm_90')" = 'code=sm_80 code=sm_90 code=compute_90' ]
}

@test "a C program builds with cc and pkg-config alone" {
  # shellcheck disable=SC2046 # a list of options
  cc -std=c11 -Wall -Wextra -Wpedantic -Werror example.c $(pkg-config --cflags --libs winnow) -o shared
  contains "$(readelf -d shared)" libwinnow.so.1
  runs ./shared
}

@test "it builds by the commands on its page, once the first has installed the library" {
  mkdir library
  mv example.c library/
  ln -s "$ROOT" local
  # shellcheck disable=SC2016 # it is the page's text
  [ "$(commands_on source-library-example-c.html | sed 1q)" = 'make -j install PREFIX="$PWD/local"' ]
  printf '%s\n' '#!/bin/sh -e' "$(commands_on source-library-example-c.html | sed 1d)" >commands
  chmod +x commands
  PKG_CONFIG_PATH='' LD_LIBRARY_PATH='' runs ./commands
}

@test "it links with the static library too" {
  # shellcheck disable=SC2046
  cc example.c $(pkg-config --static --cflags --libs winnow | sed 's/-lwinnow/-l:libwinnow.a/') -o static
  lacks "$(readelf -d static)" winnow
  runs ./static
}

@test "the C headers need no CUDA, and the library exports just what they declare" {
  printf '%s\n' '#include <winnow.h>' '#include <winnow_sort.h>' 'int puts(const char *);' \
    'int main(void) { return puts(winnow_message(winnow_workspace_clear((winnow_workspace){0}, 0))) < 0; }' >bare.c
  cc -std=c11 -Wpedantic -Werror -I"$ROOT/include" bare.c -L"$ROOT/lib" -lwinnow
  contains "$(./a.out)" 'null pointer'
  diff <(exported "$ROOT/lib/libwinnow.so") \
    <(grep -ohE 'winnow_[a-z_0-9]+\(' "$ROOT"/include/winnow{,_sort}.h | tr -d '(' | sort)
}

@test "the device header stands alone, in two files of one program" {
  local name
  for name in one main; do
    printf '%s\n' '#define ALL_LANES 7' '#include <winnow_device.h>' 'static_assert(ALL_LANES == 7, "");' \
      'struct Odd { __device__ bool operator()(short x) const { return x & 1; } };' \
      "int $name() { return winnow::select_if((short *)0, 1, 0, (short *)0, 1, Odd(), {}, 0); }" >$name.cu
  done
  nvcc -I"$ROOT/include" one.cu main.cu -L"$ROOT/lib" -lwinnow
  run ./a.out
  [ "$status" -eq 4 ] # WINNOW_SMALL_WORKSPACE
}

@test "the device header survives a macro for each of its names, and C++20" {
  local names
  # Every word in capitals that is neither ours by its prefix, nor C's or CUDA's.
  names=$(sed 's,//.*,,' "$ROOT/include/winnow_device.h" | grep -oE '\b[A-Z][A-Z_0-9]{2,}\b' | sort -u |
    grep -vE '^(WINNOW_|NULL$|INT32_MAX$)')
  contains "$names" THREADS TILE ROWS
  {
    echo '#include <winnow_device.h>'
    # shellcheck disable=SC2086 # a list of names
    printf 'static_assert(%s == 32, "");\n' $names
    echo 'struct Odd { __device__ bool operator()(char x) const { return x & 1; } };'
    echo 'int main() { return winnow::select_if((char *)0, 1, 0, (char *)0, 1, Odd(), {}, 0); }'
  } >macros.cu
  # shellcheck disable=SC2046,SC2086 # a list of options
  nvcc -std=c++20 -Werror all-warnings -Xcompiler -Wall,-Wextra,-Werror $(printf -- '-D%s=32 ' $names) \
    -I"$ROOT/include" -c macros.cu
}

@test "programs that were built against winnow 1.0.0 run with this library" {
  local old=$TOP/tests/real/winnow-1.0.0 library
  # shellcheck disable=SC2046 # a list of options
  cc -I"$old" "$old/example.c" $(pkg-config --cflags --libs winnow) -o example
  runs ./example
  nvcc -c "$old/sharing.cu"
  for library in libwinnow.so.1 libwinnow.a; do
    nvcc sharing.o -L"$ROOT/lib" -l":$library" -o sharing
    run ./sharing
    contains "$output" 'the sizes agree'
    if has_gpu; then contains "$output" 'the results agree'; fi
  done
}

@test "kernels from the header of 1.0.0 share a workspace with the library, on the model" {
  cp "$TOP"/tests/real/winnow-1.0.0/{*.h,sharing.cu} .
  # The include guard makes this line empty, but it tells make model to link the library.
  echo '#include "library/winnow.h"' >>sharing.cu
  passes make -s -C "$TOP" model FILE="$PWD/sharing.cu"
  contains "$output" 'the results agree'
}

# Chooses a Python that can build the package with no network: that of make setup, or the system's.
needs_scikit_build() {
  export PIP_NO_BUILD_ISOLATION=0 PIP_NO_INDEX=1 # to pip, that 0 means no isolation
  for PYTHON in "${CUDA_PREFIX-}/bin/python3" python3; do
    ! "$PYTHON" -c 'import scikit_build_core' 2>/dev/null || return 0
  done
  skip "scikit-build-core is not installed"
}

# imports_from SOURCE: pip installs it, and it works as far as it can with no array library.
imports_from() {
  local said
  CUDAARCHS=$QUICK_CMAKE_ARCH passes "$PYTHON" -m pip install --target site "$1"
  [ -f site/winnow/py.typed ]
  said=$(LD_LIBRARY_PATH='' PYTHONPATH=site "$PYTHON" -c 'import winnow
from importlib.metadata import version
print(version("winnow"), winnow.native.table_workspace_bytes(0) > 2**17)
winnow.select([1, 2], [True, False])' 2>&1) || true
  contains "$said" "$(pkg-config --modversion winnow) True" 'TypeError: x must be an array of PyTorch or CuPy'
}

@test "pip installs the archive" {
  needs_scikit_build
  imports_from "$TOP/out/warp-and-weave.tar.gz"
}

@test "pip installs the wheel of make wheel, which holds code for the architecture named" {
  needs_scikit_build
  tar xzf "$TOP/out/warp-and-weave.tar.gz"
  passes make -s -C warp-and-weave wheel ARCH=sm_80 PYTHON="$PYTHON"
  imports_from warp-and-weave/winnow-*-py3-none-*.whl
  needs cuobjdump
  [ "$(cuobjdump --list-elf site/winnow/libwinnow.so | grep -o 'sm_[0-9]*' | sort -u)" = sm_80 ]
}

@test "the archive installs too, under DESTDIR and a prefix with a space" {
  tar xzf "$TOP/out/warp-and-weave.tar.gz"
  make -s -j 2 -C warp-and-weave install ARCH="$QUICK_ARCH" DESTDIR="$PWD/stage" PREFIX='/opt/my tools'
  diff <(cd "$ROOT" && find . | sort) <(cd 'stage/opt/my tools' && find . | sort)
  contains "$(PKG_CONFIG_PATH='stage/opt/my tools/lib/pkgconfig' pkg-config --cflags winnow)" '-I/opt/my\ tools/include'
  builds_with_cmake 'find_package(winnow REQUIRED)' -DCMAKE_PREFIX_PATH="$PWD/stage/opt/my tools"
  make -s -C warp-and-weave install ARCH="$QUICK_ARCH" PREFIX="$PWD/plain"
  # shellcheck disable=SC2046 # a list of options
  cc example.c $(PKG_CONFIG_PATH=plain/lib/pkgconfig pkg-config --cflags --libs winnow) -o example
  LD_LIBRARY_PATH=plain/lib runs ./example
  run make -s -C warp-and-weave install ARCH="$QUICK_ARCH" PREFIX=here
  [ "$status" -ne 0 ]
  contains "$output" 'PREFIX=here: give a path that starts with /'
}
