#!/bin/bash
# Gradescope runs this once, as root, to build the autograder's image.
set -eu

apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends make gcc g++ libc6-dev python3 unzip
