import json

import pytest

from crescent_cli.verifying import verify
from tests.helpers import DATA, ROOT, records, run

CERTIFICATES = DATA / "certificates.jsonl"
OLD_SURVEY = ROOT / "tests" / "release" / "files" / "survey.jsonl"
LOST = records("certificates.jsonl")[0]
WIN = next(each for each in records(OLD_SURVEY) if "shuffle" in each["moves"])
LOSS = {**WIN, "seed": "4891", "verdict": "unwinnable", "moves": [], "certificate": LOST}
TRUSTED = {**WIN, "verdict": "unwinnable", "moves": []}


@pytest.fixture
def verified(tmp_path):
    def call(data):
        (tmp_path / "file").write_bytes(data.encode() if isinstance(data, str) else data)
        return verify(tmp_path / "file")

    return call


def test_it_says_what_was_shown():
    result = run("verify", "-", input=CERTIFICATES.read_text())
    assert result.exit_code == 0
    lines = result.stdout.splitlines()
    assert lines[0] == "Proved: seed 4891 is lost under basic rules with 3 shuffles left."
    assert lines[-1] == "5 certificates hold."


def test_a_survey_of_the_first_release_has_wins_and_uncertified_losses():
    verdicts = [each["verdict"] for each in records(OLD_SURVEY)]
    answer = json.loads(run("verify", OLD_SURVEY, CERTIFICATES, "--format", "json").stdout)
    assert (answer["ok"], answer["wins"], answer["losses"]) == (True, verdicts.count("winnable"), 5)
    losses = verdicts.count("unwinnable")
    assert f"{losses} losses came with no certificate." in run("verify", OLD_SURVEY).stdout


@pytest.mark.parametrize(
    ("line", "code", "said"),
    [
        ({**WIN, "moves": WIN["moves"][:-1]}, "bad-win", "it leaves 1 card"),
        ({**WIN, "shuffles": 0}, "bad-win", "move "),
        ({**WIN, "seed": "99"}, "bad-win", "move 1: "),
        ({**WIN, "moves": [["shuffle"]]}, "bad-win", "not text"),
        ({**WIN, "rules": "\x1b[2J"}, "bad-win", "rules must be"),
        ({**LOSS, "seed": "42"}, "bad-certificate", "another position"),
        ({**LOSS, "shuffles": 4}, "bad-certificate", "fewer shuffles"),
        ({**LOSS, "rules": "pysol"}, "bad-certificate", "other rules"),
        ({**LOSS, "verdict": "unknown"}, "bad-certificate", "only a loss"),
        ({**LOSS, "certificate": {**LOST, "proof": {}}}, "bad-certificate", "`kind` is missing"),
        ({"verdict": "unwinnable"}, "bad-certificate", "no line of a survey"),
        ({**TRUSTED, "seed": []}, "bad-certificate", "`seed` must be a seed, not `[]`"),
        ({**TRUSTED, "dealer": 7}, "bad-certificate", "`dealer` must be text"),
        ({**TRUSTED, "rules": "chess", "verdict": "unknown"}, "bad-certificate", "rules must be"),
        ({**TRUSTED, "shuffles": -4}, "bad-certificate", "`shuffles` must be a whole number"),
        (TRUSTED, "bad-file", "contradict each other"),
    ],
)
def test_a_false_line_is_refused_with_its_place(line, code, said):
    text = "\n".join(map(json.dumps, [WIN, line, {**LOSS, "shuffles": 1}]))
    result = run("verify", "-", input=text)
    assert result.exit_code == 1
    assert f"<stdin>:2:1: {code}: " in result.stdout
    assert said in result.stdout and "\x1b" not in result.stdout
    assert "1 winning line and 1 certificate hold. 1 line refused." in result.stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("indent", [None, 2])
def test_files_as_people_save_them(verified, encoding, indent):
    text = "\n" + 2 * (json.dumps(LOST, indent=indent) + "\n\n")
    found = verified(text.replace("\n", "\r\n").encode(encoding))
    assert (found.ok, found.losses) == (True, 2)


@pytest.mark.parametrize(
    ("data", "said"),
    [
        ("", "empty"),
        ("seed: 42\nmoves: []\n", "`validate` checks games"),
        (b"\xff\x00" * 99, "no file of certificates"),
        (json.dumps(LOST)[:-1], "cannot be read as JSON"),
        ('{"a": "' + "x" * 3_000_000, "longer than 1,000,000"),
        ("{\n" * 600_000, "longer than 1,000,000"),
    ],
    ids=["empty", "game", "binary", "cut", "long", "tall"],
)
def test_what_is_no_such_file_is_refused_once(verified, data, said):
    found = verified(data)
    assert (found.ok, found.refused) == (False, 1)
    assert said in found.problems[0].message


def test_an_interrupted_survey_holds_as_far_as_it_goes(verified):
    line = json.dumps(WIN)
    assert repr(verified(f"{line}\n{line[:99]}")) == "<Verification ok: wins=1, cut_short=1>"
    assert not verified(f"{line}\n{line[:99]}\n{line}\n").ok


def test_a_file_that_cannot_be_read_is_wrong_usage(tmp_path):
    assert run("verify", tmp_path / "absent").exit_code == 2
    assert run("verify", tmp_path).exit_code == 2


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("change", "holds"),
    [
        ({"shuffles": WIN["moves"].count("shuffle")}, False),
        ({"shuffles": 9, "rules": "pysol"}, False),
        ({"shuffles": WIN["moves"].count("shuffle") - 1}, True),
        ({"rules": "basic+reverse"}, True),
        ({"dealer": "pysol"}, True),
    ],
)
def test_a_loss_is_not_trusted_if_another_line_wins_that_game(verified, order, change, holds):
    lines = [WIN, TRUSTED | change][::order]
    assert verified("\n".join(map(json.dumps, lines))).ok == holds


def test_whole_floats_are_whole_numbers(verified):
    lines = (json.dumps(json.loads(json.dumps(each), parse_int=float)) for each in (WIN, LOSS))
    assert repr(verified("\n".join(lines))) == "<Verification ok: wins=1, losses=1>"
