"""Reviews a game: grades every decision, and splits the result into error and luck."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from statistics import fmean

import numpy as np

from fifteentwo.coach.review import luck
from fifteentwo.coach.review.average_points import points_by_source, sampled_points
from fifteentwo.coach.review.chances import both_sides, value_of_game
from fifteentwo.coach.review.decisions import grade_move
from fifteentwo.coach.review.results import (
    Decision,
    GradedDeal,
    Ledger,
    Review,
    objective_of,
    option_for,
)
from fifteentwo.engine.actions import Claim, Discard, Muggins, Play, Resign, TurnStarter
from fifteentwo.engine.cards import UNSEEN
from fifteentwo.engine.events import Event
from fifteentwo.engine.position import with_stand_ins
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.state import Game, Phase
from fifteentwo.engine.view import view_of
from fifteentwo.record import Record, Step, replay, steps
from fifteentwo.record.assumptions import no_discards_given
from fifteentwo.strategy.club_heuristics import sign
from fifteentwo.strategy.evaluator import objective_for
from fifteentwo.strategy.hand_tables import Floats
from fifteentwo.strategy.objectives_and_grades import POINTS, WINNING, Objective

DealSteps = list[tuple[int, Step]]
"""The steps of one deal, each with its index in the record's actions."""


def review(record: Record, *, scoring: str = "wins") -> Review:
    """Grades a game, finished or not. A move is graded only if the hand that made it is known.

    Under `acc` or `home` scoring, it grades by game points. The record's own header is not used.
    """
    graded = [_grade(deal, range(4), scoring) for deal in _deals(record)]
    return build_review(record, graded, scoring)


def grade_deal(
    record: Record, number: int, seats: Collection[int] = range(4), scoring: str = "wins"
) -> GradedDeal:
    """Grades one deal, numbered from 1, so that a caller can show progress between deals."""
    return _grade(_deals(record)[number - 1], seats, scoring)


def build_review(record: Record, graded: Sequence[GradedDeal], scoring: str = "wins") -> Review:
    """Returns the review of a game, given the result of `grade_deal` for each of its deals."""
    rules, (end, events) = record.start.rules, replay(record)
    objective, deals, zeros = objective_for(rules, scoring), _deals(record), np.zeros(rules.sides)
    turns = [turn for deal in graded for turn in deal.turns]
    errors = _errors(rules.sides, turns)
    # The game before each deal, and where the last one stopped.
    boundaries = [deal[0][1].before for deal in deals] + [deals[-1][-1][1].after if deals else end]
    dealt = [
        luck.of_the_deal(game, deal.turns, objective)
        for game, deal in zip(boundaries, graded, strict=False)
    ]
    starters = [_starter_luck(deal, objective) for deal in deals]

    if in_points := objective is POINTS:
        chances = []
        expected = _expected_points(rules, events)
        start = luck.leads(rules, [*enumerate(boundaries[0].scores), *expected])
        result = luck.leads(rules, enumerate(boundaries[-1].scores))
    else:
        chances = _values(boundaries, graded, WINNING)
        values = chances if objective is WINNING else _values(boundaries, graded, objective)
        start, result = both_sides(values[0], scoring), both_sides(values[-1], scoring)

    others = (errors.sum() - errors) / (rules.sides - 1)
    finish = luck.zero_sum(rules, ((t.view.side, _endgame_allowance(t)) for t in turns))
    columns = [start, errors, others, finish, sum(dealt, zeros), sum(starters, zeros), result]
    sides = [Ledger(*side) for side in np.array(columns).T.tolist()]
    unseen = frozenset().union(*(deal.unseen for deal in graded))
    return Review(
        record, in_points, sides, turns, chances, unseen, end.winner, end.resigned, scoring
    )


def _values(
    games: Sequence[Game], graded: Sequence[GradedDeal], objective: Objective
) -> list[float]:
    """Returns side 0's value in the game before each deal, and where the last one stopped."""
    values = [value_of_game(game, objective.scoring) for game in games]
    if games[-1].phase in (Phase.DISCARD, Phase.STARTER):
        # `value_of_game` ignores the cards until the starter.
        values[-1] = luck.value_after_discards(games[-2], graded[-1].turns, objective)
    return values


def _deals(record: Record) -> list[DealSteps]:
    """Returns the steps of each deal. A resignation is left out, as neither luck nor error."""
    played = (each for each in enumerate(steps(record)) if not isinstance(each[1].action, Resign))
    by_deal = groupby(played, lambda each: each[1].after.deal)
    return [list(deal) for number, deal in by_deal if number]


def _grade(deal: DealSteps, seats: Collection[int], scoring: str) -> GradedDeal:
    turns, unseen = [], set()
    for place, (before, move, _, _) in deal:
        if isinstance(move, Discard | Play | Claim | Muggins) and move.seat in seats:
            view = view_of(before, move.seat)
            # Where the writer gives their own discards, the other hands are there only to count.
            only_shown = UNSEEN in view.thrown and not no_discards_given(before)
            if UNSEEN in view.kept or only_shown:
                unseen.add(move.seat)
            elif turn := grade_move(with_stand_ins(view), move, place, scoring):
                turns.append(turn)
    return GradedDeal(turns, frozenset(unseen))


def _errors(sides: int, turns: Sequence[Decision]) -> Floats:
    """Returns the total loss of each side."""
    return np.array([sum(t.loss for t in turns if t.view.side == side) for side in range(sides)])


def _endgame_allowance(turn: Decision) -> float:
    """Returns the part of a loss in points that stands for the chance of getting out first."""
    if objective_of(turn) is not POINTS or not turn.options:
        return 0
    fewer = turn.options[0].points - option_for(turn.options, turn.move).points
    return turn.loss - sign(turn.view.rules) * fewer


def _starter_luck(deal: DealSteps, objective: Objective) -> Floats:
    end = deal[-1][1].after
    before = next((step.before for _, step in deal if isinstance(step.action, TurnStarter)), None)
    if not before or end.starter == UNSEEN:
        return np.zeros(end.rules.sides)
    return luck.of_the_starter(before, end, objective)


def _expected_points(rules: Rules, events: Sequence[Event]) -> Iterator[tuple[int, float]]:
    """Yields a side and its mean points, for each heels, pegging, hand and crib in the game."""
    for seat, place, kind, _ in points_by_source(rules, events):
        yield rules.side_of[seat], fmean(sampled_points(rules)[place, kind])
