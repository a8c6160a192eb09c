"""What the replay viewer shows."""

from __future__ import annotations

from functools import partial
from itertools import groupby

from rich.segment import Segment

from crescent_cli.analysis.findings import blame, chances_of, review_findings
from crescent_cli.analysis.traps import TRAPS
from crescent_cli.sentences import say, shown
from crescent_cli.session.playback import Playback, before_the_loss
from crescent_cli.solver.solution import CardAt, Reason
from crescent_cli.terminal.canvas import Line
from crescent_cli.terminal.guide import guide_blocks
from crescent_cli.terminal.help import key_help
from crescent_cli.terminal.scene import Scene, verdict_fact
from crescent_cli.terminal.theme import ACCENT, BAD, BOLD, GOOD, QUIET, UNICODE
from crescent_cli.terminal.window import Window
from crescent_cli.words import percent, unusual_shuffle

_LONGEST_NOTE = 20_000


def viewer_frame(
    playback: Playback,
    window: Window,
    title: str,
    fault: str = "",
    notice: str = "",
    page: int = 0,
    is_hindsight: bool = False,
    has_hindsight: bool = False,
) -> list[Line]:
    """`fault` says why the game stops at the last move, if the next one is faulty."""
    branch, review = playback.branch, playback.review
    facts = [Segment(say("hindsight"), BOLD)] if is_hindsight else []
    if branch.choices:
        which = say(
            "variation {number} of {count}", number=branch.index + 1, count=len(branch.choices)
        )
        facts.append(Segment(which if branch.choices[1:] else say("variation"), BOLD))
    elif playback.fair_review:
        chance = percent(chances_of(playback.fair_review)[playback.number])
        facts.append(Segment(say("{chance} to win", chance=chance), BOLD))
    elif review and review.verdict_at(playback.number) != "winnable":
        facts.append(verdict_fact(review.verdict_at(playback.number)))
    scene = Scene(
        branch.timeline,
        playback.number,
        branch.largest_piles,
        playback.last,
        facts,
        marked=_marked(playback),
        message=partial(_message, playback, fault),
        page=page,
        marks={number: each.mark or "*" for number, each in branch.annotations.items()},
    )
    status = [window.label(notice, BOLD)] if notice else _strip(playback, window)
    legend = _legend(playback, window, is_hindsight, has_hindsight)
    return scene.frame(window, [window.label(title, BOLD)], [status, legend])


def viewer_help(
    playback: Playback, window: Window, page: int, has_sight: bool = False
) -> list[Line]:
    keys = key_help(window, playback.branch.timeline.position(0).rule_options, has_sight=has_sight)
    return window.reading([keys], page, say("Any key goes back."))


def viewer_guide(playback: Playback, window: Window, page: int) -> list[Line]:
    """At a mistake, its trap or habit; else all of it."""
    blocks = guide_blocks(window, playback.topic, can_type=False)
    return window.reading(blocks, page, say("Any key goes back."))


def _reason(playback: Playback) -> Reason | None:
    review = playback.review
    is_there = review and not playback.branch.choices and playback.number == review.first_unwinnable
    return review.reason if review and is_there else None


def _marked(playback: Playback) -> tuple[CardAt, ...]:
    reason = _reason(playback)
    if lesson := playback.lesson:
        return lesson.cards_after if reason else lesson.cards
    return reason.cards if reason else ()


def _message(playback: Playback, fault: str, window: Window) -> list[Line]:
    annotation, reason, branch = playback.annotation, _reason(playback), playback.branch
    move, note = branch.timeline.move(playback.number), (annotation.note or "")[:_LONGEST_NOTE]
    if annotation.mark:
        note = f"`{shown(move)} {annotation.mark}` {note}"
    paragraphs = note.splitlines()
    if playback.review and reason and not move:  # after a move, its note has the reason
        paragraphs += [str(blame(playback.review)), reason.text]
    if playback.lesson and not reason:
        paragraphs.append(before_the_loss(branch.timeline.moves[playback.number], playback.lesson))
    is_at_an_end = playback.number in (branch.first, playback.last) and not branch.choices
    if playback.fair_review and is_at_an_end:
        paragraphs.append(review_findings(playback.fair_review)[0])
    if move and move.is_shuffle:
        paragraphs.append(unusual_shuffle(branch.timeline.position(0).rule_options.options))
    lines = [line for paragraph in paragraphs for line in window.paragraph(paragraph)]
    if fault and playback.number == playback.last and not branch.choices:
        lines += window.paragraph(fault, BAD)
    return lines


def _legend(playback: Playback, window: Window, is_hindsight: bool, has_hindsight: bool) -> Line:
    """As many of the keys that matter here as fit on one line."""
    branch = playback.branch
    keys = [("← →" if window.glyphs is UNICODE else "< >", say("step"))]
    if playback.annotation.variations:
        keys.append(("v", say("variation")))
    elif playback.has_next_variation:
        keys.append(("v", say("next variation")))
    if branch.choices:
        keys.append(("b", say("back")))
    elif set(playback.mistakes) - {playback.number}:
        keys.append(("m", say("mistake")))
    if playback.topic:
        keys.append(("g", say("guide")))
    if playback.topic in TRAPS:
        keys.append(("p", say("practise")))
    if is_hindsight:
        keys.append(("H", say("as seen")))
    elif has_hindsight:
        keys.append(("H", say("hindsight")))
    play = say("pause") if playback.playing else say("play").ljust(len(say("pause")))
    keys += [("t", say("take over")), (say("space"), play)]
    keys += [("n", say("next note"))] * bool(branch.annotations)
    keys += [("s", say("next shuffle")), ("+ -", say("speed")), ("0-9", say("go to"))]
    keys += [(say("Home End"), "")]
    while len(lines := window.legend([*keys, ("?", say("keys")), ("q", say("quit"))])) > 1 and keys:
        keys.pop()
    return lines[-1]


def _strip(playback: Playback, window: Window) -> Line:
    """The game from left to right, each position drawn by its verdict or its chance, once known."""
    if playback.playing:
        state = " " + say("playing, {delay:g} s a move", delay=playback.delay)
    else:
        state = " " + say("paused, {delay:g} s a move", delay=playback.delay)
    length, glyphs = max(window.width - max(len(state), 23), 0), window.glyphs
    first, span = playback.branch.first, playback.last - playback.branch.first

    def cell_of(number: int) -> int:
        return (length - 1) * (number - first) // span if span else length - 1

    pointer = cell_of(playback.number)
    review = None if playback.branch.choices else playback.review
    fair = None if playback.branch.choices else playback.fair_review
    chances = chances_of(fair) if fair else []
    costly = {cell_of(move.number) for move in fair.costly if move.number >= first} if fair else ()

    def drawn(cell: int) -> Segment:
        if not (review or fair):
            return Segment(glyphs.bar[cell > pointer], QUIET if cell > pointer else ACCENT)
        if cell == pointer:
            return Segment(glyphs.here, ACCENT)
        reached = max(min(((cell + 1) * span - 1) // max(length - 1, 1), span), 0)
        if review is None:
            chance, top = chances[first + reached], len(glyphs.levels) - 1
            level = glyphs.levels[max(round(chance * top), 1)]
            return (
                Segment("?", BAD) if cell in costly else Segment(level, GOOD if chance else QUIET)
            )
        verdict = review.verdict_at(first + reached)
        return Segment(glyphs.verdict(verdict), verdict_fact(verdict).style)

    runs = groupby(map(drawn, range(length)))
    cells = [Segment(cell.text * len(list(run)), cell.style) for cell, run in runs]
    return [*cells, Segment(state, QUIET)]
