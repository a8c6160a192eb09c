import io

import pytest

from crescent_cli.errors import Problem
from crescent_cli.terminal import problems, theme
from crescent_cli.terminal.problems import Style, print_problem, problem_text

PROBLEM = Problem("illegal-move", "no", "a.yaml", 3, 5, 1, "  - 3 -> 3", 4)


class Terminal(io.StringIO):
    def isatty(self):
        return True


def test_a_problem_shows_its_place_and_its_line():
    assert problem_text(PROBLEM).splitlines() == [
        "a.yaml:3:5: illegal-move: no",
        "   3 |   - 3 -> 3",
        "     |     ^",
    ]


def test_what_is_unknown_is_left_out():
    assert problem_text(Problem("bad-move", "no")) == "bad-move: no"
    assert (
        problem_text(Problem("bad-file", "hm", "a"), warning=True) == "a:1:1: bad-file: warning: hm"
    )


@pytest.mark.parametrize(("encoding", "indent"), [("utf-8", 4), ("ascii", 13)])
def test_the_caret_allows_for_wide_and_escaped_characters(encoding, indent):
    problem = Problem("bad-move", "no", "a", 1, 4, 1, "月♥ x", 3)
    text = problem_text(problem, Style(encoding=encoding))
    text.encode(encoding)
    assert text.splitlines()[-1] == "     | " + " " * indent + "^"


def test_users_text_cannot_drive_a_terminal_or_a_ci_log():
    nasty = "::error::x\n::error::y\x1b[2J\u202e##[error]z"
    text = problem_text(Problem("bad-file", nasty, nasty, 1, 1, None, nasty, 0))
    assert len(text.splitlines()) == 3
    assert not any(line.lstrip().startswith("::") for line in text.splitlines())
    assert not any(part in text for part in ("\x1b", "\u202e", "##["))


@pytest.mark.parametrize(
    ("stream", "no_color", "coloured"),
    [(Terminal, "", True), (Terminal, "1", False), (io.StringIO, "", False)],
)
def test_colour_is_for_terminals_that_want_it(monkeypatch, stream, no_color, coloured):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("NO_COLOR", no_color)
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    print_problem(PROBLEM, out := stream())
    assert ("\x1b[" in out.getvalue()) == coloured


@pytest.mark.parametrize("name", ["BOLD", "BAD", "GOOD", "QUIET"])
def test_the_colours_are_those_of_the_theme(name):
    assert Style(colour=True).paint("a", getattr(problems, name)) == getattr(theme, name).render(
        "a"
    )
