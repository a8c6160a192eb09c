"""Values as YAML text."""

from __future__ import annotations

import re
from functools import lru_cache

import yaml

from crescent_cli.formats.json import TypedNumber

_NOT_TEXT = ("null", "true", "false", "yes", "no", "on", "off")


def scalar(value: object) -> str:
    """A move, a pile, a word or a number, on one line. Text that is all digits stays text."""
    return _text_scalar(value) if isinstance(value, str) else str(value)


@lru_cache(maxsize=1 << 14)
def _text_scalar(text: str) -> str:
    is_plain = re.fullmatch(r"\w+(?:[ +-]+(?:> )?\w+)*", text) and re.search("[A-Za-z>]", text)
    if is_plain and text.lower() not in _NOT_TEXT:
        return text
    quoted: str = yaml.dump(text, default_style='"', allow_unicode=True, width=1 << 30)
    return quoted.rstrip("\n")


class _Dumper(yaml.SafeDumper):
    def represent_text(self, text: str) -> yaml.ScalarNode:
        # A file name or a save's comment can hold lone surrogates, which no YAML reader takes.
        text = re.sub("[\ud800-\udfff]", "\ufffd", text)
        style = "|" if "\n" in text else None
        if re.search("[\x85\u2028\u2029]", text) or text.endswith("\n\n") or text.isspace():
            style = '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_multi_representer(str, _Dumper.represent_text)
_Dumper.add_representer(str, _Dumper.represent_text)
_Dumper.add_representer(TypedNumber, _Dumper.represent_float)


def dumped(key: str, value: object) -> str:
    """A key with any value of the user's."""
    is_sentence = key == "note" and re.fullmatch(r"[A-Za-z][\w ,.;'()-]{4,88}[\w.)]", str(value))
    if is_sentence:  # PyYAML would write the same, and take far longer over it
        return f"{key}: {value}"
    text = yaml.dump({key: value}, Dumper=_Dumper, allow_unicode=True, width=100, sort_keys=False)
    return text.removesuffix("\n")
