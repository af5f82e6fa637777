"""The server's way to run slow jobs and to commit: threads, worker processes and group commit."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

from fifteentwo.server.workers import WorkerPool
from fifteentwo.server.writer import Writer
from fifteentwo.storage.database import Write
from fifteentwo.web import jobs
from fifteentwo.web.limits import JOBS_WAITING, LimitError
from fifteentwo.web.runtime import JobKind

P = ParamSpec("P")
T = TypeVar("T")


class ServerRuntime:
    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._for_moves = WorkerPool(min(os.cpu_count() or 1, 4))
        # Reviews and the analyser have a process of their own, so that no bot waits for them.
        self._for_analysis = WorkerPool(1)
        self._waiting = dict.fromkeys(JobKind, 0)

    def start(self) -> None:
        self._for_moves.submit(jobs.load_bots)

    async def run(
        self, kind: JobKind, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        if kind is JobKind.READ:
            return await asyncio.to_thread(job, *args, **kwargs)
        if kind is not JobKind.BOT and self._waiting[kind] == JOBS_WAITING:
            raise LimitError("the coach is busy with other people's games; try again in a moment")
        pool = self._for_analysis if kind is JobKind.ANALYSIS else self._for_moves
        self._waiting[kind] += 1
        try:
            return await pool.run(partial(job, *args, **kwargs))
        finally:
            self._waiting[kind] -= 1

    async def commit(self, write: Write) -> None:
        await self._writer.commit(write)

    def close(self) -> None:
        # No job is worth waiting for, since each can be run again.
        for worker in multiprocessing.active_children():
            worker.terminate()
        for pool in (self._for_moves, self._for_analysis):
            pool.close()
