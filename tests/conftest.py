import pytest

from crescent_cli.native.loader import build_faults


def pytest_configure():
    if faults := ", ".join(build_faults()):
        raise pytest.UsageError(
            f"of the compiled modules, {faults}: `make test` builds them, "
            "and CRESCENT_UNCOMPILED=1 tests their source"
        )
