"""The time of `pip install` from source, into a new environment, against the first release."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import first_release
from measuring import Table

ROOT = Path(__file__).resolve().parent.parent
HOOK_FLAGS = ["--config-settings=compile=no", "--no-compile"]


def install_seconds(commit, solver, flags=()):
    with tempfile.TemporaryDirectory() as scratch:

        def run(*command):
            return subprocess.run(command, cwd=scratch, check=True, capture_output=True, text=True)

        run("git", "clone", ROOT, "source")
        run("git", "-C", "source", "checkout", commit)
        run(sys.executable, "-m", "venv", "venv")
        began = time.perf_counter()
        run("venv/bin/python", "-m", "pip", "install", *flags, "./source")
        spent = time.perf_counter() - began
        assert f"(solver: {solver})" in run("venv/bin/crescent", "--version").stdout
        return spent


if __name__ == "__main__":
    table = Table()
    table.heading("pip install, by the clock, with the dependencies")
    hook = min(install_seconds("HEAD", "uncompiled", HOOK_FLAGS) for _ in range(2))  # fills caches
    table.row("compiling nothing, as the pre-commit hook does", hook, "s")
    before, now = (install_seconds(commit, "compiled") for commit in (first_release.COMMIT, "HEAD"))
    table.row("the first release", before, "s")
    table.row("this commit", now, "s")
    table.row("against the first release", now / before, "x", at_most=0.5)
    sys.exit(bool(table.missed))
