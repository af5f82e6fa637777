"""What is stored about one seat's game, so that Progress need not review it again."""

from collections.abc import Iterable

from msgspec import Struct, field
from msgspec.structs import astuple

VERSION = 4
"""Raise this when a change to the strategy, the grades or `Summary` would alter a summary.

A stored summary of any other version is ignored, so its game is reviewed again.
"""


class DrawTotals(Struct, frozen=True, array_like=True):
    """Totals over independent draws from the deck: what came, and its exact mean and variance."""

    count: int = 0
    got: float = 0.0
    mean: float = 0.0
    variance: float = 0.0

    @classmethod
    def total(cls, draws: Iterable["DrawTotals"]) -> "DrawTotals":
        return cls(*map(sum, zip(*map(astuple, draws), strict=True)))


class LossTotals(Struct, frozen=True, array_like=True):
    """Totals over decisions, for the level. `level_scale.weigh` gives one decision's."""

    count: int = 0
    loss: float = 0.0
    stake: float = 0.0
    """What choosing at random would have lost."""
    stake_squared: float = 0.0

    @classmethod
    def total(cls, parts: Iterable["LossTotals"]) -> "LossTotals":
        return cls(*map(sum, zip(*map(astuple, parts), strict=True)))


class Mistake(Struct, frozen=True, array_like=True):
    """One error: its index in the record's actions, its loss, and what happened, in words."""

    step: int
    loss: float
    words: str


class HabitTotals(Struct, frozen=True, array_like=True):
    """How many decisions offered a habit's mistake, how often it was made, and its total loss."""

    chances: int
    made: int = 0
    loss: float = 0.0
    worst: Mistake | None = None


class Summary(Struct, frozen=True):
    in_points: bool = field(name="in_points")
    """Whether `error` is in points, and not a chance of winning."""
    error: float = field(name="error")
    """The total loss of the seat's decisions."""
    mistakes: list[int] = field(name="mistakes")
    """The indexes, in the record's actions, of the discards and plays that were errors."""
    points: dict[str, list[int]] = field(name="points")
    """The points made in each deal, under keys such as `dealer crib` and `pone pegging`."""
    cards: dict[str, DrawTotals] = field(name="cards")
    scoring: str = field(default="wins", name="scoring")
    """The scoring that `mistakes` were graded under."""
    game_point_error: float = field(default=0.0, name="game_point_error")
    """Under `acc` or `home`, the total loss in that scoring's game points."""
    losses: dict[str, LossTotals] = field(default_factory=dict, name="losses")
    """For each kind of decision in `level_scale.KINDS`. It is empty if the game is `in_points`."""
    habits: dict[str, HabitTotals] = field(default_factory=dict, name="habits")
    """By key, for each habit that the game offered. Losses are in the unit of `error`."""
