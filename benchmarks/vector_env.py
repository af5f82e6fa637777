"""The vector environment's games a second on one core, beside open_spiel's, and its memory."""

import statistics
import time
import tracemalloc
from importlib.util import find_spec

import numpy as np
from engine import open_spiel, rate

from fifteentwo.env import vector_env

SIZES = 64, 1024, 4096, 16_384
COMPARED = 4096
ROUNDS, SECONDS = 5, 1.5


def random_actions(masks: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Returns a random legal card for each game. It is timed, as open_spiel's choices are."""
    rows, cards = np.divmod(np.flatnonzero(masks.view(bool)), masks.shape[1])
    counts = np.bincount(rows, minlength=len(masks))
    chosen = counts.cumsum() - counts + (rng.random(len(masks)) * counts).astype(int)
    return cards.take(chosen, mode="clip")  # A game that has just ended ignores its action.


class RandomPlay:
    def __init__(self, size: int, opponents: str = "random", warm_up: int = 300) -> None:
        self.envs, self.rng = vector_env(size, opponents), np.random.default_rng(1)
        _, self.info = self.envs.reset(seed=1)
        # At first all the games are at one stage, which is faster than it will be later.
        for _ in range(warm_up):
            self.step()

    def step(self) -> int:
        actions = random_actions(self.info["action_mask"], self.rng)
        _, _, ended, _, self.info = self.envs.step(actions)
        return int(ended.sum())

    def rate(self) -> float:
        games, start = 0, time.process_time()
        while (spent := time.process_time() - start) < SECONDS:
            games += self.step()
        return games / spent


def peak_memory(size: int) -> int:
    tracemalloc.start()
    RandomPlay(size, warm_up=20)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def compare() -> None:
    """The two take turns, since the machine's speed drifts."""
    ours, theirs = RandomPlay(COMPARED), open_spiel()
    pairs = [(ours.rate(), rate(theirs)) for _ in range(ROUNDS)]
    ratios = sorted(mine / other for mine, other in pairs)
    mine, other = map(statistics.median, zip(*pairs, strict=True))
    print(f"Random games a second: {mine:,.0f} with {COMPARED:,} at once; open_spiel {other:,.0f}")
    print(
        f"  {statistics.median(ratios):.1f} times as many, from {ratios[0]:.1f} to {ratios[-1]:.1f}"
        f" in {ROUNDS} rounds (target: at least 5, and towards 10)"
    )


if __name__ == "__main__":
    if find_spec("pyspiel"):
        compare()
    else:
        print("open_spiel: not run, as it is not installed; `make bench` installs it")
    for size in SIZES:
        rates = (f"{RandomPlay(size, each).rate():,.0f} ({each})" for each in ("random", "expert"))
        print(f"{size:,} at once, games a second against each opponent: {', '.join(rates)}")
    for size in (1000, 10_000, 100_000):
        print(f"{size:,} at once: {peak_memory(size) / size:,.0f} bytes a game at the peak")
