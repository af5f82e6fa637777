"""What a seat can infer about the cards it has not seen: the other hand, and the crib.

A *spread* is an array whose last axis gives the chance of each number of points.
"""

from collections.abc import Sequence

import numpy as np

from fifteentwo.engine.cards import NO_SUIT, Card, Cards
from fifteentwo.strategy.counts import ranks_of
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
    show_table,
    ways,
)

SHOWS = 30  # a hand or a crib scores from 0 to 29
FLOOR = 0.01  # the least bias of a keep, so that no hand is ever thought impossible


class Belief:
    """The opponent keeps and throws as the solution does, from the cards that I have not seen."""

    def __init__(self, opponent: int, unseen: Cards) -> None:
        self._opponent = opponent
        ranks, suits = np.array(unseen).T
        self._unseen = np.zeros((NO_SUIT + 1, 13), int)  # [suit, rank]
        np.add.at(self._unseen, (suits, ranks - 1), 1)
        self._copies = self._unseen.sum(axis=0)

    def keeps(self, played: Cards = ()) -> tuple[Array, Array, Array]:
        """For each hand that they may still hold: the whole keep, its weight, and the part of
        that weight which is a flush."""
        size = KEPT - len(played)
        keeps = number_of(np.array(ranks_of(played), int), numbers(size)) - KEEPS.start
        suits = [suit for suit in range(NO_SUIT) if all(card.suit == suit for card in played)]
        drawn = ways(size, np.vstack([self._copies, self._unseen[suits]]))
        flushes = drawn[1:].sum(axis=0)
        plain_bias, flush_bias = np.maximum(data.table("keep_bias")[self._opponent], FLOOR)
        flush = flushes * flush_bias[keeps]
        return keeps, (drawn[0] - flushes) * plain_bias[keeps] + flush, flush

    def hand(self, starters: Cards) -> Array:
        """[starter] -> the spread of their hand, before any starter is turned or card played."""
        _, weights, flush = self.keeps()
        beside = self._copies - COPIES[KEEPS]  # [keep, starter]: a card held cannot be turned
        cells = (show_table() + SHOWS * np.arange(13)).ravel()
        plain, flush = (
            np.bincount(cells, (part[:, None] * beside).ravel(), 13 * SHOWS).reshape(13, SHOWS)
            for part in (weights - flush, flush)
        )
        ranks, suits = np.array(starters).T
        spread = _whole((plain + _shifted(flush, KEPT))[ranks - 1])
        jacks = weights @ COPIES[KEEPS, JACK] / weights.sum()
        return _maybe(spread, 1, self._nobs(jacks, ranks - 1, suits))

    def nobs(self, played: Cards, starter: Card) -> Array:
        """For each hand that they may still hold, the chance that their keep has nobs."""
        jacks = COPIES[numbers(KEPT - len(played)), JACK]
        shown = starter.suit != NO_SUIT and Card(JACK + 1, starter.suit) in played
        return np.asarray(shown + self._nobs(jacks, starter.rank - 1, starter.suit, turned=True))

    def crib(self, throws: Sequence[Cards], starters: Cards, *, turned: bool = False) -> Array:
        """[throw, starter] -> the spread of the crib. A `turned` starter is not among the unseen."""
        theirs = ways(2, self._copies) * data.table("throw_bias")[self._opponent].clip(FLOOR)
        thrown_ranks, thrown_suits = np.array(throws).T
        ranks, suits = np.array(starters).T
        different, which = np.unique(ranks - 1, return_inverse=True)

        cribs = CRIBS[number_of(thrown_ranks.T - 1) - THROWS.start]  # [throw, their throw]
        points = show_table()[:, different][cribs]
        cells = points + SHOWS * np.arange(points[:, 0].size).reshape(len(throws), 1, -1)
        beside = 1 if turned else (self._copies - COPIES[THROWS])[:, different]
        weights = np.broadcast_to(theirs[:, None] * beside, points.shape)
        spread = np.bincount(cells.ravel(), weights.ravel(), points[:, 0].size * SHOWS)
        spread = _whole(spread.reshape(len(throws), -1, SHOWS))[:, which]

        matching = (thrown_suits[..., None] == suits) & (suits != NO_SUIT)  # [card, throw, starter]
        mine = (matching & (thrown_ranks[..., None] == JACK + 1)).any(axis=0)
        jacks = theirs @ COPIES[THROWS, JACK] / theirs.sum()
        spread = _maybe(spread, 1, mine + self._nobs(jacks, ranks - 1, suits, turned=turned))
        suited, cards = (
            self._unseen.sum(axis=1)[suits] - (not turned),
            self._copies.sum() - (not turned),
        )
        return _maybe(
            spread, 5, matching.all(axis=0) * suited * (suited - 1) / (cards * (cards - 1))
        )

    def _nobs(
        self, jacks: Array, ranks: Array | int, suits: Array | int, turned: bool = False
    ) -> Array:
        """The chance that the jack of the starter's suit is among so many unseen jacks."""
        possible = self._unseen[suits, JACK] * (suits != NO_SUIT) * (ranks != JACK)
        return np.asarray(jacks * possible / max(self._copies[JACK], 1))


def adding(spread: Array, size: int) -> Array:
    """[points before, points after] -> the chance, for adding a spread to any of `size` totals."""
    width = spread.shape[-1]
    # Read back one column narrower, each row of a padded block slips one place to the right.
    rows = np.zeros((*spread.shape[:-1], size, size + width), np.float32)
    rows[..., :width] = spread[..., None, :]
    slipped = rows.reshape(*spread.shape[:-1], -1)[..., :-size]
    return slipped.reshape(*spread.shape[:-1], size, size + width - 1)


def _whole(weights: Array) -> Array:
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True), np.float32)


def _shifted(spread: Array, points: int) -> Array:
    shifted = np.zeros_like(spread)
    shifted[..., points:] = spread[..., :-points]
    shifted[..., -1] += spread[..., -points:].sum(axis=-1)
    return shifted


def _maybe(spread: Array, points: int, chance: Array) -> Array:
    """The spread, with some more points by chance."""
    return np.asarray(
        spread + (_shifted(spread, points) - spread) * chance[..., None].astype(np.float32)
    )
