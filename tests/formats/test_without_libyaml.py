import pytest
import yaml

from crescent_cli import loads
from crescent_cli.formats.yaml import events
from crescent_cli.validation import check_file


@pytest.mark.skipif(not hasattr(yaml, "CSafeLoader"), reason="there is nothing to compare with")
@pytest.mark.parametrize(
    "text",
    [
        "moves:\n  - QD 7 -> down\t\n  - QC\t15\t->\tdown\t# why\n",
        "moves:\t[7 f,\t'15 f'\t]\t\ntitle:\t'a\tb'\t# c\n",
        "moves:\n\t- 7 f\n\t- 1 1\n",
        "moves:\n  - 7 f\n\t- 15 f\n",
        "moves:\n  -\t7 f\n  - 15 f\n\t\n",
        "notes: |\t# a\n  a\tb\n",
        'title: "\\U00110000"',
        'title: "\\UFFFFFFFF"',
        'title: "\\ud83c\\udf89"',
        'title: "\\ud83c"',
    ],
)
def test_a_file_reads_as_with_libyaml(text, monkeypatch):
    def outcome():
        [report] = check_file(f"seed: 42\n{text}".encode(), "game.yaml")
        found = [(each.code, each.line) for each in (*report.problems, *report.warnings)]
        return found, report.valid and loads(f"seed: 42\n{text}")

    expected = outcome()
    monkeypatch.setattr(events, "_Loader", events._LikeLibyaml)
    assert outcome() == expected
