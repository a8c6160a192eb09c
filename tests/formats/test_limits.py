from itertools import islice

import pytest

from crescent_cli import BadFileError, CrescentError, loads
from crescent_cli.formats.yaml.events import events

BOMB = "x-0: &a0 [a, a, a, a]\n" + "".join(
    f"x-{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
CHAIN = "x-0: &a0 []\n" + "".join(f"x-{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 30))
THOUSAND = "seed: 1\nx-a: &a [" + "{from: 1, to: 2}," * 1000 + "]\n"

PAST_A_LIMIT = {
    "size": (lambda: "seed: 1\n#" + "." * 2**24, "16 MiB"),
    "moves": (lambda: "seed: 1\nmoves:\n" + "- 1 2\n" * 200_001, "200,000 moves"),
    "bare list": (lambda: "[" + "a," * 300_000 + "]", "200,000 moves"),
    "aliased moves": (lambda: THOUSAND + "moves: [" + "*a," * 200 + "shuffle]", "200,000 moves"),
    "nesting": (lambda: "x-a: " + "[" * 20 + "]" * 20, "20 levels"),
    "unclosed nesting": (lambda: "x-a: " + "[" * 100_000, "20 levels"),
    "nesting by aliases": (lambda: CHAIN, "20 levels"),
    "alias of itself": (lambda: "x-a: &a [*a]", "20 levels"),
    "alias bomb": (lambda: BOMB, "200,000"),
    "long alias": (lambda: f"x-a: &a {'a' * 100_000}\nx-b: [{'*a,' * 200}]", "16 MiB"),
}


@pytest.mark.parametrize(("make", "figure"), PAST_A_LIMIT.values(), ids=PAST_A_LIMIT)
def test_past_a_limit(make, figure):
    with pytest.raises(BadFileError, match=f"limit of {figure}"):
        loads(make())


LONG_LISTS = {
    "block": lambda n: "moves:\n" + "  - {from: 1, to: 2}\n" * n,
    "bare": lambda n: "- from: 1\n  to: 2\n" * n,
    "anchored": lambda n: '"Moves" : &a # mine\n' + "- 1: 2\n" * n,
    "tab at the end": lambda n: "moves:\n" + "  - 1: 2\n" * (n - 1) + "\t- 1: 2\n",
    "own key": lambda n: "x-a:\n" + "- []\n" * n,
    "flow": lambda n: "moves: [" + "{from: 1, to: 2}, " * n + "]",
    "json": lambda n: '{"moves": [' + ",".join(['\n {"from": 1,\n  "to": "up"}'] * n) + "]}",
    "commas in text": lambda n: "x-a: [" + "'a, b', " * n + "]",
}


@pytest.mark.parametrize("make", LONG_LISTS.values(), ids=LONG_LISTS)
def test_a_long_list_is_refused_unparsed_from_one_item_past_the_limit(make, monkeypatch):
    class ParsedOn(Exception):
        pass

    def first_events(text):
        yield from islice(events(text), 20)
        raise ParsedOn

    monkeypatch.setattr("crescent_cli.formats.yaml.tree.events", first_events)
    with pytest.raises(BadFileError, match="limit of 200,000"):
        loads(make(200_001))
    with pytest.raises(ParsedOn):
        loads(make(200_000))


def test_dashes_and_commas_inside_text_are_not_items():
    text = "seed: 1\nx-a:\n- |\n" + "  - a\n" * 200_001 + 'x-b: ["' + "a," * 200_001 + '"]'
    assert loads(text).seed == "1"


def test_just_within_the_limits():
    assert loads(THOUSAND + "moves: [" + "*a," * 200 + "]").move_count == 200_000
    assert loads("seed: 1\nx-a: " + "[" * 19 + "]" * 19).seed == "1"


def test_only_the_dashes_of_moves_count_as_moves():
    assert loads("seed: 1\nmoves:\n" + "- 1 2\n" * 200_000 + "x-a:\n- b\n").move_count == 200_000


@pytest.mark.parametrize("shape", ["seed: {}", "? {}\n: 1", "seed: 1\nmoves: [{}]", "mode: {}"])
def test_a_problem_repeats_little_of_the_input(shape):
    with pytest.raises(CrescentError) as caught:
        loads(shape.format("§" * 5000)).position()
    problem = caught.value.problem
    assert 0 < (problem.message + problem.excerpt).count("§") <= 200
