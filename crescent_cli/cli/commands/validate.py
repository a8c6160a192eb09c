"""`crescent validate`."""

from __future__ import annotations

import sys
from collections.abc import Iterator

import click

from crescent_cli.cli import options, statuses
from crescent_cli.cli.many_files import FilesCommand, files_options
from crescent_cli.errors import problem_in_flags
from crescent_cli.formats.reading.deal_settings import DealFlags
from crescent_cli.formats.reading.discovery import Found


@click.command("validate", cls=FilesCommand)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@files_options
@options.deal_options
@options.format_option("text", "json", "github", "junit")
def command(files: list[Found], strict: bool, flags: DealFlags, output_format: str) -> None:
    """Check that games are well formed and legal.

    PATH is a game file, a PySolFC save, - for standard input, or a folder, which stands for
    the .yaml and .yml files under it, hidden folders aside. The deal flags fill in what a file
    leaves out.

    \b
    Examples:
      crescent validate game.yaml
      crescent validate --strict --exclude "drafts/*" games
      crescent validate --include '*.json' logs
      crescent validate --format junit games > report.xml

    \b
    Exit status: 0 every game is valid, 1 one is not,
    2 a path cannot be read or holds no game file.
    """
    from crescent_cli.terminal.activity import FilesBar
    from crescent_cli.terminal.problems import Style
    from crescent_cli.terminal.validation_formats import report_lines, summary
    from crescent_cli.validation import Report, Totals, check_files

    totals, progress = Totals(), FilesBar()
    is_text, shares_the_screen = output_format == "text", sys.stdout.isatty()

    def reports() -> Iterator[Report]:
        for report in totals.count(check_files(files, flags, strict)):
            if not report.checked and output_format in ("json", "junit"):
                progress.hide()  # These go to a file, which would hide why the run failed.
                statuses.report_error(f"{report.path}: {report.problems[0].message}")
            report.problems = tuple(map(problem_in_flags, report.problems))
            yield report
            progress.show(totals.files + totals.unchecked, len(files), totals.games)

    with progress:
        for line in report_lines(output_format, reports(), Style.of(sys.stdout)):
            if shares_the_screen:
                progress.hide()
            print(line)
    sys.stdout.flush()
    stream = sys.stdout if is_text else sys.stderr
    print(summary(totals, Style.of(stream)), file=stream)
    if totals.unchecked or totals.invalid:
        click.get_current_context().exit(statuses.USAGE if totals.unchecked else statuses.FAULTY)
