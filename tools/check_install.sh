#!/usr/bin/env bash
# Install the last commit as a wheel, an sdist or a git URL, and use it outside the checkout.
set -euo pipefail
kind=${1:?usage: check_install.sh wheel|sdist|git}
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

git clone --quiet "$checkout" source
cp source/deals/won.yaml .
"${PYTHON:-python3}" -m venv venv
install() { venv/bin/python -m pip --quiet --disable-pip-version-check install "$@"; }

case $kind in
  wheel | sdist)
    install --target builder build
    PYTHONPATH=builder venv/bin/python -m build "--$kind" --outdir dist source > build.log 2>&1 ||
      { cat build.log; exit 1; }
    install dist/*
    ;;
  git) install "git+file://$scratch/source" ;;
  *) echo "unknown kind of install: $kind" >&2; exit 2 ;;
esac
rm -rf source

crescent=venv/bin/crescent
$crescent --version | grep -w compiled
venv/bin/python -m crescent_cli deal --seed 42 > /dev/null
$crescent validate --strict won.yaml
# These need the package's data files.
$crescent schema > /dev/null
$crescent --lang fr show --seed 42 | grep "Coups légaux"
$crescent replay won.yaml --html won.html
$crescent solve --seed 42 -o solved.yaml > /dev/null
$crescent validate --strict solved.yaml
$crescent validate --strict "$($crescent check-engine --cases)"
$crescent check-engine --games 0 -- $crescent engine
test -f venv/lib/python*/site-packages/crescent_cli/py.typed
echo "The $kind install works."
