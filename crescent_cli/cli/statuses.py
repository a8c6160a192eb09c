"""Exit statuses, and which exception leads to which. Left alone, click would make them all 1."""

from __future__ import annotations

import errno
import io
import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click
from click.exceptions import Exit

from crescent_cli.errors import (
    CrescentError,
    WhichGameError,
    describe_os_error,
    printable,
    problem_in_flags,
)
from crescent_cli.sentences import in_flags, say

OK = 0
FAULTY = 1
USAGE = 2
UNKNOWN = 3
UNWINNABLE = 4
BUG = 70
INTERRUPTED = 130
CLOSED_PIPE = 141


@contextmanager
def exit_statuses() -> Iterator[None]:
    try:
        with _explained_errors(), warnings.catch_warnings():
            warnings.showwarning = _report_warning
            try:
                yield
            finally:
                # A closed pipe or a full disk must show here, not while Python shuts down.
                sys.stdout.flush()
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        _discard_output(1, 2)
        raise Exit(CLOSED_PIPE) from None
    finally:
        with suppress(OSError):
            sys.stderr.flush()


@contextmanager
def _explained_errors() -> Iterator[None]:
    try:
        yield
    except Exit:
        raise
    except click.ClickException as error:
        _report_usage(error)
        raise Exit(USAGE) from None
    except (KeyboardInterrupt, click.Abort):
        click.echo(err=True)
        click.echo(say("Interrupted."), err=True)
        raise Exit(INTERRUPTED) from None
    except WhichGameError as error:
        report_error(f"{error.problem.path}: {in_flags(error.problem.message)}")
        raise Exit(USAGE) from None
    except CrescentError as error:
        from crescent_cli.terminal.problems import print_problem

        print_problem(problem_in_flags(error.problem))
        raise Exit(FAULTY) from None
    except OSError as error:
        if _is_closed_pipe(error):
            raise
        report_error(describe_os_error(error))
        if error.filename is None:
            _discard_output(1)
        raise Exit(USAGE) from None
    except Exception as error:
        if _is_out_of_memory(error):
            report_error(
                say("out of memory: free some, raise the limit (ulimit -v), or lower --memory")
            )
            raise Exit(USAGE) from None
        import traceback

        traceback.print_exc()
        report_error(say("this is a bug in crescent; please report it, with the lines above"))
        raise Exit(BUG) from None


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls a write to one an invalid argument."""
    is_invalid = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and is_invalid)


def _is_out_of_memory(error: Exception) -> bool:
    if isinstance(error, MemoryError):
        return True
    # Python has no types for these two, so their words are all there is to go by.
    signs = ("can't start new thread", "failed to map segment")
    return isinstance(error, RuntimeError | ImportError) and any(x in str(error) for x in signs)


def _report_usage(error: click.ClickException) -> None:
    """click repeats arguments as they came, escape sequences and all."""
    text = io.StringIO()
    error.show(text)
    for line in text.getvalue().removesuffix("\n").split("\n"):
        click.echo(printable(line), err=True)


def report_error(message: str) -> None:
    click.echo(say("Error: {message}", message=printable(message)), err=True)


def _report_warning(message: Warning | str, *place: object, **details: object) -> None:
    click.echo(say("Warning: {message}", message=printable(str(message))), err=True)


def _discard_output(*descriptors: int) -> None:
    """Python flushes its streams once more on exit, and would complain of what is left."""
    if sys.stdout is sys.__stdout__:
        for descriptor in descriptors:
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
