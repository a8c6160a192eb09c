"""Every command and flag has help, and a place in the manual."""

import re

import click
import pytest

from crescent_cli.cli.main import COMMANDS, main
from crescent_cli.solver.budget import DEFAULT_EFFORT, DEFAULT_MEMORY
from tests.helpers import ROOT, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "".join(page.read_text(encoding="utf-8") for page in PAGES[1:])


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_and_its_flags_have_help_and_are_in_the_manual(name):
    command = main.get_command(click.Context(main), name)
    assert f"crescent {name}" in command.help, "its help has no example"
    assert f"crescent {name}" in MANUAL or f"| `{name}" in MANUAL
    for option in command.params:
        if isinstance(option, click.Option):
            assert option.help, option.name
            for flag in option.opts:
                assert re.search(rf"(`|^crescent .* ){flag}[`\s]", MANUAL, re.MULTILINE), flag


def test_help_groups_the_commands_as_the_manual_does():
    tables = re.findall(r"^\| (to .*?) \| \|\n((?:\|.*\n)+)", MANUAL, re.MULTILINE)
    sections = re.findall(r"^(To .*):\n((?:  .*\n)+)", run("--help").stdout, re.MULTILINE)
    in_manual = {title: re.findall(r"^\| `([\w-]+)", rows, re.MULTILINE) for title, rows in tables}
    assert len(sections) == 3
    for title, rows in sections:
        assert [row.split()[0] for row in rows.splitlines()] == in_manual[title.lower()]
        assert "..." not in rows


def test_the_manual_states_the_defaults():
    assert f"| `--effort STATES` | {DEFAULT_EFFORT:,} |" in MANUAL
    assert f"| `--memory MB` | {DEFAULT_MEMORY} |" in MANUAL


@pytest.mark.parametrize("page", [*PAGES, ROOT / "LISEZMOI.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
            assert anchor in anchors, anchor
