"""Solves the last deal from one score, for the chance of winning, to check the champion against.

CFR+ solves the discards and the pegging together. The game that it solves differs from the real
one in these ways:

- A pone who does not count out loses, so the dealer must be close enough to be nearly sure to.
- A discard sees only ranks. A card sees the ranks kept, the cards played, and whether the starter
  is a jack; not the throw. Pone's show is averaged over the suits and the starters of its keep.
- The starter is a jack once in 13 deals, and takes no card from either hand.
- Each seat holds each keep as often as it really does, but the two keeps depend on each other only
  through the eight cards in them.
"""

from collections.abc import Collection, Sequence
from concurrent.futures import Executor
from math import comb
from typing import NamedTuple

import numpy as np

from fifteentwo.engine.errors import CribbageError
from fifteentwo.engine.rules import STANDARD
from fifteentwo.solver.cfr import PEGGED_SHAPE, Payoff
from fifteentwo.solver.endings.dealing import Hands
from fifteentwo.solver.exact_ending_bot import SIXES, ExactEnding
from fifteentwo.solver.graph import build_graph
from fifteentwo.solver.pegging import PeggingSolver, average_step
from fifteentwo.strategy.solved.hands import (
    COPIES,
    HANDS,
    JACK,
    KEEPS,
    KEPT,
    KEPT_AT,
    PONE,
    SEATS,
    WITH,
    Array,
    number_of,
    ways,
)
from fifteentwo.strategy.solved.hidden_cards import MIN_BIAS, SHOWS

MAX_DEALER_NEEDS = 4  # from further back, the dealer too often fails to count out
_FITTING_ROUNDS = 6


class _Play(NamedTuple):
    """The play after a jack as starter, or after any other."""

    chance: float
    pegging: PeggingSolver | None  # None if the dealer is out on heels


def solve_ending(
    dealer: int, pone: int, pool: Executor, *, iterations: int, ranks: Collection[int] = range(13)
) -> ExactEnding:
    """Solves the deal that starts at these scores, for a deck of these ranks."""
    needs, lowest = STANDARD.target - dealer, STANDARD.target - MAX_DEALER_NEEDS
    if not (0 < needs <= MAX_DEALER_NEEDS and 0 <= pone < STANDARD.target):
        raise CribbageError(
            f"cannot solve {dealer} to {pone}: the dealer must have {lowest} or more,"
            " and neither may be out"
        )
    deck, graph = 4 * np.isin(np.arange(13), list(ranks)), build_graph(ranks)
    shows, jack, plays = count_shows(deck), np.arange(13) == JACK, []
    for starters, left in ((~jack, needs), (jack, needs - STANDARD.heels)):
        pegging = None
        if left > 0:
            payoff = winning_payoff(left, STANDARD.target - pone, shows[starters].sum(axis=0))
            pegging = PeggingSolver(*graph, deck, pool, payoff)
        plays.append(_Play(deck[starters].sum() / deck.sum(), pegging))

    discards = _Discards(deck)
    for iteration in range(1, iterations + 1):
        _iterate(plays, discards, iteration)
    return _measured(plays, discards, iterations)


def count_shows(deck: Array) -> Array:
    """Returns [starter, keep, points] -> how many hands of those ranks show that, over suits."""
    return np.asarray(Hands(deck).show_counts.sum(axis=1))


def winning_payoff(dealer_needs: int, pone_needs: int, shows: Array) -> Payoff:
    """Returns pone's chance of winning. `shows` is [keep, points] -> how often pone shows that.

    A column is the number of the hand that pone has played, and so at the end is its keep.
    """
    pone, dealer, first = np.indices(PEGGED_SHAPE).reshape(3, -1)
    pone_out, dealer_out = pone >= pone_needs, dealer >= dealer_needs
    fewer = np.pad(shows.cumsum(axis=1), ((0, 0), (1, 0))).T  # [points, keep]
    worth = np.zeros((len(pone), len(HANDS)))
    worth[:, KEEPS] = 1 - (fewer / fewer[-1].clip(1))[(pone_needs - pone).clip(0, SHOWS)]
    worth[dealer_out] = 0
    worth[pone_out & (~dealer_out | (first == PONE))] = 1
    return Payoff(worth, WITH[:, :13].astype(np.uint16), pone_out | dealer_out)


class _Discards:
    """Both seats' mixes over the 15 splits of each set of six ranks, found by regret matching."""

    def __init__(self, deck: Array) -> None:
        copies = (SIXES[:, :, None] == np.arange(13)).sum(axis=1)
        frequency = np.vectorize(comb)(deck, copies).prod(axis=1)
        self._frequency = frequency[:, None] / frequency.sum()
        self._keeps = number_of(SIXES[:, KEPT_AT]) - KEEPS.start
        self._by_chance = ways(KEPT, deck) / comb(deck.sum(), KEPT)
        # [my keep, their keep] -> its chance, if it were drawn at random from the other cards
        self._given = ways(KEPT, deck - COPIES[KEEPS]) / comb(deck.sum() - KEPT, KEPT)
        self._regrets = np.zeros((2, *self._keeps.shape))
        self.current = np.full_like(self._regrets, 1 / len(KEPT_AT))  # [seat, six, split]
        self.average = self.current.copy()

    def biases(self, mixes: Array, least: float) -> Array:
        """Returns [seat, keep] -> the bias with which the pegging meets each keep as often as made.

        Both seats keep low cards. The pegging knows that my low cards leave them fewer, but not
        that my throw leaves them fewer high ones, so plain biases would give both too few low
        cards, and the seats would disagree on the value. Iterative proportional fitting mends that.
        """
        made = [np.bincount(self._keeps.ravel(), (mix * self._frequency).ravel()) for mix in mixes]
        plain = np.maximum(made / self._by_chance.clip(1e-30), least)
        fitted = plain.copy()
        for seat in SEATS * _FITTING_ROUNDS:
            fitted[seat] = plain[seat] / np.einsum("mt,t", self._given, fitted[1 - seat])
        return np.asarray(fitted)

    def learn(self, seat: int, payoffs: Array) -> None:
        """Updates the seat's regrets and current mixes, given each keep's payoff."""
        worth, regrets = payoffs[self._keeps], self._regrets[seat]
        regrets += worth - (worth * self.current[seat]).sum(axis=1, keepdims=True)
        regrets.clip(1e-30, out=regrets)
        self.current[seat] = regrets / regrets.sum(axis=1, keepdims=True)

    def mean(self, seat: int, payoffs: Array) -> float:
        """Returns the mean payoff of the seat's average discards, given each keep's."""
        return float((self._frequency * self.average[seat] * payoffs[self._keeps]).sum())

    def best(self, payoffs: Array) -> float:
        """Returns the mean payoff of the best discards, given each keep's."""
        return float((self._frequency * payoffs[self._keeps]).max(axis=1).sum())


def _iterate(plays: Sequence[_Play], discards: _Discards, iteration: int) -> None:
    """Updates each seat's pegging and then its discards, in turn."""
    step = average_step(iteration)
    for seat in SEATS:
        other = 1 - seat
        # As in the pegging, what the other seat plays against me goes into its average.
        discards.average[other] += step * (discards.current[other] - discards.average[other])
        prior = discards.biases(discards.current, MIN_BIAS)[other]
        payoffs = [
            chance * pegging.learn(seat, prior, iteration) for chance, pegging in plays if pegging
        ]
        discards.learn(seat, np.sum(payoffs, axis=0))


def _measured(plays: Sequence[_Play], discards: _Discards, iterations: int) -> ExactEnding:
    """Returns the solution as it will be played, with what a best response would gain on it."""
    solved = [(chance, pegging, pegging.packed(iterations)) for chance, pegging in plays if pegging]
    figures = []
    for seat in SEATS:
        bias = discards.biases(discards.average, 0)[1 - seat]
        played, answered = np.zeros((2, len(bias)))
        for chance, pegging, policy in solved:
            played += chance * pegging.payoffs(policy, seat, bias, best=False)
            answered += chance * pegging.payoffs(policy, seat, bias, best=True)
        value, by_pegging = discards.mean(seat, played), discards.mean(seat, answered)
        wins = 1 - value if seat == PONE else 1 + value
        figures.append((wins, by_pegging - value, discards.best(answered) - by_pegging))
    policies = np.stack([policy for _, _, policy in solved])
    return ExactEnding(discards.average.astype(np.float32), policies, *np.mean(figures, axis=0))
