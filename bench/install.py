"""The time of `pip install` from source, into a new environment, with and without compiling."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from measuring import Table

ROOT = Path(__file__).resolve().parent.parent
HOOK_FLAGS = ["--config-settings=compile=no", "--no-compile"]


def install_seconds(table, name, solver, flags=()):
    with tempfile.TemporaryDirectory() as scratch:

        def run(*command):
            return subprocess.run(command, cwd=scratch, check=True, capture_output=True, text=True)

        run("git", "clone", ROOT, "source")
        run(sys.executable, "-m", "venv", "venv")
        began, used = time.perf_counter(), sum(os.times()[2:4])
        run("venv/bin/python", "-m", "pip", "install", *flags, "./source")
        spent, used = time.perf_counter() - began, sum(os.times()[2:4]) - used
        assert f"(solver: {solver})" in run("venv/bin/crescent", "--version").stdout
        table.row(name, spent, "s", note=f"{used:.0f} s of processor time")


if __name__ == "__main__":
    table = Table()
    table.heading("pip install, by the clock, with the dependencies")
    install_seconds(table, "compiling nothing, as the hooks do", "uncompiled", HOOK_FLAGS)
    install_seconds(table, "compiling the solver", "compiled")
