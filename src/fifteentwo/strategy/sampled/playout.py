"""Playing thousands of deals to the last card at once, each seat seeing only its own hand."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from fifteentwo.engine.cards import Cards
from fifteentwo.engine.pegging import Pegging
from fifteentwo.engine.rules import Rules
from fifteentwo.strategy.counts import BARE, Ints, ranks_of
from fifteentwo.strategy.sampled import piles, turns
from fifteentwo.strategy.sampled.piles import NO_CARD

MAX_PILES = 150_000
"""When more piles than this are remembered, they are forgotten, to bound the memory used."""
RULE_SETS = 16
"""How many sets of rules keep their tables at once."""


class Stage(NamedTuple):
    """What each side (a row) scores at one moment of each deal (a column)."""

    points: Ints
    in_stinkhole: Ints


class Playout:
    """The play under one set of rules."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._piles, self._turns = rules, piles.piles(rules), turns.turns(rules)
        self._sides = np.arange(rules.sides, dtype=np.int16)[:, None]
        self._digits = 2 * 3 ** np.arange(rules.players, dtype=np.int16)[:, None]

    def appeal(self, pile: Cards, seat: int, counts_ended: int) -> Ints:
        """How much a seat likes each rank on this pile."""
        fact = turns.appeal_fact(self._rules, seat, counts_ended)
        return self._piles.pick(self._pile_number(pile), np.arange(fact, fact + NO_CARD))

    def finish(self, pegging: Pegging, hands: Ints, first: Ints | None = None) -> list[Stage]:
        """Play on from `pegging`, taking the cards out of `hands`: ranks, by place, seat and deal.

        `first` is the place of the card that is to be played next in each deal.
        """
        if len(self._piles) > MAX_PILES:
            self._piles = piles.piles(self._rules)
        start = turns.Turn(pegging.turn, pegging.goes, pegging.counts_ended)
        turn: Ints = np.full(hands.shape[-1], self._turns.number(start))
        pile: Ints = np.full(hands.shape[-1], self._pile_number(pegging.pile))
        stages = []
        while (playing := self._turns.facts(turn, turns.Fact.PLAYING)).any():
            rank = self._take_card(turn, pile, hands, playing, first)
            stages.append(self._pegged(turn, pile, rank))
            pile, first = self._piles.after(pile, rank), None
            turn = self._turns.after(turn, self._left_behind(pile, hands))
            stages.append(self._paid(turn))
            pile = pile * self._turns.facts(turn, turns.Fact.SAME_PILE)
        return stages

    def _pile_number(self, pile: Cards) -> int:
        return self._piles.number(tuple(BARE[rank] for rank in ranks_of(pile)))

    def _take_card(
        self, turn: Ints, pile: Ints, hands: Ints, playing: Ints, place: Ints | None
    ) -> Ints:
        places, seats, deals = hands.shape
        whose = self._turns.facts(turn, turns.Fact.SEAT) * np.intp(deals) + np.arange(deals)
        if place is None:
            hand = hands.reshape(places, -1).take(whose, axis=1)
            appeal = self._piles.pick(pile, self._turns.facts(turn, turns.Fact.APPEAL) + hand)
            # With its place in its lowest bits, the best appeal says where it is.
            place = (appeal * 8 + np.arange(places, dtype=np.int16)[:, None]).max(axis=0) & 7
        where = place * np.intp(seats * deals) + whose
        held = hands.take(where)
        # Where the play is over, the hand keeps its card, and none is laid.
        taken = (NO_CARD - held) * playing.astype(np.int8)
        hands.reshape(-1)[where] = held + taken
        rank: Ints = NO_CARD - taken
        return rank

    def _pegged(self, turn: Ints, pile: Ints, rank: Ints) -> Stage:
        points = self._piles.pick(pile, rank + piles.Fact.POINTS.value)
        points = points * self._turns.facts(turn, turns.Fact.SCORED)
        points = points * (self._turns.facts(turn, turns.Fact.SIDE) == self._sides)
        return Stage(points, points)

    def _left_behind(self, pile: Ints, hands: Ints) -> Ints:
        """The move for `turns`: whether each seat is out of cards, stuck or able to play."""
        room, lowest = self._piles.facts(pile, piles.Fact.ROOM), hands.min(axis=0)
        # The ranks below `fitting` fit: those up to the room, or with room for ten, all.
        fitting = room + (room >= 10) * (NO_CARD - room)
        holdings = (lowest != NO_CARD).astype(np.int16) + (lowest < fitting)
        moves: Ints = (holdings * self._digits).sum(axis=0, dtype=np.int16) + (room == 0)
        return moves

    def _paid(self, turn: Ints) -> Stage:
        def by_side(first: int) -> Ints:
            return self._turns.facts(turn, slice(first, first + self._rules.sides))

        paid = by_side(turns.Fact.PAID)
        return Stage(paid, by_side(turns.Fact.PAID_IN_STINKHOLE) if self._rules.stinkhole else paid)


@lru_cache(maxsize=RULE_SETS)
def playout_for(rules: Rules) -> Playout:
    return Playout(rules)
