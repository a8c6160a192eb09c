"""Deal, validate, replay, solve and analyse Crescent Solitaire.

>>> position = deal(42).position()
>>> str(position.play("7C -> 8C"))
'7C 14 -> 6'

The names in `__all__`, and their members without an underscore, are the public library.
"""

from importlib import import_module

from crescent_cli.version import __version__ as __version__

# Nothing more is imported until it is used: a command pays only for what it needs.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from crescent_cli.analysis.analyze import Analysis as Analysis
    from crescent_cli.analysis.analyze import analyze as analyze
    from crescent_cli.analysis.autoplay import autoplay as autoplay
    from crescent_cli.analysis.best_try import best_try as best_try
    from crescent_cli.analysis.lessons import Lesson as Lesson
    from crescent_cli.analysis.move_verdicts import MoveVerdict as MoveVerdict
    from crescent_cli.analysis.move_verdicts import judge_moves as judge_moves
    from crescent_cli.analysis.post_mortem import PostMortem as PostMortem
    from crescent_cli.analysis.post_mortem import post_mortem as post_mortem
    from crescent_cli.analysis.puzzles import Judgement as Judgement
    from crescent_cli.analysis.puzzles import Puzzle as Puzzle
    from crescent_cli.analysis.puzzles import puzzle as puzzle
    from crescent_cli.analysis.review import Review as Review
    from crescent_cli.analysis.stats import Stats as Stats
    from crescent_cli.analysis.stats import stats as stats
    from crescent_cli.analysis.steps import LineStep as LineStep
    from crescent_cli.analysis.steps import line_steps as line_steps
    from crescent_cli.analysis.surveys.plot import plot_survey as plot_survey
    from crescent_cli.analysis.surveys.results import Survey as Survey
    from crescent_cli.analysis.surveys.results import Tally as Tally
    from crescent_cli.analysis.surveys.survey import survey as survey
    from crescent_cli.analysis.winnable import winnable_deals as winnable_deals
    from crescent_cli.errors import AmbiguousMoveError as AmbiguousMoveError
    from crescent_cli.errors import BadDealError as BadDealError
    from crescent_cli.errors import BadFileError as BadFileError
    from crescent_cli.errors import BadMoveError as BadMoveError
    from crescent_cli.errors import CrescentError as CrescentError
    from crescent_cli.errors import IllegalMoveError as IllegalMoveError
    from crescent_cli.errors import MoveError as MoveError
    from crescent_cli.errors import Problem as Problem
    from crescent_cli.formats.game import Game as Game
    from crescent_cli.formats.game import deal as deal
    from crescent_cli.formats.reading.loading import load as load
    from crescent_cli.formats.reading.loading import load_all as load_all
    from crescent_cli.formats.reading.loading import loads as loads
    from crescent_cli.formats.writing.fmt import Formatted as Formatted
    from crescent_cli.formats.writing.fmt import format_files as format_files
    from crescent_cli.game.annotations import Annotation as Annotation
    from crescent_cli.game.annotations import Variation as Variation
    from crescent_cli.game.dealing import daily_seed as daily_seed
    from crescent_cli.game.moves import SHUFFLE as SHUFFLE
    from crescent_cli.game.moves import Move as Move
    from crescent_cli.game.position import Position as Position
    from crescent_cli.languages import language as language
    from crescent_cli.programs.checking.check import EngineCheck as EngineCheck
    from crescent_cli.programs.checking.check import check_engine as check_engine
    from crescent_cli.programs.checking.program import ProgramError as ProgramError
    from crescent_cli.programs.conformance import conformance_folder as conformance_folder
    from crescent_cli.programs.engine import run_engine as run_engine
    from crescent_cli.programs.requests import engine_reply as engine_reply
    from crescent_cli.replaying import Step as Step
    from crescent_cli.replaying import check as check
    from crescent_cli.replaying import replay as replay
    from crescent_cli.solver.hints import hint as hint
    from crescent_cli.solver.solution import CardAt as CardAt
    from crescent_cli.solver.solution import Reason as Reason
    from crescent_cli.solver.solution import Solution as Solution
    from crescent_cli.solver.solve import solve as solve
    from crescent_cli.validation import Report as Report
    from crescent_cli.validation import validate as validate
    from crescent_cli.verifying import Verification as Verification
    from crescent_cli.verifying import verify as verify
    from crescent_cli.web.page import game_page as game_page
    from crescent_cli.web.page import replay_page as replay_page
    from crescent_cli.web.server import serve as serve
    from crescent_cli.web.svg import board_svg as board_svg

_EXPORTS = {
    "analysis.analyze": "Analysis analyze",
    "analysis.best_try": "best_try",
    "analysis.autoplay": "autoplay",
    "analysis.lessons": "Lesson",
    "languages": "language",
    "analysis.move_verdicts": "MoveVerdict judge_moves",
    "analysis.post_mortem": "PostMortem post_mortem",
    "analysis.puzzles": "Judgement Puzzle puzzle",
    "analysis.review": "Review",
    "analysis.stats": "Stats stats",
    "analysis.steps": "LineStep line_steps",
    "analysis.surveys.plot": "plot_survey",
    "analysis.surveys.results": "Survey Tally",
    "analysis.surveys.survey": "survey",
    "analysis.winnable": "winnable_deals",
    "errors": "AmbiguousMoveError BadDealError BadFileError BadMoveError"
    " CrescentError IllegalMoveError MoveError Problem",
    "formats.game": "Game deal",
    "formats.reading.loading": "load load_all loads",
    "formats.writing.fmt": "Formatted format_files",
    "game.annotations": "Annotation Variation",
    "game.dealing": "daily_seed",
    "game.moves": "Move SHUFFLE",
    "game.position": "Position",
    "programs.checking.check": "EngineCheck check_engine",
    "programs.checking.program": "ProgramError",
    "programs.conformance": "conformance_folder",
    "programs.engine": "run_engine",
    "programs.requests": "engine_reply",
    "replaying": "Step check replay",
    "solver.hints": "hint",
    "solver.solution": "CardAt Reason Solution",
    "solver.solve": "solve",
    "validation": "Report validate",
    "verifying": "Verification verify",
    "web.page": "game_page replay_page",
    "web.server": "serve",
    "web.svg": "board_svg",
}

if not TYPE_CHECKING:
    _MODULES = {name: module for module, names in _EXPORTS.items() for name in names.split()}
    __all__ = sorted(_MODULES)

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
