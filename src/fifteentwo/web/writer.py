"""Group commit: every change that is waiting goes to the disk in one flush."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from fifteentwo.tables.database import Database, Job


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        # A thread of its own, so that slow pages cannot keep a move waiting.
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting: list[tuple[Job, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def commit(self, job: Job) -> None:
        """Return once the job's writes are on the disk, or raise if they are not."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((job, done))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        await asyncio.shield(done)

    def close(self) -> None:
        self._thread.shutdown()

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            writing = self._thread.submit(self._database.write, [job for job, _ in batch])
            try:
                failures: Sequence[Exception | None] = await asyncio.wrap_future(writing)
            except Exception as error:
                failures = [error] * len(batch)
            for (_, done), failure in zip(batch, failures, strict=True):
                if failure:
                    done.set_exception(failure)
                else:
                    done.set_result(None)
