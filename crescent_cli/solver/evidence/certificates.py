"""`certify`: a proof of loss that the checker accepts."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any

from crescent_cli import checker
from crescent_cli.game.position import Position
from crescent_cli.native.meter import Meter
from crescent_cli.sentences import say
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.evidence.claims import (
    Inquiry,
    StoppableWork,
    has_suit_games,
    is_stopped,
    questions,
    with_walls,
)
from crescent_cli.solver.evidence.findings import engine_position, plain, position_json
from crescent_cli.solver.proofs.examiner import Examiner
from crescent_cli.solver.proofs.prover import Prover, Status
from crescent_cli.solver.proofs.prunings import Pruning
from crescent_cli.solver.proofs.split import SHORT_TRY
from crescent_cli.solver.searcher import Searcher

_LEAST_EFFORT = 64_000
_LARGEST_SEARCH = 1 << 16  # of one suit; the checker could not repeat a larger one
_STATES_PER_EFFORT = 8  # a proof has to be found again, and then made small
_SMALL_EXHAUSTION = 4000  # states; the checker takes some ten steps for each
_LARGE_EXHAUSTION = 1_000_000
_ROOM_FOR_A_SURVEY_LINE = 1000

Proof = dict[str, Any]


def certify(
    position: Position, searcher: Searcher, *, seed: str | None = None, dealer: str | None = None
) -> dict[str, Any] | None:
    """A certificate that the position is lost, or None if none is found within the budget.

    It names `seed` and `dealer` if they deal the position.
    """
    meter, budget = Meter(), searcher.budget
    proof = searcher.supervise(
        _ProofSearch(position, meter, budget).proof, meter, budget.time_limit
    )
    if proof is None:
        return None
    dealer = dealer or "crescent"
    is_fresh = seed is not None and checker.is_dealt_by(plain(position), seed, dealer)
    deal = {"seed": seed, "dealer": dealer} if is_fresh else {}
    line = json.dumps({"format": 1, **deal, "position": position_json(position), "proof": proof})
    if len(line) > checker.LONGEST_LINE - _ROOM_FOR_A_SURVEY_LINE:
        return None
    return checker.parse(line)  # type: ignore[no-any-return]


class _ProofSearch:
    def __init__(self, position: Position, meter: Meter, budget: Budget) -> None:
        self._position = position
        self._start = plain(position)
        self._meter = meter
        self._memory_bytes = budget.memory_bytes
        self._effort = max(budget.states, _LEAST_EFFORT)
        self._most_states = _STATES_PER_EFFORT * self._effort
        self._most_work = min(max(self._effort, checker.MOST_WORK), checker.MOST_STATED_WORK)

    def proof(self) -> Proof | None:
        if checker.arguments_hold(self._start) and checker.has_no_ending_order(self._start):
            return {"kind": "ending-order"}
        self._examiner = Examiner(self._position, self._meter)
        # Those that are quickest to check come first, each with the most steps that it may take.
        attempts: list[tuple[Callable[[], Proof], int]] = [
            (partial(self._walk, 16_000, 1000, 1000, 4000), checker.MOST_WORK),
            (partial(self._apart, _SMALL_EXHAUSTION), checker.MOST_WORK),
            (partial(self._walk, 250_000, 1000, 16_000, 60_000), checker.MOST_WORK),
            (partial(self._apart, _LARGE_EXHAUSTION), checker.MOST_STATED_WORK),
            (partial(self._walk, 64_000_000, 0, 0, 10), self._most_work),
            (partial(self._walk, 16_000, 1000, 3_000_000, checker.MOST_WORK), self._most_work),
            (partial(self._walk, 16_000, SHORT_TRY, 3_000_000, self._most_work), self._most_work),
        ]
        for attempt, most in attempts:
            with suppress(checker.Refused):
                checker.check_proof(
                    self._start, proof := attempt(), work := StoppableWork(self._meter, most)
                )
                return proof if work.spent <= checker.MOST_WORK else {**proof, "work": work.spent}
        return None

    def _apart(self, states: int) -> Proof:
        """The prover fails far sooner than the checker, so it tries first, with the same means."""
        prunings = Pruning.APART | Pruning.ENDING_ORDER
        prover = Prover(
            self._position, self._meter, memory_bytes=self._memory_bytes, prunings=prunings
        )
        is_apart = not self._start.rules & checker.FILLS
        status = is_apart and prover.run(min(states, self._effort))
        checker.require(status is Status.LOST, say("out of effort"))
        return {"kind": "suits-apart"}

    def _walk(self, first: int, before: int, after: int, steps: int) -> Proof:
        """Refutes the start, or else all that it leads to, within so many of the checker's steps.

        The rest are states: for the start, and for each position before and after a shuffle.
        """
        refuted: dict[str, list[int]] = {}
        tried: dict[checker.Position, str] = {}

        def is_refuted(number: int, position: checker.Position) -> bool:
            checker.require(not self._is_over(), say("out of effort"))
            if (outline := _outline(position)) not in tried:
                later = before if position.shuffles == self._start.shuffles else after
                found = self._steps(position, first if number == 1 else later)
                tried[outline] = json.dumps(found) if found else ""
            if tried[outline]:
                refuted.setdefault(tried[outline], []).append(number)
            return bool(tried[outline])

        size = checker.walk(self._start, is_refuted, StoppableWork(self._meter, steps))
        groups = [{"steps": json.loads(text), "at": at} for text, at in refuted.items()]
        if size == 1 and groups:
            return {"kind": "steps", "steps": groups[0]["steps"]}
        return {"kind": "closed-set", "positions": size, "refuted": groups}

    def _steps(self, position: checker.Position, states: int) -> list[dict[str, Any]] | None:
        if not has_suit_games(position):
            return None
        self._examiner.load(engine_position(position))
        claims = self._examiner.refutation(min(states, self._most_states // 2))
        if not claims or claims[0].kind not in ("suit", "gates"):
            return None
        inquiry = Inquiry(
            self._examiner, self._meter, position, self._most_states - self._meter.states
        )
        steps = []
        for claim, walls in with_walls(claims):
            loose: set[checker.Place] = set()
            for question in questions(position, claim, walls):
                if (cards := inquiry.loose_cards(question, min(states, _LARGEST_SEARCH))) is None:
                    return None
                loose |= cards
            gates = {"gates": _written(claim.gates), "deadline": claim.deadline}
            what = {**gates, "then_win": claim.must_win} if claim.gates else {"suit": claim.suit}
            steps.append({**what, "loose": _written(loose)})
        return steps

    def _is_over(self) -> bool:
        return is_stopped(self._meter) or self._meter.states >= self._most_states


def _outline(position: checker.Position) -> checker.Position:
    """The position without the runs on top of its piles, which no step reads."""
    piles = []
    for p, pile in enumerate(position.piles):
        size = len(pile)
        while size and not checker.is_fixed(position, p, size - 1):
            size -= 1
        piles.append(pile[:size])
    return position._replace(piles=tuple(piles))


def _written(places: Iterable[checker.Place]) -> list[list[int]]:
    return [[pile + 1, level + 1] for pile, level in sorted(places)]
