"""What `play` shows: a whole window on a terminal, or board after board anywhere else."""

from __future__ import annotations

from functools import partial
from itertools import groupby

from rich.console import Console
from rich.segment import Segment, Segments
from rich.text import Text

from crescent_cli.analysis.move_verdicts import MoveVerdict
from crescent_cli.formats.game import heading
from crescent_cli.sentences import plural, say
from crescent_cli.session.dialogue import Dialogue
from crescent_cli.session.game_in_play import GameInPlay
from crescent_cli.session.replies import (
    Outlook,
    Reply,
    option_label,
    outlook,
    unsaved_warning,
    where_saved,
)
from crescent_cli.session.session import Session
from crescent_cli.session.timeline import Timeline
from crescent_cli.terminal.board import board
from crescent_cli.terminal.canvas import Line
from crescent_cli.terminal.console import safe_text
from crescent_cli.terminal.guide import guide_blocks
from crescent_cli.terminal.help import command_help
from crescent_cli.terminal.scene import Scene, verdict_fact
from crescent_cli.terminal.sketches import sketch_lines
from crescent_cli.terminal.steps import steps_text
from crescent_cli.terminal.theme import BAD, BOLD, GOOD, QUIET
from crescent_cli.terminal.window import Window
from crescent_cli.typed_words import typed_form
from crescent_cli.words import joined, labelled, listed, verdict_heading

_STYLES = {"good": GOOD, "bad": BAD}
# The first that takes the fewest lines is shown.
_LEGENDS = (
    ("auto", "shuffle", "undo", "redo", "moves", "hint", "guide", "help", "quit"),
    ("auto", "shuffle", "undo", "hint", "guide", "help", "quit"),
    ("guide", "help", "quit"),
    ("help", "quit"),
)
_USUAL_LARGEST_PILE = 9


def title_of(current: GameInPlay) -> str:
    return heading(current.game) or "Crescent"


def warning_of(session: Session) -> str:
    warning = unsaved_warning(session)
    return warning and " ".join((warning, say("`save FILE` tries another file.")))


def play_frame(dialogue: Dialogue, window: Window, page: int = 0, pasted: int = 0) -> list[Line]:
    """Everything but the line on which the player types. A long reply comes in pages."""
    session, current, reply = dialogue.session, dialogue.session.current, dialogue.reply
    if dialogue.is_reading:
        way_back = say("Enter goes back to the board.")
        return window.reading(_reading(window, dialogue), page, way_back)
    prompts = _prompts(reply)
    if current.is_followed and reply.plan:
        prompts.append(
            say("`height {pile} 5` gives pile {pile} five cards.", pile=doubted[0])
            if (doubted := current.doubted)
            else say("`mend` puts a card right.")
        )
    if reply.move and not reply.plan:
        prompts.insert(0, say("Enter plays `{move}`.", move=reply.move))
    elif reply.at is not None and not reply.question:
        prompts.insert(0, say("Enter goes back to the game."))
    if pasted:
        prompts = [
            plural(
                "Mend this line, and {count} more follows. An empty line drops it.",
                "Mend this line, and {count} more follow. An empty line drops them.",
                pasted,
            )
        ]
    footer = window.paragraph(warning_of(session), BAD)
    footer += window.paragraph(" ".join(prompts)) or _legend(window)
    is_shown = session.indicator and current.position.result == "playing" and reply.at is None
    scene = Scene(
        _timeline(current, reply),
        current.move_count if reply.at is None else reply.at,
        [max(size, _USUAL_LARGEST_PILE) for size in current.timeline.largest_piles()],
        total=None if reply.at is None else current.move_count,
        more_facts=[_outlook_fact(outlook(session))] if is_shown and not current.asked else [],
        needs_move_list=False,
        marked=reply.marks,
        message=partial(_message, reply),
        page=page,
    )
    name = window.label(title_of(current), BOLD, window.width // 2)
    saving = window.label(f"  {where_saved(session)}", QUIET, window.width - name.cell_length)
    return scene.frame(window, [name, saving], footer)


def print_position(
    console: Console, current: GameInPlay, title: str | None = None, reply: Reply | None = None
) -> None:
    reply = reply or Reply()
    timeline = _timeline(current, reply)
    at = current.move_count if reply.at is None else reply.at
    position, move = timeline.position(at), timeline.move(at)
    cards = board(position, last_move=move, move_number=at, title=title, marked=reply.marks)
    console.print(cards, crop=False)  # it fits by itself
    console.print()


def print_outlook(console: Console, found: Outlook) -> None:
    name, style, _ = _outlook_fact(found)
    text = Text(say("Outlook: {verdict}", verdict=name))
    text.highlight_words([name], style or "")
    console.print(text)


def print_reading(console: Console, dialogue: Dialogue) -> None:
    blocks = _reading(_window_of(console), dialogue)
    _print_lines(console, [line for block in blocks for line in ([], *block)][1:])


def print_reply(console: Console, reply: Reply) -> None:
    for text, tone in _paragraphs(reply):
        console.print(
            Text(safe_text(text, console.encoding), _STYLES.get(tone, "")), soft_wrap=True
        )
    _print_lines(console, sketch_lines(_window_of(console), reply.sketches))
    if reply.steps_heading:
        console.print(reply.steps_heading)
    for row in steps_text(reply.steps, reply.steps_after + 1, console.width):
        console.print(row)
    if prompts := _prompts(reply):
        console.print(" ".join(prompts), soft_wrap=True)


def _timeline(current: GameInPlay, reply: Reply) -> Timeline:
    face_up = current.face_up if reply.is_face_up else None
    return Timeline(face_up.start, face_up.moves) if face_up else current.timeline


def _window_of(console: Console) -> Window:
    return Window(console.width, console.height, console.encoding)


def _print_lines(console: Console, lines: list[Line]) -> None:
    for line in lines:
        console.print(Segments([*line, Segment.line()]))


def _reading(window: Window, dialogue: Dialogue) -> list[list[Line]]:
    if dialogue.wants == "guide":
        return guide_blocks(window, dialogue.topic)
    current = dialogue.session.current
    rules, has_sight = current.position.rule_options, current.has_sight
    return [command_help(window, rules, has_sight=has_sight, is_followed=current.is_followed)]


def _outlook_fact(found: Outlook | None) -> Segment:
    if found is None or found.chance is None:
        return verdict_fact(found.verdict if found else None)
    style = BOLD if found.verdict == "unknown" else verdict_fact(found.verdict).style
    return Segment(found.label, style)


def _option_heading(option: MoveVerdict) -> str:
    return verdict_heading(option.verdict) if option.chance is None else option_label(option)


def _paragraphs(reply: Reply) -> list[tuple[str, str]]:
    """Each with its tone."""
    options = (
        labelled(heading, listed(each.move for each in group))
        for heading, group in groupby(reply.options, _option_heading)
    )
    paragraphs = [
        (joined(reply.lead, reply.file_news), ""),
        (joined(reply.head, reply.text), reply.tone),
        *((text, "") for text in (*reply.details, *options)),
    ]
    return [each for each in paragraphs if each[0]]


def _prompts(reply: Reply) -> list[str]:
    prompts = [offer.how for offer in (*reply.offers, *reply.links)]
    if reply.question:
        prompts[0] = say("{question} Type `yes` or `no`.", question=reply.question)
    if reply.plan and reply.steps:
        prompts.insert(0, say("Enter plays the first step."))
    elif reply.plan:
        prompts.insert(0, plural("Enter plays it.", "Enter plays them.", len(reply.plan)))
    if reply.asked:
        how = plural(
            "Type the card, like `JC`.", "Type a card or several: `JC 8D`.", reply.asked.left
        )
        prompts.insert(0, how)
    return prompts


def _message(reply: Reply, window: Window) -> list[Line]:
    paragraphs = (window.paragraph(text, _STYLES.get(tone)) for text, tone in _paragraphs(reply))
    lines = [line for paragraph in paragraphs for line in paragraph]
    lines += sketch_lines(window, reply.sketches)
    lines += window.paragraph(reply.steps_heading)
    return lines + window.rendered(steps_text(reply.steps, reply.steps_after + 1, window.width))


def _legend(window: Window) -> list[Line]:
    lead = ("", say("Type a move like 8C 14, or"))
    legends = [
        window.legend([lead, *((typed_form(name), "") for name in each)]) for each in _LEGENDS
    ]
    return min(legends, key=len)
