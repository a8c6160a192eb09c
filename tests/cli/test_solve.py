import json
import re
import signal

import pytest

from crescent_cli import board_svg, checker, deal, engine_reply, load, solve
from tests.analysis.games import watch_solver
from tests.boards import cards_in
from tests.cli.pseudo_terminal import Terminal
from tests.helpers import ROOT, records, run

OPENING = ROOT / "deals" / "opening.yaml"
# No win is found, and under these rules a proof has only exhaustion, for which there is no room.
UNDECIDED = ["--seed", 141458]  # one of the few hard deals that a long search leaves unknown


@pytest.fixture
def lost(tmp_path):
    record = next(r for r in records("solver/endgames.jsonl") if r["verdict"] == "unwinnable")
    path = tmp_path / "lost.yaml"
    path.write_text(json.dumps(record["position"]))
    return path


def test_json_moves_go_on_from_the_position():
    result = run("solve", OPENING, "--at", 3, "--format", "json")
    answer, game = json.loads(result.stdout), load(OPENING)
    assert (result.exit_code, answer["verdict"], answer["shuffles"]) == (0, "winnable", 3)
    assert answer["shuffles_used"] == answer["moves"].count("shuffle")
    assert game.replace(moves=[*game.moves[:3], *answer["moves"]]).position().result == "won"


def test_text_numbers_the_line_after_the_moves_played():
    text = run("solve", OPENING, "--at", 3, env={"COLUMNS": "40"}).stdout
    assert text.startswith("winnable after move 3 under basic rules, with 3 shuffles left.")
    line = text.split("\n\n")[1].splitlines()
    heading, moves = "\n".join(line).split(":\n", 1)
    assert "..." not in heading and moves.split()[0] == "4."
    assert max(map(len, line)) <= 40


def test_output_holds_the_whole_game_and_validates(tmp_path):
    won = tmp_path / "won.yaml"
    assert run("solve", OPENING, "-o", won).exit_code == 0
    earlier = load(OPENING).moves
    assert load(won).moves[: len(earlier)] == earlier
    assert "expect: won" in won.read_text()
    assert run("validate", "--strict", won).exit_code == 0
    assert run("solve", OPENING, "-o", won).exit_code == 2


def test_an_output_that_cannot_be_written_outranks_a_faulty_move(tmp_path):
    faulty = "seed: 42\nmoves: [3 -> 3]\n"
    assert run("solve", "-", input=faulty).exit_code == 1
    assert run("solve", "-", "-o", tmp_path / "absent" / "won.yaml", input=faulty).exit_code == 2


def test_output_to_a_pipe_is_only_the_game():
    result = run("solve", "--seed", 42, "-o", "-")
    assert run("validate", "-", input=result.stdout).exit_code == 0
    assert "winnable" in result.stderr


@pytest.mark.parametrize("command", ["solve", "hint"])
def test_a_loss_exits_with_4_and_shows_the_playable_cards(command, lost):
    result = run(command, lost)
    tops = " ".join(pile[-1] if pile else "--" for pile in load(lost).start.tableau)
    assert result.exit_code == 4
    assert result.stdout.startswith("unwinnable under")
    assert tops in result.stdout


def test_nothing_is_written_without_a_win(lost, tmp_path):
    assert run("solve", lost, "-o", tmp_path / "won.yaml").exit_code == 4
    assert not (tmp_path / "won.yaml").exists()


@pytest.mark.parametrize(
    ("flags", "advice"),
    [(["--effort", 20], "--effort 200."), (["--time-limit", 1e-9], "--time-limit 1e-08.")],
)
def test_unknown_exits_with_3_and_says_what_to_raise(flags, advice):
    result = run("solve", "--seed", 42, *flags)
    assert result.exit_code == 3
    assert advice in result.stdout


@pytest.mark.parametrize(
    ("limit", "ended", "raised"),
    [
        ("effort", "effort of 1 state", "--effort 10"),
        ("time", "time limit of 7 s", "--time-limit 70"),
        ("memory", "memory of 64 MB", "--memory 256 --effort 10 --time-limit 70"),
    ],
)
def test_with_several_limits_the_advice_names_the_one_met(monkeypatch, limit, ended, raised):
    watch_solver(monkeypatch, lambda position: True, limit)
    text = run("solve", "--seed", 42, "--effort", 1, "--time-limit", 7, "--memory", 64).stdout
    assert f"The {ended} ran out before a win or a proof of loss.\nTry {raised}." in text


def test_flags_override_the_file_and_say_so():
    result = run("solve", "-", "--mode", "easy", input="seed: 42\nmode: hard\n")
    assert "--mode easy overrides the file's `mode: hard`" in result.stdout
    assert "with 9 shuffles left" in result.stdout


@pytest.mark.parametrize("command", ["solve", "hint"])
def test_a_loss_is_explained_with_its_cards_marked(command):
    reason = json.loads(run(command, "--seed", 4891, "--format", "json").stdout)["reason"]
    text = run(command, "--seed", 4891).stdout
    assert reason["text"] in text
    marked = cards_in(" ".join(re.findall("<..>", text)))
    assert sorted(marked) == sorted(each["card"] for each in reason["cards"])
    picture = run(command, "--seed", 4891, "--format", "svg")
    cards = [tuple(each.values()) for each in reason["cards"]]
    start = deal(4891).start
    drawn = board_svg(start, title="Seed 4891", marked=cards, caption=reason["text"])
    assert (picture.exit_code, picture.stdout) == (4, drawn)


def test_a_certificate_is_written_only_for_a_loss_and_over_no_file(tmp_path):
    path = tmp_path / "lost.json"
    won = run("solve", "--seed", 42, "--certificate", path)
    assert (won.exit_code, path.exists()) == (0, False)
    assert "No certificate was written" in won.stderr
    statuses = [
        run("solve", "--seed", 4891, "--certificate", path, *flags).exit_code
        for flags in ([], [], ["--force"])
    ]
    assert statuses == [4, 2, 4]
    assert path.read_text() == run("solve", "--seed", 4891, "--certificate", "-").stdout
    assert json.loads(path.read_text())["seed"] == "4891"


def test_a_loss_with_no_certificate_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(checker, "LONGEST_LINE", 100)
    result = run("solve", "--seed", 4891, "--certificate", tmp_path / "lost.json")
    assert (result.exit_code, list(tmp_path.iterdir())) == (4, [])
    assert "No certificate was written" in result.stderr


@pytest.mark.parametrize("flags", [["-o", "-"], ["--format", "json"], ["--format", "svg"]])
def test_only_one_document_has_standard_output(flags):
    result = run("solve", "--seed", 4891, "--certificate", "-", *flags)
    assert (result.exit_code, result.stdout) == (2, "")


def test_hint_gives_the_first_of_its_moves_and_its_purpose():
    answer = json.loads(run("hint", OPENING, "--format", "json").stdout)
    assert (answer["move"], answer["best_try"]) == (answer["moves"][0], None)
    assert "options" not in answer
    assert f"Play {answer['move']}: it {answer['purpose']}" in run("hint", OPENING).stdout


@pytest.mark.parametrize("flags", [["--seed", 4891], ["--seed", 42, "--effort", 1]])
def test_without_a_win_there_is_a_best_try(flags):
    answer = json.loads(run("hint", *flags, "--format", "json").stdout)
    assert answer["move"] is None
    assert answer["best_try"] in deal(flags[1]).start.to_json()["legal"]
    assert f"The best try is {answer['best_try']}." in run("hint", *flags).stdout


def test_hint_all_judges_every_legal_move():
    record = records("solver/blunders.jsonl")[0]
    *moves, blunder = record["moves"][: record["blunder"]]
    game = deal(record["seed"]).replace(moves=moves)
    answer = json.loads(run("hint", "-", "--all", "--format", "json", input=game.to_yaml()).stdout)
    verdicts = {each["move"]: each["verdict"] for each in answer["options"]}
    assert sorted(verdicts) == sorted(game.position().to_json()["legal"])
    assert answer["options"][0] == {"move": answer["move"], "verdict": "winnable"}
    assert verdicts[blunder] == "unwinnable"
    assert blunder in run("hint", "-", "--all", input=game.to_yaml()).stdout.split("Lost after:")[1]


@pytest.mark.parametrize("command", ["solve", "hint"])
def test_the_library_gives_the_same_json(command):
    printed = json.loads(run(command, OPENING, "--format", "json").stdout)
    reply = engine_reply({"op": command, "game": load(OPENING).to_json()})
    assert printed | {"id": None, "seconds": 0} == reply | {"seconds": 0}


@pytest.mark.parametrize(
    "flags", [["--effort", 0], ["--time-limit", "nan"], ["--time-limit", "inf"], ["--memory", -1]]
)
def test_senseless_limits_are_wrong_usage(flags):
    assert run("solve", "--seed", 1, *flags).exit_code == 2


@pytest.mark.filterwarnings("default")
def test_the_uncompiled_solver_warns_in_one_line(lost):
    result = run("solve", lost, env={"CRESCENT_UNCOMPILED": "1"})
    assert result.exit_code == 4
    assert result.stderr.startswith("Warning: the solver is not compiled")
    assert result.stderr.count("\n") == 1


def test_a_narrow_terminal_breaks_lines_between_words(lost):
    text = solve(load(lost)).reason.text
    with Terminal("solve", lost, size=(40, 24)) as terminal:
        assert terminal.exit_status() == 4
        assert text in " ".join(terminal.text.split())
    assert text in run("solve", lost, env={"COLUMNS": "40"}).stdout.splitlines()


def test_a_long_search_shows_progress_and_stops_on_ctrl_c():
    arguments = ["solve", *UNDECIDED, "--effort", 10**12]
    with Terminal(*arguments) as terminal:
        terminal.wait_for("Searching:")
        terminal.process.send_signal(signal.SIGINT)
        terminal.wait_for("Interrupted.")
        assert terminal.process.wait() == 130
        assert "Searching" not in terminal.text


def test_all_that_solve_prints_can_be_pasted_back(tmp_path):
    (tmp_path / "line.txt").write_text(run("solve", "--seed", 42).stdout)
    shown = run("show", tmp_path / "line.txt", "--seed", 42, "--format", "json")
    assert json.loads(shown.stdout)["result"] == "won"
