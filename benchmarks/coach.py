"""Times reviews and hints. With --ledger, checks that luck averages zero (an hour of one core)."""

import sys
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean, median, stdev

from fifteentwo.bots.game_loop import play_game
from fifteentwo.coach.explain.hints import hint
from fifteentwo.coach.review.game import review
from fifteentwo.coach.review.results import Ledger
from fifteentwo.engine.state import new_game
from fifteentwo.record import Record

TIMED_GAMES = 20
AGAINST_CHAMPION = {"club": 1000, "novice": 200, "casual": 200, "expert": 200, "champion": 200}


def game(levels: tuple[str, str], number: int) -> Record:
    finished = play_game(levels, seed=f"{levels}:{number}")
    return Record(("A", "B"), new_game(), tuple(finished.actions))


def timed(function: Callable[..., object], *args: object) -> float:
    start = time.perf_counter()
    function(*args)
    return time.perf_counter() - start


def speed() -> None:
    warm_up, *records = (game(("club", "club"), number) for number in range(TIMED_GAMES + 1))
    review(warm_up)
    reviews = [timed(review, record) for record in records]
    hints = sorted(timed(hint, turn.view) for each in records for turn in review(each).decisions)
    print(
        f"A review, with every reason: median {median(reviews):.2f} s,"
        f" slowest of {len(reviews)} {max(reviews):.2f} s (target: under 1.5 s)"
    )
    print(
        f"A hint: median {1000 * median(hints):.1f} ms, 99th percentile"
        f" {1000 * hints[len(hints) * 99 // 100]:.1f} ms, slowest of {len(hints)}"
        f" {1000 * hints[-1]:.1f} ms (target: under 50 ms)"
    )


def ledger_of(level: str, number: int) -> Ledger:
    return review(game((level, "champion"), number)).sides[0]


def percent(values: Sequence[float]) -> str:
    """Returns the mean and its standard error, in percent."""
    return f"{100 * fmean(values):+.2f} ± {100 * stdev(values) / len(values) ** 0.5:.2f}"


def ledger() -> None:
    print("In percent, ± one standard error. Targets: luck within two standard errors of zero,")
    print("and error that falls from novice to champion.")
    with ProcessPoolExecutor() as executor:
        for level, games in AGAINST_CHAMPION.items():
            ledgers = list(executor.map(partial(ledger_of, level), range(games), chunksize=10))
            print(f"{level} against champion, {games:,} games")
            for part in ("error", "their_error", "luck", "deals", "starters", "rest", "result"):
                print(f"  {part:12}{percent([getattr(each, part) for each in ledgers])}")
            predicted = [each.result - each.luck for each in ledgers]
            print(f"  {'predicted':12}{percent(predicted)}", flush=True)


if __name__ == "__main__":
    ledger() if "--ledger" in sys.argv else speed()
