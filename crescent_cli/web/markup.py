"""The words in a page's own markup, which are written in English."""

from __future__ import annotations

import html
import re
from collections.abc import Callable

from crescent_cli.sentences import phrase_as

# A tag, and the text that follows it. `data-sense` on the tag tells two meanings of a word apart.
_TAG = re.compile(r"(<[^<>]*>)([^<>]*)")
_SENSE = re.compile(r'data-sense="([^"]*)"')
_LABEL = re.compile(r'\b(aria-label|title|placeholder|data-cue)="([^"$]*)"')


def reworded(markup: str, word: Callable[[str], str]) -> str:
    """With each text and each label given to `word`, as the catalogue has it. `$slots` stay."""

    def tag_and_text(found: re.Match[str]) -> str:
        sense = _SENSE.search(found[1])

        def said(english: str) -> str:
            if not re.search("[a-z]{2}", english) and not sense:
                return english
            return html.escape(word(phrase_as(sense[1], english) if sense else english), False)

        tag = _LABEL.sub(lambda label: f'{label[1]}="{said(label[2])}"', found[1])
        text = found[2].partition("$")
        english = text[0].strip()
        return (
            tag
            + (text[0].replace(english, said(english)) if english else text[0])
            + text[1]
            + text[2]
        )

    return _TAG.sub(tag_and_text, markup)


def messages_in(markup: str) -> list[str]:
    found: list[str] = []

    def note(message: str) -> str:
        found.append(message)
        return message

    reworded(markup, note)
    return found
