"""A count as players say it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from fifteentwo.engine.cards import JACK, NO_SUIT, Card, Cards
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.scoring import Combo, score_flush, total

_UNITS = (
    *("nothing", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    "nineteen",
)
_TENS = {2: "twenty", 3: "thirty", 4: "forty", 5: "fifty"}
_ALIKE = {2: "a pair", 3: "three of a kind", 4: "four of a kind"}


class Phrase(NamedTuple):
    """One part of a spoken count, such as "fifteen four", with its cards and the total so far."""

    words: str
    cards: Cards
    total: int


def number(points: int) -> str:
    tens, units = divmod(points, 10)
    if points < 20:
        return _UNITS[points]
    if tens not in _TENS:
        return str(points)
    return f"{_TENS[tens]}-{number(units)}" if units else _TENS[tens]


NUMBERS = {number(points): points for points in range(32)}
NUMBER = (
    rf"(?:\d{{1,2}}|(?:twenty|thirty)(?:[- ](?:{'|'.join(_UNITS[1:10])}))?"
    rf"|{'|'.join(reversed(_UNITS))})"
)
"""A pattern for a count or points, in figures or words."""


def phrases(combos: Sequence[Combo]) -> list[Phrase]:
    said, running = [], 0
    for combo in _pairs_together(combos):
        running += combo.points
        if combo.kind == "fifteen":
            words = f"fifteen {number(running)}"
        else:
            words = f"{_name(combo)} {'is' if running > combo.points else 'for'} {number(running)}"
        said.append(Phrase(words, combo.cards, running))
    if len(said) > 1 and combos[-1].kind != "fifteen":
        said[-1] = said[-1]._replace(words=f"and {said[-1].words}")
    return said


def speak(combos: Sequence[Combo]) -> str:
    """Returns a count as it is said: "fifteen two, fifteen four, and a pair is six"."""
    return ", ".join(phrase.words for phrase in phrases(combos)) or "no score"


def near_misses(hand: Cards, starter: Card, rules: Rules, *, crib: bool) -> list[str]:
    """Returns notes on why anything that looks like a score is not one."""
    notes = []
    rule = rules.crib_flush if crib else rules.hand_flush
    suits = [card.suit for card in hand]
    if score_flush(hand, starter, "hand") and not score_flush(hand, starter, rule):
        needs = "does not count in these rules" if rule == "none" else "needs the starter too"
        notes.append(f"a {'crib ' if crib else ''}flush {needs}")
    elif rule != "none" and starter.suit != NO_SUIT and suits.count(starter.suit) == len(hand) - 1:
        notes.append(f"a flush needs every card of the {'crib' if crib else 'hand'} in one suit")
    if not rules.nobs and starter.suit != NO_SUIT and Card(JACK, starter.suit) in hand:
        notes.append("nobs does not count in these rules")
    if {12, 13, 1} <= {card.rank for card in (*hand, starter)}:
        notes.append("the ace is low, so queen, king, ace is no run")
    return notes


def _pairs_together(combos: Sequence[Combo]) -> Iterator[Combo]:
    """Merges the pairs of one rank, since players say "three of a kind", not three pairs."""
    for (kind, _), group in groupby(combos, lambda combo: (combo.kind, combo.cards[0].rank)):
        same = list(group)
        if kind == "pair" and len(same) > 1:
            # Counted from the points, since bare ranks of a kind are all the same card.
            alike = 3 if len(same) == 3 else 4
            cards = (same[0].cards[0], *(pair.cards[1] for pair in same[: alike - 1]))
            same = [Combo(kind, cards, total(same))]
        yield from same


def _name(combo: Combo) -> str:
    if combo.kind == "pair":
        return _ALIKE[len(combo.cards)]
    if combo.kind == "run":
        return f"a run of {number(len(combo.cards))}"
    return {"flush": "a flush", "nobs": "his nobs", "thirty_one": "thirty-one"}[combo.kind]
