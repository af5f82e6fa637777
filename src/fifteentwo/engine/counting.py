"""Counting a hand, or the cards of a play, outside any game."""

from collections.abc import Iterable
from typing import NamedTuple

from fifteentwo.engine.cards import Card, Cards, check_one_deck
from fifteentwo.engine.errors import CardError
from fifteentwo.engine.rules import STANDARD, Rules
from fifteentwo.engine.scoring import MAX_COUNT, Combos, score_hand, score_play, total
from fifteentwo.engine.text.play_parser import parse_play
from fifteentwo.engine.text.show_parser import parse_show
from fifteentwo.engine.text.speech import speak


class Count(NamedTuple):
    """What a hand scores. It prints as a player would say it."""

    hand: Cards
    starter: Card
    combos: Combos

    @property
    def points(self) -> int:
        return total(self.combos)

    def __str__(self) -> str:
        return speak(self.combos)


class Peg(NamedTuple):
    """What one card of the play scores. It prints as a player would say it."""

    card: Card
    count: int  # type: ignore[assignment]  # The field's name hides tuple.count.
    combos: Combos

    @property
    def points(self) -> int:
        return total(self.combos)

    def __str__(self) -> str:
        return speak(self.combos)


def count(cards: str | Iterable[Card], rules: Rules = STANDARD, *, crib: bool = False) -> Count:
    """Counts a hand or a crib. The last card is the starter, unless text marks another."""
    if isinstance(cards, str):
        cards, crib = parse_show(cards, rules, crib=crib)
    cards = _read(cards)
    size = rules.crib_size if crib else rules.kept
    if len(cards) != size + 1:
        raise CardError(
            f"{size + 1} cards are needed, not {len(cards)}:"
            f" a {'crib' if crib else 'hand'} of {size}, and then the starter"
        )
    return Count(cards[:-1], cards[-1], score_hand(cards[:-1], cards[-1], rules, crib=crib))


def peg(cards: str | Iterable[Card], rules: Rules = STANDARD) -> list[Peg]:
    """Scores each card of one count, without any point for a go or the last card.

    Text may hold several counts, and notes of points.
    """
    counts = parse_play(cards, rules) if isinstance(cards, str) else [_read(cards)]
    if not any(counts):
        raise CardError("there are no cards to peg")
    return [each for pile in counts for each in _peg_one_count(pile, rules)]


def _peg_one_count(cards: Cards, rules: Rules) -> list[Peg]:
    pegs, running = [], 0
    for laid, card in enumerate(cards, 1):
        running += card.pips
        if running > MAX_COUNT:
            raise CardError(
                f"{card} ({card.code}) would take the count to {running}, past {MAX_COUNT}"
            )
        pegs.append(Peg(card, running, score_play(cards[:laid], rules)))
    return pegs


def _read(cards: Iterable[Card]) -> Cards:
    cards = tuple(cards)
    check_one_deck(cards)
    return cards
