#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image.
set -euo pipefail
umask 022
cd "${AUTOGRADER_ROOT:-/autograder}/source"

apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq python3 python3-venv
# Programs run as another user, so install no Python or toolchain under /root.
python3 -m venv venv
venv/bin/python -m pip install --quiet --requirement requirements.txt
# Programs cannot read this folder, so the packages that they may import go beside it.
xargs --no-run-if-empty venv/bin/python -m pip install --quiet --target ../packages < packages.txt
xargs bash scripts/install-toolchains.sh < toolchains.txt
