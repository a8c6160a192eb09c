"""`certify`: a proof of loss that the checker accepts."""

from __future__ import annotations

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from crescent_cli import checker
from crescent_cli.game.position import Position
from crescent_cli.native.meter import Meter
from crescent_cli.solver.budget import Budget
from crescent_cli.solver.evidence.claims import (
    Inquiry,
    has_suit_games,
    is_stopped,
    questions,
    with_walls,
)
from crescent_cli.solver.evidence.findings import engine_position, plain, position_json
from crescent_cli.solver.proofs.examiner import Examiner
from crescent_cli.solver.searcher import Searcher
from crescent_cli.words import say

# States for refuting the start, states for each position after it, and the checker's steps for
# walking to those. The cheapest come first, so that a certificate is as small as it can be.
_ATTEMPTS = (
    (16_000, 1000, 4000),
    (16_000, 1000, 60_000),
    (250_000, 16_000, 60_000),
    (16_000, 4000, checker.MOST_WORK),
    (64_000_000, 0, 10),
    (16_000, 64_000, checker.MOST_WORK),
)
_LEAST_EFFORT = 64_000
_LARGEST_SEARCH = 1 << 16  # of one suit; the checker could not repeat a larger one
_STATES_PER_EFFORT = 8  # a proof has to be found again, and then made small
_ROOM_FOR_A_SURVEY_LINE = 1000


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


class _Work(checker.Work):
    """The checker's count of steps, which also ends when the search is stopped."""

    def __init__(self, meter: Meter, most: int = checker.MOST_WORK) -> None:
        super().__init__(most)
        self._meter = meter

    def spend(self, steps: int) -> None:
        checker.require(not is_stopped(self._meter), say("stopped"))
        super().spend(steps)


class _ProofSearch:
    def __init__(self, position: Position, meter: Meter, budget: Budget) -> None:
        self._position = position
        self._start = plain(position)
        self._meter = meter
        self._most_states = _STATES_PER_EFFORT * max(budget.states, _LEAST_EFFORT)

    def proof(self) -> dict[str, Any] | None:
        if checker.arguments_hold(self._start) and checker.has_no_ending_order(self._start):
            return {"kind": "ending-order"}
        self._examiner = Examiner(self._position, self._meter)
        for first, later, steps in _ATTEMPTS:
            with suppress(checker.Refused):
                proof = self._attempt(first, later, _Work(self._meter, steps))
                checker.check_proof(self._start, proof, _Work(self._meter))
                return proof
        return None

    def _attempt(self, first: int, later: int, work: checker.Work) -> dict[str, Any]:
        """Refutes the start, or else all that it leads to."""
        refuted: dict[str, list[int]] = {}
        tried: dict[checker.Position, str] = {}

        def is_refuted(number: int, position: checker.Position) -> bool:
            checker.require(not self._is_over(), say("out of effort"))
            if (outline := _outline(position)) not in tried:
                steps = self._steps(position, first if number == 1 else later)
                tried[outline] = json.dumps(steps) if steps else ""
            if tried[outline]:
                refuted.setdefault(tried[outline], []).append(number)
            return bool(tried[outline])

        size = checker.walk(self._start, is_refuted, work)
        groups = [{"steps": json.loads(steps), "at": at} for steps, at in refuted.items()]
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
