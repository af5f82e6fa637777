"""A player's level, its trend and their costliest habit. This module does not load NumPy.

The structs' field names are keys of `stats --json`, so they must not change.
"""

from collections.abc import Collection, Iterable, Sequence
from math import hypot, sqrt
from operator import attrgetter
from typing import Literal, NamedTuple

from msgspec import Struct

from fifteentwo.coach.progress.habits import HABITS
from fifteentwo.coach.progress.level_scale import KINDS, Estimate, estimate, level_at
from fifteentwo.coach.progress.stats import FinishedGame
from fifteentwo.coach.progress.summary import LossTotals, Summary
from fifteentwo.strategy.objectives_and_grades import POINTS, WINNING

PARTS = {
    "discarding": ("discard",),
    "pegging": ("play",),
    "endings": ("ending discard", "ending play"),
}
"""The kinds of decision in each part of the game."""
RECENT_DECISIONS = 1000  # about 35 games. Older ones drop out, so that the level can move
_RECENT_GAMES = 35  # the same, for games graded in points
GAMES_FOR_A_TREND = 6
_HISTORY_POINTS = 12
_EXAMPLES = 3
# A habit is named once it has been seen this often, in this many games, and its rate is surely
# above this share of its chances.
_LEAST_MISTAKES, _LEAST_GAMES, _LEAST_RATE = 4, 3, 0.05

Trend = Literal["better", "worse", "unclear"]


class Standing(Struct):
    """Where some decisions put a player: the nearest bot, and the bots at the ends of the range."""

    level: str
    lowest: str
    highest: str
    estimate: Estimate
    games: int
    decisions: int
    trend: Trend | None
    """The latest games against the first, or None if there are too few."""
    history: list[Estimate]
    """The estimate as it stood after evenly spaced games. The last is `estimate`."""


class Example(Struct):
    """A mistake in one of the player's games. `step` is its index in the record's actions."""

    game: str
    date: str
    seat: int
    step: int
    loss: float
    words: str


class CostliestHabit(Struct):
    key: str
    words: str
    advice: str
    made: int
    chances: int
    cost: float
    """The mean loss a game, in `unit`."""
    unit: str
    examples: list[Example]


class Level(Struct):
    overall: Standing | None
    """None until a game has been reviewed under rules that have a chance of winning."""
    parts: dict[str, Standing]
    """For each of `PARTS` in which there has been a decision."""
    habit: CostliestHabit | None
    unmeasured: int
    """How many reviewed games had rules under which a level cannot be measured."""


class _Reviewed(NamedTuple):
    game: FinishedGame
    summary: Summary

    @property
    def decisions(self) -> int:
        return sum(totals.count for totals in self.summary.losses.values())


def your_level(games: Iterable[FinishedGame]) -> Level:
    """Returns the level from the games that have been reviewed. Those of one date must be in order.

    Games that are graded in points give no level. They are searched for a habit only if the other
    games show none.
    """
    by_date = sorted(games, key=attrgetter("date"))
    reviewed = [_Reviewed(game, game.summary) for game in by_date if game.summary]
    measured = [each for each in reviewed if each.decisions]
    in_points = [each for each in reviewed if each.summary.in_points]
    parts = {part: _standing(measured, kinds) for part, kinds in PARTS.items()}
    return Level(
        overall=_standing(measured, KINDS),
        parts={part: standing for part, standing in parts.items() if standing},
        habit=_costliest_habit(_recent(measured)) or _costliest_habit(in_points[-_RECENT_GAMES:]),
        unmeasured=len(in_points),
    )


def _recent(games: Sequence[_Reviewed]) -> Sequence[_Reviewed]:
    """Returns as many of the last games as it takes to reach `RECENT_DECISIONS`."""
    start, decisions = len(games), 0
    while start and decisions < RECENT_DECISIONS:
        start -= 1
        decisions += games[start].decisions
    return games[start:]


def _standing(measured: Sequence[_Reviewed], kinds: Collection[str]) -> Standing | None:
    def losses(games: Sequence[_Reviewed]) -> dict[str, LossTotals]:
        recent = [game.summary.losses for game in _recent(games)]
        found = {kind: [each[kind] for each in recent if kind in each] for kind in kinds}
        return {kind: LossTotals.total(each) for kind, each in found.items() if each}

    games = [each for each in measured if any(kind in each.summary.losses for kind in kinds)]
    if not games:
        return None
    points = min(len(games), _HISTORY_POINTS)
    ends = (len(games) * point // points for point in range(1, points + 1))
    *_, now = history = [estimate(losses(games[:end])) for end in ends]
    trend = None
    if len(games) >= GAMES_FOR_A_TREND:
        half = len(games) // 2
        # The first half is reversed, so that its earliest games are the ones kept.
        trend = _trend(estimate(losses(games[:half][::-1])), estimate(losses(games[half:])))
    return Standing(
        level=level_at(now.place),
        lowest=level_at(now.low),
        highest=level_at(now.high),
        estimate=now,
        games=len(_recent(games)),
        decisions=sum(totals.count for totals in losses(games).values()),
        trend=trend,
        history=history,
    )


def _trend(first: Estimate, latest: Estimate) -> Trend:
    """Reports a change only if it is larger than the two ranges explain."""

    def is_above(upper: Estimate, lower: Estimate) -> bool:
        return upper.place - lower.place > hypot(upper.place - upper.low, lower.high - lower.place)

    if is_above(latest, first):
        return "better"
    return "worse" if is_above(first, latest) else "unclear"


def _costliest_habit(games: Sequence[_Reviewed]) -> CostliestHabit | None:
    found = []
    for key, habit in HABITS.items():
        offered = [(game, summary.habits[key]) for game, summary in games if key in summary.habits]
        examples = [
            Example(str(game.id), game.date, game.seat, worst.step, worst.loss, worst.words)
            for game, totals in offered
            if (worst := totals.worst)
        ]
        made = sum(totals.made for _, totals in offered)
        chances = sum(totals.chances for _, totals in offered)
        if made >= _LEAST_MISTAKES and len(examples) >= _LEAST_GAMES and _is_often(made, chances):
            cost = sum(totals.loss for _, totals in offered) / len(games)
            unit = (POINTS if games[0].summary.in_points else WINNING).unit
            examples = sorted(examples, key=lambda example: -example.loss)[:_EXAMPLES]
            found.append(
                CostliestHabit(key, habit.words, habit.advice, made, chances, cost, unit, examples)
            )
    return max(found, key=attrgetter("cost"), default=None)


def _is_often(made: int, chances: int) -> bool:
    """Checks that the count is two standard deviations above what `_LEAST_RATE` would give."""
    expected = chances * _LEAST_RATE
    return made > expected + 2 * sqrt(expected * (1 - _LEAST_RATE))
