"""What `check-engine` starts from: a small game file for each rule, and its defaults.

This is apart from the check itself so that `--help` need not load that.
"""

from pathlib import Path

DEFAULT_GAMES = 15
DEFAULT_TIMEOUT = 10.0


def conformance_folder() -> Path:
    """The folder of the conformance cases that came with this package."""
    here = Path(__file__).resolve().parent
    # They are kept in deals/, from where setup.py copies them into an install.
    return here / "cases" if (here / "cases").is_dir() else here.parents[1] / "deals/conformance"
