"""Exact mean counts of hands and cribs, from tables that the engine's scorer fills.

In arrays, ranks run from 0 (ace) to 12 (king).
"""

from collections import Counter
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
from fifteentwo.engine.view import View, played_by_others

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]

BARE = tuple(Card(rank + 1) for rank in range(13))
"""The card without a suit for each rank of an array."""


@cache
def rank_sets(size: int) -> Ints:
    """Returns every sorted set of `size` ranks, one a row, even five or more of a kind."""
    return np.array(list(combinations_with_replacement(range(13), size)), dtype=np.intp)


@cache
def rank_table(size: int) -> NDArray[np.uint8]:
    """Returns the points for fifteens, pairs and runs, with an axis for each card's rank."""
    hands = combinations_with_replacement(BARE, size)
    points = np.array([total(score_hand(hand[1:], hand[0])) for hand in hands], np.uint8)
    table = np.empty((13,) * size, np.uint8)
    for ranks in permutations(rank_sets(size).T):
        table[ranks] = points
    return table


def ranks_of(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(card.rank - 1 for card in cards)


def copies_of(cards: Iterable[Card]) -> Ints:
    """Returns how many of the cards are of each rank."""
    return np.bincount(np.array(ranks_of(cards), np.intp), minlength=13)


def unseen_cards(view: View) -> Cards:
    """Returns the cards that the seat has not seen: without suits, if any that it saw has none."""
    played = played_by_others(view)
    cards = [card for card in (*view.kept, *view.thrown, view.starter, *played) if card]
    if all(card.suit != NO_SUIT for card in cards):
        return view.unseen
    seen = copies_of(cards)
    return tuple(BARE[card.rank - 1] for card in DECK if card.suit >= seen[card.rank - 1])


def splits(rules: Rules, dealt: Cards) -> tuple[list[Cards], list[Cards]]:
    """Returns every throw, in the order of the legal moves, and the cards that each one keeps."""
    # Combinations come in the reverse order of their complements.
    return list(combinations(dealt, rules.discards)), list(combinations(dealt, rules.kept))[::-1]


def hand_points(rules: Rules, hands: Sequence[Cards], starters: Cards) -> Ints:
    """Returns [hand, starter] -> the points in the show."""
    cards = _as_array(hands)
    ranks, suits = _as_array([starters])[0].T
    by_rank = rank_table(rules.kept + 1)[tuple(cards[..., 0].T - 1)][:, ranks - 1]
    jacks = np.where(cards[..., 0] == JACK, cards[..., 1], NO_SUIT)
    nobs = (jacks[..., None] == suits).any(axis=1) & (suits != NO_SUIT)
    points: Ints = by_rank + rules.nobs * nobs + flush_points(rules, hands, starters)
    return points


def flush_points(rules: Rules, hands: Sequence[Cards], starters: Cards) -> Ints:
    """Returns [hand, starter] -> the points for a flush alone."""
    points = np.zeros((len(hands), len(starters)), np.intp)
    for row, hand in zip(points, hands, strict=True):
        if len({card.suit for card in hand}) == 1:
            row[:] = [total(score_flush(hand, card, rules.hand_flush)) for card in starters]
    return points


def mean_cribs(
    rules: Rules, throws: Sequence[Cards], unseen: Cards, bias: Floats | None = None
) -> Floats:
    """Returns the mean crib for each throw, when the rest and the starter come from `unseen`.

    `bias` has an axis for each of the crib's other cards, and says how much more often than
    by chance those ranks are thrown. Without it, they are thrown at random.
    """
    others = rules.crib_size - rules.discards
    ways = ways_to_draw(copies_of(unseen), others + 1)
    if bias is not None:
        ways = ways * bias[..., None]
    cribs = rank_table(rules.crib_size + 1)[tuple(np.array([ranks_of(t) for t in throws]).T)]
    by_rank = np.einsum("tc,c->t", cribs.reshape(len(throws), -1), ways.ravel()) / ways.sum()
    suits = Counter(card.suit for card in unseen)
    flushes = [_mean_crib_flush(rules, throw, suits, others) for throw in throws]
    means: Floats = by_rank + flushes + rules.nobs * _crib_nobs(throws, unseen, suits, others)
    return means


def ways_to_draw(copies: Ints, cards: int) -> Floats:
    """Returns the number of ways to draw each sequence of ranks, with an axis for each card."""
    ways, left = copies.astype(float), copies
    for _ in range(cards - 1):
        left = left[..., None, :] - np.eye(13, dtype=np.int8)
        ways = ways[..., None] * left
    return ways


def _as_array(hands: Sequence[Cards]) -> Ints:
    """Returns [hand, card] -> its rank and its suit."""
    numbers = np.array([number for hand in hands for card in hand for number in card])
    return numbers.reshape(len(hands), -1, 2)


def _crib_nobs(throws: Sequence[Cards], unseen: Cards, suits: Counter[int], others: int) -> Floats:
    """Returns each throw's chance of nobs, from a jack in it or among the crib's other cards."""
    if NO_SUIT in suits:
        return np.zeros(len(throws))
    size = len(unseen)
    mine = [sum(suits[card.suit] for card in throw if card.rank == JACK) for throw in throws]
    theirs = sum(suits[card.suit] - 1 for card in unseen if card.rank == JACK)
    return np.array([(each + theirs * others / (size - 1)) / size for each in mine])


def _mean_crib_flush(rules: Rules, throw: Cards, suits: Counter[int], others: int) -> float:
    suit, size = throw[0].suit, suits.total()
    crib = throw + throw[:1] * others
    matched = total(score_flush(crib, throw[0], rules.crib_flush))
    if not matched:
        return 0.0
    unmatched = total(score_flush(crib, BARE[0], rules.crib_flush))
    all_alike = comb(suits[suit], others) / comb(size, others)
    matches = (suits[suit] - others) / (size - others)
    return all_alike * (matches * matched + (1 - matches) * unmatched)
