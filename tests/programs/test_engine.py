import io
import json
import subprocess
import sys
from unittest import mock

import pytest

from crescent_cli import __version__
from crescent_cli.programs import engine
from crescent_cli.programs.requests import engine_reply
from tests.helpers import run

GAME = {"seed": "42", "moves": ["QD 7 -> down", "7C -> 8C"]}
SEARCH = {"game": GAME, "at": 1, "effort": 300}
SEARCH_FLAGS = ["-", "--at", 1, "--effort", 300]


def served(*lines):
    replies = io.BytesIO()
    engine.run_engine(io.BytesIO(b"\n".join(lines)), replies)
    return [json.loads(line) for line in replies.getvalue().splitlines()]


def timeless(value):
    if not isinstance(value, dict):
        return value
    return {key: timeless(each) for key, each in value.items() if key != "seconds"}


@pytest.mark.parametrize(
    ("asked", "flags"),
    [
        ({"op": "deal", "game": {"seed": 7, "mode": "easy"}}, ["--seed", 7, "--mode", "easy"]),
        (
            {
                "op": "deal",
                "game": {"seed": 7, "mode": "easy"},
                "winnable": True,
                "grade": "gentle",
            },
            ["--seed", 7, "--mode", "easy", "--winnable", "--grade", "gentle"],
        ),
        ({"op": "apply", "game": GAME, "at": None}, ["-"]),
        ({"op": "solve", **SEARCH, "fewest_shuffles": True}, [*SEARCH_FLAGS, "--fewest-shuffles"]),
        ({"op": "hint", **SEARCH, "all": True}, [*SEARCH_FLAGS, "--all"]),
        ({"op": "analyze", **SEARCH}, SEARCH_FLAGS),
    ],
)
def test_a_reply_is_the_commands_json(asked, flags):
    printed = run(asked["op"], *flags, "--format", "json", input=json.dumps(GAME)).stdout
    (reply,) = served(json.dumps({"id": [{"any": 1.5}], **asked}).encode())
    assert timeless(reply) == timeless({"id": [{"any": 1.5}], **json.loads(printed)})


def test_an_illegal_move_comes_with_its_refusal_as_data():
    def error(move):
        return engine_reply({"op": "apply", "game": {"seed": 42, "moves": [move]}})["error"]

    assert error("7C 14 -> up")["refusal"] == {
        "kind": "not-next",
        "card": "7C",
        "source": 14,
        "target": "up",
        "cards": ["2C"],
        "legal_under": None,
    }
    assert "refusal" not in error("what")


def test_a_puzzle_comes_as_a_game_that_its_solution_goes_on_from():
    reply = engine_reply({"op": "puzzle", "game": {"seed": 1}, "theme": "spent-last-card"})
    assert reply["theme"] == reply["game"]["x-theme"] == "spent-last-card"
    assert reply["task"] == reply["game"]["notes"]
    solved = {**reply["game"], "moves": reply["game"]["moves"] + reply["solution"]}
    assert engine_reply({"op": "solve", "game": solved})["verdict"] == "winnable"
    for faulty in ({"theme": "nonsense"}, {"game": {"seed": 1, "moves": ["shuffle"]}}):
        assert engine_reply({"op": "puzzle", **faulty})["error"]["code"] == "bad-request"


def test_a_puzzle_that_is_rare_under_its_rules_gives_way_to_a_time_limit():
    game = {"seed": 5, "rules": "basic+fill-any"}
    request = {"op": "puzzle", "game": game, "theme": "spent-last-card", "time_limit": 0.01}
    error = engine_reply(request)["error"]
    assert error["code"] == "no-deal-found" and "stopped" in error["message"]


def test_version_names_every_op():
    reply = engine_reply({"op": "version"})
    assert reply["version"] == __version__
    assert {"deal", "apply", "solve", "hint", "analyze", "puzzle", "version"} <= set(reply["ops"])


@pytest.mark.parametrize(
    ("op", "sight", "line"),
    [("solve", "all", "moves"), ("hint", "all", "moves"), ("hint", 2, "plan")],
)
def test_an_answer_has_its_moves_in_steps_with_goals(op, sight, line):
    reply = engine_reply({"op": op, "game": GAME, "sight": sight, "effort": 5000})
    assert [move for step in reply["steps"] for move in step["moves"]] == reply[line] != []
    assert all(set(step["goal"]) == {"kind", "card"} for step in reply["steps"])


def test_a_deal_with_no_seed_names_the_one_it_picked():
    reply = engine_reply({"op": "deal"})
    assert engine_reply({"op": "deal", "game": {"seed": reply["seed"]}}) == reply


@pytest.mark.parametrize(
    ("asked", "code", "words"),
    [
        ({"op": "fly"}, "bad-request", "`op` must be deal, apply"),
        ({"op": ["apply"]}, "bad-request", "`op` must be"),
        ({"game": None}, "bad-request", "needs a `game`"),
        ({"game": "deals/won.yaml"}, "bad-request", "`game` must be an object"),
        ({"efort": 1}, "bad-request", "did you mean `effort`"),
        ({"seed": 1}, "bad-request", "inside `game`"),
        ({"at": 3}, "bad-request", "the game has 2 moves"),
        ({"at": True}, "bad-request", "`at` must be a whole number"),
        ({"effort": 0}, "bad-request", "from 1 up"),
        ({"time_limit": "1"}, "bad-request", "seconds"),
        ({"all": True}, "bad-request", "`apply` takes no `all`"),
        ({"op": "deal"}, "bad-request", "use `apply`"),
        ({"op": "deal", "game": {}, "grade": "gentle"}, "bad-request", "needs `winnable`"),
        ({"game": {"seed": "x"}}, "bad-deal", "not a seed"),
        ({"game": {"sed": 1}}, "bad-file", "`sed`"),
        ({"op": "hint", "game": {"seed": 1, "moves": ["1 -> 1"]}}, "illegal-move", "move 1"),
    ],
)
def test_a_faulty_request_gets_an_error_with_its_id(asked, code, words):
    reply = engine_reply({"id": "x", "op": "apply", "game": GAME, **asked})
    assert (reply["id"], reply["error"]["code"]) == ("x", code)
    assert words in reply["error"]["message"]
    assert reply["error"]["move"] == (1 if code == "illegal-move" else None)


@pytest.mark.parametrize(
    "line",
    [
        *(b"{", b"[]", b"\xff", b'{"id": NaN}', b'{"id": 1e999}', b'{"op": "deal", "op": "deal"}'),
        *(b"[" * 9_000, b"9" * 5_000, b'{"op": "deal"}' + b" " * 200_000),
    ],
    ids=lambda line: str(line[:16]),
)
def test_the_request_after_a_senseless_line_is_served(line, monkeypatch):
    monkeypatch.setattr(engine, "MAX_BYTES", 10_000)
    refused, dealt = served(line, b"", b'\xef\xbb\xbf{"id": "\\ud800", "op": "deal"}\r')
    assert (refused["id"], refused["error"]["code"]) == (None, "bad-request")
    assert (dealt["id"], dealt["cards_left"]) == ("\ud800", 96)


@pytest.mark.parametrize(
    ("error", "code"), [(MemoryError, "out-of-memory"), (KeyError, "internal-error")]
)
def test_the_engine_outlives_a_failure_of_its_own(error, code):
    with mock.patch.object(engine, "engine_reply", side_effect=[error, {"id": 2}]):
        failed, answered = served(b'{"id": 1}', b'{"id": 2}')
    assert (failed["id"], failed["error"]["code"], answered) == (1, code, {"id": 2})


def test_each_reply_comes_before_the_next_request():
    command, pipe = [sys.executable, "-m", "crescent_cli", "engine"], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, bufsize=0) as process:
        for number in range(2):
            process.stdin.write(b'{"id": %d, "op": "deal"}\n' % number)
            assert json.loads(process.stdout.readline())["id"] == number
    assert process.returncode == 0


@pytest.mark.parametrize("op", ["apply", "solve", "hint", "analyze"])
def test_whole_floats_are_whole_numbers(op):
    request = {"op": op, "game": {"seed": "42", "moves": ["QD 7 -> down"]}}
    numbers = {"at": 0, "effort": 500, "memory": 64}
    floats = {key: float(number) for key, number in numbers.items()}
    exact, reply = (engine_reply(request | each) | {"seconds": 0} for each in (numbers, floats))
    assert "error" not in reply
    assert reply == exact
