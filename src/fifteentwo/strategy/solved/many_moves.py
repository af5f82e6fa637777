"""The expert's discards and cards in many standard games at once. Cards are their numbers."""

from functools import cache

import numpy as np

from fifteentwo.engine.cards import DECK
from fifteentwo.engine.rules import STANDARD
from fifteentwo.strategy.batch import show_table_for
from fifteentwo.strategy.hand_tables import rank_sets
from fifteentwo.strategy.solved import data
from fifteentwo.strategy.solved.graph import MIXES, SLOT
from fifteentwo.strategy.solved.hands import (
    COPIES,
    CRIBS,
    DEALER,
    DEALT,
    FITTING,
    JACK,
    KEEPS,
    KEPT_AT,
    OPTION,
    PONE,
    SIZE,
    THROWN_AT,
    THROWS,
    Array,
    number_of,
    show_table,
    ways,
)
from fifteentwo.strategy.solved.hidden_cards import MIN_BIAS

_UNSEEN = len(DECK) - DEALT
_DIGITS = 13 ** np.arange(DEALT)[::-1]  # six sorted ranks are looked up as a number in base 13
_HAND, _CRIB = (show_table_for(STANDARD, crib=crib) for crib in (False, True))


def best_throws(dealt: Array, dealing: Array) -> Array:
    """Returns the two cards to throw from each row of six sorted cards.

    They are best by the points of `discard.evaluate_discards`: a table by ranks, plus the suits.
    """
    ranks, suits = np.divmod(dealt, 4)
    keys, by_ranks = _points_by_ranks()
    points = by_ranks[np.where(dealing, DEALER, PONE), keys.searchsorted(ranks @ _DIGITS)]
    # [row, card] -> how many unseen cards are of its suit, and so the chance that the starter is.
    alike = 13 - (suits[:, :, None] == suits[:, None, :]).sum(axis=2)
    matched = alike / _UNSEEN
    nobs = _HAND.nobs * (ranks == JACK) * matched
    suited = (suits[:, KEPT_AT] == suits[:, KEPT_AT[:, :1]]).all(axis=2)
    flush = _HAND.flush + (_HAND.flush_with_starter - _HAND.flush) * matched[:, KEPT_AT[:, 0]]
    hand = nobs[:, KEPT_AT].sum(axis=2) + suited * flush
    first, second = THROWN_AT.T
    three_more = matched * (alike - 1) / (_UNSEEN - 1) * (alike - 2) / (_UNSEEN - 2)
    flush = _CRIB.flush_with_starter * three_more[:, first] * (suits[:, first] == suits[:, second])
    crib = nobs[:, first] + nobs[:, second] + flush
    best = (points + hand + np.where(dealing[:, None], crib, -crib)).argmax(axis=1)
    return np.take_along_axis(dealt, THROWN_AT[best], axis=1)


def draw_plays(position: Array, address: Array, hand: Array, rng: np.random.Generator) -> Array:
    """Returns the rank that each hand plays, drawn from the mix that `policy.solved_mix` gives."""
    graph = data.graph()
    room = graph.room[position]
    ranks, choosing = OPTION[hand, 0], FITTING[room, hand] > 1
    alone = SIZE[graph.hands[position, 1 - graph.mover[position], 0]] == 0
    rows = np.flatnonzero(choosing & ~alone)
    mixes = MIXES[data.table("policy")[address[rows] + SLOT[room[rows], hand[rows]]]]
    ninths = np.rint(9 * mixes).cumsum(axis=1)
    ranks[rows] = OPTION[hand[rows], (ninths <= rng.integers(9, size=(len(rows), 1))).sum(axis=1)]
    rows = np.flatnonzero(choosing & alone)
    ranks[rows] = list(map(_rank_alone, position[rows].tolist(), hand[rows].tolist()))
    return np.asarray(ranks)


@cache
def _rank_alone(position: int, hand: int) -> int:
    return data.graph().play_alone(position, hand)[1]


@cache
def _points_by_ranks() -> tuple[Array, Array]:
    """Returns the key of every six ranks, and [seat, those ranks, split] -> its net points."""
    sixes = rank_sets(DEALT)
    unseen = 4 - (sixes[:, :, None] == np.arange(13)).sum(axis=1)
    sixes, unseen = (each[unseen.min(axis=1) >= 0] for each in (sixes, unseen))
    keeps = number_of(sixes[:, KEPT_AT]) - KEEPS.start
    throws = number_of(sixes[:, THROWN_AT]) - THROWS.start
    hands = np.take_along_axis(unseen @ show_table().T.astype(np.float32), keeps, axis=1) / _UNSEEN
    points = hands + data.table("pegging")[:, keeps]
    for seat, sign in ((PONE, -1), (DEALER, 1)):
        theirs = ways(2, unseen) * data.table("throw_bias")[1 - seat].clip(MIN_BIAS)
        for starter, copies in enumerate(unseen.T):
            # A card that they threw cannot be the starter.
            joint = theirs * (copies[:, None] - COPIES[THROWS, starter])
            chances = joint / joint.sum(axis=1, keepdims=True).clip(1e-9)
            cribs = np.take_along_axis(chances @ show_table()[CRIBS, starter], throws, axis=1)
            points[seat] += sign * cribs * copies[:, None] / _UNSEEN
    return sixes @ _DIGITS, points
