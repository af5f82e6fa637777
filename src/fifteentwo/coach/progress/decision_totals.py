"""Adds up one seat's graded decisions, for its level and its habits."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from operator import attrgetter
from statistics import fmean

from fifteentwo.coach.progress.habits import habit_of, habits_offered
from fifteentwo.coach.progress.level_scale import kind_of, weigh
from fifteentwo.coach.progress.summary import HabitTotals, LossTotals, Mistake
from fifteentwo.coach.review.decision_words import describe_best, describe_move
from fifteentwo.coach.review.results import Decision, objective_of
from fifteentwo.engine.cards import spaced
from fifteentwo.engine.result import GAME_POINTS
from fifteentwo.engine.state import Phase
from fifteentwo.engine.view import my_score_and_theirs


def loss_totals(turns: Sequence[Decision]) -> dict[str, LossTotals]:
    """Returns `Summary.losses`. Claims are left out, since most games have none."""
    by_kind = defaultdict(list)
    for turn in turns:
        if turn.options and not (turn.forced or turn.in_points):
            objective, swing = objective_of(turn), _swing(turn)
            stake = fmean(objective.loss(turn.options[0], each) for each in turn.options)
            if stake:
                by_kind[kind_of(turn.view)].append(weigh(turn.loss / swing, stake / swing))
    return {kind: LossTotals.total(each) for kind, each in by_kind.items()}


def habit_totals(turns: Sequence[Decision]) -> dict[str, HabitTotals]:
    """Returns `Summary.habits`."""
    chances: Counter[str] = Counter()
    made = defaultdict(list)
    for turn in turns:
        chances.update(each.key for each in habits_offered(turn.view, turn.options, turn.scoring))
        if habit := habit_of(turn):
            made[habit.key].append(Mistake(turn.step, turn.loss / _swing(turn), _describe(turn)))
    return {
        key: HabitTotals(
            count,
            len(made[key]),
            sum(mistake.loss for mistake in made[key]),
            max(made[key], key=attrgetter("loss"), default=None),
        )
        for key, count in chances.items()
    }


def _swing(turn: Decision) -> int:
    """Returns what a loss in game points is divided by, to put it on the scale of a chance."""
    return 2 * GAME_POINTS[turn.scoring][0] if objective_of(turn).counts_skunks else 1


def _describe(turn: Decision) -> str:
    view = turn.view
    mine, theirs = my_score_and_theirs(view)
    if view.phase is Phase.DISCARD:
        move = f"{describe_move(turn.move)} to {'your' if view.my_crib else 'their'} crib"
    elif view.pegging.pile:
        move = f"{describe_move(turn.move)} on {spaced(view.pegging.pile)}"
    else:
        move = describe_move(turn.move).replace("played", "led")
    held = spaced(sorted(view.hand))
    return f"At {mine} to {theirs}, you held {held} and {move}. {describe_best(turn)}"
