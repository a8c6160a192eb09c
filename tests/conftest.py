import os
import signal

import pytest

from crescent_cli.native.loader import build_faults

# A background job ignores SIGINT, and would hand that on to the commands under test.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Whatever the machine's locale, here and in the commands that are started.
os.environ["CRESCENT_LANG"] = "en"


def pytest_configure():
    if faults := ", ".join(build_faults()):
        raise pytest.UsageError(
            f"of the compiled modules, {faults}: `make test` builds them, "
            "and CRESCENT_UNCOMPILED=1 tests their source"
        )
