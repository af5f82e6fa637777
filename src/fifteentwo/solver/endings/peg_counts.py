"""Counts how the play ends with each keep in each ending, and packs the counts for shipping."""

from collections.abc import Iterable

import numpy as np

from fifteentwo.solver.endings import playouts
from fifteentwo.solver.endings.compression import factors
from fifteentwo.solver.endings.network import Scratch
from fifteentwo.strategy.solved.endings import (
    DEALER_OUT,
    ENOUGH,
    PONE_OUT,
    SHORT,
    UNIT,
    Endings,
    change_scale,
)
from fifteentwo.strategy.solved.hands import KEEPS, PONE, Array

ALL_KEEPS = np.arange(KEEPS.stop - KEEPS.start)
_RANK, _STEP = 40, 1 / 512
_TOTALS_IMPORTANCE = 0.3  # a point more or less matters less than who pegs out
_CONSTANT = 16  # the first factor of a component that is the same for every keep


def count_pegs(player: playouts.Player, deals: playouts.Deals, limits: tuple[int, int]) -> Array:
    """Pegs the deals, and returns [seat, SHORT or ENOUGH, keep, outcome] -> how many."""
    pegged, outcomes = np.zeros_like(deals.needs), limits[0] * limits[1] + 2
    playouts.peg(player, deals, limits, Scratch.empty(), pegged)

    outs = np.arange(outcomes)[[PONE_OUT, DEALER_OUT]]
    outcome = np.select(list((pegged >= limits).T), outs, pegged @ (limits[1], 1))
    enough = np.where(deals.shows[:, PONE] >= deals.needs[:, PONE], ENOUGH, SHORT)
    shape = 2, 2, len(ALL_KEEPS), outcomes
    cells = np.ravel_multi_index(([[0], [1]], enough, deals.hands.T - KEEPS.start, outcome), shape)
    return np.bincount(cells.ravel(), minlength=np.prod(shape)).reshape(shape)


class PegCounts:
    """For one seat: [ending][SHORT or ENOUGH, keep, outcome] -> how many deals."""

    def __init__(self, tables: Endings, seat: int) -> None:
        self._tables, self._seat = tables, seat
        self._counts = [
            np.zeros((2, len(ALL_KEEPS), pone * dealer + 2), np.float32)
            for pone, dealer in tables.limits
        ]

    def add(self, ending: int, counts: Array, memory: float) -> None:
        """Adds new counts to the old, which are first multiplied by `memory`."""
        self._counts[ending] *= memory
        self._counts[ending] += counts

    def packed(self) -> tuple[Array, Array]:
        """Returns the two factors of the change from pegging for points."""
        changes, importances = [], []
        for limits, by_show in zip(self._tables.limits, self._counts, strict=True):
            usual = self._tables.for_points(limits, self._seat, ALL_KEEPS)
            scale = change_scale(usual)
            for counts in by_show:
                deals = counts.sum(axis=1, keepdims=True)
                change = (counts - deals * usual) / (deals + 1)
                changes.append(np.divide(change, scale, out=np.zeros_like(change), where=scale > 0))
                importance = np.full(counts.shape[1], deals.mean() ** 0.5)
                importance[:PONE_OUT] *= _TOTALS_IMPORTANCE
                importances.append(importance)
        return factors(np.hstack(changes), _RANK, _STEP, np.concatenate(importances))

    def mean_error(self, ending: int, counts: Array) -> Array:
        """Returns the change, the same for every keep, that makes the tables fit new counts."""
        usual = self._tables.for_points(self._tables.limits[ending], self._seat, ALL_KEEPS)
        deals = counts.sum(axis=2, keepdims=True)
        expected = deals * self._tables.pegs(ending, self._seat, ALL_KEEPS).outcomes
        error = (counts - expected).sum(axis=1) / ((deals * change_scale(usual)).sum(axis=1) + 1)
        return np.asarray(error.ravel())


def with_changes(by_keep: Array, by_ending: Array, changes: Iterable[Array]) -> tuple[Array, Array]:
    """Returns both seats' factors with one more component, which makes each ending's change.

    Each of `changes` is [seat] -> a `mean_error`.
    """
    added = np.rint(np.hstack(list(changes)) / (_CONSTANT * UNIT)).astype(by_ending.dtype)
    by_keep = np.pad(by_keep, ((0, 0), (0, 0), (0, 1)), constant_values=_CONSTANT)
    return by_keep, np.append(by_ending, added[:, None], axis=1)
