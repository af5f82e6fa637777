"""Solves the play for points, given how often each player keeps each hand."""

from collections.abc import Sequence
from concurrent.futures import Executor

import numpy as np

from fifteentwo.solver import cfr
from fifteentwo.strategy.solved.graph import DEEPEST, GO, MIXES, NINTHS, OPENING, Graph
from fifteentwo.strategy.solved.hands import (
    CARDS,
    COPIES,
    DEALER,
    FIRST,
    HANDS,
    KEEPS,
    KEPT,
    OPTION,
    PONE,
    REST,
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
        self.run_outs = _run_outs(graph)
        pone_lead = _last_cards(graph)
        self._last_cards = (pone_lead.transpose(0, 2, 1).copy(), -pone_lead)
        self._ways = ways(KEPT, deck)
        self._ways_beside = ways(KEPT, deck - COPIES[KEEPS])  # [my keep, their keep]

    def learn(self, me: int, their_bias: Array, iteration: int) -> Array:
        """Improve my strategy once. Returns what each keep pegged, less the opponent."""
        return self._pass(me, their_bias, cfr.LEARN, self.regrets, iteration**_EMPHASIS)

    def packed(self, iterations: int) -> Array:
        """The average strategy, as one byte a choice."""
        rare = _RARE * (np.arange(1, iterations + 1) ** _EMPHASIS).sum()
        blocks = zip(np.array_split(self.sums, 20), np.array_split(self.regrets, 20), strict=True)
        return np.concatenate([_pack(sums, regrets, rare) for sums, regrets in blocks])

    def exploitability(self, policy: Array, biases: Sequence[Array]) -> float:
        """The points a deal that a packed policy loses to a best response, over both seats."""
        mixes, gained = MIXES[policy], 0.0
        for me in (PONE, DEALER):
            best = self._pass(me, biases[1 - me], cfr.EXPLOIT, mixes)
            often = biases[me] * self._ways * (self._ways_beside @ biases[1 - me])
            gained += np.average(best, weights=often)
        return float(gained / 2)

    def _pass(
        self, me: int, bias: Array, mode: int, regrets: Array, emphasis: float = 0.0
    ) -> Array:
        """Walk the whole play. What follows each of pone's leads is a job of its own."""

        def new_pass() -> cfr.Pass:
            reach, values = np.zeros((2, DEEPEST, GO + 1, len(HANDS)), np.float32)
            unseen = np.append(self._deck, 0)
            return cfr.Pass(
                me,
                mode,
                emphasis,
                regrets,
                self.sums,
                self._last_cards[me],
                self.run_outs,
                unseen,
                reach,
                values,
            )

        def follow(lead: int) -> None:
            work = new_pass()
            path = cfr.step(self.graph, work, start, lead)
            work.unseen[lead] -= 1
            cfr.walk(self.graph, work, path, reach if me == PONE else onward[lead], moves[lead])

        root, start = new_pass(), cfr.Path(self.graph.start, OPENING, 0, 0, 1.0)
        (reach, values), onward, moves = root.reach[1, :2], root.reach[0], root.values[0]
        reach[KEEPS] = bias / _ORDERS
        if me == DEALER:
            cfr.spread(self.graph, root, start, reach, onward)
        list(self._pool.map(follow, np.flatnonzero(self._deck).tolist()))
        if me == PONE:
            cfr.gather(self.graph, root, start, moves, values)
        else:
            values = moves.sum(axis=0)
        weight = self._ways * _ORDERS * (self._ways_beside @ bias)
        return np.divide(values[KEEPS], weight, out=np.zeros_like(weight), where=weight > 0)


def _pack(sums: Array, regrets: Array, rare: float) -> Array:
    """Round each mix to ninths. A choice that hardly arises takes the option regretted most."""
    single = np.eye(KEPT, dtype=np.float32)[regrets.argmax(axis=1)]
    running = np.where(sums.sum(axis=1, keepdims=True) > rare, sums, single).cumsum(axis=1)
    names = np.zeros((10, 10, 10), np.uint8)
    names[*NINTHS.cumsum(axis=1)[:, :-1].T] = range(len(NINTHS))
    return np.asarray(names[*np.rint(9 * running[:, :-1] / running[:, -1:]).astype(int).T])


def _run_outs(graph: Graph) -> Array:
    """[position, hand] -> `graph.run_out`, for every position where only the mover has cards."""
    best = np.zeros((len(graph.mover), FIRST[KEPT]), np.int8)
    waiting = graph.held[np.arange(len(graph.mover)), 1 - graph.mover]
    for at in np.flatnonzero(waiting == 0)[1:]:
        hands = np.arange(*graph.hands[at, graph.mover[at]])
        fits = OPTION[hands] < graph.room[at]
        moves, rest = np.where(fits, OPTION[hands], GO), np.where(fits, REST[hands], hands[:, None])
        points = graph.points[at, moves] + best[graph.after[at, moves], rest]
        best[at, hands] = np.where(fits, points, points[:, :1]).max(axis=1)
    return best


def _last_cards(graph: Graph) -> Array:
    """[position, pone's hand, dealer's] -> pone's points less the dealer's, with a card each at most."""
    leads = np.zeros((len(graph.mover), FIRST[2], FIRST[2]), np.int8)
    cards = CARDS[: FIRST[2], 0]
    for at in np.flatnonzero(graph.held.max(axis=1) == 1):
        moves = np.where(cards < graph.room[at], cards, GO)
        left = np.where(moves == GO, np.arange(len(cards)), 0)
        after, points = graph.after[at, moves], graph.points[at, moves, None]
        if graph.mover[at] == PONE:
            leads[at] = leads[after, left] + points
        else:
            leads[at] = (leads[after, :, left] - points).T
    return leads
