"""How quick the coach is. With --ledger, whether its luck averages zero (about 20 minutes)."""

import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean, median, stdev

from fifteentwo import bots
from fifteentwo.coach.hints import hint
from fifteentwo.coach.progress import CHAMPION
from fifteentwo.coach.review import review
from fifteentwo.coach.summary import points_made
from fifteentwo.coach.verdicts import Ledger
from fifteentwo.engine.rules import STANDARD, Rules
from fifteentwo.engine.state import new_game
from fifteentwo.record import Record

TIMED_GAMES = 20
MATCHES = {
    ("club", "champion"): 2000,
    ("novice", "champion"): 100,
    ("casual", "champion"): 100,
    ("expert", "champion"): 100,
    ("novice", "casual"): 200,
}
SELF_PLAY = 150


def games(levels: Sequence[str], count: int, rules: Rules = STANDARD) -> Iterator[Record]:
    names = ("A", "B", "C", "D")[: rules.players]
    for number in range(count):
        finished = bots.play_game(levels, rules, seed=f"{levels}:{number}")
        yield Record(names, new_game(rules), tuple(finished.actions))


def timed(function: Callable[..., object], *args: object) -> float:
    start = time.perf_counter()
    function(*args)
    return time.perf_counter() - start


def in_full(record: Record) -> list[str]:
    return [decision.why for decision in review(record).decisions]


def speed() -> None:
    warm_up, *records = games(("club", "club"), TIMED_GAMES + 1)
    in_full(warm_up)
    reviews = [timed(in_full, record) for record in records]
    hints = sorted(timed(hint, turn.view) for each in records for turn in review(each).decisions)
    print(
        f"A review, with every reason: median {median(reviews):.2f} s,"
        f" slowest of {len(reviews)} {max(reviews):.2f} s (target: under 1 s)"
    )
    print(
        f"A hint: median {1000 * median(hints):.1f} ms, 99th percentile"
        f" {1000 * hints[len(hints) * 99 // 100]:.1f} ms, slowest of {len(hints)}"
        f" {1000 * hints[-1]:.1f} ms (target: under 50 ms)"
    )


def mean(values: Sequence[float], scale: float = 100) -> str:
    """With its standard error."""
    return f"{scale * fmean(values):+.2f} ± {scale * stdev(values) / len(values) ** 0.5:.2f}"


def report(title: str, ledgers: Sequence[Ledger], scale: float = 100) -> None:
    print(f"{title}, {len(ledgers)} games")
    for part in ("error", "their_error", "luck", "deals", "starters", "rest", "result"):
        print(f"  {part:12}{mean([getattr(each, part) for each in ledgers], scale)}")
    print(
        f"  {'predicted':12}{mean([each.result - each.luck for each in ledgers], scale)}",
        flush=True,
    )


def ledger() -> None:
    print("In percent, ± one standard error. Targets: luck within two standard errors of zero,")
    print("and error that falls from novice to champion.")
    for levels, count in MATCHES.items():
        report(" against ".join(levels), [review(each).sides[0] for each in games(levels, count)])

    made = defaultdict(list)
    for record in games(("champion", "champion"), SELF_PLAY):
        for key, points in [*points_made(record, 0).items(), *points_made(record, 1).items()]:
            made[key] += points
    print(f"The champion's points a deal against itself, {SELF_PLAY} games")
    for key, shown in CHAMPION.items():
        print(f"  {key:16}{mean(made[key], 1)} (the progress page shows {shown})")


if __name__ == "__main__":
    ledger() if "--ledger" in sys.argv else speed()
