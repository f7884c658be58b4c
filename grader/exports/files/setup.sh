#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image.
set -euo pipefail
export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends python3 gcc libc6-dev binutils
# Plan the cases and build the grader's own C now, and not for each submission.
python3 "$(dirname "$0")/grader.pyz" --prepare
