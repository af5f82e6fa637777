"""Plays deals with the solution, and tallies how they end and who gets where first."""

from typing import NamedTuple

import numpy as np

from fifteentwo.engine.rules import STANDARD
from fifteentwo.solver.discards import Discards
from fifteentwo.strategy.batch import score_hands
from fifteentwo.strategy.solved.compiling import compiled, inlined
from fifteentwo.strategy.solved.data import PEGS
from fifteentwo.strategy.solved.graph import DEEPEST, GO, MIXES, OPENING, OVER, SLOT, Graph
from fifteentwo.strategy.solved.hands import (
    COPIES,
    DEALER,
    FITTING,
    JACK,
    KEEPS,
    KEPT,
    KEPT_AT,
    OPTION,
    PONE,
    REST,
    SIZE,
    THROWN_AT,
    Array,
    number_of,
    ways,
)

_MOST = 80  # more than anybody scores in a deal
_REPLAYS = 8  # of each pair of keeps, since the solution mixes its plays
_BATCH = 20_000


class Tally(NamedTuple):
    """Weights by pone's points and the dealer's, on the last two axes."""

    ends: Array  # the deal ends so
    arrivals: Array  # pone first has that many or more, while the dealer has exactly that many

    def within(self) -> Array:
        """[pone needs, dealer needs] -> the chance that neither gets there."""
        return self._fewer(self._fewer(self.ends, -1), -2) / self._total()

    def pone_first(self) -> Array:
        """[pone needs, dealer needs] -> the chance that pone gets there, and before the dealer."""
        never = np.zeros_like(self.arrivals[..., :1, :])
        return self._fewer(np.concatenate([self.arrivals, never], -2), -1) / self._total()

    def shares(self) -> Array:
        return self.ends / self._total()

    def means(self) -> tuple[float, float]:
        pone, dealer = (self.shares() * np.indices(self.ends.shape)).sum(axis=(1, 2))
        return float(pone), float(dealer)

    def _total(self) -> Array:
        return np.asarray(np.maximum(self.ends.sum(axis=(-2, -1), keepdims=True), 1e-300))

    @staticmethod
    def _fewer(weights: Array, axis: int) -> Array:
        return np.insert(weights.cumsum(axis), 0, 0, axis)


class Players(NamedTuple):
    """The packed solution of the play, in the form that a kernel takes."""

    graph: Graph
    policy: Array
    run_outs: Array


def tally_keeps(players: Players, discards: Discards, deck: Array, seat: int) -> Tally:
    """What is pegged with each keep of a seat, against everything that the other may keep."""
    rng = np.random.default_rng(seat)
    against = ways(KEPT, deck - COPIES[KEEPS]) * discards.prior(1 - seat)
    tally = Tally(*np.zeros((2, len(against), PEGS, PEGS)))
    for keep in np.flatnonzero(ways(KEPT, deck)):
        theirs = np.flatnonzero(against[keep]).repeat(_REPLAYS)
        keeps = np.full((len(theirs), 2), keep)
        keeps[:, 1 - seat] = theirs
        awards = _peg(players, keeps + KEEPS.start, rng)
        _tally(awards, against[keep, theirs], tally.ends[keep], tally.arrivals[keep])
    return tally


def tally_deals(players: Players, discards: Discards, deck: Array, deals: int) -> Tally:
    """What is scored in whole deals, with suits, from heels to the crib."""
    rng = np.random.default_rng(0)
    cards = np.flatnonzero(deck.repeat(4))
    tally = Tally(*np.zeros((2, _MOST, _MOST)))
    for done in range(0, deals, _BATCH):
        decks = rng.permuted(np.tile(cards, (min(_BATCH, deals - done), 1)), axis=1)
        _tally(_deal(players, discards, decks, rng), np.ones(len(decks)), *tally)
    return tally


def _deal(players: Players, discards: Discards, decks: Array, rng: np.random.Generator) -> Array:
    """Each deck's awards in order: positive to pone, and negative to the dealer."""
    starters, kept, thrown = decks[:, 12], [], []
    for seat, dealt in ((PONE, decks[:, :6]), (DEALER, decks[:, 6:12])):
        split = discards.choose(seat, dealt)
        kept.append(np.take_along_axis(dealt, KEPT_AT[split], axis=1))
        thrown.append(np.take_along_axis(dealt, THROWN_AT[split], axis=1))
    return np.column_stack(
        [
            -STANDARD.heels * (starters // 4 == JACK),
            _peg(players, number_of(np.stack(kept, axis=1) // 4), rng),
            _show(kept[PONE], starters),
            -_show(kept[DEALER], starters),
            -_show(np.hstack(thrown), starters, crib=True),
        ]
    )


def _show(hands: Array, starters: Array, *, crib: bool = False) -> Array:
    return score_hands(np.column_stack([hands, starters]), crib=crib).astype(int)


def _peg(players: Players, keeps: Array, rng: np.random.Generator) -> Array:
    awards = np.zeros((len(keeps), DEEPEST), int)
    _play_out(players, keeps.astype(int), rng.random((len(keeps), 2, KEPT + 1)), awards)
    return awards


@compiled
def _play_out(players: Players, hands: Array, draws: Array, awards: Array) -> None:
    """Play each pair of hands to the end. There is a draw for each seat and size of hand."""
    graph = players.graph
    for deal in range(len(hands)):
        at, address, turn = len(graph.mover) - 1, OPENING, 0
        while at != OVER:
            mover = graph.mover[at]
            hand, move = hands[deal, mover], GO
            if FITTING[graph.room[at], hand]:
                if hands[deal, 1 - mover]:
                    option = _draw(players, at, address, hand, draws[deal, mover, SIZE[hand]])
                else:
                    option = _best_alone(players, at, hand)
                move, hands[deal, mover] = OPTION[hand, option], REST[hand, option]
            awards[deal, turn] = graph.points[at, move] * (1 if mover == PONE else -1)
            at, address, turn = graph.after[at, move], address + graph.skip[at, move], turn + 1


@inlined
def _draw(players: Players, at: int, address: int, hand: int, draw: float) -> int:
    room = players.graph.room[at]
    last = int(FITTING[room, hand]) - 1
    for option in range(last):
        draw -= MIXES[players.policy[address + SLOT[room, hand]], option]
        if draw < 0:
            return option
    return last


@inlined
def _best_alone(players: Players, at: int, hand: int) -> int:
    graph, option = players.graph, 0
    while True:
        move = OPTION[hand, option]
        later = players.run_outs[graph.after[at, move], REST[hand, option]]
        if graph.points[at, move] + later == players.run_outs[at, hand]:
            return option
        option += 1


@compiled
def _tally(awards: Array, weights: Array, ends: Array, arrivals: Array) -> None:
    most = len(ends) - 1
    for deal in range(len(awards)):
        pone = dealer = 0
        for points in awards[deal]:
            dealer = min(dealer + max(-points, 0), most)
            for _ in range(min(points, most - pone)):
                pone += 1
                arrivals[pone, dealer] += weights[deal]
        ends[pone, dealer] += weights[deal]
