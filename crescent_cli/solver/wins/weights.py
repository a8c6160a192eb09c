"""The evaluation's weights, as `bench/fit.py` writes them."""

import mmap
import sys
import zlib
from array import array
from functools import cache
from pathlib import Path

UNSEEN_WEIGHTS = "unseen_weights.bin"


@cache
def fitted_weights(name: str = "weights.bin") -> memoryview:
    weights = zlib.decompress(Path(__file__).with_name(name).read_bytes())
    if sys.byteorder == "big":
        swapped = array("h", weights)
        swapped.byteswap()
        weights = swapped.tobytes()
    return aligned(weights)


def aligned(weights: bytes) -> memoryview:
    """A copy in which no row of the first layer straddles two cache lines."""
    pages = mmap.mmap(-1, len(weights), access=mmap.ACCESS_COPY)
    pages.write(weights)
    return memoryview(pages).cast("h")
