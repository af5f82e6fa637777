"""Cards, and how they are written."""

from collections.abc import Iterable
from typing import NamedTuple

from fifteentwo.engine.errors import CardError

ACE, JACK, KING = 1, 11, 13
RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SYMBOLS = "♣♦♥♠"
RANK_NAMES = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
NO_SUIT = 4


class Card(NamedTuple):
    """A rank from 1 (ace) to 13 (king), and a suit from 0 to 3 in the order ♣♦♥♠.

    A bare rank has `NO_SUIT`, and makes neither flush nor nobs.
    """

    rank: int
    suit: int = NO_SUIT

    @property
    def pips(self) -> int:
        """Returns what the card adds to a fifteen, or to the count."""
        return self.rank if self.rank < 10 else 10

    @property
    def number(self) -> int:
        """Returns the card's index in `DECK`, from 0 to 51."""
        return (self.rank - 1) * 4 + self.suit

    @property
    def code(self) -> str:
        """Returns the card as programs write it: `TH`."""
        return _CODES[self]

    @property
    def name(self) -> str:
        """Returns the card as it is read aloud: `10 of hearts`."""
        if self == UNSEEN:
            return "unseen card"
        rank = RANK_NAMES[self.rank - 1]
        return rank if self.suit == NO_SUIT else f"{rank} of {SUIT_NAMES[self.suit]}"

    def __repr__(self) -> str:
        return self.code[0].replace("T", "10") + SUIT_SYMBOLS[self.suit : self.suit + 1]


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(rank, suit) for rank in range(ACE, KING + 1) for suit in range(4))
UNSEEN = Card(0)
"""A card that the writer of a record did not see."""
_CODES = {
    Card(rank, suit): rank_letter + suit_letter
    for rank, rank_letter in enumerate("?" + RANKS)
    for suit, suit_letter in enumerate((*SUITS, ""))
}


def codes(cards: Iterable[Card]) -> list[str]:
    return [_CODES[card] for card in cards]


def spaced(cards: Iterable[Card]) -> str:
    """Returns the cards as people read them: `5♥ 10♣`."""
    return " ".join(map(str, cards))


def without(hand: Cards, *cards: Card) -> Cards:
    """Returns the hand less one copy of each of the cards."""
    left = list(hand)
    for card in cards:
        left.remove(card)
    return tuple(left)


def could_be(card: Card, cards: Iterable[Card]) -> Card | None:
    """Returns the one of these that is the card, or that may be since one of them has no suit."""
    alike = [each for each in cards if each.rank == card.rank]
    if card in alike:
        return card
    return next((each for each in alike if NO_SUIT in (card.suit, each.suit)), None)


def check_one_deck(cards: Iterable[Card]) -> None:
    """Raises `CardError` if the cards could not all come from one deck."""
    seen: set[Card] = set()
    copies = [0] * (KING + 1)
    for card in cards:
        if card in seen and card.suit != NO_SUIT:
            raise CardError(f"{card} ({card.code}) appears twice")
        seen.add(card)
        copies[card.rank] += 1
        if copies[card.rank] > 4 and card != UNSEEN:
            raise CardError(f"{Card(card.rank)} appears five times, and a deck has four")
