import io

import pytest

from crescent_cli.formats.encoding import decoded, decoding

TEXT = "title: café\nseed: 42\n"
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_each_encoding_gives_the_same_text(encoding):
    assert decoded(TEXT.encode(encoding)) == TEXT


@pytest.mark.parametrize("encoding", UNICODE)
def test_a_stream_is_decoded_by_its_first_bytes_and_left_open(encoding):
    stream = io.BytesIO((TEXT * 2000).encode(encoding))
    with decoding(stream) as text:
        assert text.read() == TEXT * 2000
    assert not stream.closed


def test_damaged_utf8_is_not_taken_for_windows_1252():
    assert decoded("é".encode() + b"\xff") == "é\ufffd"
