"""Scores millions of hands at once. Importing this imports Numba."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fifteentwo.engine.cards import DECK, JACK, Card
from fifteentwo.engine.errors import CardError
from fifteentwo.engine.rules import STANDARD, Rules
from fifteentwo.engine.scoring import score_flush, total
from fifteentwo.strategy.compiling import as_int, compiled, inlined
from fifteentwo.strategy.hand_tables import Ints, rank_table

_CLUBS = sum(1 << card.number for card in DECK if card.suit == 0)
_JACK_OF_CLUBS = Card(JACK, 0).number


class ShowTable(NamedTuple):
    """What the engine's scorer gives for a hand, or for a crib, under some rules."""

    by_ranks: Ints  # by the ranks of the cards and the starter, as a number in base 13
    flush: int
    flush_with_starter: int
    nobs: int


def show_table_for(rules: Rules, *, crib: bool) -> ShowTable:
    size, rule = (rules.crib_size, rules.crib_flush) if crib else (rules.kept, rules.hand_flush)
    clubs = DECK[: 4 * size : 4]
    unmatched, matched = (total(score_flush(clubs, Card(JACK, suit), rule)) for suit in (1, 0))
    return ShowTable(rank_table(size + 1).ravel(), unmatched, matched, rules.nobs)


def score_hands(
    cards: ArrayLike, rules: Rules = STANDARD, *, crib: bool = False
) -> NDArray[np.uint8]:
    """Returns the points of each hand or crib. The last axis is the cards and then the starter.

    A card is its `Card.number`, from 0 (A♣) to 51 (K♠).
    """
    size = rules.crib_size if crib else rules.kept
    numbers = _as_numbers(cards, size)
    rows = np.ascontiguousarray(numbers.reshape(-1, size + 1), numbers.dtype.newbyteorder("="))
    points = np.empty(len(rows), np.uint8)
    bad = _score(rows, tuple(range(size)), show_table_for(rules, crib=crib), points)
    if bad >= 0:
        raise CardError(f"hand {bad} is {rows[bad].tolist()}: cards are 0 to 51, and all different")
    return points.reshape(numbers.shape[:-1])


def _as_numbers(cards: ArrayLike, size: int) -> Ints:
    try:
        numbers = np.asarray(cards)
    except ValueError:
        raise CardError("the hands are not all of one size") from None
    if numbers.shape[-1:] != (size + 1,):
        raise CardError(
            f"the last axis must hold {size} cards and the starter; the shape is {numbers.shape}"
        )
    if numbers.dtype.kind not in "iu":
        raise CardError(f"cards must be whole numbers from 0 to 51, not {numbers.dtype}")
    return numbers


@compiled
def _score(rows: Ints, places: tuple[int, ...], table: ShowTable, points: Ints) -> int:
    """Fills `points`. Returns the first row that is not a valid hand, or -1 if there is none.

    `places` is a tuple so that its length is known when compiling, which unrolls the inner loop.
    """
    for row in range(len(rows)):
        starter = as_int(rows[row, len(places)])
        bad, ranks, hand = not 0 <= starter < 52, 0, 0
        for place in range(len(places)):
            card = as_int(rows[row, place])
            bit = 1 << (card & 63)
            bad |= (card < 0) | (card >= 52) | (card == starter) | (hand & bit != 0)
            ranks, hand = ranks * 13 + (card >> 2), hand | bit
        if bad:
            return row
        points[row] = show_points(table, hand, ranks, as_int(rows[row, 0]) & 3, starter)
    return -1


@inlined
def show_points(table: ShowTable, hand: int, ranks: int, suit: int, starter: int) -> int:
    """Returns a hand's points, from a bit for each card, its ranks in base 13, and any one suit."""
    points = as_int(table.by_ranks[ranks * 13 + (starter >> 2)])
    points += table.nobs * (hand >> (_JACK_OF_CLUBS + (starter & 3)) & 1)
    if hand & ~(_CLUBS << suit) == 0:
        points += table.flush_with_starter if starter & 3 == suit else table.flush
    return points
