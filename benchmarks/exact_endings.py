"""What the champion gives up to a solution for the chance of winning, at three late scores.

Each score is solved once, in a few minutes, and kept as a file. Delete the file to solve it again.
"""

import argparse
import os
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import cache, partial
from math import ceil
from pathlib import Path

import numpy as np

from fifteentwo.arena.executors import processes
from fifteentwo.bots.game_loop import play_game
from fifteentwo.solver.exact_ending_bot import ExactEnding

SCORES = ((120, 120), (119, 118), (117, 119))  # the dealer's, and pone's
FOLDER = Path(__file__).parents[1] / "build" / "solved-endings"

load = cache(ExactEnding.load)


def solve(path: Path, scores: tuple[int, int], iterations: int, jobs: int | None) -> None:
    # Imported here so that the processes that only play games do not load Numba.
    from fifteentwo.solver.exact_endings import solve_ending

    path.parent.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(jobs or os.cpu_count()) as pool:
        solve_ending(*scores, pool, iterations=iterations).save(path)


def dealer_wins(path: Path, scores: tuple[int, int], deal: int) -> list[bool]:
    """Returns whether the dealer wins one deal, with the champion dealing and then as pone."""
    seed, won = f"{scores}:{deal}", []
    for champion in (0, 1):
        players = [
            "champion" if seat == champion else load(path).bot(f"{seed}:{seat}") for seat in (0, 1)
        ]
        won.append(play_game(players, seed=seed, dealer=0, scores=scores).game.winner == 0)
    return won


def report(path: Path, scores: tuple[int, int], games: int, executor: Executor | None) -> None:
    ending = load(path)
    pegging, discards = 100 * ending.pegging_loss, 100 * ending.discard_loss
    print(f"dealer {scores[0]}, pone {scores[1]}: the dealer wins {ending.dealer_wins:.2%}")
    print(
        f"  a best response gains {pegging + discards:.3f} points of win rate (target: under 0.2):"
        f" {pegging:.3f} by pegging and {discards:.3f} by discards",
        flush=True,
    )
    play, deals = partial(dealer_wins, path, scores), range(ceil(games / 2))
    played = executor.map(play, deals, chunksize=50) if executor else map(play, deals)
    as_dealer, as_pone = 100 * np.array(list(played)).T
    print(
        f"  in {2 * len(deals):,} duplicate games, the champion gives up"
        f" {mean((as_pone - as_dealer) / 2)} points (target: under 1)",
        flush=True,
    )


def mean(sample: np.ndarray) -> str:
    """Returns the mean, with its 95% interval."""
    return f"{sample.mean():.2f} ± {1.96 * sample.std() / len(sample) ** 0.5:.2f}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=20_000, help="at each score")
    parser.add_argument("--jobs", type=int, help="by default, one a core")
    parser.add_argument("--folder", type=Path, default=FOLDER, help="where solutions are kept")
    parser.add_argument("--iterations", type=int, default=100, help="for a score not yet solved")
    asked = parser.parse_args()
    if min(asked.games, asked.iterations, 1 if asked.jobs is None else asked.jobs) < 1:
        parser.error("--games, --jobs and --iterations must be at least 1")
    with processes(asked.jobs) as executor:
        for scores in SCORES:
            path = asked.folder / "{}-{}.npz".format(*scores)
            if not path.exists():
                solve(path, scores, asked.iterations, asked.jobs)
            report(path, scores, asked.games, executor)
