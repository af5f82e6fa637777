"""Group commit: every change that is waiting goes to the disk in one flush."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from fifteentwo.storage.database import Database, Write
from fifteentwo.tables.errors import ConflictError

T = TypeVar("T")


class Writer:
    """Owns a connection to the store, and makes all of the server's writes through it."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # A thread of its own, so that slow pages cannot keep a move waiting.
        self._thread = ThreadPoolExecutor(1, "writer")
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._connection_lock = asyncio.Lock()
        self._data_version = database.data_version()
        self._idle_checks = 0

    async def commit(self, write: Write) -> None:
        """Returns once the write is on the disk, or raises if it is not."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        await asyncio.shield(done)

    async def others_have_written(self) -> bool:
        """Checks whether another program has committed since this was last asked."""
        async with self._connection_lock:
            before = self._data_version
            self._data_version = await self._in_thread(self._database.data_version)
        return self._data_version != before

    async def checkpoint_if_idle(self) -> None:
        """Completes the main file, once nothing has been committed between two calls.

        Then that file alone has every game, even if the server is killed.
        """
        self._idle_checks += 1
        # It is tried each time, since a backup that is reading may have held it back.
        if self._idle_checks >= 2:
            async with self._connection_lock:
                await self._in_thread(self._database.checkpoint)

    def close(self) -> None:
        self._thread.shutdown()
        self._database.close()

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting, self._idle_checks = self._waiting, [], 0
            failures: Sequence[Exception | None]
            try:
                async with self._connection_lock:
                    failures = await self._commit(write for write, _ in batch)
            except Exception as error:
                failures = [error] * len(batch)
            for (_, done), failure in zip(batch, failures, strict=True):
                if failure:
                    done.set_exception(failure)
                else:
                    done.set_result(None)

    async def _commit(self, writes: Iterable[Write]) -> list[ConflictError | None]:
        """Begins and commits in the thread, since those wait for the file's lock and the disk.

        The statements between run here: in a thread, each would wait for the GIL.
        """
        transaction = self._database.writing()
        try_write = await self._in_thread(transaction.__enter__)
        try:
            conflicts = [try_write(write) for write in writes]
        except Exception as error:
            await self._in_thread(transaction.__exit__, type(error), error, error.__traceback__)
            raise
        await self._in_thread(transaction.__exit__, None, None, None)
        return conflicts

    async def _in_thread(self, function: Callable[..., T], *args: object) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, function, *args)
