"""The catalogue's own checks, and a pseudo-language that shows up text that was never marked."""

import re
from pathlib import Path
from string import Formatter

import pytest
from babel.messages import Message, mofile, pofile

from crescent_cli import Game, language, languages, load, typed_words
from crescent_cli.cli.main import TOOLS, main
from crescent_cli.web.assets import asset
from crescent_cli.web.markup import messages_in
from tests.helpers import DATA, ROOT, run
from tools import catalogues

# Ids, names and notation, which no language changes.
KEPT = """basic transfer pysol crescent easy medium hard gentle fair tough fiendish all board yaml
json svg text junit github options reverse nowhere stdin"""
ENGLISH_CARD = r"\b[2-9TJQKA][CDHS]\b"


def french():
    with open(Path(languages.FOLDER, "fr", "LC_MESSAGES", "crescent.po"), "rb") as file:
        return pofile.read_po(file)


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("{card} fits", "", "no translation"),
        ("{card} fits", "{carte} va", "other fields"),
        ("{card} fits", "{card va", "other fields"),
        ("{card} fits", "{card:the} va", None),
        (("one {x}", "{count} {x}"), ("{count} {x}", ""), "no translation"),
        (("one {x}", "{count} {x}"), ("{count} {x}", "{count}"), "other fields"),
    ],
)
def test_a_missing_translation_or_field_is_a_fault(english, translation, fault):
    assert catalogues.fault_of(Message(english, translation)) == fault


def test_french_has_a_no_break_space_before_its_high_signs():
    for message in french():
        for text in catalogues.as_texts(message.string) if message.id else ():
            prose = re.sub(r"`[^`]*`|\{[^}]*\}|\n  .*", "x", text)
            is_example = re.fullmatch(r"[\d: ]+\w+ \w+|\? .*|.* \? liste .*|.*\(\?\)", prose)
            assert is_example or not re.search(r"[^\xa0][:;?!%»]|«[^\xa0]", prose), text


@pytest.mark.parametrize("page", ["live.html", "replay.html"])
def test_a_french_page_can_be_turned_back_into_english(page):
    """Its script finds the markup's texts by their words, so no two may be alike."""
    english = {*messages_in(asset("page.html") + asset(page))}
    with language("fr"):
        said = {(each.partition("\x04")[1], languages.translated(each)) for each in english}
    assert len(said) == len(english)


def in_runes(text):
    """Every letter outside the fields becomes one that English does not have."""
    runes = {
        ord(c): 0x16A0 + ord(c.lower()) - ord("a") for c in map(chr, range(128)) if c.isalpha()
    }
    pieces = (
        literal.translate(runes).replace("{", "{{").replace("}", "}}")
        + ("" if name is None else f"{{{name}{'!' + kind if kind else ''}:{form}}}")
        for literal, name, form, kind in Formatter().parse(text)
    )
    return "".join(pieces)


@pytest.fixture(scope="module")
def pseudo_folder(tmp_path_factory):
    catalogue, folder = french(), tmp_path_factory.mktemp("locale")
    for message in catalogue:
        if message.id and not re.search("letter|sign each|key|typed", message.context or ""):
            forms = tuple(map(in_runes, catalogues.as_texts(message.id)))
            message.string = forms if message.pluralizable else forms[0]
        elif message.context == "typed":
            message.string = in_runes(message.id)
    (folder / "fr" / "LC_MESSAGES").mkdir(parents=True)
    with open(folder / "fr" / "LC_MESSAGES" / "crescent.mo", "wb") as file:
        mofile.write_mo(file, catalogue)
    return str(folder)


@pytest.fixture
def pseudo(pseudo_folder, monkeypatch, tmp_path):
    monkeypatch.setattr(languages, "FOLDER", pseudo_folder)
    monkeypatch.chdir(tmp_path)
    for name in ("lost.yaml", "won.yaml"):
        game = load(ROOT / "deals" / name)
        Game(game.start, game.moves).save(name)  # without its author's words
    typed_words._meanings.cache_clear()
    yield
    typed_words._meanings.cache_clear()


def english_in(text):
    text = re.sub("-\n +", "-", text)
    text = re.sub(r"[a-z]*-+[a-z][a-z-]*|\S*\.yaml\S*|crescent [a-z]+|\{.*\}", "", text)
    return set(re.findall("[a-z]{3,}", text.lower())) - {*KEPT.split()}


def test_the_pseudo_language_shows_up_plain_english(pseudo):
    assert {"legal", "shuffles"} <= english_in(run("show", "--seed", 42).stdout)


@pytest.mark.parametrize(
    "line",
    [
        *(f"{name} --help" for name in main.list_commands(None) if name not in TOOLS),
        *("deal --seed 42", "deal --winnable --seed 1 --grade fair -o game.yaml", "show won.yaml"),
        *("show --seed 42 --sight 1 --rules pysol", "apply --seed 42 -m 1->3", "apply -m QD"),
        *("validate .", "validate nowhere", "replay lost.yaml --from 62", "hint lost.yaml"),
        *("hint --seed 42 --all", "hint --seed 42 --sight 2 --all", "solve lost.yaml --at 43"),
        *("solve --seed 42 --fewest-shuffles", "solve --seed 42 --effort 1", "analyze --seed 42"),
        *("analyze lost.yaml --full", "analyze lost.yaml --sight 2 --full", "stats --losses"),
        *("analyze lost.yaml won.yaml", "deal --mode 7", "deal --shuffles x", "show --at 1.5"),
        *("show --sed", "show a b", "validate", "deal --seed", "play --port 99999 --web"),
        *(f"solve {path}" for path in sorted((DATA / "lost").glob("*.yaml"))),
    ],
)
def test_no_command_says_anything_that_is_not_marked(pseudo, line):
    result = run("--lang", "fr", *line.split(), env={"COLUMNS": "100"})
    assert english_in(result.stdout + result.stderr) == set()
    assert "--help" in line or not re.search(ENGLISH_CARD, result.stdout)


@pytest.mark.parametrize(
    ("line", "typed"),
    [
        ("play --seed 42", "help|QD|1 3|hint|moves|legal|undo|redo|auto|indicator|xx|solve|new 7"),
        ("play --seed 42 --sight 2", "help|hint|moves|auto|s|auto|s|analyze|hindsight|retry"),
        ("play lost.yaml", "analyze|retry|hint|guide|resume|restart|save game.yaml"),
        ("puzzle --seed 3", "hint|s|undo|solve|puzzle xx"),
        ("enter game.yaml", "help|4C||2|5C 6C|xx|flip|back|quit"),
        ("enter game.yaml --sight 2", "|||7 5C 6C|7 5C 5C|help|quit"),
    ],
)
def test_nor_does_a_dialogue(pseudo, line, typed):
    result = run("--lang", "fr", *line.split(), input=typed.replace("|", "\n") + "\n")
    assert english_in(result.stdout + result.stderr) <= {*re.findall("[a-z]+", typed)}
    assert "enter" in line or not re.search(ENGLISH_CARD, result.stdout)
