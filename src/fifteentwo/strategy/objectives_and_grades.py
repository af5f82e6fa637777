"""What a player tries to maximise: the chance of winning, game points, or points.

An objective holds all that depends on its unit: the value of a move, the thresholds of the grades,
and how a figure is written. This module does not load NumPy.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from fifteentwo.engine.result import GAME_POINTS
from fifteentwo.strategy.option import Option

ERROR_GRADES = ("slip", "mistake", "blunder")
"""The grades that count as errors. The other two are `best` and `close`."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Objective:
    """A measure of moves. Every value, loss and threshold here is in its `unit`.

    It holds functions, so it cannot be pickled. Results name their objective instead of holding it.
    """

    unit: str
    """Its name in JSON."""
    scoring: str = "wins"
    """The scoring whose game points it counts. It is `wins` if a skunk counts for nothing more."""
    value: Callable[[Option], float]
    """Returns what an option is worth. Higher is better."""
    uses_score: Callable[[Option], bool]
    """Checks whether an option's value allows for the score. It cannot tell in lowball."""
    grade_thresholds: Mapping[str, float]
    """The least loss that gets each of `ERROR_GRADES`, from the worst grade down."""
    notable_error: float
    """The least difference between two sides' errors in a game that a review mentions."""
    notable_luck: float
    """The least luck in a game that a review mentions."""
    scale: int
    """What a figure is multiplied by in a table or chart, where `symbol` follows it."""
    symbol: str
    digits: int = 1
    """The decimal places of a figure in a table or chart."""
    format: Callable[[float], str]
    """Returns a figure as it is written in a sentence."""
    qualifier: str
    """What follows such a figure where its meaning would not be clear."""

    @property
    def counts_skunks(self) -> bool:
        return self.scoring != "wins"

    def loss(self, best: Option, chosen: Option) -> float:
        """Returns how much is given up by choosing `chosen` instead of `best`."""
        return max(self.value(best) - self.value(chosen), 0.0)

    def grade(self, loss: float) -> str:
        """Returns `best`, `close`, `slip`, `mistake` or `blunder`."""
        reached = (name for name, least in self.grade_thresholds.items() if loss >= least)
        return next(reached, "close" if loss > 1e-9 else "best")


WINNING = Objective(
    unit="win",
    value=lambda option: option.win or 0.0,
    uses_score=lambda option: True,
    grade_thresholds={"blunder": 0.05, "mistake": 0.02, "slip": 0.005},
    notable_error=0.02,
    notable_luck=0.1,
    scale=100,
    symbol="%",
    format="{:.1%}".format,
    qualifier=" in chance of winning",
)
"""The chance of winning the game, from 0 to 1."""

POINTS = Objective(
    unit="points",
    value=lambda option: option.points if option.worth is None else option.worth,
    uses_score=lambda option: option.worth is not None,
    grade_thresholds={"blunder": 2.5, "mistake": 1.0, "slip": 0.25},
    notable_error=1.0,
    notable_luck=4.0,
    scale=1,
    symbol="",
    format="{:.1f} points".format,
    qualifier="",
)
"""My side's lead in points. Near the target, it is adjusted for who is likely to get out first."""


def _in_game_points(figure: float) -> str:
    return "under 0.01 game points" if 1e-9 < figure < 0.005 else f"{figure:.2f} game points"


def _game_points(scoring: str) -> Objective:
    """Returns an objective that grades as `WINNING` does wherever no skunk is in doubt."""
    swing = 2 * GAME_POINTS[scoring][0]  # from a plain loss to a plain win
    return Objective(
        unit="game_points",
        scoring=scoring,
        value=lambda option: option.game_points or 0.0,
        uses_score=lambda option: True,
        grade_thresholds={name: swing * least for name, least in WINNING.grade_thresholds.items()},
        notable_error=swing * WINNING.notable_error,
        notable_luck=swing * WINNING.notable_luck,
        scale=1,
        symbol="",
        digits=2,
        format=_in_game_points,
        qualifier="",
    )


BY_SCORING = {name: WINNING if name == "wins" else _game_points(name) for name in GAME_POINTS}
"""What each scoring plays for, where chances are known: winning, or my game points less theirs."""


def ranked_by(option: Option, scoring: str = "wins") -> Objective:
    """Returns the objective by which `advise` ranked an option, when it was given this scoring."""
    return POINTS if option.win is None else BY_SCORING[scoring]


def grade_against(best: Option, chosen: Option, scoring: str = "wins") -> str:
    """Returns the grade for choosing one of `advise`'s options instead of a better one."""
    objective = ranked_by(best, scoring)
    return objective.grade(objective.loss(best, chosen))
