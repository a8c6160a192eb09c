"""One sitting at a game: commands in, events out, and every change handed to a store."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Literal, Protocol

from crescent_cli.errors import MoveError
from crescent_cli.formats.game import Game
from crescent_cli.game.moves import Move
from crescent_cli.session import commands, events
from crescent_cli.session.adviser import Advice, Adviser
from crescent_cli.session.auto import foundation_run
from crescent_cli.session.timeline import Timeline
from crescent_cli.solver.budget import Budget


class Store(Protocol):
    def save(self, game: Game) -> Game:
        """Keep the game, never raising, and return the one to go on from."""


class Session:
    """Nothing here waits for the solver unless told to. Use it from one thread at a time."""

    def __init__(
        self,
        game: Game,
        store: Store | None = None,
        budget: Budget | None = None,
        *,
        indicator: bool = False,
    ) -> None:
        self.game, self.store, self.indicator = game, store, indicator
        self.timeline = Timeline(game.start, game.moves)
        self.position = game.position()
        self.pending: commands.Command | None = None
        """The command whose answer is being searched for."""
        self.outlook: Advice | None = None
        """The indicator's answer; None while it is off or searching."""
        self.on_ready: Callable[[], None] = lambda: None
        """Called, from another thread, when `poll` may have something new."""
        self._adviser = Adviser(budget or Budget.of(), lambda: self.on_ready())
        self._turn_sizes = [1] * game.move_count
        self._undone: list[Sequence[Move]] = []

    def do(self, command: commands.Command) -> list[events.Event]:
        """Obey a command, and drop the one that was pending."""
        self.pending = None
        return [*self._obey(command), *self.poll()]

    def poll(self, *, wait: bool = False) -> list[events.Event]:
        """What the searches have found since the last call."""
        if self.position.result != "playing" or not (self.indicator or self.pending):
            self._adviser.call_off()
            return []
        advice = self._adviser.ask(self.position, wait=wait)
        found: list[events.Event] = []
        if advice and self.pending:
            self.pending = None
            found.append(events.Hinted(advice))
        if advice and self.indicator and advice != self.outlook:
            self.outlook = advice
            found.append(events.Outlook(advice))
        return found

    def close(self) -> None:
        self._adviser.close()

    def _obey(self, command: commands.Command) -> list[events.Event]:
        match command:
            case commands.Play(written):
                trial = self.position.copy()
                try:
                    return [self._take_turn([trial.play(move) for move in written], "player")]
                except MoveError as error:
                    return [events.Refused(error)]
            case commands.Auto():
                run = foundation_run(self.position)
                return [self._take_turn(run, "auto") if run else events.Declined("nothing-fits")]
            case commands.Undo(turns):
                return [self._undo(turns)]
            case commands.Redo(turns):
                return [self._redo(turns)]
            case commands.Indicator(on):
                self.indicator, self.outlook = on, None
                return [events.IndicatorSet(on)]
        if self.position.result != "playing":
            return [events.Declined("game-over")]
        self.pending = command
        return []

    def _take_turn(self, moves: Sequence[Move], by: Literal["player", "auto"]) -> events.Event:
        if self._undone and self._undone.pop() != moves:
            self._undone.clear()
        self._play([moves])
        return events.Played(tuple(moves), by)

    def _play(self, turns: list[Sequence[Move]]) -> None:
        before = self.position
        for turn in turns:
            for move in turn:
                self.timeline.append(move)
            self._turn_sizes.append(len(turn))
        self._changed()
        self._adviser.moved(before, self.position)

    def _undo(self, turns: int) -> events.Event:
        moves = self.timeline.moves
        if not moves:
            return events.Declined("nothing-to-undo")
        kept = len(moves)
        for _ in range(min(turns, len(self._turn_sizes))):
            size = self._turn_sizes.pop()
            kept -= size
            self._undone.append(moves[kept : kept + size])
        taken = tuple(moves[kept:])
        self.timeline.truncate(kept)
        self._changed()
        return events.TookBack(taken)

    def _redo(self, turns: int) -> events.Event:
        if not self._undone:
            return events.Declined("nothing-to-redo")
        before = len(self.timeline.moves)
        self._play([self._undone.pop() for _ in range(min(turns, len(self._undone)))])
        return events.Played(tuple(self.timeline.moves[before:]), "redo")

    def _changed(self) -> None:
        self.position, self.outlook = self.timeline.position(len(self.timeline.moves)), None
        self.game = self.game.replace(moves=self.timeline.moves)
        if self.store:
            self.game = self.store.save(self.game)
