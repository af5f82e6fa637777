"""Exact mean counts of hands and cribs, from tables that the engine's scorer fills.

In arrays, ranks run from 0 (ace) to 12 (king).
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement, permutations
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fifteentwo.engine.cards import DECK, JACK, NO_SUIT, Card, Cards
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.scoring import score_flush, score_hand, total
from fifteentwo.engine.view import View

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]

BARE = tuple(Card(rank + 1) for rank in range(13))
"""The card without a suit for each rank of an array."""


@cache
def rank_sets(size: int) -> Ints:
    """Every set of `size` ranks, one a row, in order. Some have more of a rank than a deck."""
    return np.array(list(combinations_with_replacement(range(13), size)), dtype=np.intp)


@cache
def rank_table(size: int) -> NDArray[np.uint8]:
    """The fifteens, pairs and runs in `size` cards, indexed by their ranks in any order."""
    hands = combinations_with_replacement(BARE, size)
    points = np.array([total(score_hand(hand[1:], hand[0])) for hand in hands], np.uint8)
    table = np.empty((13,) * size, np.uint8)
    for ranks in permutations(rank_sets(size).T):
        table[ranks] = points
    return table


def ranks_of(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(card.rank - 1 for card in cards)


def copies_of(cards: Iterable[Card]) -> Ints:
    """How many there are of each rank."""
    return np.bincount(np.array(ranks_of(cards), np.intp), minlength=13)


def unseen_cards(view: View) -> Cards:
    """The cards that the seat has not seen. To a hand of bare ranks, they have no suits either."""
    if all(card.suit != NO_SUIT for card in view.kept):
        return view.unseen
    played = [play.card for play in view.pegging.plays if play.seat != view.seat]
    seen = copies_of(filter(None, (*view.kept, *view.thrown, view.starter, *played)))
    return tuple(BARE[card.rank - 1] for card in DECK if card.suit >= seen[card.rank - 1])


def splits(rules: Rules, dealt: Cards) -> tuple[list[Cards], list[Cards]]:
    """Every throw from the cards dealt, in the order of the legal moves, and what each keeps."""
    # Combinations come in the reverse order of their complements.
    return list(combinations(dealt, rules.discards)), list(combinations(dealt, rules.kept))[::-1]


def hand_points(rules: Rules, hands: Sequence[Cards], starters: Cards) -> Ints:
    """What each hand (a row) scores with each starter (a column)."""
    starter_ranks, starter_suits = np.array(starters).T
    by_rank = rank_table(rules.kept + 1)[tuple(np.array([ranks_of(hand) for hand in hands]).T)]
    by_suit = np.array([_suit_points(rules, hand) for hand in hands])
    points: Ints = by_rank[:, starter_ranks - 1] + by_suit[:, starter_suits]
    return points


def mean_cribs(
    rules: Rules, throws: Sequence[Cards], unseen: Cards, leaning: Floats | None = None
) -> Floats:
    """The mean crib for each throw, when the rest of it and the starter come from `unseen`.

    `leaning` has an axis for each of the crib's other cards, and says how much more often than
    by chance those ranks are thrown. Without it, all are alike.
    """
    others = rules.crib_size - rules.discards
    ways = _ways_to_draw(copies_of(unseen), others + 1)
    if leaning is not None:
        ways = ways * leaning[..., None]
    cribs = rank_table(rules.crib_size + 1)[tuple(np.array([ranks_of(t) for t in throws]).T)]
    by_rank = np.einsum("tc,c->t", cribs.reshape(len(throws), -1), ways.ravel()) / ways.sum()
    by_suit = [_mean_crib_suit_points(rules, throw, unseen, others) for throw in throws]
    means: Floats = by_rank + by_suit
    return means


def _suit_points(rules: Rules, hand: Cards) -> list[int]:
    """Flush and nobs, by the suit of the starter."""
    flushes = [total(score_flush(hand, Card(1, suit), rules.hand_flush)) for suit in range(4)]
    nobs = [rules.nobs * (Card(JACK, suit) in hand) for suit in range(4)]
    return [*map(sum, zip(flushes, nobs, strict=True)), 0]


def _ways_to_draw(copies: Ints, cards: int) -> Floats:
    """How many ways there are to draw each sequence of ranks, with an axis for each card."""
    ways, left = copies.astype(float), copies
    for _ in range(cards - 1):
        left = left[..., None, :] - np.eye(13, dtype=np.int8)
        ways = ways[..., None] * left
    return ways


def _mean_crib_suit_points(rules: Rules, throw: Cards, unseen: Cards, others: int) -> float:
    suit, size = throw[0].suit, len(unseen)
    if suit == NO_SUIT:
        return 0.0
    suits = [card.suit for card in unseen]
    nobs = sum(suits.count(card.suit) / size for card in throw if card.rank == JACK)
    jacks = [card for card in unseen if card.rank == JACK]
    nobs += sum(others / size * (suits.count(jack.suit) - 1) / (size - 1) for jack in jacks)

    crib = (*throw, *[Card(1, suit)] * others)
    matched, unmatched = (
        total(score_flush(crib, starter, rules.crib_flush)) for starter in (Card(1, suit), Card(1))
    )
    all_alike = comb(suits.count(suit), others) / comb(size, others)
    matches = (suits.count(suit) - others) / (size - others)
    return rules.nobs * nobs + all_alike * (matches * matched + (1 - matches) * unmatched)
