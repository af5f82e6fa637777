"""Whether the champion's stated chances come true, in self-play from late scores.

Each seat's chance is noted at its discard, and again at its first card, in the first deal.
"""

import argparse
from functools import partial
from random import Random

import numpy as np

from fifteentwo.arena.executors import processes
from fifteentwo.bots.game_loop import play_game
from fifteentwo.engine.cards import Cards
from fifteentwo.engine.result import GAME_POINTS, Result
from fifteentwo.engine.state import Phase
from fifteentwo.engine.view import View
from fifteentwo.strategy import solved

Score = tuple[int, int]  # the dealer's, who is seat 0, and pone's
LATE = [
    *[(120, 120), (119, 118), (117, 119), (118, 114), (115, 115), (113, 117)],
    *[(116, 108), (110, 112), (105, 115), (118, 102), (104, 108), (100, 100)],
]
NEAR_THE_SKUNK_LINE = [(119, 88), (116, 83), (108, 80), (89, 119), (85, 115), (78, 110)]
MOMENTS = ("at the discard", "at the first card")


def self_play(score: Score, skunks: str | None, seed: int) -> tuple[np.ndarray, bool]:
    """Returns [moment, seat] -> the stated chance, or NaN, and whether it came true.

    The chance is that the dealer wins or, given a scoring as `skunks`, that there is a skunk.
    """
    stated, behind = np.full((2, 2), np.nan), int(score[1] < score[0])
    rng = Random(seed)

    def champion(view: View) -> Cards:
        if len(view.moves) == 1:
            return (view.moves[0].card,)
        if view.deal > 1 or view.hand != view.kept:
            return solved.champion_move(view, rng, skunks or "wins")
        options = solved.rank(view, to_win=True, scoring=skunks or "wins")
        best, moment = options[0], int(view.phase is Phase.PLAY)
        if skunks:
            stated[moment, view.seat] = best.skunked if view.seat == behind else best.skunk
        else:
            stated[moment, view.seat] = 1 - best.win if view.seat else best.win
        return solved.best_or_mixed(view, options, rng)

    game = play_game([champion] * 2, seed=f"late:{score}:{seed}", dealer=0, scores=score).game
    return stated, bool(Result.of(game).skunks(behind)) if skunks else game.winner == 0


def report(scores: list[Score], skunks: str | None, games: int, jobs: int | None) -> None:
    print(f"{'Skunks' if skunks else 'Dealer wins'}, {games:,} games a score.", end=" ")
    print("Stated less the result, in points, by the dealer and by pone:")
    errors, forecasts = [], []
    with processes(jobs) as pool:
        for score in scores:
            play, seeds = partial(self_play, score, skunks), range(games)
            played = pool.map(play, seeds, chunksize=50) if pool else map(play, seeds)
            stated, results = map(np.array, zip(*played, strict=True))
            results = np.broadcast_to(results[:, None, None], stated.shape)
            errors.append(error := 100 * np.nanmean(stated - results, axis=0))
            forecasts.append((stated, results))
            noise = 100 * (stated - results)[:, 0].std() / games**0.5
            moments = [f"{m} {e[0]:+.1f} {e[1]:+.1f}" for m, e in zip(MOMENTS, error, strict=True)]
            line = (
                f"  {score}: {results.mean():.1%}; {', '.join(moments)}; standard error {noise:.1f}"
            )
            print(line, flush=True)
    stated, results = map(np.concatenate, zip(*forecasts, strict=True))
    if not skunks:  # Pone's own chance is the one that pone is told.
        stated[..., 1], results[..., 1] = 1 - stated[..., 1], ~results[..., 1]
    for moment, name in enumerate(MOMENTS):
        off = np.abs(errors)[:, moment]
        print(f"  {name}: off by {off.mean():.2f} on average, and {off.max():.1f} at worst")
        print(f"    by fifths: {by_fifths(stated[:, moment], results[:, moment])}")


def by_fifths(stated: np.ndarray, results: np.ndarray) -> str:
    fifths = [np.minimum(stated * 5 // 1, 4) == fifth for fifth in range(5)]
    return ", ".join(
        f"{stated[some].mean():.1%} came true {results[some].mean():.1%} ({some.sum():,})"
        for some in fifths
        if some.any()
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--skunks", choices=GAME_POINTS, help="near the skunk line, under this scoring"
    )
    parser.add_argument("--games", type=int, default=4000, help="at each score")
    parser.add_argument("--jobs", type=int, help="by default, one a core")
    asked = parser.parse_args()
    report(NEAR_THE_SKUNK_LINE if asked.skunks else LATE, asked.skunks, asked.games, asked.jobs)
