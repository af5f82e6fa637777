"""Estimates a game's value part-way through a deal, when no card is being chosen.

The value is the chance of winning or, under `acc` or `home` scoring, the mean game points won less
those lost. It is used for a starter, a miscount or an unfinished game. Known hands are counted
exactly. All other points follow their usual distributions.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

import numpy as np

from fifteentwo.coach.review.average_points import sampled_points, seats_from_dealer
from fifteentwo.engine.cards import UNSEEN, Card, Cards
from fifteentwo.engine.result import GAME_POINTS, Result, game_point_lead
from fifteentwo.engine.rules import STANDARD, Rules
from fifteentwo.engine.scoring import score_hand, total
from fifteentwo.engine.state import Game, Phase
from fifteentwo.engine.view import View
from fifteentwo.strategy.evaluator import winning_chances
from fifteentwo.strategy.hand_tables import Floats

Gain = tuple[int, Floats]
"""A side, and the distribution of the points that it is about to score, indexed by points."""


def certain_gain(side: int, points: int) -> Gain:
    """Returns a gain of exactly these points."""
    return side, np.bincount([points]).astype(float)


def both_sides(first: float, scoring: str) -> Floats:
    """Returns each side's value, given side 0's."""
    return np.array([first, 1 - first if scoring == "wins" else 0 - first])


def within_limits(value: float, scoring: str) -> float:
    """Returns the nearest value that a game can have."""
    most = GAME_POINTS[scoring][-1]
    return float(np.clip(value, 0 if scoring == "wins" else -most, most))


def value_of_game(game: Game, scoring: str) -> float:
    """Returns side 0's value. Known cards are used only once the starter is turned."""
    rules, scores = game.rules, game.scores
    if game.winner is not None:
        if scoring == "wins":
            return float(game.winner == 0)
        return game_point_lead(Result.of(game), 0, scoring)
    if game.phase is Phase.CUT:
        return sum(value_after_gains(rules, scores, dealer, [], scoring) for dealer in (0, 1)) / 2
    if game.phase in (Phase.DEAL, Phase.DISCARD, Phase.STARTER) or not game.starter:
        return value_after_gains(rules, scores, game.dealer, [], scoring)
    counts = show_counts(game, game.starter)
    gains = remaining_gains(game.dealer, list(map(len, game.held)), counts, len(game.show))
    return value_after_gains(rules, scores, game.pone, list(gains), scoring)


def after_claim(view: View, awards: Iterable[Gain], scoring: str) -> float:
    """Returns the seat's value, on what it can see, if the open claim ends in these awards."""
    assert view.claim and view.starter
    plays, pone = view.pegging.plays, 1 - view.dealer
    hands = [
        view.kept if seat == view.seat else tuple(play.card for play in plays if play.seat == seat)
        for seat in (pone, view.dealer)
    ]
    counted = len(view.show) + (view.claim.kind != "card")
    counts = [_count(view.rules, hand, view.starter) for hand in hands]
    gains = remaining_gains(view.dealer, view.cards_left, [*counts, None], counted)
    first = value_after_gains(view.rules, view.scores, pone, [*awards, *gains], scoring)
    return float(both_sides(first, scoring)[view.side])


def show_counts(game: Game, starter: Card) -> tuple[int | None, ...]:
    """Returns each hand's points in the order of the show, and then the crib's.

    A count is None if one of its cards is unseen.
    """
    hands = (game.hands[seat] for seat in game.rules.seats_after(game.dealer))
    counts = (_count(game.rules, hand, starter) for hand in hands)
    return (*counts, _count(game.rules, game.crib, starter, crib=True))


def remaining_gains(
    dealer: int, cards_left: Sequence[int], counts: Sequence[int | None], counted: int = 0
) -> Iterator[Gain]:
    """Yields the gains left in a deal, in order. The first `counted` of `counts` are pegged."""
    pone = 1 - dealer
    # Pone's lead cannot score, so the dealer pegs first.
    for seat in (dealer, pone):
        left = cards_left[seat] / STANDARD.kept
        distribution = left * _usual_distribution(
            seats_from_dealer(STANDARD, dealer, seat), "pegging"
        )
        distribution[0] += 1 - left
        yield seat, distribution
    order = zip((pone, dealer, dealer), ("hand", "hand", "crib"), counts, strict=True)
    for seat, kind, count in list(order)[counted:]:
        place = seats_from_dealer(STANDARD, dealer, seat)
        yield (
            (seat, _usual_distribution(place, kind)) if count is None else certain_gain(seat, count)
        )


def value_after_gains(
    rules: Rules, scores: Sequence[int], next_dealer: int, gains: Sequence[Gain], scoring: str
) -> float:
    """Returns side 0's value, if the gains come in this order and then the next deal starts."""

    def gets_there_first(*targets: int) -> float:
        needs = [target - score for target, score in zip(targets, scores, strict=True)]
        return _chance_in_race(needs, next_dealer, gains)

    win = gets_there_first(rules.target, rules.target)
    if scoring == "wins":
        return win
    worth = GAME_POINTS[scoring]
    value = worth[0] * (2 * win - 1)
    # A side is skunked if it does not pass the line before the other reaches the target.
    for line, extra in zip(rules.skunk_lines, np.diff(worth).tolist(), strict=False):
        if extra:
            skunk = gets_there_first(rules.target, line + 1)
            skunked = 1 - gets_there_first(line + 1, rules.target)
            value += extra * (skunk - skunked)
    return value


def _chance_in_race(needs: Sequence[int], next_dealer: int, gains: Iterable[Gain]) -> float:
    """Returns the chance that side 0 scores what it needs before side 1 does."""
    if min(needs) <= 0:
        return float(needs[0] <= 0)
    not_out: list[Floats] = [np.ones(1), np.ones(1)]  # [side][points gained], if not yet out
    won = 0.0
    for side, distribution in gains:
        gained = np.convolve(not_out[side], distribution)
        not_out[side] = gained[: needs[side]]
        if side == 0 and len(gained) > needs[0]:
            won += float(gained[needs[0] :].sum() * not_out[1].sum())
    first, second = (slice(needs[s], needs[s] - len(not_out[s]), -1) for s in (0, 1))
    table = winning_chances()
    later = 1 - table[second, first].T if next_dealer else table[first, second]
    return float(won + not_out[0] @ later @ not_out[1])


def _count(rules: Rules, cards: Cards, starter: Card, *, crib: bool = False) -> int | None:
    if UNSEEN in (*cards, starter) or len(cards) < (rules.crib_size if crib else rules.kept):
        return None
    return total(score_hand(cards, starter, rules, crib=crib))


@lru_cache(maxsize=8)
def _usual_distribution(place: int, kind: str) -> Floats:
    made = sampled_points(STANDARD)[place, kind]
    return np.bincount(made) / len(made)
