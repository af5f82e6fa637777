"""Worker processes, so that a bot's search or a review never stalls a table."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

T = TypeVar("T")


class WorkerPool:
    """Processes that start when they are first needed, and are replaced if one dies."""

    def __init__(self, processes: int) -> None:
        self._processes = processes
        self._pool, self._closed = self._new_pool(), False

    def submit(self, job: Callable[[], T]) -> Future[T]:
        if self._closed:
            raise asyncio.CancelledError
        return self._pool.submit(job)

    async def run(self, job: Callable[[], T]) -> T:
        """Returns the job's result. If a worker dies, the job is run once more in a new pool."""
        pool = self._pool
        try:
            return await asyncio.wrap_future(self.submit(job))
        except BrokenProcessPool:
            if pool is self._pool and not self._closed:
                self._pool = self._new_pool()
            return await asyncio.wrap_future(self.submit(job))

    def close(self) -> None:
        self._closed = True
        self._pool.shutdown(cancel_futures=True)

    def _new_pool(self) -> ProcessPoolExecutor:
        context = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self._processes, context, _set_up_worker)


def _set_up_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_the_server, daemon=True).start()


def _exit_with_the_server() -> None:
    """A server that is killed cannot stop its workers, so each one watches for that."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
