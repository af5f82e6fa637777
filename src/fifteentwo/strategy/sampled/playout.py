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
_PIPS = np.array([*(card.pips for card in BARE), 99], np.int16)


class Stage(NamedTuple):
    """What each side (a row) scores at one moment of each deal (a column)."""

    points: Ints
    in_stinkhole: Ints


class Playout:
    """The play under one set of rules."""

    def __init__(self, rules: Rules) -> None:
        self._rules, self._piles, self._turns = rules, piles.piles(rules), turns.turns(rules)
        self._sides = np.arange(rules.sides)[:, None]
        self._digits = 2 * 3 ** np.arange(rules.players, dtype=np.int16)[:, None]

    def appeal(self, pile: Cards, seat: int, counts_ended: int) -> Ints:
        """How much a seat likes each rank on this pile."""
        column = turns.appeal_column(self._rules, seat, counts_ended)
        return self._piles.facts(self._pile_number(pile), column + np.arange(NO_CARD))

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
        while (playing := self._turns.facts(turn, turns.Column.PLAYING)).any():
            rank = self._take_card(turn, pile, hands, playing, first)
            stages.append(self._pegged(turn, pile, rank))
            pile, first = self._piles.after(pile, rank), None
            turn = self._turns.after(turn, self._left_behind(pile, hands))
            stages.append(self._paid(turn))
            pile = pile * self._turns.facts(turn, turns.Column.SAME_PILE)
        return stages

    def _pile_number(self, pile: Cards) -> int:
        return self._piles.number(tuple(BARE[rank] for rank in ranks_of(pile)))

    def _take_card(
        self, turn: Ints, pile: Ints, hands: Ints, playing: Ints, place: Ints | None
    ) -> Ints:
        places, seats, deals = hands.shape
        whose = self._turns.facts(turn, turns.Column.SEAT) * np.intp(deals) + np.arange(deals)
        if place is None:
            hand = hands.reshape(places, -1).take(whose, axis=1)
            appeal = self._piles.facts(pile, self._turns.facts(turn, turns.Column.APPEAL) + hand)
            # With its place in its lowest bits, the best appeal says where it is.
            place = (appeal * 8 + np.arange(places, dtype=np.int16)[:, None]).max(axis=0) & 7
        where = place * np.intp(seats * deals) + whose
        held = hands.take(where)
        hands.reshape(-1)[where] = np.where(playing, NO_CARD, held)
        return np.where(playing, held, NO_CARD)

    def _pegged(self, turn: Ints, pile: Ints, rank: Ints) -> Stage:
        points = self._piles.facts(pile, rank + piles.Column.POINTS.value)
        points = points * self._turns.facts(turn, turns.Column.SCORED)
        points = points * (self._turns.facts(turn, turns.Column.SIDE) == self._sides)
        return Stage(points, points)

    def _left_behind(self, pile: Ints, hands: Ints) -> Ints:
        room, lowest = self._piles.facts(pile, piles.Column.ROOM), hands.min(axis=0)
        holdings = (lowest != NO_CARD).astype(np.int16) + (_PIPS.take(lowest) <= room)
        moves: Ints = (holdings * self._digits).sum(axis=0, dtype=np.int16) + (room == 0)
        return moves

    def _paid(self, turn: Ints) -> Stage:
        paid = self._turns.facts(turn, turns.Column.PAID + self._sides)
        if not self._rules.stinkhole:
            return Stage(paid, paid)
        return Stage(paid, self._turns.facts(turn, turns.Column.PAID_IN_STINKHOLE + self._sides))


@lru_cache(maxsize=6)
def playout_for(rules: Rules) -> Playout:
    return Playout(rules)
