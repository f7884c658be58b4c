#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive
compiler=gcc
packages=(gcc)
apt-get update
apt-get install -y --no-install-recommends python3 "${packages[@]}" libc6-dev binutils tzdata
# Ubuntu 22.04's gcc 11 cannot show unset variables. The grader takes gcc-12 where it finds that beside it.
if (($(gcc -dumpversion | cut -d. -f1) < 12)); then
    apt-get install -y --no-install-recommends "${packages[@]/%/-12}" || echo "No gcc-12: the results will say which check is lost."
fi
if [[ $compiler == clang ]]; then
    apt-get install -y --no-install-recommends clang
    apt-get install -y --no-install-recommends libclang-rt-dev || true # older releases have it within clang
fi
# Plan the cases and build the grader's own C now, and not for each submission.
python3 "$(dirname "$0")/grader.pyz" --prepare
