"""Every set of up to four ranks, numbered, with lookup tables by that number.

Pegging ignores suits, so a hand is its ranks, here from 0 (ace) to 12 (king). Hands are numbered
by size: the empty hand, 13 single cards, 91 of two cards, 455 of three and 1,820 of four.
A *keep* (the four cards kept) and a *throw* (the two discarded) are counted from the first hand
of their size. *Room* is how many ranks, from the ace up, fit on the count.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fifteentwo.engine.cards import Cards
from fifteentwo.strategy.hand_tables import rank_table

Array = NDArray[Any]

SEATS = PONE, DEALER = 0, 1
JACK = 10
DEALT, KEPT = 6, 4

HANDS = [hand for size in range(5) for hand in combinations_with_replacement(range(13), size)]
NUMBER = {hand: number for number, hand in enumerate(HANDS)}
SIZE = np.array([len(hand) for hand in HANDS])
FIRST = np.searchsorted(SIZE, range(6))  # hands of n cards run from FIRST[n] to FIRST[n + 1]
THROWS = slice(FIRST[2], FIRST[3])
KEEPS = slice(FIRST[4], FIRST[5])

# The 15 ways to split six cards, as positions among them.
THROWN_AT = np.array(list(combinations(range(6), 2)))
KEPT_AT = np.array(list(combinations(range(6), 4))[::-1])


def _padded(rows: Iterable[Iterable[int]], filler: int) -> Array:
    return np.array([[*row, *[filler] * KEPT][:KEPT] for row in rows], np.int16)


CARDS = _padded(HANDS, 13)
COPIES = (CARDS[:, :, None] == np.arange(13)).sum(axis=1, dtype=np.int8)  # [hand, rank]

# A hand's options are its different ranks, lowest first, so those that fit the count come first.
OPTION = _padded((sorted(set(hand)) for hand in HANDS), 13)  # [hand, option] -> rank
# [room, hand] -> how many of its options fit
FITTING = (np.arange(14)[:, None, None] > OPTION).sum(axis=2, dtype=np.int8)

# [hand, rank] -> the hand with that card added, for a hand of up to three cards, and the hand after
# playing that rank. In each, the last column is for a go, and gives the same hand.
WITH, WITHOUT = np.tile(np.arange(len(HANDS))[:, None], (2, 1, 14))
WITH[: FIRST[KEPT], :13] = [
    [NUMBER[tuple(sorted((*hand, rank)))] for rank in range(13)] for hand in HANDS[: FIRST[KEPT]]
]
WITHOUT[WITH[: FIRST[KEPT], :13], np.arange(13)] = np.arange(FIRST[KEPT])[:, None]
REST = np.take_along_axis(WITHOUT, OPTION, axis=1).astype(np.int16)  # the same, by [hand, option]

# How many cards of the same rank come before each card of a hand.
REPEAT = np.tril(CARDS[:, :, None] == CARDS[:, None, :], -1).sum(axis=2)

_CHOOSE = np.array([[comb(some, few) for few in range(5)] for some in range(5)], float)


def ranks_and_suits(cards: Cards) -> Array:
    """Returns two rows: the cards' ranks, from 0, and their suits."""
    return np.array([[card.rank - 1 for card in cards], [card.suit for card in cards]])


def number_of(ranks: Array, start: Array | int = 0) -> Array:
    """Returns the hands made by adding the ranks on the last axis, in any order, to `start`."""
    hands = np.asarray(start)
    for at in range(ranks.shape[-1]):
        hands = WITH[hands, ranks[..., at]]
    return hands


def hands_of_size(size: int) -> Array:
    """Returns the number of every hand with this many cards."""
    return np.arange(FIRST[size], FIRST[size + 1])


# [one throw, the other] -> the crib, numbered as a keep
CRIBS = number_of(CARDS[THROWS, :2], hands_of_size(2)[:, None]) - KEEPS.start


def ways(size: int, available: Array) -> Array:
    """Returns the ways to draw each hand of a size, given the copies `available` of each rank."""
    choose = _CHOOSE[available.clip(0)].reshape(*available.shape[:-1], -1)
    return np.asarray(choose.take(_draws(size), axis=-1).prod(axis=-2))


@cache
def _draws(size: int) -> Array:
    """Returns [option, hand] -> a flat index into [rank, how many of it the hand holds]."""
    ranks = OPTION[hands_of_size(size)].T.astype(int)
    return np.where(ranks < 13, ranks * 5 + COPIES[hands_of_size(size), ranks % 13], 0)


@cache
def show_table() -> Array:
    """Returns [keep, starter] -> the points in the show, without flush or nobs."""
    return np.array(rank_table(KEPT + 1)[*CARDS[KEEPS].T], int)
