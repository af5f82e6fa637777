"""Solves the play for points, given how often each player keeps each hand."""

from collections.abc import Sequence
from concurrent.futures import Executor

import numpy as np

from fifteentwo.solver import cfr, endings
from fifteentwo.strategy.solved.graph import DEEPEST, GO, MIXES, NINTHS, OPENING, Graph
from fifteentwo.strategy.solved.hands import (
    COPIES,
    DEALER,
    HANDS,
    KEEPS,
    KEPT,
    PONE,
    Array,
    ways,
)

_EMPHASIS = 1.5  # iteration t counts as t to this power in the average
_RARE = 1e-3  # a choice reached less often than this has no average worth keeping
_ORDERS = np.array([1, 1, 2, 6, 24])[COPIES[KEEPS]].prod(axis=1)  # of a keep's repeated ranks


class Pegging:
    """Both players' regrets and average strategies, and the passes that improve and judge them.

    A `bias` is how much more often than chance a player keeps each of the 1,820 hands.
    """

    def __init__(self, graph: Graph, choices: int, deck: Array, pool: Executor) -> None:
        self.regrets = np.zeros((choices, KEPT), np.float32)
        self.sums = np.zeros((choices, KEPT), np.float32)
        self.graph, self._deck, self._pool = graph, deck, pool
        self.run_outs = endings.run_outs(graph)
        pone_lead = endings.last_cards(graph)
        self._last_cards = (pone_lead.transpose(0, 2, 1).copy(), -pone_lead)
        self._ways = ways(KEPT, deck)
        self._ways_beside = ways(KEPT, deck - COPIES[KEEPS])  # [my keep, their keep]

    def learn(self, me: int, their_bias: Array, iteration: int) -> Array:
        """Improve my strategy once. Returns what each keep pegged, less the opponent."""
        return self._pass(self._work(me, self.regrets, iteration**_EMPHASIS), their_bias)

    def packed(self, iterations: int) -> Array:
        """The average strategy, as one byte a choice."""
        rare = _RARE * (np.arange(1, iterations + 1) ** _EMPHASIS).sum()
        blocks = zip(np.array_split(self.sums, 20), np.array_split(self.regrets, 20), strict=True)
        return np.concatenate([_pack(sums, regrets, rare) for sums, regrets in blocks])

    def exploitability(self, policy: Array, biases: Sequence[Array]) -> float:
        """The points a deal that a packed policy loses to a best response, over both seats."""
        mixes, gained = MIXES[policy], 0.0
        for me in (PONE, DEALER):
            best = self._pass(self._work(me, mixes, 0.0)._replace(learning=False), biases[1 - me])
            often = biases[me] * self._ways * (self._ways_beside @ biases[1 - me])
            gained += np.average(best, weights=often)
        return float(gained / 2)

    def _work(self, me: int, regrets: Array, emphasis: float) -> cfr.Pass:
        tables = (regrets, self.sums, self._last_cards[me], self.run_outs)
        return cfr.Pass(me, True, emphasis, *tables, np.append(self._deck, 0), *_scratch())

    def _pass(self, work: cfr.Pass, bias: Array) -> Array:
        """What each of my keeps is worth. All that follows each lead is a job of its own."""
        start = cfr.Path(self.graph.start, OPENING, 0, 0, 1.0)
        reach, values = np.zeros((2, len(HANDS)), np.float32)
        reach[KEEPS] = bias / _ORDERS
        onward, moves = work.reach[0], work.values[0]
        if work.me == DEALER:
            cfr.spread(self.graph, work, start, reach, onward)
        else:
            onward[:] = reach
        jobs = [
            self._pool.submit(self._follow, work, start, lead, onward[lead], moves[lead])
            for lead in np.flatnonzero(self._deck).tolist()
        ]
        for job in jobs:
            job.result()
        if work.me == DEALER:
            values = moves.sum(axis=0)
        else:
            cfr.gather(self.graph, work, start, moves, values)
        weight = self._ways * _ORDERS * (self._ways_beside @ bias)
        return np.asarray(values[KEEPS] / weight.clip(1e-30))

    def _follow(
        self, work: cfr.Pass, start: cfr.Path, lead: int, reach: Array, values: Array
    ) -> None:
        path = cfr.step(self.graph, work, start, lead)
        own_reach, own_values = _scratch()
        work = work._replace(unseen=work.unseen.copy(), reach=own_reach, values=own_values)
        work.unseen[lead] -= 1
        cfr.walk(self.graph, work, path, reach, values)


def _scratch() -> tuple[Array, Array]:
    shape = (DEEPEST, GO + 1, len(HANDS))
    return np.zeros(shape, np.float32), np.zeros(shape, np.float32)


def _pack(sums: Array, regrets: Array, rare: float) -> Array:
    """Round each mix to ninths. A choice that hardly arises takes the option regretted most."""
    single = np.eye(KEPT, dtype=np.float32)[regrets.argmax(axis=1)]
    running = np.where(sums.sum(axis=1, keepdims=True) > rare, sums, single).cumsum(axis=1)
    names = np.zeros((10, 10, 10), np.uint8)
    names[*NINTHS.cumsum(axis=1)[:, :-1].T] = range(len(NINTHS))
    return np.asarray(names[*np.rint(9 * running[:, :-1] / running[:, -1:]).astype(int).T])
