"""One pass of CFR+ over the histories of the play, for one player and all their hands at once.

Going down, `reach` holds how likely the opponent is to come here with each hand they may have
left. Coming up, `values` holds what each of my hands is worth against all of those. Each card
played multiplies the path's weight by the copies of its rank not yet seen, which makes the effect
of one player's cards on the other's exact.
"""

from typing import NamedTuple

import numpy as np

from fifteentwo.strategy.solved.compiling import as_int, compiled, inlined
from fifteentwo.strategy.solved.graph import GO, OVER, SLOT, Graph
from fifteentwo.strategy.solved.hands import (
    CARDS,
    DEALER,
    FIRST,
    FITTING,
    OPTION,
    PONE,
    REPEAT,
    REST,
    SIZE,
    Array,
)


class Pass(NamedTuple):
    """What one thread needs for a pass. It shares the tables, and owns the last three."""

    me: int
    learning: bool  # play by my regrets and update them; or else play the best response
    emphasis: float  # this iteration's weight in the average strategy
    regrets: Array  # [choice, option]: both players mix their options in proportion to these
    sums: Array  # [choice, option]: the average strategy, not yet normalised
    last_cards: Array  # [position, their card, my card] -> my points less theirs
    run_outs: Array  # [position, hand] -> its points, when the other player has no cards
    unseen: Array  # [move] -> copies of its rank not yet played; the entry for a go is not read
    reach: Array  # [depth, move, their hand]
    values: Array  # [depth, move, my hand]


class Path(NamedTuple):
    """What is known of a history from the way to it."""

    position: int
    address: int
    depth: int
    lead: int  # my points less theirs
    weight: float


@inlined
def _hands(graph: Graph, position: int, seat: int) -> range:
    """Unsigned, so that Numba does not check each one for being a negative index."""
    return range(
        np.uint16(graph.hands[position, seat, 0]), np.uint16(graph.hands[position, seat, 1])
    )


@inlined
def _share(regrets: Array, choice: int, options: int, option: int) -> float:
    """Regret matching: how often an option is taken."""
    total = 0.0
    for each in range(options):
        total += regrets[choice, each]
    return regrets[choice, option] / total if total > 0 else 1 / options


@compiled
def spread(graph: Graph, work: Pass, path: Path, reach: Array, onward: Array) -> None:
    """Divide the opponent's reach among their moves, and add it to their average strategy."""
    room = graph.room[path.position]
    for hand in _hands(graph, path.position, 1 - work.me):
        options, choice = FITTING[room, hand], path.address + SLOT[room, hand]
        onward[GO, hand] = reach[hand]
        for option in range(options):
            part = reach[hand]
            if options > 1 and part > 0:
                part *= _share(work.regrets, choice, options, option)
                if work.learning:
                    work.sums[choice, option] += work.emphasis * part
            onward[OPTION[hand, option], REST[hand, option]] = part


@inlined
def _decide(work: Pass, hand: int, choice: int, options: int, moves: Array) -> float:
    """What a choice of mine is worth. When learning, regret the options that did better."""
    mean, best = 0.0, -np.inf
    for option in range(options):
        value = moves[OPTION[hand, option], REST[hand, option]]
        mean += _share(work.regrets, choice, options, option) * value
        best = max(best, value)
    if not work.learning:
        return best
    for option in range(options):
        regret = moves[OPTION[hand, option], REST[hand, option]] - mean
        work.regrets[choice, option] = max(work.regrets[choice, option] + regret, 0)
    return mean


@compiled
def gather(graph: Graph, work: Pass, path: Path, moves: Array, values: Array) -> None:
    """Value each of my hands from the values of its moves."""
    room = graph.room[path.position]
    for hand in _hands(graph, path.position, work.me):
        options = FITTING[room, hand]
        if options == 0:
            values[hand] += moves[GO, hand]
        elif options == 1:
            values[hand] += moves[OPTION[hand, 0], REST[hand, 0]]
        else:
            values[hand] += _decide(work, hand, path.address + SLOT[room, hand], options, moves)


@inlined
def _last_cards(graph: Graph, work: Pass, path: Path, reach: Array, values: Array) -> None:
    """Value my last card against their last card. A hand of one card is its rank plus one."""
    for their in _hands(graph, path.position, 1 - work.me):
        if reach[their] > 0:
            weight = path.weight * reach[their] * work.unseen[their - 1]
            for my in range(1, 14):
                lead = path.lead + work.last_cards[path.position, their, my]
                values[my] += weight * (work.unseen[my - 1] - (my == their)) * lead


@inlined
def _run_out(graph: Graph, work: Pass, path: Path, reach: Array, values: Array) -> None:
    """Value the end of the play, when only the mover has cards."""
    mover = graph.mover[path.position]
    for hand in _hands(graph, path.position, mover):
        weight, points = path.weight, work.run_outs[path.position, hand]
        for at in range(SIZE[hand]):
            weight *= work.unseen[CARDS[hand, at]] - REPEAT[hand, at]
        if mover == work.me:
            values[hand] += weight * reach[0] * (path.lead + points)
        else:
            values[0] += weight * reach[hand] * (path.lead - points)


@inlined
def _holds(graph: Graph, path: Path, seat: int, cards: int) -> bool:
    return bool(graph.hands[path.position, seat, 1] == FIRST[cards + 1])


@inlined
def _reached(graph: Graph, work: Pass, path: Path, reach: Array) -> bool:
    total = 0.0
    for hand in _hands(graph, path.position, 1 - work.me):
        total += reach[hand]
    return total > 0


@compiled
def step(graph: Graph, work: Pass, path: Path, move: int) -> Path:
    """The path one move on."""
    at = path.position
    return Path(
        as_int(graph.after[at, move]),
        path.address + graph.skip[at, move],
        path.depth + 1,
        path.lead + graph.points[at, move] * (1 if graph.mover[at] == work.me else -1),
        path.weight * (1 if move == GO else work.unseen[move]),
    )


@compiled
def walk(graph: Graph, work: Pass, path: Path, reach: Array, values: Array) -> None:
    """Add to `values` what each of my hands is worth from this history on."""
    my_turn = graph.mover[path.position] == work.me
    onward, moves = work.reach[path.depth], work.values[path.depth]
    if not my_turn:
        spread(graph, work, path, reach, onward)
    for move in range(GO + 1):
        below = step(graph, work, path, move)
        if below.position == OVER:
            continue
        reach_below, values_below = (reach, moves[move]) if my_turn else (onward[move], values)
        if my_turn:
            for hand in _hands(graph, below.position, work.me):
                values_below[hand] = 0
        if below.weight == 0:
            continue
        work.unseen[move] -= 1
        if _holds(graph, below, PONE, 1) and _holds(graph, below, DEALER, 1):
            _last_cards(graph, work, below, reach_below, values_below)
        elif _holds(graph, below, 1 - graph.mover[below.position], 0):
            _run_out(graph, work, below, reach_below, values_below)
        elif my_turn or _reached(graph, work, below, reach_below):
            walk(graph, work, below, reach_below, values_below)
        work.unseen[move] += 1
    if my_turn:
        gather(graph, work, path, moves, values)
