import os
from pathlib import Path

import pytest

from crescent_cli import validate

GOOD = "seed: 42\nmoves: [14 -> 6]\n"
BAD = "seed: 42\nmoves: [1 -> 2]\n"


@pytest.fixture
def tree(tmp_path, monkeypatch):
    names = ["a.yaml", "B.YML", "notes.txt", ".git/c.yaml", "old/d.yaml", "old/deep/e.yml"]
    for name in names:
        path = tmp_path / "games" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(GOOD)
    monkeypatch.chdir(tmp_path)
    return tmp_path / "games"


def stems(*paths, **options):
    reports = list(validate(*paths, **options))
    assert all(report.valid for report in reports)
    return "".join(Path(report.path).stem for report in reports)


def test_a_folder_stands_for_its_yaml_files_outside_hidden_folders(tree):
    assert stems("games") == stems(tree) == stems(".") == "Bade"


def test_a_named_file_or_hidden_folder_is_checked_whatever_its_name(tree):
    assert stems("games/notes.txt", "games/.git") == "notesc"


def test_a_file_is_checked_once(tree):
    assert stems("games/a.yaml", "./games/", tree / "old") == "aBde"


@pytest.mark.parametrize("root", ["games", ".", None])
@pytest.mark.parametrize(
    ("glob", "left"),
    [
        ("a.yaml", "Bde"),
        ("*.yaml", "Be"),
        ("old", "Ba"),
        ("old/", "Ba"),
        ("old/*", "Ba"),
        ("./games/old/**", "Ba"),
        ("**/deep/**", "Bad"),
        ("games/**/a.yaml", "Bde"),
        (".*", "Bade"),
        ("ld", "Bade"),
    ],
)
def test_exclude(tree, root, glob, left):
    assert stems(root or tree, exclude=glob) == left


def test_exclude_applies_to_named_files_but_not_to_folders_above(tree, monkeypatch):
    assert stems("games/a.yaml", "games/old/d.yaml", exclude=["old"]) == "a"
    monkeypatch.chdir(tree / ".git")
    assert stems(tree / "old", exclude="*games*") == "de"


def test_links_are_followed_once_and_pipes_are_not_read(tree):
    (tree / "old" / "circle").symlink_to(tree)
    (tree / "linked").symlink_to(tree / ".git")
    os.mkfifo(tree / "pipe.yaml")
    assert stems("games") == "Bacde"


@pytest.mark.parametrize(
    ("path", "exclude", "reason"),
    [
        ("gmaes", (), "No such file"),
        ("gmaes", "g*", "No such file"),
        ("empty", (), "no game file found"),
        ("games", "*.[yY]*", "all were excluded"),
        ("broken", (), "No such file"),
    ],
)
def test_finding_nothing_is_not_a_pass(tree, path, exclude, reason):
    os.makedirs("empty/inner")
    os.mkdir("broken")
    os.symlink("nowhere", "broken/link.yaml")
    [report] = validate(path, exclude=exclude)
    assert (report.valid, report.checked) == (False, False)
    assert reason in report.problems[0].message


def test_every_game_is_checked_after_a_fault(tree):
    (tree / "a.yaml").write_text(f"{BAD}---\nmoves: [\n---\n{GOOD}")
    reports = validate("games/a.yaml", "missing.yaml", "games/B.YML")
    assert [(report.game, report.valid) for report in reports] == [
        (1, False),
        (2, False),
        (3, True),
        (1, False),
        (1, True),
    ]


def test_strict_fails_on_a_warning(tree):
    (tree / "a.yaml").write_text("seed: 42\nmoves:\n\t- 14 -> 6\n")
    [lenient], [strict] = validate("games/a.yaml"), validate("games/a.yaml", strict=True)
    assert (lenient.valid, strict.valid) == (True, False)
    assert [warning.line for warning in strict.warnings] == [3]


def test_a_seed_fills_in_for_a_list_of_moves(tree):
    (tree / "a.yaml").write_text("- 7C 14 -> 6\n")
    assert stems("games/a.yaml", seed=42) == "a"
    assert next(validate("games/a.yaml")).problems[0].code == "bad-deal"


def test_a_problem_with_the_flags_names_the_file(tree):
    [report] = validate("games/a.yaml", mode="easy", shuffles=3)
    assert str(report.problems[0]).startswith("games/a.yaml:1:1: bad-deal: ")


@pytest.mark.parametrize("gap", ["---\n", "...\n", "--- # nothing\n\n"])
def test_games_keep_their_lines_across_runs_of_empty_documents(tree, gap):
    text = f"{gap * 50}--- {{seed: -1}}\n{gap * 50}---\nseed: -2\n{gap * 50}"
    (tree / "a.yaml").write_text(text)
    lines = [text.splitlines()[r.problems[0].line - 1] for r in validate("games/a.yaml")]
    assert lines == ["--- {seed: -1}", "seed: -2"]
