"""Duplicate matches: the same deals are played from every side, so that the cards cancel out."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial
from math import ceil
from typing import NamedTuple, TextIO

from fifteentwo.arena.load_bot import BotSpec, load_bot
from fifteentwo.arena.subprocess_bot import RUNNING
from fifteentwo.arena.tally import Tally
from fifteentwo.bots.game_loop import PlayedGame, play_game
from fifteentwo.bots.levels import LEVELS
from fifteentwo.engine.errors import CribbageError
from fifteentwo.engine.result import check_scoring
from fifteentwo.engine.rules import STANDARD, Rules
from fifteentwo.engine.state import new_game
from fifteentwo.record import Record, scoring_headers, write_record

MAX_GAMES = 1_000_000
TIMEOUT = 10.0
_MOST_ON_WINDOWS = 61
"""Workers: see the documentation of `ProcessPoolExecutor`."""
ROUNDS_A_BATCH = 20
"""Rounds in one task. Fixed, so that a stateful bot gives the same result on any executor."""


class _DuelSettings(NamedTuple):
    a: BotSpec
    b: BotSpec
    rules: Rules
    seed: int | str
    timeout: float
    recorded: bool
    scoring: str


def duel(
    a: BotSpec,
    b: BotSpec,
    games: int = 1000,
    rules: Rules = STANDARD,
    *,
    seed: int | str = 0,
    executor: Executor | None = None,
    timeout: float = TIMEOUT,
    records: TextIO | None = None,
    progress: Callable[[Tally], object] | None = None,
    scoring: str = "wins",
) -> Tally:
    """Plays `a` on each side in turn, with `b` on every other, and returns the tally.

    `games` is rounded up to a multiple of the number of sides. `scoring` is what a champion on
    either side plays for, and how the tally counts game points.

    Without an `executor` the games are played in this process, with the same result. `timeout` is
    the seconds that a `cmd:` bot has for a move, and `progress` is given the tally as it grows.
    """
    check_scoring(scoring)
    if not 1 <= games <= MAX_GAMES:
        raise CribbageError(f"a match is of 1 to {MAX_GAMES:,} games, not {games:,}")
    rounds = range(ceil(games / rules.sides))
    batches = [rounds[start : start + ROUNDS_A_BATCH] for start in rounds[::ROUNDS_A_BATCH]]
    settings = _DuelSettings(a, b, rules, seed, timeout, records is not None, scoring)
    play, tally = partial(_play_batch, settings), Tally(rules, scoring=scoring)
    for batch, text in executor.map(play, batches) if executor else map(play, batches):
        tally.add(batch)
        if records:
            records.write(text)
        if progress:
            progress(tally)
    return tally


@contextmanager
def processes(jobs: int | None) -> Iterator[Executor | None]:
    """Yields a pool of local processes, by default one a core; or None for a single job."""
    if jobs == 1:
        yield None
        return
    if sys.platform == "win32" and jobs:
        jobs = min(jobs, _MOST_ON_WINDOWS)
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    others = set(multiprocessing.active_children())
    try:
        yield pool
    except BrokenExecutor:
        raise CribbageError("a worker died, perhaps by a bot's doing; try --jobs 1") from None
    except KeyboardInterrupt:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    """Makes a worker end quietly with the match, and keeps a bot's printing off stdout."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, _end_worker)
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, signal.SIG_IGN)  # The match itself decides what that means.
    threading.Thread(target=_end_with_the_match, daemon=True).start()
    sys.stdout = sys.stderr


def _end_with_the_match() -> None:
    if match := multiprocessing.parent_process():
        match.join()
        _end_worker()


def _end_worker(*_: object) -> None:
    for bot in list(RUNNING):
        bot.kill()
    os._exit(1)


@contextmanager
def cluster(address: str) -> Iterator[Executor]:
    """Yields an executor for the Dask scheduler at `address`."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise CribbageError("a cluster needs Dask: install Fifteen Two's 'dask' extra") from None
    try:
        client = Client(address, timeout=TIMEOUT)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise CribbageError(f"cannot reach a Dask scheduler: {error}") from None
    with client:
        try:
            yield client.get_executor(pure=False)  # type: ignore[no-untyped-call]
        except KilledWorker:
            raise CribbageError("the cluster's workers died, perhaps by a bot's doing") from None


def _play_batch(settings: _DuelSettings, rounds: range) -> tuple[Tally, str]:
    rules, scoring = settings.rules, settings.scoring
    tally, records = Tally(rules, scoring=scoring), []
    with ExitStack() as stack:
        # A program has one seat, so it sees neither a partner's cards nor the other side of a deal.
        a, b = (
            [stack.enter_context(load_bot(spec, settings.timeout, scoring)) for _ in rules.side_of]
            for spec in (settings.a, settings.b)
        )
        seatings = [
            [a[seat] if of == side else b[seat] for seat, of in enumerate(rules.side_of)]
            for side in range(rules.sides)
        ]
        for number in rounds:
            seed, dealer = f"{settings.seed}:{number}", number % rules.players
            games = [
                play_game(players, rules, seed=seed, dealer=dealer, scoring=scoring)
                for players in seatings
            ]
            tally.add_round(games)
            if settings.recorded:
                records += [
                    _record(settings, side, dealer, game) for side, game in enumerate(games)
                ]
    return tally, "".join(records)


def _record(settings: _DuelSettings, side: int, dealer: int, game: PlayedGame) -> str:
    a = f"A {settings.a if settings.a in LEVELS else 'bot'}"
    b = f"B {settings.b if settings.b in LEVELS else 'bot'}"
    names = [
        f"{a if of == side else b} {seat + 1}" for seat, of in enumerate(settings.rules.side_of)
    ]
    start = new_game(settings.rules, dealer=dealer)
    headers = scoring_headers(settings.scoring)
    return write_record(Record(tuple(names), start, tuple(game.actions), headers)) + "\n"
