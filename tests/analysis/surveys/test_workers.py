"""Real processes, really killed."""

import json
import multiprocessing
import os
import signal
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from functools import partial
from types import SimpleNamespace

import pytest

from crescent_cli import survey
from crescent_cli.analysis.surveys import dispatch, processes
from crescent_cli.analysis.surveys.dispatch import BATCHES_PER_WORKER, BatchResult, Pool, run_tasks
from crescent_cli.analysis.surveys.tasks import DealTask
from tests.analysis.surveys.lines import EFFORT, by_deal, wait_until
from tests.helpers import run

pytestmark = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")

SEEDS = 80


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    path = tmp_path_factory.mktemp("survey") / "undisturbed.jsonl"
    return survey(1, SEEDS, effort=EFFORT, output=path), by_deal(path)


@contextmanager
def running_survey(path, seeds, *flags):
    command = [sys.executable, "-m", "crescent_cli", "survey", "--seeds", f"1-{seeds}", "-o", path]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    # A shell's background job starts with Ctrl-C ignored, and would pass that on.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([*command, "--jobs", "2", *flags], preexec_fn=heed, **pipes) as process:
        try:
            wait_until(lambda: process.poll() or (path.exists() and path.stat().st_size))
            assert process.poll() is None, process.stderr.read()
            yield process
        finally:
            process.kill()


def test_a_killed_survey_leaves_no_worker_and_goes_on(tmp_path, undisturbed):
    path = tmp_path / "deals.jsonl"
    with running_survey(path, 10**6, "--effort", str(EFFORT)) as process:
        process.kill()
        process.communicate(timeout=30)  # returns only once the workers have let go of the pipes
    assert survey(1, SEEDS, effort=EFFORT, output=path) == undisturbed[0]
    assert by_deal(path)[:SEEDS] == undisturbed[1]


def test_a_running_survey_keeps_its_file_to_itself_and_heeds_ctrl_c(tmp_path):
    path = tmp_path / "deals.jsonl"
    with running_survey(path, 10**6, "--effort", str(EFFORT)) as process:
        second = run("survey", "--seeds", "1-5", "-o", path)
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=30)
    assert (second.exit_code, process.returncode) == (2, 130)
    assert "is writing to it" in second.stderr
    assert "goes on from there" in errors
    assert "Traceback" not in errors


def test_a_dead_workers_deal_is_run_again(tmp_path, undisturbed, caplog):
    path, others = tmp_path / "deals.jsonl", set(multiprocessing.active_children())

    def kill_a_worker(done, _):
        if done == 1:
            (set(multiprocessing.active_children()) - others).pop().kill()

    found = survey(1, SEEDS, effort=EFFORT, jobs=2, output=path, progress=kill_a_worker)
    assert (found, by_deal(path)) == undisturbed
    assert "A worker died" in caplog.text


def test_a_process_with_other_threads_is_not_forked(monkeypatch, undisturbed):
    monkeypatch.setattr(os, "fork", lambda: pytest.fail("forked"))
    with ThreadPoolExecutor(1) as thread:
        assert thread.submit(survey, 1, SEEDS, effort=EFFORT).result() == undisturbed[0]


def die(*_):
    os._exit(1)


def test_a_deal_that_kills_every_worker_is_not_tried_for_ever(monkeypatch):
    monkeypatch.setattr(processes, "run_batch", die)
    with pytest.raises(OSError, match="died 5 times before seed 7"):
        list(run_tasks([DealTask("7", ())], partial(processes.process_pool, None, 1)))


def test_a_dask_cluster_gives_the_same_though_a_worker_is_killed(tmp_path, undisturbed):
    distributed = pytest.importorskip("distributed", reason="needs the dask extra")
    path = tmp_path / "deals.jsonl"
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster:
        address, victim = cluster.scheduler_address, cluster.workers[0].pid
        workers_before = set(cluster.scheduler.workers)

        def kill_a_worker(done, _):
            if done == 1:
                os.kill(victim, signal.SIGKILL)

        found = survey(
            1, SEEDS, effort=EFFORT, scheduler=address, output=path, progress=kill_a_worker
        )
        wait_until(lambda: not workers_before <= set(cluster.scheduler.workers))
        flags = "--effort", EFFORT, "--scheduler", address, "--format", "json"
        printed = run("survey", "--seeds", "1-3", *flags).stdout
    assert (found, by_deal(path)) == undisturbed
    assert json.loads(printed) == survey(1, 3, effort=EFFORT).to_json()


def test_windows_gets_no_more_processes_than_it_allows(monkeypatch):
    monkeypatch.setattr(processes, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(processes, "ProcessPoolExecutor", lambda count, *_: nullcontext(count))
    with processes.process_pool(None, 64) as pool:
        assert pool.width == 61 * BATCHES_PER_WORKER


def test_an_uncompiled_worker_is_reported_once(monkeypatch, caplog):
    def submit(batch):
        future = Future()
        future.set_result(BatchResult([[] for _ in batch], 1, is_compiled=False))
        return future

    monkeypatch.setattr(dispatch, "is_compiled", lambda: True)
    tasks = [DealTask(seed, ()) for seed in "123"]
    assert len(list(run_tasks(tasks, lambda: nullcontext(Pool(submit, 1, ()))))) == 3
    assert caplog.text.count("is not compiled") == 1


class OtherDask(nullcontext):
    """A client of a cluster of another version. It fails at the step that its address names."""

    status = "running"

    def __init__(self, address, **_):
        super().__init__(self)
        if address == "connect":
            raise TypeError("unexpected keyword")

    def get_versions(self):
        ours, theirs = ({"packages": {"distributed": each}} for each in ("2", "1"))
        return {"client": ours, "scheduler": theirs, "workers": {}}

    def nthreads(self):
        raise KeyError("op")


@pytest.mark.parametrize(
    ("step", "reason"),
    [("connect", "not understand Dask 2"), ("work", "has Dask 1 and this has 2")],
)
def test_a_cluster_of_another_version_gets_one_line(monkeypatch, step, reason):
    monkeypatch.setitem(
        sys.modules, "distributed", SimpleNamespace(Client=OtherDask, __version__="2")
    )
    result = run("survey", "--seeds", "1-2", "--scheduler", step)
    assert result.exit_code == 2
    assert reason in result.stderr.splitlines()[-1]
    assert "Traceback" not in result.stderr
