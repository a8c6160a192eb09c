"""PySolFC's saved games."""

_OPENINGS = (
    *(bytes([0x80, protocol]) for protocol in range(2, 6)),
    b"X\x07\x00\x00\x00PySolFC",
    b"U\x07PySolFC",
)


def is_save(data: bytes) -> bool:
    """Whether `data` opens like a pickle. No text file does."""
    return data.startswith(_OPENINGS)
