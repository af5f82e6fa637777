"""Dealing the cards that a seat cannot see, in keeping with all that it has seen."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from fifteentwo.engine.cards import Cards
from fifteentwo.engine.view import View
from fifteentwo.strategy.counts import (
    Floats,
    Ints,
    copies_of,
    rank_sets,
    ranks_of,
    ways_to_draw,
)
from fifteentwo.strategy.sampled.habits import crib_leaning, habits, ways_to_hold
from fifteentwo.strategy.sampled.piles import POINT
from fifteentwo.strategy.sampled.playout import playout_for

_DOUBT = 0.4 * POINT
"""A card that looks this much worse than another is played e times less often."""
_WHIM = 0.03
"""However bad a card looks, somebody would play it."""


class Guesses(NamedTuple):
    """Many guesses at the unseen cards. The last axis of each array runs over the guesses."""

    held: dict[int, Ints]
    """The ranks that each other seat still holds."""
    crib: Ints
    """The ranks of the crib, but for my own throw."""
    starter: Ints
    """The starter's place among those that are possible."""


def guess(view: View, unseen: Cards, samples: int, rng: Generator) -> Guesses:
    """Up to `samples` guesses, each as likely as it is given the others' discards and plays."""
    rules, copies = view.rules, copies_of(unseen)
    held = {}
    for seat in rules.seats_after(view.seat)[:-1]:
        size = rules.kept - len(played_by(view, seat))
        likely = _likelihoods(view, seat, size, copies) if size else np.ones(1)
        held[seat] = rank_sets(size)[draw(likely, samples, rng)].T
    leaning = crib_leaning(rules, view.seat, view.dealer)
    cribs = draw((ways_to_draw(copies, leaning.ndim) * leaning).ravel(), samples, rng)
    crib = np.array(np.unravel_index(cribs, leaning.shape))
    starter = np.arange(samples) % (1 if view.starter else len(unseen))

    turned = [] if view.starter else [np.array(ranks_of(unseen))[starter]]
    fit = _from_one_deck(np.vstack([*held.values(), crib, *turned]), copies)
    return Guesses(
        {seat: ranks[:, fit] for seat, ranks in held.items()}, crib[:, fit], starter[fit]
    )


def draw(weights: Floats, samples: int, rng: Generator) -> Ints:
    """Places in `weights`, shuffled, each as near to its due number of times as can be."""
    running = weights.cumsum()
    marks = (np.arange(samples) + 0.5) * running[-1] / samples
    return rng.permutation(running.searchsorted(marks))


def played_by(view: View, seat: int) -> list[int]:
    return [play.card.rank - 1 for play in view.pegging.plays if play.seat == seat]


def whole_hands(view: View, seat: int, held: Ints) -> Ints:
    """The ranks that a seat has played, above those that it is guessed to hold."""
    played = np.array(played_by(view, seat), np.intp)
    return np.vstack([played[:, None].repeat(held.shape[1], axis=1), held])


def _likelihoods(view: View, seat: int, size: int, copies: Ints) -> Floats:
    """How likely the seat is to hold each of `rank_sets(size)`."""
    held = rank_sets(size).T
    hands = whole_hands(view, seat, held)
    keeps = habits(view.rules, seat, view.dealer).keeps
    in_order = np.sort(hands, axis=0) if size < len(hands) else hands
    likely: Floats = ways_to_hold(size, copies) * keeps[tuple(in_order)]
    likely[held[0] + 1 < view.pegging.floors[seat]] = 0
    for played, appeal in enumerate(_choices(view, seat)):
        odds = np.exp(np.clip((appeal - appeal[hands[played, 0]]) / _DOUBT, -30, 30))
        likely *= _WHIM + 1 / odds[hands[played:]].sum(axis=0)
    return likely


def _choices(view: View, seat: int) -> Iterator[Ints]:
    """The appeal of each rank, at each time that the seat has played."""
    pile: Cards = ()
    counts_ended = -1
    for play in view.pegging.plays:
        if play.count == play.card.pips:
            pile, counts_ended = (), counts_ended + 1
        if play.seat == seat:
            yield playout_for(view.rules).appeal(pile, seat, counts_ended)
        pile += (play.card,)


def _from_one_deck(ranks: Ints, copies: Ints) -> Ints:
    """The guesses that use no rank too often; or all of them, if there is none."""
    samples = ranks.shape[1]
    used = np.bincount((ranks * samples + np.arange(samples)).ravel(), minlength=13 * samples)
    fit = np.flatnonzero((used.reshape(13, samples) <= copies[:, None]).all(axis=0))
    return fit if len(fit) else np.arange(samples)
