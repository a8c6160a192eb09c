"""Users' text, made safe for XML and HTML."""

import html
import json
import re
import textwrap
import unicodedata

# Controls, surrogates and non-characters: XML cannot hold most of them even as references.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def escape(text: str) -> str:
    """Return `text` as markup that shows it, in an element or a quoted attribute."""
    return html.escape(_UNWRITABLE.sub("\ufffd", text))


def script_json(value: object) -> str:
    """JSON that no text inside it can make close its `<script>` element."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")


def one_line(text: str | None) -> str:
    return " ".join((text or "").split())


def clip(text: str, ems: float) -> str:
    """Cut `text` to about that width, since SVG neither wraps nor shortens a line."""
    width = 0.0
    for index, character in enumerate(text):
        width += _width_in_ems(character)
        if width > ems:
            return text[:index].rstrip() + "…"
    return text


def wrapped(text: str, ems: float) -> list[str]:
    """Break `text` into lines of about that width."""
    usual = sum(map(_width_in_ems, text)) / len(text) if text else 1
    return textwrap.wrap(text, int(ems / usual))


def _width_in_ems(character: str) -> float:
    if character in "MWmw@%" or unicodedata.east_asian_width(character) in "WF":
        return 1.0
    return 0.75 if character.isupper() else 0.58
