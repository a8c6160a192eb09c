import json
import os
import re
import shutil
import subprocess
import sys

import pytest

import crescent_cli
from crescent_cli import deal, language, load
from crescent_cli.analysis.habits import HABITS
from crescent_cli.analysis.topics import topic_word
from crescent_cli.analysis.traps import TRAPS
from crescent_cli.entry.lines import typed_tops
from crescent_cli.game.cards import DECK, read_cards
from crescent_cli.sentences import plural, say, shown
from crescent_cli.session.typed_lines import _ALIASES, command_for
from crescent_cli.session.typed_topics import typed_topic
from crescent_cli.typed_words import typed_form
from crescent_cli.words import card_name, counted, percent
from tests.helpers import ROOT, run
from tests.session import sessions

LOST = ROOT / "deals" / "lost.yaml"
NO_LOCALE = dict.fromkeys(("CRESCENT_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
BY_LOCALE = {**NO_LOCALE, "LANG": "fr_FR.UTF-8"}


@pytest.fixture
def french():
    with language("fr"):
        yield


@pytest.mark.parametrize(
    ("flags", "variables", "is_french"),
    [
        ([], {}, False),
        ([], {"LANG": "fr_CA.UTF-8"}, True),
        ([], {"LANG": "de_DE.UTF-8"}, False),
        ([], {"LANG": "fr_FR.UTF-8", "LC_ALL": "C"}, False),
        ([], {"LANG": "en_GB.UTF-8", "LANGUAGE": "br:fr"}, True),
        ([], {"LANG": "fr_FR.UTF-8", "CRESCENT_LANG": "en"}, False),
        (["--lang", "fr"], {"CRESCENT_LANG": "en"}, True),
        (["--lang", "en"], {"CRESCENT_LANG": "fr"}, False),
    ],
)
def test_the_flag_comes_before_the_variable_and_that_before_the_locale(flags, variables, is_french):
    output = run(*flags, "show", "--seed", 42, env=NO_LOCALE | variables).stdout
    assert ("Coups légaux" in output, "Legal moves" in output) == (is_french, not is_french)


@pytest.mark.parametrize("kind", ["json", "junit", "github"])
def test_output_for_programs_is_english_unless_asked_for(kind):
    def output(*flags, env):
        game = "seed: 42\nmoves: [1 -> 3]"
        return run(*flags, "validate", "--format", kind, "-", input=game, env=env).stdout

    assert output(env=BY_LOCALE) == output(env=NO_LOCALE)
    asked = output("--lang", "fr", env=NO_LOCALE)
    assert "ne peut pas aller" in asked and "illegal-move" in asked


def test_keys_ids_and_notation_stay_in_french_json():
    english, french = (
        json.loads(run("--lang", code, "hint", "--seed", 42, "--format", "json").stdout)
        for code in ("en", "fr")
    )
    changed = {key for key in english if english[key] != french[key]} - {"seconds"}
    assert changed == {"purpose", "steps"}
    assert [each["moves"] for each in english["steps"]] == [
        each["moves"] for each in french["steps"]
    ]


def test_a_request_chooses_the_language_of_its_own_answer():
    request = {"op": "apply", "game": {"seed": "42", "moves": ["1 -> 3"]}}
    lines = "\n".join(map(json.dumps, [{**request, "lang": "fr"}, request]))
    first, second = run("engine", input=lines, env=BY_LOCALE).stdout.splitlines()
    assert "ne peut pas aller" in first and "cannot go" in second


def test_the_library_speaks_french_only_within_the_block():
    def refusal():
        with pytest.raises(crescent_cli.IllegalMoveError) as raised:
            deal(42).start.play("1 -> 3")
        return str(raised.value)

    with language("fr"):
        assert refusal().startswith("5♣ ne peut pas aller sur A♥\xa0: ")
        assert "QC 15 -> down" in map(str, deal(42).start.legal_moves())
    assert refusal().startswith("5C cannot go on AH: ")
    with pytest.raises(ValueError, match="en, fr"), language("de"):
        pass


def test_numbers_plurals_and_articles(french):
    assert [counted(n, "move") for n in (0, 1, 2, 1200)] == [
        *("0 coup", "1 coup", "2 coups", "1\xa0200 coups")
    ]
    assert (percent(0.5), say("{share:.2%}", share=0.9996)) == ("50\xa0%", "99,96\xa0%")
    assert [say("the {card}", card=card) for card in ("AS", "JC", "QH", "KD", "8C")] == [
        *("l'A♠", "le V♣", "la D♥", "le R♦", "le 8♣")
    ]
    assert plural("pile {numbers}", "piles {numbers}", 2, numbers="1 et 2") == "les piles 1 et 2"


def test_cards_moves_and_topics_can_be_typed_as_they_are_shown(french):
    for card in DECK:
        assert read_cards(shown(card)) == read_cards(card_name(card)) == [card]
    for rules in ("basic", "pysol"):
        position = deal(42, rules=rules).start
        for _ in range(30):
            moves = position.legal_moves()
            assert [position.copy().play(shown(move)) for move in moves] == list(moves)
            position.play(moves[len(moves) // 2])
    for topic in [*TRAPS, *HABITS]:
        assert typed_topic([topic_word(topic)]) == topic


def test_every_command_of_the_help_is_french_and_is_understood(french):
    assert {name for name in _ALIASES if typed_form(name) == name} == {"auto", "guide"}
    assert all(command_for(typed_form(name)) == name for name in _ALIASES)


def test_the_examples_that_a_french_player_is_given_can_be_typed(french, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # where a new game is saved
    dialogue = sessions.new_dialogue(tmp_path, deal(42), asks=True)
    for line in ("8tr 14", "annuler", "8tr 7tr", "Dco desc", "indicateur oui", "nouvelle facile 7"):
        sessions.say(dialogue, line)
        assert dialogue.session.refusal is None, line
    assert dialogue.session.current.position.shuffles_left == 9


def moves_of(dialogue):
    return [str(move) for move in dialogue.session.current.game.moves]


@pytest.mark.parametrize(
    ("answer", "move"),
    [("cœur", "QH 12 -> down"), ("ca", "QD 7 -> down"), ("trefle", "QC 15 -> down")],
)
def test_dc_is_asked_about_where_several_queens_can_move(french, tmp_path, answer, move):
    dialogue = sessions.new_dialogue(tmp_path, deal(42), asks=True)
    assert "Tapez `trèfle`, `cœur` ou `carreau`" in sessions.say(dialogue, "DC")
    assert moves_of(dialogue) == []
    sessions.say(dialogue, answer)
    assert moves_of(dialogue) == [move]


def test_the_one_legal_reading_is_played_and_named(french, tmp_path):
    dialogue = sessions.new_dialogue(tmp_path, deal(42), asks=True)
    assert "dame de cœur" in sessions.say(dialogue, "Dtr", "Dca", "dc")
    assert moves_of(dialogue)[-1] == "QH 12 -> down"


def test_files_flags_and_pipes_keep_dc_as_clubs(tmp_path):
    path = tmp_path / "game.yaml"
    run("--lang", "fr", "apply", "--seed", 42, "-m", "DC -> desc", "-o", path)
    run("--lang", "fr", "play", "--seed", 42, "-o", tmp_path / "piped.yaml", input="DC\n")
    assert "QC 15 -> down" in path.read_text(encoding="utf-8")
    assert load(tmp_path / "piped.yaml").moves == load(path).moves


@pytest.mark.parametrize("sight", [[], ["--sight", "2"]])
def test_analysing_again_in_another_language_adds_no_second_copy(tmp_path, sight):
    def annotated(code, source, name):
        run("--lang", code, "analyze", source, *sight, "-o", tmp_path / name)
        return (tmp_path / name).read_text(encoding="utf-8")

    shutil.copy(LOST, tmp_path / "game.yaml")
    english = annotated("en", tmp_path / "game.yaml", "en.yaml")
    french = annotated("fr", tmp_path / "game.yaml", "fr.yaml")
    assert french != english
    assert annotated("fr", tmp_path / "en.yaml", "en-fr.yaml") == english
    assert annotated("en", tmp_path / "fr.yaml", "fr-en.yaml") == french


def test_a_stream_without_suit_signs_gets_letters():
    command = [sys.executable, "-m", "crescent_cli", "--lang", "fr", "show", "--seed", "42"]
    output = subprocess.check_output(command, env={**os.environ, "PYTHONIOENCODING": "cp1252"})
    assert "Coups légaux" in output.decode("cp1252") and b"VS 5 -> 4" in output
    assert b"\\u" not in output


def test_no_line_begins_with_a_sign_that_belongs_to_the_word_before():
    for width in range(60, 81, 4):
        output = run("--lang", "fr", "analyze", LOST, env={"COLUMNS": str(width)}).stdout
        assert not re.search(r"^\s*[:;%»]", output, re.M)
        assert max(map(len, output.splitlines())) <= width


def test_flags_take_the_names_that_are_shown():
    def puzzle(theme):
        return run("--lang", "fr", "puzzle", "--seed", 3, "--theme", theme, "--format", "yaml")

    def winnable(mode, grade):
        flags = ["--winnable", "--seed", 1, "--mode", mode, "--grade", grade]
        return run("--lang", "fr", "deal", *flags)

    assert "tableau" in puzzle("pile-bouchée").stdout == puzzle("blocked-pile").stdout
    assert "tableau" in winnable("difficile", "honnête").stdout == winnable("hard", "fair").stdout


@pytest.mark.parametrize("emptied", ["-H", "-♥", "-co", "-cœur"])
def test_an_emptied_foundation_is_typed_with_any_name_of_its_suit(emptied):
    assert typed_tops("up", f"4tr {emptied}") == ("4C", "AD", "AS")
