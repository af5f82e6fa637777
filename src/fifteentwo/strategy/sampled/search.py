"""Ranking a seat's moves by trying every one on the same guesses at the unseen cards."""

from threading import Lock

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
from fifteentwo.strategy.option import Option
from fifteentwo.strategy.sampled import race
from fifteentwo.strategy.sampled.guesses import guess, whole_hands
from fifteentwo.strategy.sampled.habits import crib_leaning
from fifteentwo.strategy.sampled.piles import NO_CARD
from fifteentwo.strategy.sampled.playout import Stage, playout_for
from fifteentwo.strategy.simple import best_first, share, taste

DISCARD_SAMPLES = 7000
PLAY_SAMPLES = 4000
"""The deals played out for one decision, shared among its moves."""
CHANCE_A_POINT = 0.025
"""Near the target, this much chance of winning is called a point."""
_TIE_BREAK = 0.01

_tables = Lock()
"""A search adds to tables that all searches share."""


def rank(view: View, *, to_win: bool) -> list[Option]:
    """The seat's discards or plays, best first. With `to_win`, the score counts near the target."""
    with _tables:
        trial = _Trial(view)
        parts = {} if view.starter else trial.parts()
        points = trial.lead(trial.play).mean(axis=1)
        if parts:
            points += parts["hand"] + share(view.rules, view.seat, view.dealer) * parts["crib"]
        near = to_win and race.is_near(view)
        worths = _near_the_target(trial, points) if near else taste(view.rules) * points
    return best_first(
        Option(cards, float(points[n]), worth=float(worths[n]), **{k: float(v[n]) for k, v in parts.items()})
        for n, cards in enumerate(trial.moves)
    )


class _Trial:
    """Every move (a row) played out on every guess (a column)."""

    def __init__(self, view: View) -> None:
        self.view, self._unseen = view, unseen_cards(view)
        self.moves: list[Cards]
        if view.starter:
            self.moves = [(card,) for card in playable(view.pegging, view.hand)]
            self._throws, self._keeps = ([cards] * len(self.moves) for cards in (view.thrown, view.kept))
        else:
            self._throws, self._keeps = splits(view.rules, view.hand)
            self.moves = self._throws
        self._starters = (view.starter,) if view.starter else self._unseen
        # The seed is fixed, so that the same view always gets the same advice.
        self._rng = np.random.default_rng(0)
        samples = (PLAY_SAMPLES if view.starter else DISCARD_SAMPLES) // len(self.moves)
        self._guesses = guess(view, self._unseen, samples, self._rng)
        self._shape = (len(self.moves), len(self._guesses.starter))
        self.play = self._play_out()

    def lead(self, stages: list[Stage]) -> Floats:
        """What these stages add to my side's lead."""
        rules = self.view.rules
        shares = [share(rules, self.view.seat, seat) for seat in range(rules.sides)]
        lead: Floats = np.einsum("s,sd->d", shares, sum(stage.points for stage in stages))
        return lead.reshape(self._shape)

    def parts(self) -> dict[str, Floats]:
        """The mean hand, crib and pegging of each discard. The first two are not sampled."""
        rules, view = self.view.rules, self.view
        leaning = crib_leaning(rules, view.seat, view.dealer)
        return {
            "hand": hand_points(rules, self._keeps, self._unseen).mean(axis=1),
            "crib": mean_cribs(rules, self._throws, self._unseen, leaning),
            "pegging": self.lead(self.play).mean(axis=1),
        }

    def whole_deal(self) -> list[Stage]:
        """All that is still to be scored in this deal, in order."""
        view, rules, guesses = self.view, self.view.rules, self._guesses
        starters = np.array(ranks_of(self._starters))[guesses.starter]

        def show(seat: int, ranks: list[Ints]) -> Stage:
            points = race.shown(rules, ranks, starters, self._rng.random(len(starters)))
            return race.scored_by(rules, seat, np.broadcast_to(points, self._shape))

        hands = {
            seat: show(seat, list(whole_hands(view, seat, held)))
            for seat, held in guesses.held.items()
        }
        mine = hand_points(rules, self._keeps, self._starters)[:, guesses.starter]
        hands[view.seat] = race.scored_by(rules, view.seat, mine)
        thrown = np.array([ranks_of(throw) for throw in self._throws]).T[..., None]
        turned = race.heels(rules, view.dealer, np.broadcast_to(starters, self._shape))
        return [
            *([] if view.starter else [turned]),
            *self.play,
            *(hands[seat] for seat in rules.seats_after(view.dealer)),
            show(view.dealer, [*thrown, *guesses.crib]),
        ]

    def _play_out(self) -> list[Stage]:
        view, rules = self.view, self.view.rules
        hands = np.full((rules.kept, rules.players, *self._shape), NO_CARD, np.int8)
        for seat, held in self._guesses.held.items():
            hands[: len(held), seat] = held[:, None]
        mine = np.array([ranks_of(hand) for hand in ([view.hand] if view.starter else self._keeps)]).T
        hands[: len(mine), view.seat] = mine[..., None]
        hands = hands.reshape(rules.kept, rules.players, -1)
        first = None
        if view.starter:
            first = np.repeat([view.hand.index(card) for (card,) in self.moves], self._shape[1])
        stages = playout_for(rules).finish(view.pegging, hands, first)
        if rules.play_flush:
            flush = flush_points(rules, self._keeps, self._starters)[:, self._guesses.starter]
            all_laid = hands[:, view.seat].min(axis=0) == NO_CARD
            stages.append(race.scored_by(rules, view.seat, flush.ravel() * all_laid))
        return stages


def _near_the_target(trial: _Trial, points: Floats) -> Floats:
    """Each move's chance of winning, as points above or below the moves' average."""
    stages = trial.whole_deal()
    lead = trial.lead(stages)
    chance = race.chances(trial.view, stages).reshape(lead.shape)
    # The guesses flatter some moves, by points that are known. Take off what those were worth.
    lead, chance = lead - lead.mean(axis=0), chance - chance.mean(axis=0)
    luck = lead - lead.mean(axis=1, keepdims=True)
    slope = (luck * chance).sum() / max((luck * luck).sum(), 1e-9)
    edge = points - points.mean()
    fair = chance.mean(axis=1) - slope * (lead.mean(axis=1) - edge)
    worths: Floats = taste(trial.view.rules) * (points.mean() + _TIE_BREAK * edge) + fair / CHANCE_A_POINT
    return worths
