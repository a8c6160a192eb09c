#!/usr/bin/env bash
# Lint and type-check the page's scripts, and hold their rules to the engine. Needs Node 18+.
# The argument is the `crescent` command to compare with.
set -euo pipefail
cd "$(dirname "$0")/../.."
crescent=${1:-crescent}

npm ci --silent --prefix tools/js
tools/js/node_modules/.bin/biome ci --error-on-warnings
tools/js/node_modules/.bin/tsc --project tools/js

# The three rule sets, and each house rule in more than one company.
for rules in basic transfer pysol pysol+fill-any+reverse basic+to-pile+fill-king+top-to-bottom \
  transfer+free-base+fill-king+reverse basic+to-pile+free-base+fill-any+top-to-bottom; do
  "$crescent" check-engine --rules "$rules" -- node tools/js/adapter.mjs
done
