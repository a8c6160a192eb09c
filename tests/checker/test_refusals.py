"""The checker on its own, and what it says of damaged certificates."""

import ast
import copy
import json
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from crescent_cli import checker, deal
from crescent_cli.solver.evidence.findings import plain
from tests.checker.samples import certificate_of, claiming, refusal
from tests.helpers import records

SOURCE = Path(checker.__file__)
KEPT = records("certificates.jsonl")  # one of each kind, as first written: they must stay good
ENDING_ORDER, STEPS, WITH_WALLS, CLOSED_SET, SUITS_APART = KEPT


def test_it_is_one_short_file_that_needs_only_the_standard_library():
    text = SOURCE.read_text()
    nodes = list(ast.walk(ast.parse(text)))
    modules = {each.module for each in nodes if isinstance(each, ast.ImportFrom)}
    modules |= {name.name for each in nodes if isinstance(each, ast.Import) for name in each.names}
    assert len(text.splitlines()) < 700
    assert {module.split(".")[0] for module in modules} <= sys.stdlib_module_names


@pytest.mark.parametrize(
    ("text", "status", "said"),
    [
        ("\n".join(map(json.dumps, KEPT)), 0, "5 accepted, 0 refused"),
        (json.dumps(STEPS) + "\n" + json.dumps(STEPS)[:-9], 1, "2: refused: the line cannot"),
        ("", 1, "0 accepted"),
        ("\n\n".join(json.dumps(each, indent=2) for each in KEPT), 0, "5 accepted, 0 refused"),
        (json.dumps(STEPS, indent=2)[:-99], 1, "0 accepted, 1 refused"),
    ],
    ids=["good", "cut", "empty", "indented", "indented-cut"],
)
def test_it_runs_on_its_own(tmp_path, text, status, said):
    shutil.copy(SOURCE, tmp_path)
    (tmp_path / "lost.jsonl").write_text(text)
    command = [sys.executable, "-I", "-S", "checker.py", "lost.jsonl"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (status, "")
    assert said in done.stdout


def test_it_says_what_was_shown():
    sentence = "seed 4891 is lost under basic rules with 3 shuffles left"
    assert checker.check(certificate_of(deal(4891))) == sentence


@pytest.mark.parametrize(
    ("dealer", "seed"),
    [("crescent", seed) for seed in (0, 42, 2**64 - 1)]
    + [("pysol", seed) for seed in (1, 31999, 32000, 10**39, "ms7", f"ms{2**31}", f"ms{2**32}")],
)
def test_it_deals_as_the_dealers_do(dealer, seed):
    start = plain(deal(seed, dealer=dealer).start)
    assert checker.is_dealt_by(start, str(seed), dealer)
    assert not checker.is_dealt_by(start, "5", dealer)


def changed(certificate, path, value):
    top = inner = copy.deepcopy(certificate)
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    return top


@pytest.mark.parametrize(
    ("certificate", "path", "value", "said"),
    [
        (ENDING_ORDER, ["format"], 2, "only `format` 1"),
        (ENDING_ORDER, ["format"], True, "`format` is missing, or is not a whole number"),
        (ENDING_ORDER, ["seed"], "4892", "seed 4892 does not deal this position"),
        (ENDING_ORDER, ["seed"], 4891, "`seed` is missing, or is not a string"),
        (ENDING_ORDER, ["seed"], str(2**64 + 4891), "not from 0 to 2^64-1"),
        (ENDING_ORDER, ["dealer"], "pysol", "does not deal"),
        (ENDING_ORDER, ["position", "tableau", 0, 0], "AS", "not two decks"),
        (ENDING_ORDER, ["position", "tableau"], [[]] * 15, "not 16 piles"),
        (ENDING_ORDER, ["position", "up", "C"], "", "C in `up` is not a rank"),
        (ENDING_ORDER, ["position", "shuffles_left"], -1, "not from 0 to 99"),
        (ENDING_ORDER, ["position", "shuffles_left"], 9, "there is an order"),
        (ENDING_ORDER, ["position", "rules"], "basic+magic", "not a rule set"),
        (ENDING_ORDER, ["position", "rules"], "basic+free-base", "clash"),
        (ENDING_ORDER, ["position", "rules"], "basic+fill-king", "does not hold under these"),
        (ENDING_ORDER, ["position", "rules"], "basic+reverse", "does not hold under these"),
        (ENDING_ORDER, ["proof"], {}, "`kind` is missing"),
        (STEPS, ["proof", "steps"], [], "no conclusion"),
        (STEPS, ["proof", "steps", 0, "loose"], [[17, 1]], "not the [pile, level] of a card"),
        (STEPS, ["proof", "steps", 0, "deadline"], 1, "`deadline` is not"),
        (STEPS, ["position", "rules"], "basic+fill-any", "do not hold under these rules"),
        (WITH_WALLS, ["position", "rules"], "basic+top-to-bottom", "do not hold under these"),
        (WITH_WALLS, ["proof", "steps"], WITH_WALLS["proof"]["steps"][:-1], "no conclusion"),
        (
            WITH_WALLS,
            ["proof", "steps"],
            WITH_WALLS["proof"]["steps"][-1:],
            "is not shown to be lost",
        ),
        (WITH_WALLS, ["proof", "steps", 0, "gates"], [], "`gates` are not fixed cards"),
        (CLOSED_SET, ["proof", "refuted"], [], "can leave its set"),
        (CLOSED_SET, ["proof", "positions"], 10**9, "another size"),
        (SUITS_APART, ["position", "rules"], "basic+fill-king", "not apart under these rules"),
        (SUITS_APART, ["proof", "work"], 50, "passes the limit of 50 steps"),
        (SUITS_APART, ["proof", "work"], 20_000_001, "`work` passes the limit of 20,000,000"),
        (SUITS_APART, ["proof", "work"], "all", "`work` is missing, or is not a whole number"),
    ],
)
def test_damage_is_named(certificate, path, value, said):
    assert refusal(certificate) is None
    assert said in refusal(changed(certificate, path, value))


def paths_in(value, path=()):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield (*path, key)
        yield from paths_in(value[key], (*path, key))


def test_no_value_in_any_place_is_a_crash():
    rng, refused = random.Random(1), 0
    values = [None, True, -1, 0, 1, 2, 10**30, 1.5, "", "S", "x" * 99, [], [[]], [[1, 1]], {}, [{}]]
    for certificate in KEPT:
        paths = [path for path in paths_in(certificate) if len(path) < 4 or path[0] == "proof"]
        for _ in range(150):
            refused += bool(refusal(changed(certificate, rng.choice(paths), rng.choice(values))))
    assert refused > 500


@pytest.mark.parametrize(
    "line",
    ["[" * 200_000, '{"a":' * 100_000, " " * 1_000_001, '{"format": 1, "format": 1}', "\0"],
    ids=["lists", "objects", "long", "repeated key", "binary"],
)
def test_lines_that_are_not_plain_json_are_refused(line):
    with pytest.raises(checker.Refused, match="the line"):
        checker.parse(line)


@pytest.mark.parametrize(
    "proof",
    [
        {"kind": "closed-set", "positions": 10**12, "refuted": []},
        {"kind": "steps", "steps": [{"suit": "S", "loose": [[1, 1]] * 5000}]},
        {"kind": "suits-apart", "work": 3000},
    ],
    ids=["walk", "steps", "apart"],
)
def test_an_endless_proof_ends_at_the_limit(proof):
    with pytest.raises(checker.Refused, match="limit of 3,000 steps"):
        checker.check_proof(plain(deal(42, shuffles=1).start), proof, checker.Work(3000))
    assert refusal(claiming(deal(42).start, {**proof, "positions": 5}))
