"""The words by which a player asks for an entry of the guide."""

from __future__ import annotations

import re

from crescent_cli.analysis.habits import HABITS
from crescent_cli.analysis.traps import TRAPS
from crescent_cli.languages import ENGLISH, spoken
from crescent_cli.sentences import say


def topic_word(topic: str) -> str | None:
    """How a trap or a habit is typed: its id, or in another language its name."""
    entry = TRAPS.get(topic) or HABITS.get(topic)
    if entry and spoken() != ENGLISH:
        return "-".join(re.findall(r"\w+", say(entry.name).lower()))
    return entry and topic
