"""Users' text, made safe for XML and HTML."""

import html
import json
import re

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
