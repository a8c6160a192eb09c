"""A pool of workers on a Dask cluster."""

from __future__ import annotations

import errno
import logging
import warnings
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import partial
from types import ModuleType
from typing import Any

from crescent_cli.analysis.extras import require
from crescent_cli.analysis.surveys.dispatch import BATCHES_PER_WORKER, Pool, run_batch
from crescent_cli.analysis.surveys.tasks import SurveySettings
from crescent_cli.sentences import say
from crescent_cli.words import listing

_log = logging.getLogger("crescent_cli")

_CONNECT_SECONDS = 10


def require_dask() -> ModuleType:
    return require("distributed", "dask", say("A survey on a Dask cluster"))


@contextmanager
def cluster_pool(settings: SurveySettings, address: str) -> Iterator[Pool]:
    distributed = require_dask()
    with _client_kept_quiet(), _connect(distributed, address) as client:
        mismatch = ""
        try:
            if mismatch := _mismatch(client.get_versions()):
                _log.warning(say("Dask may fail, since {mismatch}.", mismatch=mismatch))
            threads = sum(client.nthreads().values())
            if not threads:
                _log.warning(say("The scheduler has no workers yet; waiting for one."))
            # Workers may join later, so even a small cluster is handed many batches.
            width = BATCHES_PER_WORKER * max(threads, 32)
            # Not `get_executor`: a future of that never ends if its result cannot be fetched.
            submit = partial(client.submit, run_batch, settings, pure=False)
            yield Pool(submit, width, (distributed.KilledWorker,))
        except Exception as error:
            # Dask passes a worker's ImportError on only as text.
            if "No module named 'crescent_cli" in f"{error} {error.__cause__}":
                reason = say(
                    "the scheduler and every worker need this crescent, {version}",
                    version=settings.version,
                )
            elif mismatch and not isinstance(error, OSError):
                reason = say(
                    "Dask failed, and {mismatch}; install one version everywhere", mismatch=mismatch
                )
            elif isinstance(error, CancelledError) or client.status != "running":
                reason = say("the scheduler went away, or cancelled the work")
            else:
                raise
            raise ConnectionError(errno.ECONNABORTED, reason, address) from None


def _connect(distributed: ModuleType, address: str) -> Any:
    # Made in two steps: a client that failed to start would hang when it is collected.
    client = distributed.Client.__new__(distributed.Client)
    try:
        client.__init__(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        reason = say("cannot reach a Dask scheduler there ({error})", error=error)
    except Exception as error:
        reason = say(
            "the scheduler does not understand Dask {version} ({error}); "
            "install one version everywhere",
            version=distributed.__version__,
            error=error,
        )
    else:
        return client
    client.status = "closed"
    raise ConnectionError(errno.ECONNREFUSED, reason, address)


def _mismatch(versions: dict[str, Any]) -> str:
    nodes = [versions["client"], versions["scheduler"], *versions["workers"].values()]
    ours, *theirs = (str(node.get("packages", {}).get("distributed")) for node in nodes if node)
    others = sorted(set(theirs) - {ours})
    if not others:
        return ""
    return say(
        "the cluster has Dask {theirs} and this has {ours}",
        theirs=listing(others, "and"),
        ours=ours,
    )


@contextmanager
def _client_kept_quiet() -> Iterator[None]:
    """It would log tracebacks, and warn with tables, of what we say in a line."""
    logger = logging.getLogger("distributed.client")
    was_disabled, logger.disabled = logger.disabled, True
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Mismatched versions")
            yield
    finally:
        logger.disabled = was_disabled
