"""What can be done in a game. Dealing and cutting are actions too, so a game is a list of them."""

from dataclasses import dataclass

from fifteentwo.engine.cards import Card, Cards
from fifteentwo.engine.events import Award


@dataclass(frozen=True, slots=True)
class CutForDeal:
    """Each seat cuts a card. The low card deals, and after a tie everyone cuts again."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class Deal:
    """Each seat's cards, and those that the deck gives the crib.

    `crib` may also name cards that were thrown unseen and were revealed in the show.
    """

    hands: tuple[Cards, ...]
    crib: Cards = ()


@dataclass(frozen=True, slots=True)
class TurnStarter:
    """`depth` is the number of cards lifted, when pone cuts by hand."""

    card: Card
    depth: int | None = None


@dataclass(frozen=True, slots=True)
class Discard:
    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Go:
    """A seat with unseen cards cannot play. For any other seat, the engine says go itself."""

    seat: int


@dataclass(frozen=True, slots=True)
class Claim:
    seat: int
    points: int


@dataclass(frozen=True, slots=True)
class Muggins:
    """An opponent's answer to a claim: a call, or a pass."""

    seat: int
    call: bool


@dataclass(frozen=True, slots=True)
class Resign:
    seat: int


@dataclass(frozen=True, slots=True)
class Skip:
    """Goes on to the next deal at these scores, past whatever a record from memory leaves out.

    A score at the target ends the game. Lower scores reopen a game that seemed to be won.
    """

    scores: tuple[int, ...]
    dealer: int
    estimated: bool = False
    awards: tuple[Award, ...] = ()
    """The hands and crib that were skipped but whose points are known. `scores` includes them."""


ChanceAction = CutForDeal | Deal | TurnStarter
Move = Discard | Play | Go | Claim | Muggins | Resign
Action = ChanceAction | Move | Skip


def cards_of(move: Move) -> Cards:
    """Returns the cards that a move throws or plays, sorted. Any other move has none."""
    if isinstance(move, Discard):
        return tuple(sorted(move.cards))
    return (move.card,) if isinstance(move, Play) else ()
