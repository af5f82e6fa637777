"""A graded move in the form that daily deals and challenges store and show."""

from typing import Self

from msgspec import Struct, field

from fifteentwo.coach.review.results import Decision, GradedDeal
from fifteentwo.engine.actions import Claim, Discard, Move, Muggins, Play, cards_of
from fifteentwo.engine.cards import codes, spaced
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
            did=move_in_words(turn.move),
            best=move_in_words(turn.best),
            grade=turn.grade,
            why=turn.why,
        )

    @property
    def is_error(self) -> bool:
        return self.grade in ERROR_GRADES


def choices_in(deal: GradedDeal) -> list[Choice]:
    """Returns the deal's graded moves, less any that were forced."""
    return [Choice.of(turn) for turn in deal.turns if not turn.forced]


def move_in_words(move: Move) -> str:
    """Returns a move in the past tense, as `Choice.did` has it."""
    match move:
        case Discard():
            return f"threw {spaced(cards_of(move))}"
        case Play(card=card):
            return f"played {card}"
        case Claim(points=points):
            return f"claimed {points}"
        case Muggins(call=call):
            return "called muggins" if call else "let the count stand"
    return "resigned"
