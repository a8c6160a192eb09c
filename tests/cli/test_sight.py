import json
import re
import shutil

import pytest

from crescent_cli import analyze, check, engine_reply, load, post_mortem
from crescent_cli.analysis.annotating import with_review
from crescent_cli.analysis.findings import review_findings
from crescent_cli.analysis.review import Review, ReviewedMove
from crescent_cli.game.moves import SHUFFLE, Move
from crescent_cli.session.playback import Playback
from crescent_cli.session.timeline import Timeline
from tests.boards import WON
from tests.cli.pseudo_terminal import Terminal
from tests.game.sights import followed, random_game, with_unseen_cards_exchanged
from tests.helpers import ROOT, run

DEALT, FOLLOWED = ROOT / "deals" / "unseen.yaml", ROOT / "deals" / "followed.yaml"
QUICK = ("--effort", 300)


def json_of(*args):
    return json.loads(run(*args, "--format", "json").stdout)


@pytest.mark.parametrize("seed", range(2))
def test_no_output_depends_on_an_unseen_card(seed):
    game = random_game(seed, 5)
    twin = with_unseen_cards_exchanged(game)
    game = type(game)(game.start, game.moves)  # without its seed
    assert twin != game
    for command in (
        "show",
        "show --format svg",
        "replay --print",
        "replay --format json",
        "apply -m 1>1",
        "hint --all --effort 300",
        "hint --format json --effort 300",
        "analyze --effort 300",
    ):
        results = (run(*command.split(), "-", input=each.to_yaml()) for each in (game, twin))
        said = {re.sub(r'[0-9.]+ s\)|"seconds": [^,]+', "", x.stdout + x.stderr) for x in results}
        assert len(said) == 1, command


@pytest.mark.parametrize("columns", ["100", "60", "40"])
def test_every_layout_shows_a_back_for_each_unseen_card(columns):
    shown = run("show", "--seed", 42, "--sight", 2, env={"COLUMNS": columns}).stdout
    assert shown.count("░░") == 64


def test_the_flag_takes_the_place_of_the_files_sight():
    assert json_of("show", DEALT)["sight"] == 2
    assert json_of("show", DEALT, "--sight", 1)["sight"] == 1
    assert "sight" not in json_of("show", DEALT, "--sight", "all")
    assert run("show", DEALT, "--sight", 3).exit_code == 2


def test_a_written_deal_is_whole(tmp_path):
    result = run("deal", "--seed", 42, "--sight", 1, "-o", tmp_path / "game.yaml")
    assert result.stdout.count("░░") == 80
    assert "sight: 1\ntableau:\n  - TS AC 7S" in (tmp_path / "game.yaml").read_text()


def test_a_trace_has_a_sight_only_while_a_card_is_unseen():
    lines = map(
        json.loads, run("replay", WON, "--sight", 2, "--format", "json").stdout.splitlines()
    )
    kinds = {("sight" in line, "??" in str(line["tableau"])) for line in lines}
    assert kinds == {(True, True), (False, False)}


def test_solve_looks_at_a_whole_deal_and_refuses_a_followed_game():
    hidden, face_up = (json_of("solve", "--seed", 2, "--sight", each) for each in (1, "all"))
    assert hidden["moves"] == face_up["moves"] != []
    refused = run("solve", FOLLOWED)
    assert refused.exit_code == 1
    assert re.search("bad-deal: .*`hint`", refused.stderr)


def test_hint_gives_a_plan_and_the_chance_after_each_move():
    result, answer = run("hint", FOLLOWED, "--all", *QUICK), json_of("hint", FOLLOWED, *QUICK)
    assert result.exit_code == 3
    assert re.match(r"\d+% to win after move 5 .* 59 cards unseen", result.stdout)
    assert f"Play {', '.join(answer['plan'])}: that {answer['purpose']}." in result.stdout
    chances = result.stdout.partition("after each move:")[2]
    assert all(str(move) in chances for move in load(FOLLOWED).position().legal_moves())
    assert "effort" not in result.stdout


def test_analyze_has_a_review_beside_the_hindsight():
    fair, face_up = (json_of("analyze", DEALT, *QUICK, "--sight", each) for each in (2, "all"))
    review = fair.pop("review")
    assert face_up.pop("review") is None
    assert fair == face_up
    assert review["start"] + review["luck"] - review["cost"] == pytest.approx(review["end"])
    assert [move["move"] for move in review["moves"]] == list(map(str, load(DEALT).moves))


def test_a_followed_game_has_the_same_review_and_no_hindsight():
    dealt = load(DEALT)
    found = analyze(followed(dealt), effort=300)
    assert found.review == analyze(dealt, effort=300).review
    assert (found.verdict, found.post_mortem, found.ease) == ("unknown", None, None)
    assert "some cards were never seen" in run("analyze", FOLLOWED, *QUICK).stdout


def test_hindsight_comes_once_every_card_was_seen():
    game = followed(load(WON, sight=2))
    assert post_mortem(game.start, game.moves, effort=300).last_winnable == game.move_count


def test_the_review_is_plotted_and_written_into_the_game_once(tmp_path):
    path = shutil.copy(DEALT, tmp_path)
    report = run("analyze", path, *QUICK, "--full", "-o", path, "--force").stdout
    assert re.search(r"100% │.*\n(.*\n){4}  0% │█", report)
    assert re.search(r"Move \d, `shuffle`, took the chance from \d+% to \d+%\.", report)
    game = load(path)
    assert check(game) == []
    assert any(said.mark and said.variations for said in game.annotations.values())
    run("analyze", path, *QUICK, "-o", path, "--force")
    assert load(path) == game


def test_the_points_of_luck_and_play_add_up():
    move = ReviewedMove(1, SHUFFLE, 0.554, 0.304, -0.248, (Move("QD", 7, "down"),))
    assert review_findings(Review((move,), 0.002)) == [
        "The chance of winning went from 55% to 1% in 1 move. "
        "Play cost 30 points, and luck took 24 points.",
        "Move 1, `shuffle`, took the chance from 55% to 1%. "
        "Play cost 30 points, and luck took 24 points. Better: `QD 7 -> down`.",
    ]
    no_luck = review_findings(Review((move._replace(luck=0),), 0.25))[1]
    assert no_luck == "Move 1, `shuffle`, took the chance from 55% to 25%. Better: `QD 7 -> down`."


def test_stepping_into_a_better_plan_turns_no_card_up():
    game, better = load(DEALT).replace(moves=["shuffle"]), (Move("QD", 7, "down"),)
    review = Review((ReviewedMove(1, SHUFFLE, 0.5, 0.3, 0, better),), 0.2)
    playback = Playback(Timeline(game.start, game.moves))
    playback.reviewed_fairly(review, with_review(game, review).annotations)
    assert playback.to_mistake()
    assert playback.into_variation()
    assert playback.branch.timeline.position(1).tableau[6][-2:] == ("??", "8D")


def test_the_protocol_takes_a_sight_in_the_game_or_beside_it():
    position = engine_reply({"op": "deal", "game": {"seed": "42"}, "sight": 2})
    assert position == engine_reply({"op": "apply", "game": {"seed": "42", "sight": 2}})
    del position["id"]
    game = position | {"moves": [{"move": "QD 7 -> down", "shows": {"7": "JC 8D"}}]}
    assert engine_reply({"op": "apply", "game": game})["tableau"][6][2:] == ["??", "JC", "8D"]
    assert engine_reply({"op": "hint", "game": game, "effort": 300})["plan"]
    assert engine_reply({"op": "solve", "game": game})["error"]["code"] == "bad-deal"
    assert engine_reply({"op": "apply", "game": game, "sight": 3})["error"]["code"] == "bad-request"


def test_the_viewer_gives_chances_and_costly_moves_and_hindsight_at_a_key():
    with Terminal("replay", DEALT, *QUICK) as terminal:
        terminal.wait_for("% to win")
        terminal.press("m", until="took the chance")
        terminal.press("H", until="H as seen")
        terminal.wait_for(lambda text: "░░" not in text)
        terminal.press("H", until="░░")


def test_the_viewer_offers_no_hindsight_of_cards_that_were_never_seen():
    with Terminal("replay", FOLLOWED, *QUICK) as terminal:
        terminal.wait_for(lambda text: "take over" in text and "hindsight" not in text)


@pytest.mark.parametrize("command", ["solve", "hint", "show --sight all"])
def test_a_refusal_for_want_of_cards_points_at_the_tableau(command):
    text = load(FOLLOWED).followed_by(["shuffle"]).to_yaml()
    line = text.splitlines().index("tableau:") + 1
    refused = run(*command.split(), "-", input=text)
    assert refused.exit_code == 1
    assert refused.stderr.startswith(f"<stdin>:{line}:1: bad-deal: ")
