"""The conformance cases: a small game file for each rule."""

from pathlib import Path


def conformance_folder() -> Path:
    """The folder of the conformance cases that came with this package."""
    here = Path(__file__).resolve().parent
    # They are kept in deals/, from where setup.py copies them into an install.
    return here / "cases" if (here / "cases").is_dir() else here.parents[1] / "deals/conformance"
