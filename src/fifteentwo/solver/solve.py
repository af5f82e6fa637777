"""The whole solve, step by step, from an empty strategy to the arrays that are shipped."""

from collections.abc import Callable, Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from math import ceil
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fifteentwo.engine.rules import STANDARD
from fifteentwo.solver.discards import DiscardSolver
from fifteentwo.solver.endings.fictitious_play import TOPS, EndingSolver
from fifteentwo.solver.graph import build_graph
from fifteentwo.solver.pegging import PeggingSolver, average_step
from fifteentwo.solver.simulation import (
    PeggingPolicy,
    ScoreHistogram,
    simulate_deals,
    simulate_keeps,
)
from fifteentwo.solver.win_chances import winning_chances
from fifteentwo.strategy.solved.data import CERTAIN
from fifteentwo.strategy.solved.hands import SEATS, Array

SAVE_EVERY = 10  # iterations
_ITERATIONS_A_ROUND = 4  # the endings get one round for this many iterations of the pegging
_OPENING_ROUNDS = 10  # of discards alone, so that the pegging starts from likely hands


class Solution(NamedTuple):
    arrays: dict[str, Array]
    exploitability: float  # points a deal that the packed pegging loses to a best response
    pone_points: float  # the mean in a deal
    dealer_points: float
    first_dealer_wins: float


def solve(
    checkpoint: Path,
    *,
    iterations: int,
    jobs: int,
    deals: int = 1_000_000,
    ranks: Collection[int] = range(13),
    tops: Sequence[int] = TOPS,
    progress: Callable[[str, int], None] = lambda step, iteration: None,
) -> Solution:
    """Solves for a deck of these ranks, resuming from the checkpoint if there is one.

    `deals` is the size of each simulation, and `tops` the bands of the endings.
    The result is the same with any number of jobs, and however often it was interrupted.
    """
    deck = 4 * np.isin(np.arange(13), list(ranks))
    with ThreadPoolExecutor(jobs) as pool:
        progress("Mapping the play", 0)
        pegging, discards = PeggingSolver(*build_graph(ranks), deck, pool), DiscardSolver(deck)
        done = _resume(checkpoint, pegging, discards, iterations)
        for iteration in range(done + 1, iterations + 1):
            progress("Solving", iteration - 1)
            _iterate(pegging, discards, iteration)
            if iteration % SAVE_EVERY == 0:
                _save(checkpoint, pegging, discards, iteration)

        progress("Finding the best response", iterations)
        discards.improve(1)  # from the average of past discards to the ones that will be made
        policy = pegging.packed(iterations)
        exploitability = pegging.exploitability(policy, [discards.bias(seat) for seat in SEATS])

        progress("Playing deals", iterations)
        solved = PeggingPolicy(pegging.graph, policy, pegging.points_alone)
        keeps = pool.map(lambda seat: simulate_keeps(solved, discards, deck, seat), SEATS)
        whole = simulate_deals(solved, discards, deck, deals)
        arrays = _for_points(solved, discards, ScoreHistogram(*np.stack(list(keeps), axis=1)))
        del pegging  # The endings need its memory.

        endings = EndingSolver(arrays, winning_chances(whole), deck, pool, tops)
        rounds = ceil(iterations / _ITERATIONS_A_ROUND)
        for done in endings.solve(rounds, 2 * deals):
            progress("Solving the endings", done * iterations // rounds)
    chances = winning_chances(whole, endings.chances)
    # [dealer needs, pone needs] -> the dealer's chance before a deal
    arrays = {**endings.shipped_arrays(), "chances": np.rint(CERTAIN * chances).astype(np.uint16)}
    pone, dealer = whole.means()
    first_dealer = float(chances[STANDARD.target, STANDARD.target])
    return Solution(arrays, exploitability, pone, dealer, first_dealer)


def _iterate(pegging: PeggingSolver, discards: DiscardSolver, iteration: int) -> None:
    """Updates each seat's pegging in turn, and then the discards of both."""
    step = average_step(iteration)
    for seat in SEATS:
        pegged = pegging.learn(seat, discards.prior(1 - seat), iteration)
        discards.pegging[seat] += step * (pegged - discards.pegging[seat])
    discards.improve(step)


def _checkpoint_arrays(pegging: PeggingSolver, discards: DiscardSolver) -> dict[str, Array]:
    return {
        "regrets": pegging.regrets,
        "sums": pegging.sums,
        "pegging": discards.pegging,
        "keep_bias": discards.keep_bias,
        "throw_bias": discards.throw_bias,
    }


def _save(checkpoint: Path, pegging: PeggingSolver, discards: DiscardSolver, done: int) -> None:
    unfinished = checkpoint.with_suffix(".part")
    with unfinished.open("wb") as file:
        np.savez(file, allow_pickle=False, done=done, **_checkpoint_arrays(pegging, discards))
    unfinished.replace(checkpoint)


def _resume(
    checkpoint: Path, pegging: PeggingSolver, discards: DiscardSolver, iterations: int
) -> int:
    """Loads the checkpoint, or else starts afresh. Returns the iterations already done."""
    if checkpoint.exists():
        with np.load(checkpoint) as saved:
            if saved["done"] <= iterations:
                for name, array in _checkpoint_arrays(pegging, discards).items():
                    array[:] = saved[name]
                return int(saved["done"])
    for round_ in range(1, _OPENING_ROUNDS + 1):
        discards.improve(2 / (round_ + 1))
    return 0


def _for_points(
    solved: PeggingPolicy, discards: DiscardSolver, keeps: ScoreHistogram
) -> dict[str, Array]:
    return {
        **solved.graph._asdict(),
        # [choice] -> a row of MIXES
        "policy": solved.policy,
        # [seat, whether a flush, keep] and [seat, throw] -> how much more often than by chance
        "keep_bias": discards.keep_bias.astype(np.float32),
        "throw_bias": discards.throw_bias.astype(np.float32),
        # [seat, keep] -> its mean points in the play, less the opponent's
        "pegging": discards.pegging.astype(np.float32),
        # [seat, keep, pone's points, dealer's] -> the chance of those totals in the play
        "pegged": np.rint(CERTAIN * keeps.shares()).astype(np.uint16),
    }
