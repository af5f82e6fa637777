"""A graded move in the form that daily deals and challenges store and show."""

from typing import Self

from msgspec import Struct, field

from fifteentwo.coach.review.decision_words import describe_move
from fifteentwo.coach.review.results import Decision, GradedDeal
from fifteentwo.engine.actions import Discard, cards_of
from fifteentwo.engine.cards import codes
from fifteentwo.strategy.objectives_and_grades import ERROR_GRADES


class Choice(Struct, frozen=True):
    """A graded move. It is stored with a day's deal, so its keys are fixed."""

    is_throw: bool = field(name="throw")
    pile: list[str] = field(name="pile")
    hand: list[str] = field(name="hand")
    cards: list[str] = field(name="cards")
    did: str = field(name="did")
    """Such as "threw 5♥ K♣"."""
    best: str = field(name="best")
    """The best move, in the same words."""
    grade: str = field(name="grade")
    why: str = field(name="why")

    @classmethod
    def of(cls, turn: Decision) -> Self:
        return cls(
            is_throw=isinstance(turn.move, Discard),
            pile=codes(turn.view.pegging.pile),
            hand=codes(turn.view.hand),
            cards=codes(cards_of(turn.move)),
            did=describe_move(turn.move),
            best=describe_move(turn.best),
            grade=turn.grade,
            why=turn.why,
        )

    @property
    def is_error(self) -> bool:
        return self.grade in ERROR_GRADES


def choices_in(deal: GradedDeal) -> list[Choice]:
    """Returns the deal's graded moves, less any that were forced."""
    return [Choice.of(turn) for turn in deal.turns if not turn.forced]
