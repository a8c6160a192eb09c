"""What is written for a character that a stream cannot encode, such as a pipe on Windows."""

from __future__ import annotations

import codecs

from crescent_cli.languages import ENGLISH, spoken

STAND_INS = "crescent-stand-ins"
"""The name of the error handler."""
# A suit's letter is as wide as its sign, and can be typed back too.
_PLAIN = str.maketrans({"♣": "C", "♦": "D", "♥": "H", "♠": "S", "œ": "oe", "\xa0": " "})


def _stand_in(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    text = error.object[error.start : error.end]
    if spoken() != ENGLISH:  # or else the sign is a user's own
        text = text.translate(_PLAIN)
    return text.encode("ascii", "backslashreplace").decode(), error.end


codecs.register_error(STAND_INS, _stand_in)
