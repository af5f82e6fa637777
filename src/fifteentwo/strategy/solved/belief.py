"""What a seat can infer about the cards it has not seen: the other hand, and the crib.

A *spread* is an array whose last axis gives the chance of each number of points.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from fifteentwo.engine.cards import NO_SUIT, Card, Cards
from fifteentwo.strategy.solved import data
from fifteentwo.strategy.solved.hands import (
    COPIES,
    CRIBS,
    JACK,
    KEEPS,
    KEPT,
    THROWS,
    Array,
    number_of,
    numbers,
    ranks_and_suits,
    show_table,
    ways,
)

SHOWS = 30  # a hand or a crib scores from 0 to 29
FLOOR = 0.01  # the least bias, so that no keep or throw is ever thought impossible


class Belief:
    """The opponent keeps and throws as the solution does, from the cards that I have not seen."""

    def __init__(self, opponent: int, unseen: Cards) -> None:
        self._keep_bias, self._throw_bias = _biases(opponent)
        ranks, suits = ranks_and_suits(unseen)
        self._unseen = np.bincount(suits * 13 + ranks, minlength=5 * 13).reshape(5, 13)
        self._copies = self._unseen.sum(axis=0)
        self._unseen[NO_SUIT] = 0  # [suit, rank]; bare ranks make no flush and no nobs

    def keeps(self, played: Cards = ()) -> tuple[Array, Array, Array]:
        """For each hand that they may still hold: the keep, its weight, and its chance of flush."""
        size = KEPT - len(played)
        keeps = number_of(np.array([card.rank - 1 for card in played]), numbers(size)) - KEEPS.start
        suits = [suit for suit in range(4) if all(card.suit == suit for card in played)]
        drawn = ways(size, np.array([self._copies, *self._unseen[suits]]))
        suited = drawn[1:].sum(axis=0)
        flush = suited * self._keep_bias[1, keeps]
        weights = flush + (drawn[0] - suited) * self._keep_bias[0, keeps]
        return keeps, weights, flush / np.maximum(weights, 1e-9)

    def nobs(self, played: Cards, starter: Card) -> Array:
        """For each hand that they may still hold, the chance that their keep has nobs."""
        jacks = COPIES[numbers(KEPT - len(played)), JACK]
        shown = starter.suit != NO_SUIT and Card(JACK + 1, starter.suit) in played
        return np.asarray(shown + jacks * self._nobs(starter.rank - 1, starter.suit))

    def hand(self, starters: Cards) -> Array:
        """[starter] -> the spread of their hand, before the starter is turned."""
        _, weights, flush = self.keeps()
        beside = weights[:, None] * (self._copies - COPIES[KEEPS])  # a card held is not turned
        plain, suited = (
            _spreads(show_table(), beside * part[:, None]) for part in (1 - flush, flush)
        )
        ranks, suits = ranks_and_suits(starters)
        spread = _whole((plain + _shifted(suited, KEPT))[ranks])
        jacks = weights @ COPIES[KEEPS, JACK] / weights.sum()
        return _maybe(spread, 1, jacks * self._nobs(ranks, suits))

    def crib(self, throws: Sequence[Cards], starters: Cards) -> Array:
        """[throw, starter] -> the spread of the crib, before the starter is turned."""
        theirs = ways(2, self._copies) * self._throw_bias
        my_ranks, my_suits = ranks_and_suits(sum(throws, ())).reshape(2, -1, 2)
        ranks, suits = ranks_and_suits(starters)
        points = show_table()[CRIBS[:, number_of(my_ranks) - THROWS.start]]
        beside = theirs[:, None, None] * (self._copies - COPIES[THROWS, None])
        spread = _whole(_spreads(points, beside)[:, ranks])

        matching = (my_suits.T[..., None] == suits) & (suits != NO_SUIT)  # [card, throw, starter]
        my_nobs = (matching & (my_ranks.T[..., None] == JACK)).any(axis=0)
        jacks = theirs @ COPIES[THROWS, JACK] / theirs.sum()
        spread = _maybe(spread, 1, my_nobs + jacks * self._nobs(ranks, suits))
        suited, cards = self._unseen.sum(axis=1)[suits] - 1, self._copies.sum() - 1
        both_suited = suited * (suited - 1) / (cards * (cards - 1))
        return _maybe(spread, 5, matching.all(axis=0) * both_suited)

    def _nobs(self, ranks: Array | int, suits: Array | int) -> Array:
        """For each starter, the chance that an unseen jack is of its suit."""
        return np.asarray(self._unseen[suits, JACK] * (ranks != JACK) / max(self._copies[JACK], 1))


def adding(spread: Array, size: int) -> Array:
    """[points before, points after] -> the chance, for adding a spread to any of `size` totals."""
    width = spread.shape[-1]
    # Read back one column narrower, each row of a padded block slips one place to the right.
    rows = np.zeros((*spread.shape[:-1], size, size + width), np.float32)
    rows[..., :width] = spread[..., None, :]
    slipped = rows.reshape(*spread.shape[:-1], -1)[..., :-size]
    return slipped.reshape(*spread.shape[:-1], size, size + width - 1)


@cache
def _biases(seat: int) -> tuple[Array, Array]:
    return data.table("keep_bias")[seat].clip(FLOOR), data.table("throw_bias")[seat].clip(FLOOR)


def _spreads(points: Array, weights: Array) -> Array:
    """Add up the weights of each number of points, along the first axis."""
    spreads = np.arange(points[0].size).reshape(points[0].shape)
    weights = np.broadcast_to(weights, points.shape).ravel()
    sums = np.bincount((points + SHOWS * spreads).ravel(), weights, SHOWS * spreads.size)
    return sums.reshape(*spreads.shape, SHOWS)


def _whole(weights: Array) -> Array:
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True), np.float32)


def _shifted(spread: Array, points: int) -> Array:
    shifted = np.zeros_like(spread)
    shifted[..., points:-1] = spread[..., : -points - 1]
    shifted[..., -1] = spread[..., -points - 1 :].sum(axis=-1)
    return shifted


def _maybe(spread: Array, points: int, chance: Array) -> Array:
    """The spread, with some more points by chance."""
    change = (_shifted(spread, points) - spread) * chance[..., None].astype(np.float32)
    return np.asarray(spread + change)
