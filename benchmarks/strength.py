"""The champion's strength in the standard game for two, and how well its chances are calibrated.

Name the parts to run, or none for all. At 10,000 games, each takes up to two hours of one core.
"""

import argparse
from collections.abc import Iterator
from concurrent.futures import Executor
from random import Random
from typing import NamedTuple

import numpy as np

from fifteentwo.arena import duel
from fifteentwo.arena.executors import processes
from fifteentwo.bots.game_loop import play_game
from fifteentwo.coach.progress.build_summary import points_made
from fifteentwo.coach.progress.stats import CHAMPION
from fifteentwo.engine.cards import Cards
from fifteentwo.engine.events import Award, Dealt, Event
from fifteentwo.engine.rules import STANDARD
from fifteentwo.engine.state import new_game
from fifteentwo.engine.view import View
from fifteentwo.record import Record
from fifteentwo.strategy import solved

MATCHES = {"expert-casual": 0.62, "champion-casual": 0.645, "champion-expert": 0.535}
PARTS = [*MATCHES, "self-play"]
OUT_OF_REACH = 45  # a deal that starts this far from the target is not cut short


class SelfPlay(NamedTuple):
    first_dealer_won: bool
    deals: list[tuple[int, int]]  # pone's points and the dealer's
    parts: list[dict[str, list[int]]]  # each seat's points, as the progress page counts them
    forecasts: list[tuple[float, bool]]  # the chance stated, and the result


def play_itself(seed: int) -> SelfPlay:
    stated, rng = [], Random(seed)

    def champion(view: View) -> Cards:
        if len(view.moves) == 1:
            return (view.moves[0].card,)
        options = solved.rank(view, to_win=True)
        stated.append((options[0].win, view.side))
        return solved.best_or_mixed(view, options, rng)

    game, actions, events = play_game([champion, champion], seed=f"self:{seed}", dealer=0)
    forecasts = [(chance, side == game.winner) for chance, side in stated]
    record = Record(("A", "B"), new_game(dealer=0), tuple(actions))
    parts = [points_made(record, seat) for seat in (0, 1)]
    return SelfPlay(game.winner == 0, list(whole_deals(events)), parts, forecasts)


def whole_deals(events: list[Event]) -> Iterator[tuple[int, int]]:
    """Yields pone's points and the dealer's, in each deal that began far from the target.

    Taking instead every deal that was played to its end would favour the low-scoring ones.
    """
    scores, starts = [0, 0], []
    for event in events:
        if isinstance(event, Award):
            scores[event.side] += event.points
        elif isinstance(event, Dealt):
            starts.append((event.dealer, tuple(scores)))
    afters = [before for _, before in starts[1:]] + [scores]
    for (dealer, before), after in zip(starts, afters, strict=True):
        if STANDARD.target - max(before) >= OUT_OF_REACH:
            yield after[1 - dealer] - before[1 - dealer], after[dealer] - before[dealer]


def report_self_play(games: int, executor: Executor | None) -> None:
    seeds = range(games)
    played = list(
        executor.map(play_itself, seeds, chunksize=20) if executor else map(play_itself, seeds)
    )
    won = np.array([game.first_dealer_won for game in played])
    print(f"self-play, {games:,} games, with 95% intervals")
    print(f"  first dealer wins {won.mean():.1%} ± {margin(won):.1%} (target: 56.3% ± 1)")
    deals = np.array([deal for game in played for deal in game.deals])
    for seat, points, target in zip(("pone", "dealer"), deals.T, (10.10, 16.18), strict=True):
        figure = f"{points.mean():.2f} ± {margin(points):.2f} over {len(points):,} deals"
        print(f"  {seat} scores {figure} (target: {target:.2f} ± 0.1)")
    for part, shown in CHAMPION.items():
        made = np.array([p for game in played for seat in game.parts for p in seat.get(part, ())])
        print(f"  {part} {made.mean():.2f} ± {margin(made):.2f} (the progress page shows {shown})")
    report_calibration(*np.array([each for game in played for each in game.forecasts]).T)


def report_calibration(stated: np.ndarray, won: np.ndarray) -> None:
    by_chance = [np.minimum(stated * 10 // 1, 9) == tenth for tenth in range(10)]
    by_number = np.array_split(stated.argsort(), 10)
    for some in by_chance:
        print(f"  stated {stated[some].mean():.1%}, won {won[some].mean():.1%} of {some.sum():,}")
    for name, tenths in (("the scale", by_chance), ("the forecasts", by_number)):
        worst = max(abs(stated[some].mean() - won[some].mean()) for some in tenths)
        print(f"  worst tenth of {name}: off by {100 * worst:.1f} points (target: at most 2)")


def margin(sample: np.ndarray) -> float:
    return 1.96 * sample.std() / len(sample) ** 0.5


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}")
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--jobs", type=int, help="by default, one a core")
    asked = parser.parse_args()
    if unknown := set(asked.parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()!r}")
    with processes(asked.jobs) as executor:
        for part in asked.parts or PARTS:
            if part in MATCHES:
                tally = duel(*part.split("-"), asked.games, executor=executor)
                print(f"{part}: {tally} (target: at least {MATCHES[part]:.1%})", flush=True)
            else:
                report_self_play(asked.games, executor)
