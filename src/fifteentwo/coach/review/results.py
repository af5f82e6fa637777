"""What a review returns. These are plain data, which a server holds without NumPy."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from fifteentwo.coach.explain import skunks
from fifteentwo.engine.actions import Deal, Move, cards_of
from fifteentwo.engine.cards import Cards
from fifteentwo.engine.state import Phase
from fifteentwo.engine.view import View
from fifteentwo.record import Record
from fifteentwo.strategy.objectives_and_grades import BY_SCORING, ERROR_GRADES, POINTS, Objective
from fifteentwo.strategy.option import Option


@dataclass(frozen=True, slots=True)
class Decision:
    """One move, graded only on what its `view` shows."""

    step: int
    """Its index in the record's actions."""
    view: View
    move: Move
    best: Move
    loss: float
    in_points: bool
    """Whether `loss` is in points, and not a chance of winning."""
    options: Sequence[Option] = ()
    """As `advise` ranks them. A claim or a call has none."""
    why: str = ""
    """The reason for the grade, addressed to the player."""
    scoring: str = "wins"
    """Under `acc` or `home`, `loss` is in game points, unless it is `in_points`."""

    @property
    def seat(self) -> int:
        return self.view.seat

    @property
    def grade(self) -> str:
        return objective_of(self).grade(self.loss)

    @property
    def is_error(self) -> bool:
        return self.grade in ERROR_GRADES

    @property
    def forced(self) -> bool:
        """Whether there was no real choice, because every playable card had the same rank."""
        ranks = {option.cards[0].rank for option in self.options}
        return self.view.phase is Phase.PLAY and len(ranks) == 1 and not self.loss

    @property
    def skunk_at_stake(self) -> bool:
        """Whether my side and another are racing, one to the target and one to a skunk line."""
        return skunks.at_stake(self.view)


@dataclass(frozen=True, slots=True)
class GradedDeal:
    """One deal's part of a review's `turns` and `unseen`."""

    turns: Sequence[Decision]
    unseen: frozenset[int]


@dataclass(frozen=True, slots=True)
class Ledger:
    """One side's game: `start - error + their_error + finish + luck` is `result`."""

    start: float
    error: float
    their_error: float
    """With several other sides, their average."""
    finish: float
    """A correction in points, which is 0 in any other review.

    Near the target, a loss includes an allowance for the chance of getting out first. This cancels
    those allowances, so that `luck` is made of real points.
    """
    deals: float
    """The luck of the cards dealt."""
    starters: float
    """The luck of the starters."""
    result: float
    """1 for a win, 0 for a loss, or the chance where play stopped. In points, the final lead.

    In game points, those won less those lost, or their mean where play stopped.
    """

    @property
    def luck(self) -> float:
        return self.result - (self.start - self.error + self.their_error + self.finish)

    @property
    def rest(self) -> float:
        """The luck of the crib and the play: all that `deals` and `starters` leave."""
        return self.luck - self.deals - self.starters


@dataclass(frozen=True, slots=True)
class Review:
    """A game's graded moves, and a ledger for each side."""

    record: Record
    in_points: bool
    """Whether every figure is in points, because the chance of winning is not modelled."""
    sides: Sequence[Ledger]
    turns: Sequence[Decision]
    """Each move that could be judged, forced ones too. A claim or call is here only if wrong."""
    chances: Sequence[float]
    """Side 0's chance before each deal, and last where the record stops. Empty in points."""
    unseen: frozenset[int]
    """The seats with moves that went ungraded, since their cards were not written down."""
    winner: int | None
    resigned: int | None
    scoring: str = "wins"
    """Under `acc` or `home`, losses and ledgers are in game points, unless they are `in_points`."""

    @property
    def decisions(self) -> list[Decision]:
        """The turns at which there was a real choice."""
        return [turn for turn in self.turns if not turn.forced]

    def costliest(self, seat: int, most: int = 3) -> list[Decision]:
        """Returns the seat's largest errors, the largest first."""
        return errors_by_cost(self.turns, seat)[:most]


def errors_by_cost(turns: Iterable[Decision], seat: int) -> list[Decision]:
    """Returns a seat's errors among these decisions, the largest first."""
    errors = [turn for turn in turns if turn.seat == seat and turn.is_error]
    return sorted(errors, key=lambda error: -error.loss)


def objective_of(result: Review | Decision) -> Objective:
    """Returns the objective whose unit the result's figures are in."""
    return POINTS if result.in_points else BY_SCORING[result.scoring]


def deals_in(record: Record) -> range:
    """Returns the numbers of the record's deals, from 1."""
    return range(1, 1 + sum(isinstance(action, Deal) for action in record.actions))


def option_for(options: Sequence[Option], move: Move) -> Option:
    """Returns the option that stands for a discard or a play."""
    return option_with(options, cards_of(move))


def option_with(options: Sequence[Option], cards: Cards) -> Option:
    """Returns the option that throws or plays these cards, in any order."""
    return next(option for option in options if sorted(option.cards) == sorted(cards))
