#!/usr/bin/env bash
# Put an sdist in dist/, and a compiled wheel for this Python and platform, tried with no compiler.
set -euo pipefail
cd "$(dirname "$0")/.."
python=${1:?usage: dist.sh PYTHON, one that has the extra named dist}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
quietly() { "$@" > "$scratch/log" 2>&1 || { cat "$scratch/log"; exit 1; }; }

quietly "$python" -m build --outdir "$scratch/built"
if [ "$(uname)" = Linux ]; then  # name the oldest C library that it runs on, as an index requires
  PATH="$(cd "$(dirname "$python")" && pwd):$PATH" \
    quietly "$python" -m auditwheel repair --wheel-dir "$scratch/portable" "$scratch"/built/*.whl
  rm "$scratch"/built/*.whl
  mv "$scratch"/portable/*.whl "$scratch/built"
fi

"$python" -m venv "$scratch/venv"
CC=false quietly "$scratch/venv/bin/python" -m pip install --only-binary :all: "$scratch"/built/*.whl
"$scratch/venv/bin/crescent" --version | grep -w compiled ||
  { echo "The solver did not compile: the wheel needs a C compiler to be built." >&2; exit 1; }

mkdir -p dist
for file in "$scratch"/built/*; do mv "$file" dist && echo "dist/${file##*/}"; done
