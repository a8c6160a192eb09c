import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import run


@pytest.mark.parametrize("shell", ["zsh", "fish"])
def test_each_shell_has_a_script(shell):
    assert f"_CRESCENT_COMPLETE={shell}_complete" in run("completion", shell).stdout


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("bash"), reason="needs bash 4.4")
@pytest.mark.parametrize(
    ("typed", "offered"),
    [("val", "validate"), ("validate --format j", "json junit"), ("deal --mode e", "easy")],
)
def test_bash_completes(typed, offered):
    script = f"""
        eval "$(crescent completion bash)"
        COMP_WORDS=(crescent {typed}) COMP_CWORD={len(typed.split())}
        _crescent_completion crescent
        echo "${{COMPREPLY[@]}}"
    """
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["bash", "-c", script], capture_output=True, text=True, env=os.environ | {"PATH": path}
    )
    assert done.stdout.strip() == offered
