"""Places a set of decisions among the five bots. This module does not load NumPy.

A decision's stake is what choosing at random would lose. Each bot loses a known share of the stake
in each kind of decision, so a player's level is that of the bot who would have lost as much in the
same decisions. A game with little at stake therefore has little effect on the level.

A place on the scale runs from 0 (novice) to 4 (champion), with the shares interpolated in between.
"""

from collections.abc import Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from msgspec import Struct

from fifteentwo.bots.levels import LEVELS
from fifteentwo.coach.progress.habits import is_ending
from fifteentwo.coach.progress.summary import LossTotals
from fifteentwo.engine.state import Phase
from fifteentwo.engine.view import View

TOP = len(LEVELS) - 1
DEVIATIONS = 1.96  # a range has every place whose expected loss is this close to the player's
_LARGE_STAKE = 0.05  # a decision with this much at stake has half the weight of a small one
_STEPS = 20  # places tried from one bot to the next


class Kind(NamedTuple):
    """How the bots do in one kind of decision. Each sequence has a figure for each bot."""

    scale: float
    """Plain loss over weighted loss, so that each kind counts for what it really costs."""
    shares: Sequence[float]
    """The mean loss, as a share of the stake."""
    variances: Sequence[float]
    """The variance of the loss, as a share of the stake squared."""


KINDS = {
    "discard": Kind(
        2.44, (0.4044, 0.1103, 0.0168, 0.0028, 0.0001), (0.1709, 0.0448, 0.0038, 0.0003, 0.0001)
    ),
    "ending discard": Kind(
        2.60, (0.4359, 0.1828, 0.1334, 0.0948, 0.0001), (0.2037, 0.1328, 0.0642, 0.0882, 0.0001)
    ),
    "ending play": Kind(
        2.07, (0.908, 0.7049, 0.5506, 0.3413, 0.0032), (0.9943, 0.9667, 0.7839, 0.449, 0.0003)
    ),
    "play": Kind(
        1.30, (0.8426, 0.5672, 0.3123, 0.1322, 0.022), (0.8766, 0.7026, 0.3431, 0.1336, 0.0034)
    ),
}
"""From `benchmarks/your_level.py fit`. Fit them again if a bot or the evaluator changes."""


class Estimate(Struct, frozen=True):
    """The likeliest place on the scale, and the range that the decisions allow."""

    place: float
    low: float
    high: float


def level_at(place: float) -> str:
    """Returns the bot nearest to a place on the scale."""
    return list(LEVELS)[round(place)]


def kind_of(view: View) -> str:
    """Returns the key in `KINDS` of a discard or a play."""
    return "ending " * is_ending(view) + ("discard" if view.phase is Phase.DISCARD else "play")


def weigh(loss: float, stake: float) -> LossTotals:
    """Returns one decision's totals, weighted so that no single blunder decides a level."""
    weight = _LARGE_STAKE / (_LARGE_STAKE + stake)
    return LossTotals(1, weight * loss, weight * stake, (weight * stake) ** 2)


def estimate(losses: Mapping[str, LossTotals]) -> Estimate:
    """Returns where these totals stand. They are keyed as `KINDS` is, and must not be empty."""
    loss = sum(KINDS[kind].scale * totals.loss for kind, totals in losses.items())
    means, variances = [0.0] * len(LEVELS), [0.0] * len(LEVELS)
    for name, totals in losses.items():
        kind = KINDS[name]
        for bot in range(len(LEVELS)):
            means[bot] += kind.scale * kind.shares[bot] * totals.stake
            variances[bot] += kind.scale**2 * kind.variances[bot] * totals.stake_squared

    def excess(place: float) -> float:
        """Returns how far the loss is above this place's, in standard deviations."""
        mean, variance = _between(means, place), _between(variances, place)
        # A sum of losses is skewed, and its square root is nearer to normal.
        return 2 * (sqrt(loss) - sqrt(mean)) * sqrt(mean / variance)

    excesses = {step / _STEPS: excess(step / _STEPS) for step in range(TOP * _STEPS + 1)}
    likeliest = min(excesses, key=lambda place: abs(_between(means, place) - loss))
    allowed = [likeliest, *(place for place, each in excesses.items() if abs(each) <= DEVIATIONS)]
    return Estimate(likeliest, min(allowed), max(allowed))


def _between(figures: Sequence[float], place: float) -> float:
    below = min(int(place), TOP - 1)
    return figures[below] + (place - below) * (figures[below + 1] - figures[below])
