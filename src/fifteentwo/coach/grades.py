"""What a choice gave up, and what to call that."""

from collections.abc import Sequence

from fifteentwo.engine.view import View
from fifteentwo.strategy.option import Option

# Each grade starts at this loss: in the chance of winning, and in points.
_GRADES = {"blunder": (0.05, 2.5), "mistake": (0.02, 1.0), "slip": (0.005, 0.25)}
ERRORS = tuple(_GRADES)
"""The grades that get a mark. The others are `best` and `close`."""
SKUNK_NOTE = "A skunk was at stake, and the grade considers winning only."
_SKUNK_IN_SIGHT = 35  # points that the leader needs
_SKUNK_IN_DOUBT = 12  # points between the leader's race and the trailer's


def grade(loss: float, *, in_points: bool) -> str:
    """`best`, `close`, `slip`, `mistake` or `blunder`."""
    if loss <= 1e-9:
        return "best"
    return next((name for name, starts in _GRADES.items() if loss >= starts[in_points]), "close")


def loss_of(options: Sequence[Option], chosen: Option) -> float:
    """What one of `advise(view)` gives up: a chance of winning if it has one, or else points."""
    return max(options[0].merit - chosen.merit, 0.0)


def grade_of(options: Sequence[Option], chosen: Option) -> str:
    return grade(loss_of(options, chosen), in_points=chosen.win is None)


def skunk_at_stake(view: View) -> bool:
    """Whether my side and another are racing, one to the finish and one to a skunk line."""
    rules, mine = view.rules, view.scores[view.side]
    races = (sorted((mine, theirs)) for side, theirs in enumerate(view.scores) if side != view.side)
    return any(
        behind <= line
        and rules.target - ahead <= _SKUNK_IN_SIGHT
        and abs((line + 1 - behind) - (rules.target - ahead)) <= _SKUNK_IN_DOUBT
        for behind, ahead in races
        for line in rules.skunk_lines
    )
