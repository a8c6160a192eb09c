"""The evaluation's weights, as `bench/fit.py` writes them."""

from __future__ import annotations

import mmap
import sys
import zlib
from array import array
from functools import cache
from pathlib import Path


@cache
def fitted_weights() -> memoryview:
    weights = array("h", zlib.decompress(Path(__file__).with_name("weights.bin").read_bytes()))
    if sys.byteorder == "big":
        weights.byteswap()
    return aligned(weights)


def aligned(weights: array[int]) -> memoryview:
    """A copy in which no row of the first layer straddles two cache lines."""
    pages = mmap.mmap(-1, 2 * len(weights), access=mmap.ACCESS_COPY)
    pages.write(weights)
    return memoryview(pages).cast("h")
