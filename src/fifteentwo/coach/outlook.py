"""The chance of winning part-way through a deal, where no card is being chosen.

It weighs a starter, a miscount or an unfinished game. Hands that are known are counted exactly,
and whatever else is to come is taken to be as usual.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import numpy as np

from fifteentwo.coach.scoring import place_of, usual
from fifteentwo.engine.cards import UNSEEN, Card, Cards
from fifteentwo.engine.rules import STANDARD, Rules
from fifteentwo.engine.scoring import score_hand, total
from fifteentwo.engine.state import Game, Phase
from fifteentwo.engine.view import View
from fifteentwo.strategy.counts import Floats
from fifteentwo.strategy.solved import winning_chances

Gain = tuple[int, Floats]
"""A side, and the chance of each number of points that it is about to score."""


def surely(side: int, points: int) -> Gain:
    return side, np.bincount([points]).astype(float)


def standing(game: Game) -> float:
    """Side 0's chance, with every card that the game holds. Before the starter, with none."""
    if game.winner is not None:
        return float(game.winner == 0)
    if game.phase is Phase.CUT:
        return sum(chance(game.rules, game.scores, dealer) for dealer in (0, 1)) / 2
    if game.phase in (Phase.DEAL, Phase.DISCARD, Phase.STARTER) or not game.starter:
        return chance(game.rules, game.scores, game.dealer)
    shows = [game.hands[game.pone], game.hands[game.dealer], game.crib]
    gains = to_come(game.dealer, list(map(len, game.held)), shows, game.starter, len(game.show))
    return chance(game.rules, game.scores, game.pone, gains)


def after_claim(view: View, awards: Iterable[Gain]) -> float:
    """My chance once the open claim is settled with these awards, on what I can see."""
    assert view.claim and view.starter
    plays, pone = view.pegging.plays, 1 - view.dealer
    hands = [
        view.kept if seat == view.seat else tuple(play.card for play in plays if play.seat == seat)
        for seat in (pone, view.dealer)
    ]
    counted = len(view.show) + (view.claim.kind != "card")
    gains = to_come(view.dealer, view.cards_left, [*hands, ()], view.starter, counted)
    first = chance(view.rules, view.scores, pone, [*awards, *gains])
    return 1 - first if view.side else first


def to_come(
    dealer: int, cards_left: Sequence[int], shows: Sequence[Cards], starter: Card, counted: int = 0
) -> Iterator[Gain]:
    """The rest of a deal, in order. `shows` are pone's hand, the dealer's and the crib."""
    pone = 1 - dealer
    # Pone's lead cannot score, so the dealer pegs first.
    for seat in (dealer, pone):
        left = cards_left[seat] / STANDARD.kept
        spread = left * _as_usual(place_of(STANDARD, dealer, seat), "pegging")
        spread[0] += 1 - left
        yield seat, spread
    order = zip((pone, dealer, dealer), ("hand", "hand", "crib"), shows, strict=True)
    for seat, kind, cards in list(order)[counted:]:
        if len(cards) < STANDARD.kept or UNSEEN in cards:
            yield seat, _as_usual(place_of(STANDARD, dealer, seat), kind)
        else:
            yield surely(seat, total(score_hand(cards, starter, crib=kind == "crib")))


def chance(
    rules: Rules, scores: Sequence[int], next_dealer: int, gains: Iterable[Gain] = ()
) -> float:
    """Side 0's chance, if the gains come in this order and the next deal follows."""
    needs = [rules.target - score for score in scores]
    short: list[Floats] = [np.ones(1), np.ones(1)]  # each side's gain, while it is short of home
    won = 0.0
    for side, spread in gains:
        short[side], home = np.split(np.convolve(short[side], spread), [needs[side]])
        won += home.sum() * short[1].sum() * (side == 0)
    first, second = (needs[side] - np.arange(len(short[side])) for side in (0, 1))
    table = winning_chances()
    later = 1 - table[second][:, first].T if next_dealer else table[first][:, second]
    return float(won + short[0] @ later @ short[1])


@lru_cache(maxsize=8)
def _as_usual(place: int, kind: str) -> Floats:
    made = usual(STANDARD)[place, kind]
    return np.bincount(made) / len(made)
