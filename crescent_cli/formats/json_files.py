"""A game file that was JSON stays JSON when it is rewritten, for the program that made it."""

from __future__ import annotations

import json
import re

import yaml


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Takes `1e5` for a number, as JSON does."""


_Loader.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"-?[0-9]+(\.[0-9]+)?[eE][-+]?[0-9]+$"), "-0123456789"
)


def in_json_like(old: str, new: str) -> str | None:
    """The YAML document `new` as JSON, or None unless `old` was JSON and JSON can hold `new`."""
    escaped = old.isascii() or "\\u" in old
    try:
        json.dumps(json.loads(old), allow_nan=False)
        return json.dumps(yaml.load(new, _Loader), indent=2, ensure_ascii=escaped) + "\n"
    except (ValueError, TypeError):
        return None
