from datetime import datetime, timezone

import pytest

from crescent_cli import deal, loads
from crescent_cli.formats.play_record import PlayRecord, record_of, with_record

NOON = datetime(2026, 3, 1, 12, tzinfo=timezone.utc)


def test_a_record_survives_a_file_of_format_1():
    record = PlayRecord(
        date=NOON, last=NOON, hints=2, undos=1, indicator=True, solved=True, failed=2
    )
    text = with_record(deal(3), record).to_yaml()
    assert "format: 1" in text
    assert "retries" not in text
    assert record_of(loads(text)) == record
    assert record.help == {"hints": 2, "undos": 1}


@pytest.mark.parametrize(
    ("value", "record"),
    [
        ("yesterday", None),
        ("{date: 2026-03-01T13:00:00+01:00}", PlayRecord(date=NOON)),
        ("{date: 2026-03-01}", PlayRecord(date=NOON.replace(hour=0))),
        ("{date: soon, last: [1], hints: -1, undos: many, retries: 1.5}", PlayRecord()),
        ("{date: '0001-01-01T00:00:00+09:00', hints: '3'}", PlayRecord(hints=3)),
    ],
)
def test_an_edited_record_is_read_as_far_as_it_makes_sense(value, record):
    assert record_of(loads(f"seed: 3\nx-played: {value}\n")) == record
