"""What each discard is worth, in points and in the chance of winning. This needs no Numba."""

from collections.abc import Sequence
from math import prod

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from fifteentwo.engine.cards import JACK, Cards
from fifteentwo.engine.rules import STANDARD
from fifteentwo.engine.view import View
from fifteentwo.strategy.counts import hand_points, splits, unseen_cards
from fifteentwo.strategy.option import Option
from fifteentwo.strategy.solved import data
from fifteentwo.strategy.solved.belief import SHOWS, Belief, adding
from fifteentwo.strategy.solved.board import Race, settled
from fifteentwo.strategy.solved.data import PEGS
from fifteentwo.strategy.solved.hands import (
    DEALER,
    KEEPS,
    KEPT_AT,
    PONE,
    Array,
    number_of,
    ranks_and_suits,
)

_POINTS = np.arange(SHOWS)


def judge_discards(view: View, *, to_win: bool) -> list[Option]:
    race, starters = Race.of(view), unseen_cards(view)
    throws, kept = splits(view.rules, view.hand)
    keeps = number_of(ranks_and_suits(view.hand)[0, KEPT_AT]) - KEEPS.start
    belief = Belief(1 - race.me, starters)

    hands, cribs = hand_points(view.rules, kept, starters), belief.crib(throws, starters)
    hand, crib = hands.mean(axis=1), cribs.mean(axis=1) @ _POINTS
    pegging = data.table("pegging")[race.me, keeps]
    points = hand + pegging + (crib if race.me == DEALER else -crib)

    wins: Sequence[float | None] = [None] * len(throws)
    if to_win:
        wins = _wins(race, keeps, starters, *_shows(race.me, hands, belief.hand(starters), cribs))
    parts = (hand.tolist(), crib.tolist(), pegging.tolist())
    return list(map(Option, throws, points.tolist(), wins, *parts))


def _wins(race: Race, keeps: Array, starters: Cards, pone: Array, dealer: Array) -> list[float]:
    """My chance with each keep. A jack turned scores before anything else, so it is taken apart."""
    jacks = np.array([starter.rank == JACK for starter in starters])
    chance = np.zeros(len(keeps))
    for turned, heels in ((~jacks, 0), (jacks, STANDARD.heels)):
        if turned.any() and race.dealer_needs > heels:
            shows = pone[:, turned].transpose(0, 2, 1) @ dealer[:, turned] / len(starters)
            chance += _pones_chance(
                race._replace(dealer_needs=race.dealer_needs - heels), keeps, shows
            )
    return [settled(each) for each in race.mine(chance).tolist()]


def _shows(me: int, hands: Array, theirs: Array, cribs: Array) -> tuple[Array, Array]:
    """[discard, starter] -> the spread of pone's show, and of the dealer's with the crib."""
    if me == PONE:
        dealer = cribs.transpose(1, 0, 2) @ adding(theirs, SHOWS)
        return np.eye(SHOWS, dtype=np.float32)[hands], dealer.transpose(1, 0, 2)
    dealer = np.zeros((*hands.shape, 2 * SHOWS - 1), np.float32)
    np.put_along_axis(dealer, hands[..., None] + _POINTS, cribs, axis=2)
    return theirs[None], dealer


def _pones_chance(race: Race, keeps: Array, shows: Array) -> Array:
    """Pone's chance with each keep, weighted by `shows`: [keep, pone's show, dealer's show]."""
    pone, dealer = (min(needs, PEGS) for needs in race.needs)
    pegged = data.table("pegged")[race.me, keeps].astype(np.float32)
    pegged = (pegged / pegged.sum(axis=(1, 2), keepdims=True))[:, :pone, :dealer]
    pegs_out = 1 - pegged.sum(axis=(1, 2))
    pone_first = data.table("pone_first")[race.me, keeps, pone, dealer] / 255

    after = _after_each(race, shows.shape[1:], (pone, dealer))
    by_pegging = (shows.transpose(1, 0, 2) @ after).sum(axis=0)
    later = (by_pegging * pegged.reshape(len(keeps), -1)).sum(axis=1)
    return np.asarray(pegs_out * pone_first * shows.sum(axis=(1, 2)) + later)


def _after_each(race: Race, shows: tuple[int, ...], pegs: tuple[int, int]) -> Array:
    """[pone's show, dealer's show, what both peg] -> pone's chance.

    The windows are taken one axis at a time, so that the large result is a view and not a copy.
    """
    after = race.after_show(shows[PONE] + pegs[PONE] - 1, shows[DEALER] + pegs[DEALER] - 1)
    after = sliding_window_view(after, pegs[DEALER], axis=1).transpose(1, 0, 2)
    after = sliding_window_view(after.reshape(shows[DEALER], -1), prod(pegs), axis=1)
    return after[:, :: pegs[DEALER]].transpose(1, 0, 2)
