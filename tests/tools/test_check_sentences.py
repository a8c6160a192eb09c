import pytest

from tools.check_sentences import faults


@pytest.mark.parametrize(
    ("source", "objection"),
    [
        ('say("Took back {moves}.", moves=3)', None),
        ('plural("{count} card left", "{count} cards left", 3)', None),
        ('f"{card} {source} -> {target}"', None),
        ("f'<g class=\"{name}\">'", None),
        ('raise TypeError(f"a Position is needed, not {kind}")', None),
        ('f"Took back {moves}."', "prose in an f-string"),
        ('text + " before the shuffle"', "prose by arithmetic"),
        ('", even the last" * is_free', "prose by arithmetic"),
        ('" and ".join(names)', "put together by hand"),
        ('say(f"Took back {moves}.")', "one literal"),
        ('say("Took back {}.")', "plain name"),
        ('say("Took back {moves}.", move=3)', "no value for ['moves']"),
    ],
)
def test_only_sentences_in_pieces_are_reported(tmp_path, source, objection):
    (tmp_path / "crescent_cli").mkdir()
    (tmp_path / "crescent_cli/a.py").write_text(source)
    found = list(faults(tmp_path))
    assert [objection in each for each in found] == ([True] if objection else [])
