"""The evaluation's weights, as `bench/fit.py` writes them."""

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
    return memoryview(weights)
