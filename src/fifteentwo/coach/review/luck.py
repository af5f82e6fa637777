"""Measures the luck of a deal and of its starter. Every array here is indexed by side.

Luck is the value of what came less the mean value of what could have come, so it averages zero
however well or badly anybody plays.
"""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np

from fifteentwo.coach.review import chances, expected_cards
from fifteentwo.coach.review.results import Decision, option_for
from fifteentwo.engine.actions import Discard
from fifteentwo.engine.cards import DECK, JACK, NO_SUIT, Card, Cards, without
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.state import Game
from fifteentwo.strategy.club_heuristics import sign
from fifteentwo.strategy.hand_tables import Floats
from fifteentwo.strategy.objectives_and_grades import POINTS, Objective


def zero_sum(rules: Rules, gains: Iterable[tuple[int, float]]) -> Floats:
    """Returns each side's total gain less the average of the other sides' totals."""
    gained = np.zeros(rules.sides)
    for side, gain in gains:
        gained[side] += gain
    return np.asarray(gained - (gained.sum() - gained) / (rules.sides - 1))


def leads(rules: Rules, points: Iterable[tuple[int, float]]) -> Floats:
    """Returns how far these points put each side ahead of the others' average.

    In lowball, fewer points are a lead.
    """
    return sign(rules) * zero_sum(rules, points)


def lead_over_best(game: Game, side: int) -> int:
    """Returns how far a side is ahead of its best opponent. In lowball, fewer points are a lead."""
    scores = [sign(game.rules) * score for score in game.scores]
    mine = scores.pop(side)
    return mine - max(scores)


def of_the_deal(before: Game, turns: Sequence[Decision], objective: Objective) -> Floats:
    """Returns the luck of the cards dealt. Each hand is valued from its seat, at its best throw."""
    rules, gains = before.rules, []
    for discard in (turn for turn in turns if isinstance(turn.move, Discard)):
        view, best = discard.view, objective.value(discard.options[0])
        if objective is POINTS:
            held, mean, _ = expected_cards.best_hand_dealt(rules, view.hand)
            gains.append((view.side, sign(rules) * (held - mean)))
        else:
            gains.append((view.side, best - _values(before, objective)[view.side]))
    return zero_sum(rules, gains)


def value_after_discards(before: Game, turns: Sequence[Decision], objective: Objective) -> float:
    """Returns side 0's value once these discards are made, each judged from its own seat."""
    values, gains = _values(before, objective), []
    for turn in turns:
        side, thrown = turn.view.side, option_for(turn.options, turn.move)
        gains.append((side, objective.value(thrown) - values[side]))
    return chances.within_limits(values[0] + zero_sum(before.rules, gains)[0], objective.scoring)


def _values(game: Game, objective: Objective) -> Floats:
    return chances.both_sides(chances.value_of_game(game, objective.scoring), objective.scoring)


def of_the_starter(before: Game, end: Game, objective: Objective) -> Floats:
    """Returns the luck of the starter, compared with every card that it could have been.

    `before` is the game just before the starter, and `end` is the game where that deal stops.
    """
    rules, dealer, turned = before.rules, before.dealer, end.starter
    assert turned
    scoring = objective.scoring
    starters = _left_in_deck(without(tuple(end.known_cards), turned), turned)
    sides = [rules.side_of[seat] for seat in (*rules.seats_after(dealer), dealer)]

    @cache
    def value(heels: int, counts: tuple[int | None, ...]) -> Floats:
        if objective is POINTS:
            known = zip(sides, (count or 0 for count in counts), strict=True)
            return leads(rules, [(sides[-1], heels), *known])
        gains = [
            chances.certain_gain(dealer, heels),
            *chances.remaining_gains(dealer, [rules.kept] * 2, counts),
        ]
        first = chances.value_after_gains(rules, before.scores, before.pone, gains, scoring)
        return chances.both_sides(first, scoring)

    # After the show, `end.dealer` is already the next deal's dealer.
    end = end.but(dealer=dealer)
    came, *possible = (
        value(rules.heels * (card.rank == JACK), chances.show_counts(end, card))
        for card in (turned, *starters)
    )
    return np.asarray(came - np.mean(possible, axis=0))


def _left_in_deck(out: Cards, turned: Card) -> list[Card]:
    """Returns the cards that the starter could have been: as ranks, if any card has no suit."""
    if all(card.suit != NO_SUIT for card in (*out, turned)):
        return [card for card in DECK if card not in out]
    ranks = [card.rank for card in out]
    return [Card(card.rank) for card in DECK if card.suit >= ranks.count(card.rank)]
