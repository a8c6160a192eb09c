import errno
import json
import os
import stat
import struct

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from crescent_cli import Game, IllegalMoveError, check, deal, load, loads
from tests.game.positions import games

seeded = settings(derandomize=True, deadline=None, max_examples=40, database=None)


def rewrite(path, data, number=None):
    """Add a shuffle in place, and return the new bytes."""
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    game = load(path, game=number)
    game.replace(moves=[*game.moves, "shuffle"]).save()
    assert list(map(str, load(path, game=number).moves)) == [*map(str, game.moves), "shuffle"]
    return path.read_bytes()


@seeded
@given(games(), st.text(min_size=1), st.text("a #:-\n\t\r\x85'é", min_size=1))
def test_what_is_written_reads_back_equal(game, title, notes):
    back = loads(game.replace(title=title, notes=notes).to_yaml())
    assert (back.start, back.moves, back.seed) == (game.start, game.moves, game.seed)
    assert (back.title, back.notes) == (title, notes)
    assert loads(Game(game.position()).to_yaml()).start == game.position()


def test_a_written_file_stands_alone():
    written = yaml.safe_load(loads("seed: 042\nx-by: {me: 010}\nmoves: [7c 8c]").to_yaml())
    assert len(written.pop("tableau")) == 16
    assert written == {
        **{"format": 1, "seed": 42, "dealer": "crescent", "mode": "hard", "rules": "basic"},
        **{"x-by": {"me": 8}, "moves": ["7C 14 -> 6"]},
    }


def test_a_seed_that_javascript_would_round_is_quoted():
    assert yaml.safe_load(deal(2**64 - 1).to_yaml())["seed"] == str(2**64 - 1)


@pytest.mark.parametrize(("expect", "kept"), [("playing", True), ("{cards_left: 96}", False)])
def test_expect_is_kept_while_it_holds(expect, kept):
    text = loads(f"seed: 42\nexpect: {expect}").replace(moves=["QD down"]).to_yaml()
    assert ("expect" in text, check(loads(text))) == (kept, [])


COMMENTED = """\
# Opening
---
title: "No # comment"   # beside the title

Seed: 42  # the answer
x-mine:
  a: [1,   2]  # mine
  # also mine
  b: |
    # text
moves:  # so far
  # first
  - 7c 8c  # good

  - {from: 7, to: down} # better
expect:
  cards_left: 95  # for now
# The end
"""


def test_a_rewrite_keeps_comments_by_their_lines(tmp_path):
    text = rewrite(tmp_path / "game.yaml", COMMENTED).decode()
    assert text.startswith(
        '# Opening\n---\nformat: 1\ntitle: "No # comment"   # beside the title\n'
    )
    assert "\n\nseed: 42  # the answer\n" in text
    assert COMMENTED[COMMENTED.index("x-mine") : COMMENTED.index("moves")] in text
    assert text.endswith(
        "moves:  # so far\n  # first\n  - 7C 14 -> 6  # good\n\n  - QD 7 -> down  # better\n"
        "  - shuffle\nexpect:\n  cards_left: 95  # for now\n# The end\n"
    )
    again = rewrite(tmp_path / "game.yaml", text).decode()
    assert again == text.replace("  - shuffle\n", "  - shuffle\n" * 2)


@pytest.mark.parametrize(
    "text",
    [
        '{"seed": 42, "x-a": {"b": [1, "2", null]}, "title": "T"} # 1',
        "--- {seed: 42, # 1\n  x-a: 5, moves: [14 6, # 2\n  7 f]}\n...\n",
        "  seed: 42 # 1\n  x-a: | # 2\n    text\n  # 3\n  notes: >\n    a\n    b\n",
        "seed: &s 42\nmoves: &m # 1\n- 14 6 # 2\nx-a: *m # 3\nx-b: [*s]\n",
        "x-a: &a # 1\n- 14 6\nx-b: *a\nseed: 42\nmoves:\n- *a # 2\n- 7 f # 3\n",
        "seed: 42\nmoves:\n- from: 14 # 1\n  # 2\n  to: 6 # 3\nx-a:",
        "seed: 42\nx-a: |+\n  kept\n\n\nx-b: |\n  no line break at the end",
        "seed: 42\nx-a: |+\n  kept\nexpect:\n\nx-b: 1\n",
        "seed: 42\nx-a: |\n  text\n\n# 1\nmoves: []\n",
        "  seed: 42\n  x-a: |+\n    kept\n\n  x-b: 1\n",
        "%TAG !e! tag:yaml.org,2002:\n--- # 1\nseed: 42\nx-a: !e!str 5 # 2\n",
        "seed: 42\nshuffles: 3 # 1\nexpect: # 2\n  shuffles_left: 3 # 3\n",
        "  moves: []\n  seed: 42\n  x-a: |\n      text\n  # 1\n",
        "seed: &s\n  # 1\n  42\nx-a: 1 # 2\u2028x-b: 2\nmoves: # 3\x85- 14 6\n",
        "seed: 42\nx-a:\n  - b:\n  # 1\n\n# 2\nmoves:\n",
        "seed: 42\n? x-a # 1\n: 5\nx-b: [] # 2\nx-c:\n  - {} # 3\n",
    ],
)
def test_a_rewrite_of_any_shape_loses_nothing(tmp_path, text):
    new = rewrite(tmp_path / "game.yaml", text).decode()
    assert all(new.count(f"# {n}") == text.count(f"# {n}") for n in (1, 2, 3))
    before, after = yaml.safe_load(text), yaml.safe_load(new)
    own = [key for key in before if key.startswith(("x-", "title", "notes"))]
    assert [after[key] for key in own] == [before[key] for key in own]


@pytest.mark.parametrize("style", [{}, {"indent": "\t"}, {"ensure_ascii": False}])
def test_json_is_rewritten_as_json(tmp_path, style):
    own = {"title": "No: é 🎉", "x-a": {"b": [1e-5, 1e22, "010", None, True, 2**70]}, "x-c": "1e5"}
    old = json.dumps({"seed": "42", "moves": [{"from": 14, "to": 6}], **own}, **style)
    new = json.loads(rewrite(tmp_path / "game.json", old))
    assert new["moves"] == ["7C 14 -> 6", "shuffle"]
    assert {key: new[key] for key in own} == own


def test_a_rewrite_leaves_other_documents_as_they_are(tmp_path):
    first, last = "seed: 01 # a\n---\n---\n", "--- # c\nbroken: [\n"
    text = rewrite(tmp_path / "games.yaml", first + "seed: 2\n" + last, 2).decode()
    assert text.startswith(first + "format: 1\n") and text.endswith("  - shuffle\n" + last)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_rewrite_keeps_the_encoding_and_line_ending(tmp_path, encoding):
    data = "# Noël\r\nseed: 42\r\n".encode(encoding)
    new = rewrite(tmp_path / "game.yaml", data)
    assert new.startswith("# Noël\r\nformat: 1\r\n".encode(encoding))


@pytest.mark.parametrize(
    "inner", ["moves: [{from: 14, to: 6, x-why: fun}]", "moves: [14 6]\nexpect: {X-why: fun}"]
)
def test_a_rewrite_that_would_lose_a_key_needs_force(tmp_path, inner):
    path = tmp_path / "game.yaml"
    path.write_text(f"seed: 42\n{inner}\n")
    with pytest.raises(OSError, match="`force=True` allows"):
        load(path).save()
    load(path).save(force=True)
    assert "7C 14 -> 6" in path.read_text()


def test_a_rewrite_that_would_not_read_back_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "crescent_cli.formats.writing.saving.rewritten_text", lambda *args: "seed: ["
    )
    with pytest.raises(OSError, match="left as it is"):
        rewrite(tmp_path / "game.yaml", COMMENTED)
    assert (tmp_path / "game.yaml").read_text() == COMMENTED


def test_saving_keeps_permissions_and_links(tmp_path):
    path, link = tmp_path / "game.yaml", tmp_path / "link.yaml"
    deal(1).save(path)
    path.chmod(0o640)
    link.symlink_to(path)
    with pytest.raises(FileExistsError):
        deal(2).save(link)
    deal(2).save(link, force=True)
    assert link.is_symlink() and load(path).seed == "2"
    assert stat.S_IMODE(path.stat().st_mode) == 0o640


@pytest.mark.parametrize("step", ["fsync", "chmod", "replace"])
@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space"), KeyboardInterrupt()])
def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch, failure, step):
    def fail(*given, **keywords):
        raise failure

    path = tmp_path / "game.yaml"
    path.write_text("seed: 1\n")
    monkeypatch.setattr(os, step, fail)
    with pytest.raises(type(failure)):
        load(path).save()
    assert [file.read_text() for file in tmp_path.iterdir()] == ["seed: 1\n"]


def test_nothing_is_written_if_a_move_fails(tmp_path):
    with pytest.raises(IllegalMoveError):
        deal(42).replace(moves=["1 2"]).save(tmp_path / "game.yaml")
    assert not list(tmp_path.iterdir())


def test_a_game_is_saved_where_it_was_loaded_whatever_the_working_folder(tmp_path, monkeypatch):
    for name in "ab":
        (tmp_path / name).mkdir()
        (tmp_path / name / "game.yaml").write_text("seed: 1\n")
    monkeypatch.chdir(tmp_path / "a")
    game = load("game.yaml")
    monkeypatch.chdir(tmp_path / "b")
    game.replace(moves=["shuffle"]).save()
    assert [load(tmp_path / name / "game.yaml").move_count for name in "ab"] == [1, 0]


@pytest.mark.parametrize("other", ["seed: 2\n", "seed: ms2\ndealer: pysol\n", deal(2).to_yaml()])
def test_a_file_that_now_holds_another_deal_is_not_rewritten(tmp_path, other):
    path = tmp_path / "game.yaml"
    path.write_text("seed: 1\n")
    game = load(path)
    path.write_text(other)
    with pytest.raises(OSError, match="another deal"):
        game.save()
    assert path.read_text() == other


def test_a_comment_does_not_pass_to_the_move_that_replaces_its_own(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text("seed: 42\nmoves:\n- 14 6 # a\n- 7 f # b\n- 4 f # c\n")
    load(path).replace(moves=["14 6", "15 f", "4 f"]).save()
    lines = ["  - 7C 14 -> 6  # a", "  - QC 15 -> down", "  - QS 4 -> down  # c"]
    assert path.read_text().splitlines()[-4:] == [*lines, "  # undone 2: - QD 7 -> down  # b"]


def test_a_comment_inside_a_move_stays_with_that_move(tmp_path):
    old = "seed: 42\nmoves:\n- from: 7\n  # why\n  to: f\n# next\n- 4 f\n"
    text = rewrite(tmp_path / "game.yaml", old).decode()
    assert "  - QD 7 -> down  # why\n  # next\n  - QS 4 -> down\n" in text


def test_the_values_of_a_json_file_are_kept_to_the_digit(tmp_path):
    numbers = ["0.1234567890123456789012", "1e-400", "1E400", "1.50", "-0", "9" * 5000]
    texts = {"x-s": "a\x85b\u2028 c\x7f\x90", "title": "a \x85b"}
    old = json.dumps({"seed": 42, "x-n": [], **texts}, ensure_ascii=False)
    new = rewrite(tmp_path / "game.json", old.replace("[]", f"[{','.join(numbers)}]"))
    values = json.loads(new, parse_float=str, parse_int=str)
    assert values["x-n"] == numbers and {key: values[key] for key in texts} == texts


def test_errors_speak_of_arguments(tmp_path):
    path = tmp_path / "game.yaml"
    deal(42).save(path)
    with pytest.raises(FileExistsError, match="`force=True` replaces it"):
        deal(42).save(path)
    with pytest.raises(ValueError, match="`seed=1` contradicts `seed: 42`"):
        load(path, seed=1)
    with pytest.raises(ValueError, match="choose one with `game=N`"):
        loads("seed: 1\n---\nseed: 2")


def test_numbers_keep_their_digits_between_json_and_yaml(tmp_path):
    digits = "0.1234567890123456789012"
    loads(f'{{"seed": 1, "x-n": [{digits}, 1e-400, 1E5]}}').save(tmp_path / "game.yaml")
    with (tmp_path / "game.yaml").open("a") as file:
        file.write(f"x-m:\n  - {digits}\n  - 1.5\nx-commit: 12e45\n")
    load(tmp_path / "game.yaml").save(tmp_path / "game.json")
    saved = json.loads((tmp_path / "game.json").read_text(), parse_float=lambda text: (text,))
    assert saved["x-n"] == [(digits,), ("1e-400",), ("1E5",)]
    assert (saved["x-m"], saved["x-commit"]) == ([(digits,), ("1.5",)], "12e45")


@pytest.mark.parametrize(
    "moves",
    [
        "moves: [\n  7 f, # a\n  # b\n  4 f # c\n]\n",
        "x-a: &a [7 f]\nmoves:\n- *a # a\n# b\n- 4 f # c\n",
    ],
)
def test_comments_stay_by_their_moves_in_any_layout(tmp_path, moves):
    text = rewrite(tmp_path / "game.yaml", f"seed: 42\n{moves}").decode()
    assert text.endswith("# a\n  # b\n  - QS 4 -> down  # c\n  - shuffle\n")


def test_a_bare_list_gains_its_deal_and_keeps_its_comments(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text("# mine\n- 7 f # a\n# b\n- 4 f\n# c\n")
    load(path, seed=42).save()
    text = path.read_text()
    assert text.startswith("# mine\nformat: 1\n") and load(path).seed == "42"
    assert text.endswith("moves:\n  - QD 7 -> down  # a\n  # b\n  - QS 4 -> down\n  # c\n")


def test_a_later_game_of_a_file_that_is_gone_is_not_saved_as_its_first(tmp_path):
    path = tmp_path / "games.yaml"
    path.write_text("seed: 1\n---\nseed: 2\n")
    game = load(path, game=2)
    path.rename(tmp_path / "other.yaml")
    with pytest.raises(FileNotFoundError, match="moved or deleted"):
        game.save()
    assert not path.exists()


def acl(*entries):
    """As Linux stores one: a version, then each entry's kind, permissions and user."""
    return struct.pack("<I", 2) + b"".join(struct.pack("<HHi", *each) for each in entries)


def test_a_rewrite_keeps_an_acl_and_extended_attributes(tmp_path):
    path = tmp_path / "game.yaml"
    deal(1).save(path)
    access = acl((1, 6, -1), (2, 6, 1234), (4, 0, -1), (16, 6, -1), (32, 0, -1))
    attributes = {"user.mine": b"kept", "system.posix_acl_access": access}
    try:
        for name, value in attributes.items():
            os.setxattr(path, name, value)
    except (AttributeError, OSError):
        pytest.skip("this file system has neither")
    os.utime(path, (0, 0))
    load(path).followed_by(["shuffle"]).save()
    assert {name: os.getxattr(path, name) for name in attributes} == attributes
    assert path.stat().st_mtime > 0
