"""The figures and sentences that Progress shows, on its page and in `fifteentwo stats`.

The structs' field names are the keys of `stats --json`, so they must not change. This module does
not load NumPy.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import erfc, sqrt
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct

from fifteentwo.coach.progress.summary import DrawTotals, Summary
from fifteentwo.engine.result import Result
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.text.sentences import listed, plural
from fifteentwo.strategy.objectives_and_grades import BY_SCORING, POINTS, Objective

CHAMPION = {
    "dealer pegging": 3.5,
    "dealer hand": 7.9,
    "dealer crib": 4.7,
    "pone pegging": 2.0,
    "pone hand": 8.0,
}
"""The champion's mean points a deal in the standard game, from `benchmarks/strength.py`."""
_CARD_LABELS = {
    "hands": "Points in your best hand, as dealt",
    "their_hands": "The same, for your opponents",
    "starters": "Points in your hand with the starter",
    "fives": "Fives dealt to you",
    "jacks": "Jacks cut when you dealt",
}
_SHOWN_AS_TOTALS = ("fives", "jacks")
_SIGNIFICANCE = 0.05  # a figure with a smaller p-value is called high or low
TREND_GAMES = 10  # the trend compares this many of the first games and of the latest


class FinishedGame(NamedTuple):
    """A finished game from one seat. `summary` is None until it has been reviewed."""

    id: int
    date: str
    names: tuple[str, ...]
    seat: int
    result: Result
    summary: Summary | None
    taken_over: bool = False
    """Whether someone else began the game in this seat. Only its result then counts."""

    @property
    def needs_review(self) -> bool:
        return not (self.summary or self.taken_over)


class OpponentResults(Struct):
    """Wins, losses and skunks against one opponent."""

    opponent: str
    won: int = 0
    lost: int = 0
    skunks_given: int = 0
    skunks_taken: int = 0


class MeanPoints(Struct):
    """The mean points a deal from one `part` (pegging, hand or crib), as dealer or as pone."""

    role: str
    part: str
    deals: int
    mean: float
    champion: float | None


class GameError(Struct):
    """The total loss of a player's decisions in one game."""

    game: str
    date: str
    error: float


class CardLuck(Struct):
    """One measure of the cards received, compared with what a fair deck gives.

    `got` and `expected` are means a deal for points, and totals for fives and jacks.
    """

    name: str
    label: str
    deals: int
    got: float
    expected: float
    deviations: float
    """Standard deviations above expectation."""
    verdict: str


class RulesProgress(Struct):
    """The figures from the reviewed games under one set of rules."""

    rules: str
    games: int
    unit: str
    points: list[MeanPoints]
    errors: list[GameError]
    trend: str
    cards: list[CardLuck]
    normal: str
    """The answer to "Are my cards normal?", in words."""
    scoring: str = "wins"
    """Whose game points `errors` are in, if that is their `unit`."""

    @property
    def objective(self) -> Objective:
        return POINTS if self.unit == POINTS.unit else BY_SCORING[self.scoring]


class Progress(Struct):
    games: int
    opponents: list[OpponentResults]
    by_rules: list[RulesProgress]
    """One for each set of rules, the most played first. Errors are never in game points."""
    by_scoring: list[RulesProgress]
    """The same games, split by their scoring as well, with errors in that scoring's unit."""


def progress(games: Sequence[FinishedGame]) -> Progress:
    """Returns a player's progress. The games must be in the order that they were played."""
    by_rules, by_scoring = (_grouped(games, by_scoring=each) for each in (False, True))
    return Progress(len(games), _opponent_results(games), by_rules, by_scoring)


def _grouped(games: Sequence[FinishedGame], *, by_scoring: bool) -> list[RulesProgress]:
    reviewed = defaultdict(list)
    for game in games:
        if game.summary:
            scoring = game.summary.scoring if by_scoring else "wins"
            reviewed[game.result.rules, scoring].append((game, game.summary))
    groups = (_rules_progress(*key, each) for key, each in reviewed.items())
    return sorted(groups, key=lambda each: -each.games)


def _opponent_results(games: Sequence[FinishedGame]) -> list[OpponentResults]:
    found: dict[str, OpponentResults] = {}
    for game in games:
        result, rules = game.result, game.result.rules
        name = listed(sorted(game.names[seat] for seat in rules.opponents(game.seat)))
        against = found.setdefault(name.casefold(), OpponentResults(name))
        side = rules.side_of[game.seat]
        if result.winner == side:
            against.won += 1
            against.skunks_given += any(map(result.skunks, range(rules.sides)))
        else:
            against.lost += 1
            against.skunks_taken += result.skunks(side) > 0
    return sorted(found.values(), key=lambda against: -against.won - against.lost)


def _rules_progress(
    rules: Rules, scoring: str, games: Sequence[tuple[FinishedGame, Summary]]
) -> RulesProgress:
    summaries = [summary for _, summary in games]
    objective = POINTS if summaries[0].in_points else BY_SCORING[scoring]
    errors = [
        GameError(
            str(game.id),
            game.date,
            each.game_point_error if objective.counts_skunks else each.error,
        )
        for game, each in games
    ]
    totals = {
        name: DrawTotals.total(summary.cards.get(name, DrawTotals()) for summary in summaries)
        for name in _CARD_LABELS
    }
    cards = [_card_luck(name, draws) for name, draws in totals.items() if draws.count]
    return RulesProgress(
        rules=str(rules),
        games=len(games),
        unit=objective.unit,
        points=_mean_points(summaries, objective),
        errors=errors,
        trend=_trend([each.error for each in errors], objective),
        cards=cards,
        normal=_cards_verdict(cards, totals["hands"].count),
        scoring=objective.scoring,
    )


def _mean_points(summaries: Sequence[Summary], objective: Objective) -> list[MeanPoints]:
    """Returns the means, beside the champion's if the rules are those that it has solved."""
    means = []
    for key, champion in CHAMPION.items():
        if made := [each for summary in summaries for each in summary.points.get(key, ())]:
            role, part = key.split()
            beside = None if objective is POINTS else champion
            means.append(MeanPoints(role, part, len(made), fmean(made), beside))
    return means


def _trend(errors: Sequence[float], objective: Objective) -> str:
    recent = errors[-TREND_GAMES:]
    cost = f"errors cost you {objective.format(fmean(recent))}{objective.qualifier}"
    latest = f"In your last {len(recent)} games, {cost}, on average."
    if len(errors) == 1:
        return f"In your one game, {cost}."
    if len(errors) < 2 * TREND_GAMES:
        return latest
    earliest = objective.format(fmean(errors[:TREND_GAMES]))
    return f"{latest} In your first {TREND_GAMES}, they cost {earliest}."


def _card_luck(name: str, draws: DrawTotals) -> CardLuck:
    deviations = (draws.got - draws.mean) / sqrt(draws.variance) if draws.variance else 0.0
    usual = _p_value(deviations) >= _SIGNIFICANCE
    verdict = "normal" if usual else "high" if deviations > 0 else "low"
    each = 1 if name in _SHOWN_AS_TOTALS else draws.count
    got, expected = draws.got / each, draws.mean / each
    return CardLuck(name, _CARD_LABELS[name], draws.count, got, expected, deviations, verdict)


def _cards_verdict(cards: Sequence[CardLuck], deals: int) -> str:
    over = f"Over {plural(deals, 'deal')}"
    unusual = sum(luck.verdict != "normal" for luck in cards)
    if not unusual:
        return f"Yes. {over}, every figure is within the usual swings of a fair deck."
    furthest = max(abs(luck.deviations) for luck in cards)
    # Multiply by the number of figures tested (the Bonferroni correction).
    players = round(1 / min(max(_p_value(furthest) * len(cards), 1e-6), 0.5))
    return (
        f"Not quite. {over}, {plural(unusual, 'figure')} strayed from the usual."
        f" A fair deck does as much to about one player in {players:,}."
    )


def _p_value(deviations: float) -> float:
    """Returns the chance of a normal variable falling this far from its mean, on either side."""
    return erfc(abs(deviations) / sqrt(2))
