"""Expectimax over the rest of the play, against every hand that the opponent may hold.

A *node* of the tree is a sequence of moves from now, and a *case* is one hand that the opponent
may hold at one node. On their turn, a node's cases are divided among the cards that those hands
would play. On mine every case follows every card, since I cannot tell the cases apart, and I
choose the card that does best over them all.

The tree is expanded one whole level at a time, so that each step is a few operations on arrays.
In the hottest steps, `table.take(row * width + column)` stands for the slower `table[row, column]`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from fifteentwo.strategy.solved import data
from fifteentwo.strategy.solved.graph import GO, MOVES, OVER
from fifteentwo.strategy.solved.hands import FIRST, KEPT, OPTION, WITH, WITHOUT, Array
from fifteentwo.strategy.solved.opponent import Opponent, Turns
from fifteentwo.strategy.solved.policy import PlayHistory
from fifteentwo.strategy.solved.win_chances import BoardPosition

_TIE_BREAK = 1e-10  # the game points that a point is worth: just enough to settle a tie
_LIGHT = 1 / 1000  # the weight below which a case is not divided
_GOLDEN = (5**0.5 - 1) / 2  # its multiples spread evenly between whole numbers
_TWO_CARDS = FIRST[2]  # a hand with a lower number has one card or none


class _Nodes(NamedTuple):
    """One level of the tree. Each array has an element for each node."""

    parent: Array  # its index in the level above
    position: Array
    address: Array
    my_hand: Array
    my_played: Array  # as a hand
    my_points: Array  # pegged since the root
    their_points: Array


class _Cases(NamedTuple):
    """The opponent's possible hands at one level. The last axis of each array is the case."""

    node: Array
    root_hand: Array  # what they held at the root
    hand: Array  # what is left of it
    weights: Array  # [style, case] -> the probability of that hand, and of their moves so far

    def take(self, indices: Array) -> "_Cases":
        return _Cases(*[array.take(indices, axis=-1) for array in self])


@dataclass(frozen=True)
class Search:
    """The search for one seat at one score.

    *Values* have a row for my chance in each race, a last row for my lead in pegging, and a column
    for each node. Each is a sum over the node's cases, by weight.
    """

    board: BoardPosition
    opponent: Opponent
    stakes: Array  # what each race is worth
    chances_after_play: Callable[[Array, Array, Array], Array]
    """Given my points, their points and their hand at the root: [race, case] -> my chance."""

    def card_values(self, now: PlayHistory, my_hand: int, hands: Array, weights: Array) -> Array:
        """Returns the values of each rank that I can play now, from the lowest.

        `hands` are those that the opponent may hold, and `weights` is [style, hand] -> probability.
        """
        node = 0, now.position, now.address, my_hand, now.played[self.board.me], 0, 0
        root = _Nodes(*np.array(node, np.intp)[:, None])
        cases = _Cases(np.zeros_like(hands), hands, hands, weights)
        return self._values(*_after_my_moves(root, cases))

    def _values(self, nodes: _Nodes, cases: _Cases) -> Array:
        """Returns the values of a level. Its leaves, my turns and their turns are each a batch."""
        over = self._is_over(nodes.position, nodes.my_points, nodes.their_points)
        last_cards = (nodes.my_hand < _TWO_CARDS)[cases.node] & (cases.hand < _TWO_CARDS)
        leaf = over[cases.node] | last_cards
        my_turn = (data.graph().mover[nodes.position] == self.board.me)[cases.node]
        values = self._zeros(nodes)
        for batch, evaluate in (
            (leaf, self._leaf_values),
            (~leaf & my_turn, self._my_turn_values),
            (~leaf & ~my_turn, self._their_turn_values),
        ):
            if batch.any():
                values += evaluate(nodes, cases.take(np.flatnonzero(batch)))
        return values

    def _my_turn_values(self, nodes: _Nodes, cases: _Cases) -> Array:
        """Returns the values of each node's best child."""
        children, cases = _after_my_moves(nodes, cases)
        below = self._values(children, cases)
        merit = self.stakes @ below[:-1] + _TIE_BREAK * below[-1]
        highest = np.full(len(nodes.position), -np.inf)
        np.maximum.at(highest, children.parent, merit)
        best = np.flatnonzero(merit == highest[children.parent])
        values = self._zeros(nodes)
        values[:, children.parent[best]] = below[:, best]
        return values

    def _their_turn_values(self, nodes: _Nodes, cases: _Cases) -> Array:
        """Returns the sum of the values of each node's children."""
        children, cases = _after_their_moves(nodes, cases, self.opponent)
        return _sum_by_node(nodes, children.parent, *self._values(children, cases))

    def _leaf_values(self, nodes: _Nodes, cases: _Cases) -> Array:
        """Returns the values where no choice is left: plays any last cards, and counts the show."""
        graph, position = data.graph(), nodes.position[cases.node]
        mine, theirs = nodes.my_points[cases.node], nodes.their_points[cases.node]
        my_card, their_card = OPTION[:, 0][nodes.my_hand[cases.node]], OPTION[:, 0][cases.hand]
        # Nobody moves again after their last card, so neither card needs to be removed.
        while not (over := self._is_over(position, mine, theirs)).all():
            my_turn = graph.mover.take(position) == self.board.me
            card = np.where(my_turn, my_card, their_card)
            edge = position * MOVES + np.where(card < graph.room.take(position), card, GO)
            points = graph.points.take(edge) * ~over
            my_gain = np.where(my_turn, points, -points)
            mine, theirs = mine + np.maximum(my_gain, 0), theirs + np.maximum(-my_gain, 0)
            position = graph.after.take(edge)

        chances = self.chances_after_play(mine, theirs, cases.root_hand)
        weight = cases.weights.sum(axis=0)
        return _sum_by_node(nodes, cases.node, *weight * chances, weight * (mine - theirs))

    def _zeros(self, nodes: _Nodes) -> Array:
        return np.zeros((len(self.stakes) + 1, len(nodes.position)))

    def _is_over(self, position: Array, mine: Array, theirs: Array) -> Array:
        pegged_out = (mine >= self.board.my_needs) | (theirs >= self.board.their_needs)
        return np.asarray(pegged_out | (position == OVER))


def _after_my_moves(nodes: _Nodes, cases: _Cases) -> tuple[_Nodes, _Cases]:
    """Returns the next level, in which every case follows each of my legal moves."""
    position, my_hand = nodes.position[cases.node], nodes.my_hand[cases.node]
    case, _, move = data.graph().legal_moves(position, my_hand)
    return _next_level(nodes, cases.take(case), move, my_turn=True)


def _after_their_moves(nodes: _Nodes, cases: _Cases, opponent: Opponent) -> tuple[_Nodes, _Cases]:
    """Returns the next level, in which each case is divided among the moves that it might make."""
    at = _Nodes(*(array[cases.node] for array in nodes))
    turns = Turns(
        at.position,
        at.address,
        cases.hand,
        cases.root_hand,
        at.my_played,
        at.my_points,
        at.their_points,
    )
    case, move, chances = opponent.likely_moves(turns, alone=at.my_hand == 0)
    weights = cases.weights.take(case, axis=1) * chances
    made, scale = _moves_to_follow(cases, case, weights.sum(axis=0))
    cases, move = cases.take(case[made]), move[made]
    weights = weights.take(made, axis=1) * scale
    cases = cases._replace(hand=WITHOUT[cases.hand, move], weights=weights)
    return _next_level(nodes, cases, move, my_turn=False)


def _moves_to_follow(cases: _Cases, case: Array, weights: Array) -> tuple[Array, Array | float]:
    """Returns the indices of the moves to follow, and what to multiply their weights by.

    `case` and `weights` are by move. The opening lead has by far the largest tree, so there a light
    case follows just one move, drawn by those weights. The draw depends on the hand alone, so all
    my cards are compared on the same draws (common random numbers).
    """
    if cases.root_hand[0] < FIRST[KEPT]:
        return np.flatnonzero(weights > 0), 1.0
    whole = cases.weights.sum(axis=0)
    light = whole < _LIGHT
    draw = (cases.root_hand + cases.hand) * _GOLDEN % 1 * 0.998 + 0.001
    drawn = np.searchsorted(weights.cumsum(), whole.cumsum() - whole * draw)
    follow = (weights > 0) & ~light[case]
    follow[drawn[light]] = True
    made = np.flatnonzero(follow)
    return made, np.where(light[case[made]], whole[case[made]] / weights[made], 1)


def _next_level(
    nodes: _Nodes, cases: _Cases, moves: Array, *, my_turn: bool
) -> tuple[_Nodes, _Cases]:
    """Returns a child for each move made from each node, and the cases, moved to those children."""
    graph = data.graph()
    keys, child = _unique(cases.node * MOVES + moves)
    parent, move = np.divmod(keys, MOVES)
    edge, my_hand = nodes.position[parent] * MOVES + move, nodes.my_hand[parent]
    my_gain, my_played = graph.points.take(edge) * (1 if my_turn else -1), nodes.my_played[parent]
    children = _Nodes(
        parent,
        graph.after.take(edge).astype(np.intp),
        nodes.address[parent] + graph.skip.take(edge),
        WITHOUT[my_hand, move] if my_turn else my_hand,
        WITH[my_played, move] if my_turn else my_played,
        nodes.my_points[parent] + np.maximum(my_gain, 0),
        nodes.their_points[parent] + np.maximum(-my_gain, 0),
    )
    return children, cases._replace(node=child)


def _sum_by_node(nodes: _Nodes, node: Array, *rows: Array) -> Array:
    return np.array([np.bincount(node, row, len(nodes.position)) for row in rows])


def _unique(keys: Array) -> tuple[Array, Array]:
    """Returns what `np.unique(keys, return_inverse=True)` does, but quicker, without sorting."""
    present = np.zeros(keys.max() + 1, bool)
    present[keys] = True
    unique, index = np.flatnonzero(present), np.empty(len(present), np.intp)
    index[unique] = np.arange(len(unique))
    return unique, index[keys]
