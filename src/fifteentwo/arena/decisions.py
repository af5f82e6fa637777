"""The coach's grades for one bot in a match: what it loses in each part, and its worst moves."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from fifteentwo.arena.tally import Z_95
from fifteentwo.coach.progress.habits import is_ending
from fifteentwo.coach.review.game import grade_deal
from fifteentwo.coach.review.results import Decision, deals_in
from fifteentwo.engine.actions import Deal
from fifteentwo.engine.state import Phase, new_game
from fifteentwo.record import Record, as_seen_by, steps

WORST_KEPT = 3  # in each part


class BadMove(NamedTuple):
    decision: Decision
    game: Record

    def position(self) -> Record:
        """Returns the deal as the bot saw it, stopping just before its move."""
        earlier = list(steps(self.game))[: self.decision.step]
        first = max(n for n, step in enumerate(earlier) if isinstance(step.action, Deal))
        before = earlier[first].before
        start = new_game(before.rules, dealer=before.dealer, scores=before.scores)
        actions = self.game.actions[first : self.decision.step]
        deal = Record(self.game.players, start, actions, self.game.headers)
        return as_seen_by(deal, [self.decision.seat])


@dataclass
class PartGrades:
    """One part of the game. Losses are in the unit of the match's objective."""

    choices: int = 0
    errors: int = 0
    rounds: list[float] = field(default_factory=list)
    """The loss a game, in each round."""
    worst: list[BadMove] = field(default_factory=list)

    @property
    def loss(self) -> float:
        return fmean(self.rounds)

    @property
    def margin(self) -> float | None:
        """Half the width of the 95% interval of `loss`. One round gives none."""
        return Z_95 * stdev(self.rounds) / sqrt(len(self.rounds)) if self.rounds[1:] else None

    def add(self, other: "PartGrades") -> None:
        self.choices += other.choices
        self.errors += other.errors
        self.rounds += other.rounds
        ranked = sorted([*self.worst, *other.worst], key=lambda each: -each.decision.loss)
        self.worst = ranked[:WORST_KEPT]


class Grades:
    """A's choices, graded. Once either side is near the target, they all count as `endings`."""

    def __init__(self) -> None:
        self.parts = {name: PartGrades() for name in ("discards", "pegging", "endings")}

    def add_round(self, games: Sequence[Record], scoring: str) -> None:
        """Adds a round, in whose nth game A had side n."""
        graded = [
            (turn, game)
            for side, game in enumerate(games)
            for turn in _choices(game, side, scoring)
        ]
        for name, part in self.parts.items():
            mine = [(turn, game) for turn, game in graded if _part_of(turn) == name]
            errors = [BadMove(turn, game) for turn, game in mine if turn.is_error]
            loss = sum(turn.loss for turn, _ in mine) / len(games)
            part.add(PartGrades(len(mine), len(errors), [loss], errors))

    def add(self, other: "Grades") -> None:
        for name, part in self.parts.items():
            part.add(other.parts[name])


def _choices(game: Record, side: int, scoring: str) -> list[Decision]:
    """Returns a side's discards and cards, graded, except for those that were forced."""
    seats = [seat for seat, of in enumerate(game.start.rules.side_of) if of == side]
    deals = (grade_deal(game, number, seats, scoring) for number in deals_in(game))
    return [turn for deal in deals for turn in deal.turns if turn.options and not turn.forced]


def _part_of(decision: Decision) -> str:
    if is_ending(decision.view):
        return "endings"
    return "discards" if decision.view.phase is Phase.DISCARD else "pegging"
