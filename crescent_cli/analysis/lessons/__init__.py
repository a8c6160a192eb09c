"""What a losing move teaches.

`diagnosis` finds its trap, and `harms` says what it destroyed. `remedies` finds the better play,
and `keeping` says what that keeps. `seen_traps` does what can be done with some cards unseen,
and `suspects` with a move that is not proved to lose.
"""

from crescent_cli.analysis.lessons.lesson import Lesson, lesson_of, trap_of
from crescent_cli.analysis.lessons.suspects import Suspect, suspect_of

__all__ = ["Lesson", "Suspect", "lesson_of", "suspect_of", "trap_of"]
