import json

import pytest
import yaml
from jsonschema import Draft7Validator

from crescent_cli import loads
from crescent_cli.formats.keys import KEYS
from crescent_cli.formats.reading.deal_settings import DealFlags
from crescent_cli.formats.schema import game_schema
from crescent_cli.validation import check_file
from tests.helpers import ROOT, run

VALIDATOR = Draft7Validator(game_schema())
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def complaints(text):
    """What an editor would underline. It sees a document as JSON, so every key is a string."""
    documents = [json.loads(json.dumps(each)) for each in yaml.load_all(text, LOADER) if each]
    assert documents
    return [error.message for each in documents for error in VALIDATOR.iter_errors(each)]


def test_the_command_prints_a_valid_schema_of_every_key(tmp_path):
    schema = json.loads(run("schema").stdout)
    Draft7Validator.check_schema(schema)
    assert tuple(schema["else"]["properties"]) == KEYS
    run("schema", "-o", str(tmp_path / "schema.json"))
    assert json.loads((tmp_path / "schema.json").read_text()) == schema


@pytest.mark.parametrize(
    "command",
    [
        "deal --format yaml",
        "deal --seed 18446744073709551615 --shuffles 99 --rules transfer -o -",
        "deal --dealer pysol --seed ms8589934591 --mode easy -o -",
        f"deal --dealer pysol --seed {'9' * 40} -o -",
        "apply deals/opening.yaml -m shuffle -o -",
        "apply deals/won.yaml -o -",
        "solve deals/mid-game.yaml -o -",
        "deal --winnable --seed 60 --mode easy --count 2 --solution --format yaml",
        "apply deals/mid-game.yaml -o -",
        "apply deals/conformance/pysol-emptied-foundation-takes-either-copy.yaml -o -",
        "apply tests/data/saves/3.6.1-comment.pso -o -",
        "apply tests/data/saves/3.6.1-foundation-to-foundation.pso -o -",
    ],
)
def test_what_the_program_writes_fits(command, monkeypatch):
    monkeypatch.chdir(ROOT)
    result = run(*command.split())
    assert result.exit_code == 0
    assert complaints(result.stdout) == []


def test_the_shipped_games_fit():
    for path in ROOT.glob("deals/**/*.yaml"):
        first_documents = "\n---\n".join(path.read_text(encoding="utf-8").split("\n---\n")[:3])
        assert complaints(first_documents) == [], path


@pytest.mark.parametrize(
    "move",
    [
        *("14->6", "7c to 8c", "7C 6", "14 => 06", "14:6", "14: 6", "7♣ → 6", "QD - F"),
        *("{from: 14, to: 6}", "{Card: QD, To: down}", "7C from 14 to 6", "Redeal", "mélanger"),
        *("*opening", "{from: 14, to: 6, x-why: fun}", "1. 7C 14 -> 6!? (why not)", "QD: down"),
        *("queen of clubs to the foundation", "{Move: 7 f, mark: '??', variations: [[4 f]]}"),
    ],
)
def test_what_people_type_fits(move):
    text = "Rules: Transfer + reverse\nx-mine: &opening [7 f]\n"
    text += f"SEED: '42'\nMode: Difficile\nmoves:\n  - {move}\nexpect: Playing\n"
    assert len(loads(text).moves) == 1
    assert complaints(text) == []


@pytest.mark.parametrize(
    "text",
    [
        "mvoes: []",
        "format: 4",
        "seed: -1",
        "seed: abc",
        "mode: expert",
        "Rules: mine",
        "shuffles: 100",
        "tableau: [AC, 2C]",
        "tableau: {17: AC}",
        "tableau: {1: AC 1X}",
        "up: {C: X}",
        "moves: shuffle",
        "moves: [17 -> 3]",
        "moves: [1X -> up]",
        "moves: [5]",
        "[shufle]",
        "moves: [{form: 7, too: down}]",
        "moves: [{from: 7}]",
        "moves: [{note: a}]",
        "moves: [{move: shuffle, to: 7}]",
        "moves: [{move: shuffle, mark: good}]",
        "moves: [{move: shuffle, variations: [shuffle]}]",
        "rules: basic+wrap",
        "rules: to-pile",
        "expect: {legal: [17 -> 3]}",
        "expect: lost",
        "expect: {cards: 3}",
    ],
)
def test_mistakes_are_underlined(text):
    assert complaints(text)
    assert not next(check_file(text.encode(), "game.yaml", DealFlags(seed=42))).valid


@pytest.mark.parametrize("item", ["QD f (idea: x)", "7: f (good one)", "{from: 7, to: f!}"])
def test_a_remark_is_accepted_wherever_validate_reads_it(item):
    text = f"seed: 42\nrules: to-pile+basic\nmoves:\n- {item}\n"
    assert loads(text).annotations and complaints(text) == []
