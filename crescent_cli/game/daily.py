"""The deal of the day."""

from __future__ import annotations

import time


def daily_seed() -> str:
    """Today's date in UTC as YYYYMMDD, so that everyone has the same seed at the same moment."""
    return time.strftime("%Y%m%d", time.gmtime(time.time()))
