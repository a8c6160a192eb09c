import json

import pytest

from crescent_cli import BadDealError, Solution, Tally, deal, survey
from crescent_cli.analysis.surveys.entries import Case, Entry
from crescent_cli.analysis.surveys.tasks import DealSolver, DealTask, SurveySettings
from crescent_cli.checker import check
from crescent_cli.game.moves import SHUFFLE
from crescent_cli.solver import searcher
from crescent_cli.solver.budget import Budget
from tests.analysis.games import wins
from tests.analysis.surveys.lines import EFFORT, by_deal, made_up, read_lines

SETTINGS = SurveySettings("crescent", Budget(EFFORT, None, 64))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "deals.jsonl"


def test_results_do_not_depend_on_jobs_and_every_win_replays(tmp_path):
    paths = [tmp_path / "one", tmp_path / "three"]
    one, three = (
        survey(1, 12, shuffles=[9, 1, 3], effort=EFFORT, jobs=jobs, output=path)
        for jobs, path in zip((1, 3), paths, strict=True)
    )
    assert one == three
    assert by_deal(paths[0]) == by_deal(paths[1])
    assert [(tally.shuffles, tally.deals) for tally in one.results] == [(1, 12), (3, 12), (9, 12)]
    won = [line for line in by_deal(paths[0]) if line["verdict"] == "winnable"]
    assert len(won) == sum(tally.winnable for tally in one.results) > 0
    for line in won:
        assert wins(deal(line["seed"], shuffles=line["shuffles"]).start, line["moves"])


def test_one_deal_carries_wins_up_and_losses_down(monkeypatch):
    answers = {0: "unknown", 1: "unwinnable", 2: "unknown", 3: "unknown", 4: "winnable"}

    def scripted(position, *_):
        verdict = answers.pop(position.shuffles_left)
        moves = (SHUFFLE,) * 3 * (verdict == "winnable")
        return Solution(verdict=verdict, rules="basic", shuffles=0, moves=moves)

    monkeypatch.setattr(searcher, "search_once", scripted)
    entries = DealSolver(SETTINGS).run(
        DealTask("1", tuple(Case("basic", n) for n in (0, 1, 2, 3, 4, 9)))
    )
    assert [each.verdict for each in entries] == ["unwinnable"] * 2 + ["unknown"] + ["winnable"] * 3
    assert [each.carried for each in entries] == [True, False, False, True, False, True]


def test_a_worker_of_another_version_is_refused():
    with pytest.raises(OSError, match=r"this survey runs on 0\.0"):
        DealSolver(SETTINGS._replace(version="0.0"))


def test_a_file_cut_anywhere_is_finished_with_each_deal_once(path):
    def run():
        return survey(1, 2, shuffles=[6, 9], effort=EFFORT, jobs=1, output=path)

    expected, whole = run(), path.read_bytes()
    first_end = whole.index(b"\n")
    for cut in (1, 9, 11, 30, first_end - 1, first_end, first_end + 1, first_end + 4, -2, -1):
        path.write_bytes(whole[:cut])
        assert run() == expected
        assert [(line["seed"], line["shuffles"]) for line in by_deal(path)] == [
            (seed, shuffles) for seed in "12" for shuffles in (6, 9)
        ]


def test_the_later_of_two_lines_holds_and_other_seeds_do_not_count(path):
    text = made_up(1, "unknown") + made_up(1, "unwinnable") + made_up(7, "winnable")
    path.write_text(text := text + made_up(2, "unwinnable") + made_up(2, "unknown"))
    assert survey(1, 2, effort=EFFORT, output=path).results == (Tally(3, 0, 1, 1),)
    assert path.read_text() == text


@pytest.mark.parametrize(
    ("earlier", "now", "is_retried"),
    [
        ({}, {"effort": EFFORT}, False),
        ({}, {"effort": EFFORT - 1}, False),
        ({}, {"effort": EFFORT + 1}, True),
        ({}, {"time_limit": 5}, True),
        ({"effort": None, "time_limit": 5}, {"time_limit": 5}, False),
        ({"effort": None, "time_limit": 1}, {"time_limit": 5}, True),
        ({"memory": 8}, {"effort": EFFORT}, True),
    ],
)
def test_only_unknowns_are_retried_and_only_with_a_higher_limit(path, earlier, now, is_retried):
    path.write_text(made_up(1, "unknown", 9, **earlier) + made_up(2, "unwinnable", 9, **earlier))
    (tally,) = survey(1, 2, shuffles=9, output=path, **now).results
    assert [line["seed"] for line in read_lines(path)[2:]] == ["1"] * is_retried
    assert (tally.deals, tally.unwinnable) == (2, 1)


def test_verdicts_in_the_file_are_carried_to_other_counts(path):
    path.write_text(made_up(1, "winnable", 3, moves=["shuffle"]) + made_up(2, "unwinnable", 7))
    found = survey(1, 2, shuffles=[1, 6], effort=EFFORT, output=path)
    assert found.results == (Tally(1, 1, 1, 0), Tally(6, 1, 1, 0))
    assert [(line["states"], line["carried"]) for line in read_lines(path)[2:]] == [(0, True)] * 4


def test_a_new_win_revises_an_old_unknown(path):
    path.write_text(made_up(1, "unknown", 99, effort=10**9))
    found = survey(1, 1, shuffles=[9, 99], output=path)
    assert found.results == (Tally(9, 1, 0, 0), Tally(99, 1, 0, 0))
    assert survey(1, 1, shuffles=[9, 99], output=path) == found


def test_a_file_that_an_editor_or_a_crash_has_touched_is_read(path, caplog):
    lines = made_up(1, "unwinnable"), "\n", made_up(2, "unknown")[:30] + "\n", made_up(2, "unknown")
    path.write_bytes(("\ufeff" + "".join(lines).replace("\n", "\r\n") + "\0" * 99).encode())
    assert survey(1, 2, effort=EFFORT, output=path).results == (Tally(3, 0, 1, 1),)
    assert "1 torn line" in caplog.text
    assert b"\0" not in path.read_bytes()


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (made_up(1, "unknown", rules="pysol") + '{"se', "line 1 has `rules: pysol`"),
        (made_up(1, "unknown", dealer="pysol"), "line 1 has `dealer: pysol`"),
        (made_up(1, "unknown") + made_up(2, "maybe"), "line 2 is not a survey's"),
        (made_up(1, "unknown", effort="much"), "line 1 is not a survey's"),
        (made_up("x", "unknown"), "line 1 is not a survey's: `x` is not a seed"),
        ("seed: 42", "line 1 is not"),
        ('{"seed": 42, moves: []}', "line 1 is not"),
        (json.dumps({"seed": 42, "moves": []}, indent=1), "line 2 is not"),
        ("[" * 100_000, "line 1 is not"),
        ('{"seed": 42, "moves": ["QD f"]} # my game', "line 1 is not"),
        ('{"seed": "4", "dealer": "crescent", "rules": "basic", "shuffles": 3} #', "line 1 is not"),
        (made_up(1, "unknown") + "my notes", "line 2 is not"),
        ("\0" * 50, "line 1 is not"),
    ],
    ids=range(13),
)
def test_another_kind_of_file_is_refused_untouched(path, text, reason):
    path.write_text(text)
    with pytest.raises(OSError, match=reason):
        survey(1, 2, output=path)
    assert path.read_text() == text


def test_work_starts_at_once_on_all_the_seeds_there_are():
    def stop_soon(done, total):
        if done == 3:
            raise InterruptedError(total)

    with pytest.raises(InterruptedError, match=str(2**64)):
        survey(0, 2**64 - 1, effort=1, progress=stop_soon)


def test_pysolfc_numbers_and_their_rules(path):
    found = survey("ms32000", "ms32001", dealer="pysol", effort=1, output=path)
    assert found.rules == "pysol"
    assert {line["seed"] for line in read_lines(path)} == {"ms32000", "ms32001"}
    with pytest.raises(BadDealError, match="different kinds"):
        survey(1, "ms5", dealer="pysol")


@pytest.mark.parametrize(("earlier", "is_said"), [(EFFORT, False), (EFFORT + 1, True)])
def test_verdicts_from_a_higher_effort_are_owned_up_to(tmp_path, caplog, earlier, is_said):
    path = tmp_path / "deals.jsonl"
    path.write_text(made_up(1, "unknown", effort=earlier))
    survey(1, 1, effort=EFFORT, output=path)
    assert ("higher limits" in caplog.text) == is_said


def test_a_loss_proved_with_no_search_is_not_called_carried(path):
    survey(1, 1, shuffles=0, effort=EFFORT, jobs=1, output=path)
    assert [(line["verdict"], line["carried"]) for line in read_lines(path)] == [
        ("unwinnable", False)
    ]


@pytest.mark.parametrize("seeds", ["17, 3,40-42,41", [42, "40-41", 3, 17]])
def test_a_list_of_seeds_counts_each_once_and_goes_on(path, seeds):
    path.write_text(made_up(17, "unwinnable", effort=1) + made_up(18, "unwinnable", effort=1))
    found = survey(seeds=seeds, effort=1, jobs=1, output=path)
    assert (found.first_seed, found.last_seed) == ("3", "42")
    assert found.results == (Tally(3, 0, 1, 4),)
    assert [line["seed"] for line in by_deal(path)] == ["3", "17", "18", "40", "41", "42"]


@pytest.mark.parametrize("arguments", [{}, {"first_seed": 1}, {"first_seed": 1, "seeds": [2]}])
def test_seeds_are_given_in_one_way(arguments):
    with pytest.raises(TypeError, match="first_seed and last_seed, or seeds"):
        survey(**arguments)


def test_several_rules_share_a_file_and_their_wins(path):
    found = survey(1, 3, rules="pysol,basic,basic+reverse", shuffles=9, jobs=1, output=path)
    assert found.rules == "pysol"
    assert [tally.rules for tally in found.results] == ["pysol", "basic", "basic+reverse"]
    for line in read_lines(path):
        assert line["carried"] == (line["rules"] == "pysol")
        if line["verdict"] == "winnable":
            assert wins(deal(line["seed"], shuffles=9, rules=line["rules"]).start, line["moves"])
    whole = path.read_bytes()
    assert survey(1, 3, shuffles=9, output=path).results == (Tally(9, 3, 0, 0),)
    assert path.read_bytes() == whole


@pytest.mark.parametrize(
    ("narrow", "wide", "is_carried"),
    [
        ("basic", "pysol", True),
        ("basic+fill-king", "basic+fill-any", True),
        ("transfer", "basic+to-pile", False),
        ("basic", "basic+reverse", False),
        ("basic+reverse", "transfer+reverse", True),
    ],
)
def test_wins_go_to_wider_rules_and_losses_to_narrower(narrow, wide, is_carried):
    narrow, wide = (Case(deal(1, rules=name).start.rules, 3) for name in (narrow, wide))
    assert Entry("1", narrow, "winnable").decides(wide) == is_carried
    assert Entry("1", wide, "unwinnable").decides(narrow) == is_carried
    assert not Entry("1", wide, "winnable").decides(narrow)
    assert not Entry("1", narrow, "unwinnable").decides(wide)


def test_certificates_are_added_once_to_new_losses_and_to_old(path):
    how = {"shuffles": [0, 1], "effort": EFFORT, "jobs": 1, "output": path}
    survey(1, 1, **how)
    found = survey(1, 2, certify=True, **how)
    last = {(line["seed"], line["shuffles"]): line for line in read_lines(path)}
    lost = [line for line in last.values() if line["verdict"] == "unwinnable"]
    assert len(lost) == sum(tally.unwinnable for tally in found.results) == 3
    for line in lost:
        assert check(line["certificate"])
        assert line["certificate"]["seed"] == line["seed"]
        assert line["certificate"]["position"]["shuffles_left"] >= line["shuffles"]
    whole = path.read_bytes()
    assert survey(1, 2, certify=True, **how) == found
    assert path.read_bytes() == whole


def test_a_file_whose_numbers_became_floats_is_resumed(tmp_path):
    path = tmp_path / "survey.jsonl"
    first = survey(1, 2, effort=EFFORT, jobs=1, output=path)
    lines = [json.loads(line, parse_int=float) for line in path.read_text().splitlines()]
    path.write_text(text := "".join(json.dumps(line) + "\n" for line in lines))
    assert survey(1, 2, effort=EFFORT, jobs=1, output=path) == first
    assert path.read_text() == text
