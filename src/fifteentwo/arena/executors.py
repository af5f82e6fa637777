"""Where a match's games are played: in local processes, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager

from fifteentwo.arena.subprocess_bot import RUNNING
from fifteentwo.engine.errors import CribbageError

_MOST_ON_WINDOWS = 61
"""Workers: see the documentation of `ProcessPoolExecutor`."""
_SECONDS_TO_CONNECT = 10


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
        client = Client(address, timeout=_SECONDS_TO_CONNECT)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise CribbageError(f"cannot reach a Dask scheduler: {error}") from None
    with client:
        try:
            yield client.get_executor(pure=False)  # type: ignore[no-untyped-call]
        except KilledWorker:
            raise CribbageError("the cluster's workers died, perhaps by a bot's doing") from None
