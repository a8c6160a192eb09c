"""What the standard streams are attached to."""

from __future__ import annotations

import os
import sys


def is_typed() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def can_draw() -> bool:
    """Is standard output a terminal that can move its cursor?"""
    dumb = os.environ.get("TERM", "").lower() in ("dumb", "unknown")
    return sys.stdout is not None and sys.stdout.isatty() and not dumb
