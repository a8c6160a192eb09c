import errno
import multiprocessing
import os
import pickle
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from crescent_cli import deal, load
from crescent_cli.formats.writing import atomic
from crescent_cli.formats.writing.atomic import appending

WRITERS, TURNS = 4, 6
needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="spawning takes too long")


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "game.yaml"
    path.write_text("seed: 42\nshuffles: 99\n")
    return path


@pytest.fixture(params=["processes", "threads", "threads as on Windows"])
def race(request, monkeypatch):
    """Runs `work(number)` in several writers at once, and gives their results."""
    if request.param == "processes" and not hasattr(os, "fork"):
        pytest.skip("spawning takes too long")
    if "Windows" in request.param and os.name != "nt":
        monkeypatch.setattr(atomic, "_take_file", atomic._take_companion)
        monkeypatch.setattr(os, "close", closing_as_temporary(os.close))

    def run(work):
        context = multiprocessing.get_context("fork" if request.param == "processes" else None)
        gate, results = context.Barrier(WRITERS), context.SimpleQueue()

        def writer(number):
            gate.wait()
            results.put(work(number))

        kind = context.Process if request.param == "processes" else threading.Thread
        writers = [kind(target=writer, args=(number,)) for number in range(WRITERS)]
        for step in (kind.start, kind.join):
            list(map(step, writers))
        return [None if results.empty() else results.get() for _ in writers]

    return run


def closing_as_temporary(close):
    """What `O_TEMPORARY` does on Windows."""
    if not os.path.isdir("/proc/self/fd"):
        pytest.skip("the name of an open file is not known here")

    def closing(descriptor):
        if (name := os.readlink(f"/proc/self/fd/{descriptor}")).endswith(".lock"):
            os.unlink(name)
        close(descriptor)

    return closing


def add_shuffle(path, number=None):
    game = load(path, game=number)
    try:
        game.followed_by(["shuffle"]).save()
    except OSError as error:
        assert error.errno == errno.EBUSY
        return False
    return True


def test_every_move_is_kept_or_its_writer_is_refused(race, path):
    saved = race(lambda _: sum(add_shuffle(path) for _ in range(TURNS)))
    assert load(path).move_count == sum(saved) >= TURNS
    assert os.listdir(path.parent) == [path.name]


def test_writers_of_different_documents_are_all_kept(race, path):
    path.write_text("---\n".join([path.read_text()] * WRITERS))
    race(lambda number: [add_shuffle(path, number + 1) for _ in range(TURNS)])
    assert [load(path, game=n + 1).move_count for n in range(WRITERS)] == [TURNS] * WRITERS


@pytest.mark.parametrize("has_links", [True, False])
def test_only_one_writer_makes_a_file(race, tmp_path, monkeypatch, has_links):
    def make(seed):
        try:
            deal(seed).save(tmp_path / "new.yaml")
        except FileExistsError:
            return False
        return str(seed)

    def no_link(*paths):
        raise PermissionError

    monkeypatch.setattr(atomic, "check_writable", lambda *args, **keywords: None)  # all pass it
    monkeypatch.setattr(os, "link", os.link if has_links else no_link)
    assert [seed for seed in race(make) if seed is not False] == [load(tmp_path / "new.yaml").seed]
    assert os.listdir(tmp_path) == ["new.yaml"]


def test_a_thread_may_replace_its_own_save_but_not_that_of_another(path):
    game = load(path)
    game.replace(moves=["7 f"]).save()
    last = game.replace(moves=["4 f"])
    last.save()
    with ThreadPoolExecutor() as other:
        refusal = other.submit(game.replace(moves=["15 f"]).save).exception()
        assert "other moves" in str(refusal) and load(path) == last
        other.submit(last.followed_by(["15 f"]).save).result()
    assert load(path).move_count == 2


def test_details_that_another_changed_are_kept_unless_both_did(path):
    game = load(path).replace(moves=["7 f"], own_keys={"x-a": 1})
    game.save()
    load(path).replace(title="Theirs", own_keys={"x-a": 2}, expect="playing").save()
    path.write_text(path.read_text().replace("QD 7 -> down", "7 down  # mine"))
    for _ in range(2):
        game = game.followed_by(["shuffle"])
        game.save()
    assert load(path) == game.replace(title="Theirs", own_keys={"x-a": 2}, expect="playing")
    load(path).replace(notes="Theirs").save()
    with pytest.raises(OSError, match="another `notes`"):
        game.replace(notes="Mine").save()


def test_a_pickled_game_is_equal_and_can_be_saved(path):
    game = pickle.loads(pickle.dumps(load(path).replace(moves=["7 f"])))
    game.save()
    assert {game, load(path)} == {deal(42, shuffles=99).replace(moves=["QD -> down"])}
    assert game != game.replace(title="Another")


def test_a_file_that_is_appended_to_refuses_other_writers(path, monkeypatch):
    monkeypatch.setattr(atomic, "_PATIENCE", 0.01)
    with appending(path) as file:
        path.read_bytes()  # which would end a lock of `lockf`
        for other in (appending(path).__enter__, lambda: deal(1).save(path, force=True)):
            with pytest.raises(OSError, match="something else is writing"):
                other()
        file.write(b"title: Added\n")
    assert add_shuffle(path) and load(path).title == "Added"


@needs_fork
def test_a_worker_that_outlives_the_lock_does_not_hold_it(path):
    context = multiprocessing.get_context("fork")
    started, done = context.Event(), context.Event()
    with appending(path):
        worker = context.Process(target=lambda: (started.set(), done.wait(20)))
        worker.start()
        started.wait(20)
    with appending(path):
        assert worker.is_alive()
    done.set()
    worker.join()


@pytest.mark.parametrize("target", ["game.yaml", "script.yaml", None])
def test_force_does_not_erase_another_writers_moves(path, target):
    script = path.with_name("script.yaml")
    script.write_text("moves: [7 f]\n")
    game = load(path, script)
    changed = path.with_name(target or path.name)
    changed.write_text(text := "seed: 42\nshuffles: 99\nmoves: [shuffle]\n")
    with pytest.raises(OSError, match="something else has changed it"):
        game.save(target and changed, force=True)
    assert changed.read_text() == text
