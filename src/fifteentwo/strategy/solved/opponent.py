"""How the opponent is assumed to peg, and what their cards so far say about their hand.

The opponent has one of two *styles*. A sound player follows the solution, and in an ending keeps
and pegs for the score. A greedy one ignores the score, and takes the most points now, and then the
highest card. Arrays with an axis of styles have them in that order.
"""

from typing import NamedTuple

import numpy as np

from fifteentwo.engine.view import View, played_by_others
from fifteentwo.strategy.hand_tables import unseen_cards
from fifteentwo.strategy.solved import data, endings, late_pegging
from fifteentwo.strategy.solved.graph import GO, MIXES, MOVES, SLOT
from fifteentwo.strategy.solved.hands import (
    COPIES,
    FIRST,
    KEPT,
    WITH,
    Array,
    hands_of_size,
    show_table,
)
from fifteentwo.strategy.solved.hidden_cards import HiddenCards
from fifteentwo.strategy.solved.policy import PlayHistory, histories
from fifteentwo.strategy.solved.win_chances import BoardPosition

GREEDY = 0.1  # the chance that the opponent is greedy, before any card is seen
RANDOM = 0.02  # the chance that a card was played at random, so that no play is impossible
# In an ending, greed loses so much that expecting it would inflate my chances. The sound style is
# only an estimate there, so a card that departs from it says less.
GREEDY_IN_ENDINGS, RANDOM_IN_ENDINGS = 0.03, 0.1


class Turns(NamedTuple):
    """Turns at which the opponent may be to play. Each array has an element for each."""

    position: Array
    address: Array
    hand: Array
    root_hand: Array  # what they hold now, before the search
    my_played: Array  # the cards that I have played by then, as a hand
    my_points: Array  # pegged from now until then: negative for a turn in the past
    their_points: Array


class Opponent:
    """The other seat, in the middle of the play.

    `board` is the race that they are taken to be playing for, and `ending` the one in which they
    discarded, or None if they play for points.
    """

    def __init__(self, view: View, board: BoardPosition, ending: int | None) -> None:
        assert view.starter
        self._view, self._board, self.ending = view, board, ending
        self.seat, self.path = 1 - board.me, histories(view)
        self.played = played_by_others(view)
        self.lowest_hand = FIRST[KEPT - len(self.played)]
        self.hidden = self._hidden_cards(ending)

        # The arrays below have an element for each hand of the size that they hold.
        keeps, self._prior, self.flush_chance = self.hidden.keeps(self.played)
        self.shown = show_table()[keeps, view.starter.rank - 1]  # without flush or nobs
        self._likely_show = self.shown + KEPT * (self.flush_chance > 0.5)

    def possible_hands(self) -> tuple[Array, Array]:
        """Returns the hands that they may still hold, and [style, hand] -> its probability.

        The prior is what each style keeps. Bayes' rule then updates it for each of their plays.
        """
        hands, now = hands_of_size(KEPT - len(self.played)), self.path[-1]
        possible = (self._prior > 0) & (hands >= data.graph().hands[now.position, self.seat, 0])
        share, greedy = GREEDY, self._prior
        if self.ending is not None:
            share, greedy = GREEDY_IN_ENDINGS, self._hidden_cards(None).keeps(self.played)[1]
        weights = np.array([(1 - share) * self._prior, share * greedy])[:, possible]

        # Go through their plays from the last, putting each card back in its hand.
        held = hands = hands[possible]
        for play, history in reversed(list(zip(self._view.pegging.plays, self.path, strict=False))):
            if play.seat != self._view.seat:
                held = WITH[held, play.card.rank - 1]
                weights *= self._likelihood(history, held, hands, play.card.rank - 1)
        return hands, weights / weights.sum()

    def likely_moves(self, turns: Turns, alone: Array | bool) -> tuple[Array, Array, Array]:
        """Returns, for each legal move at each turn: the turn's index, the move, and its chance.

        The chances are [style, move]. `alone` is true where I have no cards left.
        """
        graph, position, hand = data.graph(), turns.position, turns.hand
        index, option, move = graph.legal_moves(position, hand)
        # Greedy play prefers the most points, and then the highest rank.
        preference = graph.points.take(position[index] * MOVES + move) * np.intp(MOVES) + move
        highest = np.zeros(len(hand), np.intp)
        np.maximum.at(highest, index, preference)
        greedy = (preference == highest[index]) | (move == GO)

        # Anyone pegs out when they can. The solution stores no choices once I have no cards, and
        # the greedy card is nearly always right then.
        can_peg_out = highest // MOVES >= self._board.their_needs - turns.their_points
        as_greedy = can_peg_out | alone | (np.bincount(index) == 1)
        slot = SLOT[graph.room.take(position), hand].astype(np.intp)
        choice = np.where(as_greedy, 0, turns.address + slot)
        mix = data.table("policy").take(choice).astype(np.intp)
        chances, free = np.array([greedy, greedy], np.float64), np.flatnonzero(~as_greedy[index])
        turn, option = index[free], option[free]
        if self.ending is None:
            chances[0, free] = MIXES.take(mix[turn] * KEPT + option)
        elif len(free):
            chances[0, free] = self._for_the_score(turns, turn, option, mix[turn])
        return index, move, chances

    def _for_the_score(self, turns: Turns, turn: Array, option: Array, mix: Array) -> Array:
        """Returns the chance of each option, at the turns where there is a choice."""
        at = turn[option == 0]
        goal = late_pegging.goal_of(
            self._board.their_needs - turns.their_points[at],
            self._likely_show[turns.root_hand[at] - self.lowest_hand],
            self._board.my_needs - turns.my_points[at],
        )
        position, hand, seen = turns.position[turn], turns.hand[turn], turns.my_played[turn]
        features = late_pegging.features_of(
            late_pegging.outlook(), position, hand, option, mix, seen
        )
        network = late_pegging.network_of(np.asarray(self.seat), turns.hand[at])
        return late_pegging.chances_of_options(network, goal, features, option)

    def _likelihood(self, then: PlayHistory, hands: Array, hands_now: Array, rank: int) -> Array:
        """Returns [style, hand] -> the chance that the hand played one given card of this rank."""
        since = np.subtract(then.pegged, self.path[-1].pegged)[[self._board.me, self.seat]]
        position, address, played, mine, theirs = (
            np.full(len(hands), each)
            for each in (then.position, then.address, then.played[self._board.me], *since)
        )
        turns = Turns(position, address, hands, hands_now, played, mine, theirs)
        index, move, chances = self.likely_moves(turns, alone=False)
        random = np.array([[RANDOM if self.ending is None else RANDOM_IN_ENDINGS], [RANDOM]])
        of_rank = (1 - random) * chances[:, move == rank] + random / np.bincount(index)
        # From a pair, each card is played half as often as the rank is.
        return np.asarray(of_rank / COPIES[hands, rank])

    def _hidden_cards(self, ending: int | None) -> HiddenCards:
        bias = endings.shipped().discard_bias(ending, self.seat)
        return HiddenCards(bias, unseen_cards(self._view))
