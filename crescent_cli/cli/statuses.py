"""Exit statuses, and which exception leads to which. Left alone, click would make them all 1."""

from __future__ import annotations

import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click
from click.exceptions import Exit

from crescent_cli.cli.output import in_flags, problem_in_flags
from crescent_cli.errors import CrescentError, WhichGameError, printable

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
    except BrokenPipeError:
        _discard_output(1, 2)
        raise Exit(CLOSED_PIPE) from None
    finally:
        with suppress(OSError):
            sys.stderr.flush()


@contextmanager
def _explained_errors() -> Iterator[None]:
    try:
        yield
    except (Exit, BrokenPipeError):
        raise
    except click.ClickException as error:
        error.show()
        raise Exit(USAGE) from None
    except (KeyboardInterrupt, click.Abort):
        click.echo("\nInterrupted.", err=True)
        raise Exit(INTERRUPTED) from None
    except WhichGameError as error:
        report_error(f"{error.problem.path}: {in_flags(error.problem.message)}")
        raise Exit(USAGE) from None
    except CrescentError as error:
        from crescent_cli.render.terminal.problems import print_problem

        print_problem(problem_in_flags(error.problem), sys.stderr)
        raise Exit(FAULTY) from None
    except OSError as error:
        report_error(describe_os_error(error))
        if error.filename is None:
            _discard_output(1)
        raise Exit(USAGE) from None
    except Exception:
        import traceback

        traceback.print_exc()
        report_error("this is a bug in crescent; please report it, with the lines above")
        raise Exit(BUG) from None


def describe_os_error(error: OSError) -> str:
    reason = in_flags(error.strerror or str(error))
    return reason if error.filename is None else f"{error.filename}: {reason}"


def report_error(message: str) -> None:
    click.echo(f"Error: {printable(message)}", err=True)


def _report_warning(message: Warning | str, *place: object, **details: object) -> None:
    click.echo(f"Warning: {printable(str(message))}", err=True)


def _discard_output(*descriptors: int) -> None:
    """Python flushes its streams once more on exit, and would complain of what is left."""
    if sys.stdout is sys.__stdout__:
        for descriptor in descriptors:
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
