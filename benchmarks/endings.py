"""What the champion gains by knowing the score, on duplicate deals.

rival BOT     from late scores, against another bot, such as an older release through `cmd:`
near-skunks   playing for game points against playing to win, where a skunk is in doubt
whole-games   the same, from the start of the game
"""

import argparse
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from calibration import LATE, NEAR_THE_SKUNK_LINE, Score

from fifteentwo.arena.duplicate import TIMEOUT
from fifteentwo.arena.executors import processes
from fifteentwo.arena.load_bot import load_bot
from fifteentwo.bots.game_loop import Bot, play_game
from fifteentwo.bots.moves import choose
from fifteentwo.engine.result import Result, game_point_lead

BATCH = 250  # pairs of games for one run of the rival


def leads(other: str | Bot, scoring: str, scores: Sequence[Score], pair: int) -> float:
    """Returns the champion's game points less the other's, a game, over one pair of games."""
    lead, start = 0, scores[pair % len(scores)]
    for seat in (0, 1):
        players = [other, other]
        players[seat] = partial(choose, "champion", seed=f"pair:{pair}", scoring=scoring)
        result = Result.of(play_game(players, seed=f"pair:{pair}", dealer=0, scores=start).game)
        lead += game_point_lead(result, seat, scoring)
    return lead / 2


def batch(other: str, scoring: str, scores: Sequence[Score], pairs: np.ndarray) -> list[float]:
    with load_bot(other, TIMEOUT, "wins") as bot:
        return [leads(bot, scoring, scores, pair) for pair in pairs.tolist()]


def measure(play: Callable[[np.ndarray], list[float]], games: int, jobs: int | None) -> np.ndarray:
    """Returns the mean lead, and the two ends of its 95% interval."""
    batches = np.array_split(np.arange(games // 2), -(-games // 2 // BATCH))
    with processes(jobs) as pool:
        found = np.concatenate(list(pool.map(play, batches) if pool else map(play, batches)))
    return found.mean() + np.array([0, -1.96, 1.96]) * found.std() / len(found) ** 0.5


if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("part", choices=["rival", "near-skunks", "whole-games"])
    parser.add_argument("bot", nargs="?", default="expert")
    parser.add_argument("--games", type=int, default=6000)
    parser.add_argument("--jobs", type=int, help="by default, one a core")
    asked = parser.parse_args()
    if asked.part == "rival":
        rate = (1 + measure(partial(batch, asked.bot, "wins", LATE), asked.games, asked.jobs)) / 2
        print(
            "{:,} games from late scores: won {:.1%} ({:.1%} to {:.1%})".format(asked.games, *rate)
        )
    else:
        starts = NEAR_THE_SKUNK_LINE if asked.part == "near-skunks" else [(0, 0)]
        for scoring in ("acc", "home"):
            gain = measure(partial(batch, "champion", scoring, starts), asked.games, asked.jobs)
            figure = "{:+.3f} game points a game ({:+.3f} to {:+.3f})".format(*gain)
            print(f"{asked.part}, {scoring}, {asked.games:,} games: {figure}", flush=True)
