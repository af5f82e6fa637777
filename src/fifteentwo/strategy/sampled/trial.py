"""Every move of a seat (a row), played out on the same guesses at the unseen cards (columns)."""

import numpy as np

from fifteentwo.engine.cards import Cards
from fifteentwo.engine.pegging import playable
from fifteentwo.engine.view import View
from fifteentwo.strategy.counts import (
    Floats,
    Ints,
    flush_points,
    hand_points,
    mean_cribs,
    ranks_of,
    splits,
    unseen_cards,
)
from fifteentwo.strategy.sampled import race
from fifteentwo.strategy.sampled.guesses import guess, whole_hands
from fifteentwo.strategy.sampled.habits import crib_leaning
from fifteentwo.strategy.sampled.piles import NO_CARD
from fifteentwo.strategy.sampled.playout import Stage, playout_for
from fifteentwo.strategy.simple import share

DISCARD_GUESSES = 368
"""Eight for each starter, when two play."""
PLAY_GUESSES = 500


class Trial:
    """`play` holds what each side pegs from here, stage by stage."""

    def __init__(self, view: View) -> None:
        self.view, self._unseen = view, unseen_cards(view)
        self.moves: list[Cards]
        if view.starter:
            self.moves = [(card,) for card in playable(view.pegging, view.hand)]
            self._throws = [view.thrown] * len(self.moves)
            self._keeps = [view.kept] * len(self.moves)
        else:
            self._throws, self._keeps = splits(view.rules, view.hand)
            self.moves = self._throws
        self._starters = (view.starter,) if view.starter else self._unseen
        # The seed is fixed, so that the same view always gets the same advice.
        self._rng = np.random.default_rng(0)
        samples = PLAY_GUESSES if view.starter else DISCARD_GUESSES
        self._guesses = guess(view, self._unseen, samples, self._rng)
        self._shape = (len(self.moves), len(self._guesses.starter))
        self.play = self._play_out()

    def lead(self, stages: list[Stage]) -> Floats:
        """What these stages add to my side's lead."""
        rules = self.view.rules
        # A side has the number of its first seat.
        shares = [share(rules, self.view.seat, side) for side in range(rules.sides)]
        lead: Floats = np.einsum("s,sd->d", shares, sum(stage.points for stage in stages))
        return lead.reshape(self._shape)

    def mean_hands_and_cribs(self) -> tuple[Floats, Floats]:
        """For each discard, over every unseen card and not just the guesses."""
        view, rules = self.view, self.view.rules
        leaning = crib_leaning(rules, view.seat, view.dealer)
        hands = hand_points(rules, self._keeps, self._unseen).mean(axis=1)
        return hands, mean_cribs(rules, self._throws, self._unseen, leaning)

    def whole_deal(self) -> list[Stage]:
        """All that is still to be scored in this deal, in order."""
        view, rules = self.view, self.view.rules
        starters = np.array(ranks_of(self._starters))[self._guesses.starter]
        starters = np.broadcast_to(starters, self._shape)
        heels = [] if view.starter else [race.heels(rules, view.dealer, starters)]
        hands = [self._hand(seat, starters) for seat in rules.seats_after(view.dealer)]
        return [*heels, *self.play, *hands, self._crib(starters)]

    def _hand(self, seat: int, starters: Ints) -> Stage:
        view, rules = self.view, self.view.rules
        if seat == view.seat:
            points = hand_points(rules, self._keeps, self._starters)[:, self._guesses.starter]
        else:
            ranks = whole_hands(view, seat, self._guesses.held[seat])
            points = race.shown(rules, ranks, starters, self._rng)
        return race.scored_by(rules, seat, points)

    def _crib(self, starters: Ints) -> Stage:
        rules = self.view.rules
        thrown = np.array([ranks_of(throw) for throw in self._throws]).T[..., None]
        points = race.shown(rules, [*thrown, *self._guesses.crib], starters, self._rng)
        return race.scored_by(rules, self.view.dealer, points)

    def _play_out(self) -> list[Stage]:
        view, rules, hands = self.view, self.view.rules, self._all_hands()
        first = None
        if view.starter:
            first = np.repeat([view.hand.index(card) for (card,) in self.moves], self._shape[1])
        stages = playout_for(rules).finish(view.pegging, hands, first)
        if rules.play_flush:
            flush = flush_points(rules, self._keeps, self._starters)[:, self._guesses.starter]
            all_laid = hands[:, view.seat].min(axis=0) == NO_CARD
            stages.append(race.scored_by(rules, view.seat, flush.ravel() * all_laid))
        return stages

    def _all_hands(self) -> Ints:
        view, rules = self.view, self.view.rules
        hands = np.full((rules.kept, rules.players, *self._shape), NO_CARD, np.int8)
        for seat, held in self._guesses.held.items():
            hands[: len(held), seat] = held[:, None]
        mine = np.array([ranks_of(hand) for hand in ([view.hand] if view.starter else self._keeps)])
        hands[: mine.shape[1], view.seat] = mine.T[..., None]
        return hands.reshape(rules.kept, rules.players, -1)
