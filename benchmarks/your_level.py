"""Fits the scale of levels, and checks the level and the habits on other games.

    python benchmarks/your_level.py [fit] [trials] [habits] [--cache FOLDER]

`fit` prints `KINDS` for coach/progress/level_scale.py. The three take about half an hour of
one core. With a cache, no game is played twice; empty it when a bot or the evaluator changes.
"""

import argparse
import pickle
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean

from fifteentwo.bots.levels import LEVELS
from fifteentwo.coach.progress.decision_totals import loss_totals
from fifteentwo.coach.progress.level import Standing, your_level
from fifteentwo.coach.progress.stats import FinishedGame
from fifteentwo.coach.progress.summary import LossTotals
from fifteentwo.coach.review.results import Decision
from fifteentwo.engine.state import Phase

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.planted_habits import PLANTED, as_finished, graded_game

FIT_GAMES, TRIAL_GAMES, HABIT_GAMES = 200, 500, 60  # for each bot
# People tend to keep to one opponent, so each ten games are against the next of these.
OPPONENTS = "club casual novice club casual expert club casual champion club".split()  # noqa: SIM905
LEAST = 0.0001  # no share or variance is 0, or else one error would rule a level out for good

Games = Callable[[str, str, int], Iterator[list[Decision]]]


def graded_games(cache: Path | None, use: str, player: str, count: int) -> Iterator[list[Decision]]:
    """Yields the player's decisions in each game. Each `use` has its own seeds."""
    for number in range(count):
        path = cache and cache / f"{use}-{player}-{number}.pickle"
        if path and path.exists():
            yield pickle.loads(path.read_bytes())
            continue
        opponent = OPPONENTS[number // 10 % len(OPPONENTS)]
        decisions = graded_game(player, opponent, f"{use}:{player}:{number}")
        if path:
            path.write_bytes(pickle.dumps(decisions))
        yield decisions


def fit(games: Games) -> None:
    weighted: dict[tuple[str, str], list[LossTotals]] = defaultdict(list)
    plain: dict[str, float] = defaultdict(float)
    for level in LEVELS:
        for decision in (each for game in games("fit", level, FIT_GAMES) for each in game):
            for kind, totals in loss_totals([decision]).items():
                weighted[kind, level].append(totals)
                plain[kind] += decision.loss
    for kind in sorted(plain):
        totals = {level: LossTotals.total(weighted[kind, level]) for level in LEVELS}
        shares = {level: each.loss / each.stake for level, each in totals.items()}
        variances = [
            sum((each.loss - share * each.stake) ** 2 for each in weighted[kind, level])
            / totals[level].stake_squared
            for level, share in shares.items()
        ]
        scale = plain[kind] / sum(each.loss for each in totals.values())
        # Where two bots play alike, chance may put them out of order, and the scale must not be.
        rows = (sorted(shares.values(), reverse=True), variances)
        shown = (str(tuple(max(round(figure, 4), LEAST) for figure in row)) for row in rows)
        print(f'"{kind}": Kind({scale:.2f}, {", ".join(shown)}),')


def batches(games: Sequence[FinishedGame], size: int) -> list[Sequence[FinishedGame]]:
    return [games[start : start + size] for start in range(0, len(games) - size + 1, size)]


def report(name: str, trials: Sequence[tuple[float, Standing | None]]) -> None:
    """Prints how well the standings hold the true places, by the bots named and on the scale."""
    order = list(LEVELS).index
    found = [(true, each) for true, each in trials if each]
    # A player who is halfway between two bots is held by a range that names either.
    held = fmean(order(s.lowest) - 0.5 <= true <= order(s.highest) + 0.5 for true, s in found)
    span = fmean(order(s.highest) - order(s.lowest) + 1 for _, s in found)
    inside = fmean(s.estimate.low <= true <= s.estimate.high for true, s in found)
    width = fmean(s.estimate.high - s.estimate.low for _, s in found)
    changed = fmean(s.trend in ("better", "worse") for _, s in found)
    print(
        f"{name:26}{len(found):5} trials: holds {held:.1%}, spans {span:.2f} levels;"
        f" unrounded, holds {inside:.1%} and is {width:.2f} wide; false trend {changed:.1%}"
    )


def trials(games: Games) -> None:
    whole, discards = defaultdict(list), defaultdict(list)
    for place, level in enumerate(LEVELS):
        for game in games("trial", level, TRIAL_GAMES):
            whole[place].append(as_finished(game))
            discards[place].append(as_finished([d for d in game if d.view.phase is Phase.DISCARD]))
    # These play alternate games as two neighbouring bots.
    mixed = {
        place + 0.5: [whole[place + number % 2][number] for number in range(TRIAL_GAMES)]
        for place in range(len(LEVELS) - 1)
    }

    def levels(players: dict, size: int) -> list:
        return [
            (true, your_level(b)) for true, all_ in players.items() for b in batches(all_, size)
        ]

    print("Target for ten games: holds at least 85%, and spans at most 3 levels.")
    ten = levels(whole, 10)
    report("10 games", [(true, each.overall) for true, each in ten])
    for place, level in enumerate(LEVELS):
        report(f"  {level}", [(true, each.overall) for true, each in ten if true == place])
    for part in ten[0][1].parts:
        report(f"  {part}", [(true, each.parts.get(part)) for true, each in ten])
    for name, players, size in (
        ("1 game", whole, 1),
        ("3 games", whole, 3),
        ("30 games", whole, 30),
        ("10 games, discards only", discards, 10),
        ("10 games, between bots", mixed, 10),
    ):
        report(name, [(true, each.overall) for true, each in levels(players, size)])
    print("The habit named after 20 games:")
    for place, level in enumerate(LEVELS):
        print(f"  {level}: {habits_named(whole[place], 20)}")


def habits_named(games: Sequence[FinishedGame], size: int) -> str:
    habits = (your_level(batch).habit for batch in batches(games, size))
    counts = Counter(habit.key if habit else "none" for habit in habits)
    return ", ".join(f"{key} {count}" for key, count in counts.most_common())


def habits(games: Games) -> None:
    for key in PLANTED:
        played = list(map(as_finished, games("habit", key, HABIT_GAMES)))
        named = (f"after {size}: {habits_named(played, size)}" for size in (10, 30))
        print(f"Planted {key}; named {'; '.join(named)}", flush=True)


if __name__ == "__main__":
    parts = {"fit": fit, "trials": trials, "habits": habits}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)}")
    parser.add_argument("--cache", type=Path, help="a folder of your own, for the graded games")
    arguments = parser.parse_args()
    if arguments.cache:
        arguments.cache.mkdir(parents=True, exist_ok=True)
    for name in arguments.parts or parts:
        parts[name](partial(graded_games, arguments.cache))
