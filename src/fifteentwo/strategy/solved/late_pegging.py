"""How a player pegs in an ending, where the score matters more than the points.

A solution for every score would be far too large. Instead a small neural network gives each card
a worth, from its *features*, such as which replies would score, and from the player's *goal*: what
they need, how far short their hand leaves them, and what the other player needs. There is one
network for each seat and number of cards held, and the solver trains them by self-play.

Each feature and each part of the goal picks a row of the input weights. Their sum, with negative
numbers set to zero, is the hidden layer. The goal also picks the rows of the output weights.

`goal_of` and `features_of` take arrays here, and single numbers when the solver compiles them.
"""

from functools import cache, reduce
from typing import NamedTuple

import numpy as np

from fifteentwo.strategy.solved import data
from fifteentwo.strategy.solved.graph import GO, MOVES, NINTHS, Graph
from fifteentwo.strategy.solved.hands import COPIES, FIRST, KEPT, OPTION, SIZE, WITHOUT, Array

NETWORKS, WIDTH = 2 * 3, 32
INPUT_UNIT, OUTPUT_UNIT = 1 / 64, 1 / 512  # what 1 stands for in the shipped weights
# A card is played less often the worse it is, and never if it is this much worse. Worth is measured
# in standard deviations of the result of one comparison between two cards.
TOLERANCE = 0.1

_MOST = 64  # needs and shows are clipped to below this
_NEEDS, _SHOW = np.indices((_MOST, _MOST))
_TO_PEG_OUT = np.searchsorted([1, 2, 3, 4, 5, 7], _NEEDS)
_TO_COUNT_OUT = np.searchsorted([0, 1, 2, 3, 5, 8, 13], _NEEDS - _SHOW)
_OWN = np.unique(_TO_PEG_OUT * _MOST + _TO_COUNT_OUT, return_inverse=True)[1].ravel()
_OTHER = np.searchsorted([1, 2, 3, 4, 5, 7, 10, 14, 19], np.arange(_MOST))
_OWN_GOALS, _OTHER_GOALS = int(_OWN.max()) + 1, int(_OTHER.max()) + 1
_NEAR = 7  # above this, the two players' needs are only given apart

# How many values each part has, in the order of `goal_of` and then of `features_of`.
_GOAL_VALUES = (_OWN_GOALS, _OTHER_GOALS, _NEAR * _OTHER_GOALS)
_HANDS = int(FIRST[KEPT])
_VALUES = (10, 7, 13, 3, 16, 32, 16, 5, 4 * MOVES, 16, 32, 16, 4, 6, 13 * MOVES, _HANDS, _HANDS)
GOAL_ROWS = sum(_GOAL_VALUES)
STARTS = tuple(np.cumsum([GOAL_ROWS, *_VALUES]).tolist())
ROWS = STARTS[-1]

_BITS = (np.arange(1 << MOVES)[:, None] >> np.arange(MOVES) & 1).sum(axis=1)  # [set] -> its size
_WIDE = np.intp(1)
_NINTHS, _OPTION, _WITHOUT, _COPIES = (
    table.astype(np.intp).ravel() for table in (NINTHS, OPTION, WITHOUT, COPIES)
)


class Outlook(NamedTuple):
    """What can follow each position. A *set* of moves is a number with a bit for each."""

    points: Array  # [position * MOVES + move]
    after: Array  # the same
    mover: Array  # [position]
    room: Array
    count_band: Array  # the room, plus the room that a king would leave
    last: Array  # the last move or, where several lead here, the highest
    scoring: Array  # the set of cards that score 2 or more
    big: Array  # how many of those score 3 or more
    answered: Array
    """[position * MOVES + card] -> the set of moves after which that card scores 2 or more, and
    in the next MOVES bits, the set after which it scores 3 or more."""

    @classmethod
    def of(cls, graph: Graph) -> "Outlook":
        bits = 1 << np.arange(MOVES, dtype=np.int32)
        scores = graph.points >= 2
        levels = scores | (graph.points >= 3).astype(np.int32) << MOVES
        answered, last = np.zeros_like(levels), np.full(len(levels), GO)
        for move, after in enumerate(graph.after.T):
            other = graph.mover[after] != graph.mover
            answered |= levels[after] * (other * bits[move])[:, None]
            last[after] = move
        answered[:, GO] = 0
        scoring, big = scores @ bits, (graph.points >= 3).sum(axis=1)
        mover, room, scoring = (each.astype(np.intp) for each in (graph.mover, graph.room, scoring))
        band = room + room[graph.after[:, GO - 1]]
        points, after = graph.points.ravel(), graph.after.ravel()
        return cls(points, after, mover, room, band, last, scoring, big, answered.ravel())


@cache
def outlook() -> Outlook:
    return Outlook.of(data.graph())


def network_of(seat: Array, hand: Array) -> Array:
    """Returns the number of the network for a player who holds two cards or more."""
    network: Array = seat * 3 + SIZE[hand] - 2
    return network


def goal_of(needs: Array, show: Array, other_needs: Array) -> tuple[Array, ...]:
    """Returns the rows of the weights that apply to a player's goal."""
    needs = np.minimum(np.maximum(needs, 1), _MOST - 1)
    other = _OTHER[np.minimum(np.maximum(other_needs, 1), _MOST - 1)]
    return (
        _OWN[needs * _MOST + show],
        _OWN_GOALS + other,
        _OWN_GOALS + _OTHER_GOALS + (np.minimum(needs, _NEAR) - 1) * _OTHER_GOALS + other,
    )


def features_of(
    ahead: Outlook, position: Array, hand: Array, option: Array, mix: Array, seen: Array
) -> tuple[Array, ...]:
    """Returns the rows of the weights that apply to an option.

    `mix` is the row of `NINTHS` by which the solution for points plays this hand, and `seen` the
    hand made of the cards that the other player has played, who must still hold one.
    """
    # `_WIDE *` converts a small integer type, for an array or a compiled number alike.
    rank = _OPTION[hand * KEPT + option]
    rest, after = _WITHOUT[hand * MOVES + rank], _WIDE * ahead.after[position * MOVES + rank]
    their_turn = ahead.mover[after] != ahead.mover[position]
    threats = ahead.scoring[after] * their_turn
    lowest, at = _OPTION[rest * KEPT], after * MOVES
    answers = their_turn * _WIDE * (
        ahead.answered[at + lowest]
        | ahead.answered[at + _OPTION[rest * KEPT + 1]]
        | ahead.answered[at + _OPTION[rest * KEPT + 2]]
    )  # fmt: skip
    return (
        STARTS[0] + _NINTHS[mix * KEPT + option],  # how often the solution plays it
        STARTS[1] + np.minimum(_WIDE * ahead.points[position * MOVES + rank], 6),
        STARTS[2] + rank,
        STARTS[3] + np.minimum(_COPIES[rest * 13 + rank], 2),  # more of it still held
        STARTS[4] + (threats & 15),  # replies that would score: A to 4, 5 to 9, and 10 to K
        STARTS[5] + (threats >> 4 & 31),
        STARTS[6] + (threats >> 9 & 15),
        STARTS[7] + np.minimum(ahead.big[after] * their_turn, 4),
        STARTS[8] + 2 * ahead.count_band[after] + (lowest < ahead.room[after]),  # who gets a go
        STARTS[9] + (answers & 15),  # replies that a card held scores on
        STARTS[10] + (answers >> 4 & 31),
        STARTS[11] + (answers >> 9 & 15),
        STARTS[12] + np.minimum(_BITS[answers & threats], 3),
        STARTS[13] + np.minimum(_BITS[answers >> MOVES], 5),
        STARTS[14] + 13 * ahead.last[position] + rank,
        STARTS[15] + rest,
        STARTS[16] + seen,
    )


def chances_of_options(
    network: Array, goal: tuple[Array, ...], features: tuple[Array, ...], option: Array
) -> Array:
    """Returns how often each option is taken, by the shipped networks.

    `network` and `goal` have an element for each choice, and the rest for each of their options.
    """
    firsts, choice = np.flatnonzero(option == 0), (option == 0).cumsum() - 1
    # The sums are kept as small integers, which is exact, and twice as quick as floats.
    inputs, outputs = (
        data.table(f"late_{end}").reshape(-1, WIDTH) for end in ("inputs", "outputs")
    )
    hidden, output = (
        reduce(np.add, [weights.take(network * rows + row, axis=0) for row in goal]).take(choice, 0)
        for weights, rows in ((inputs, ROWS), (outputs, GOAL_ROWS))
    )
    first_row = network[choice] * ROWS
    for row in features:
        hidden += inputs.take(first_row + row, axis=0)
    hidden *= hidden > 0
    worth = np.einsum("ou,ou->o", hidden, output, dtype=np.int32) * (INPUT_UNIT * OUTPUT_UNIT)
    shares = np.maximum(TOLERANCE + worth - np.maximum.reduceat(worth, firsts)[choice], 0)
    return np.asarray(shares / np.bincount(choice, shares)[choice])
