"""The first release, taken from git, as a baseline. Run it with its folder as the current one."""

import io
import subprocess
import sys
import tarfile
from pathlib import Path

COMMIT = "9a6e62b"
_ROOT = Path(__file__).resolve().parent.parent
_FOLDER = _ROOT / "build" / "first-release"


def source() -> Path:
    if not (_FOLDER / "setup.py").exists():
        done = subprocess.run(["git", "archive", COMMIT], cwd=_ROOT, capture_output=True)
        if done.returncode:
            sys.exit(f"this benchmark needs a clone with commit {COMMIT} in its history")
        with tarfile.open(fileobj=io.BytesIO(done.stdout)) as archive:
            archive.extractall(_FOLDER)
    return _FOLDER


def compiled() -> Path:
    """Needs the `fit` extra, for Cython."""
    if not any(source().glob("crescent_cli/solver/wins/kernel_compiled*")):
        build = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
        subprocess.run(build, cwd=_FOLDER, check=True, stdout=subprocess.DEVNULL)
    return _FOLDER
