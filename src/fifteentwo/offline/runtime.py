"""The browser's way to run slow jobs and to commit. There is one thread, and no disk."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import ParamSpec, TypeVar

from fifteentwo.storage.database import Database, Write
from fifteentwo.storage.errors import DamagedStoreError, StoreError
from fifteentwo.web import jobs
from fifteentwo.web.runtime import JobKind

P = ParamSpec("P")
T = TypeVar("T")

Flush = Callable[[], Awaitable[str]]
"""Copies the file's changes to the browser's storage, and returns "".

If it cannot, it puts the file back as it was, and returns the name of the browser's error.
"""

# Long enough for the messages that are waiting, in or out, to be dealt with first.
_PAUSE_SECONDS = 0.002
_IDLE_SECONDS = 0.7


class OfflineRuntime:
    def __init__(self, database: Database, flush: Flush, on_damage: Callable[[], None]) -> None:
        self._database, self._flush, self._on_damage = database, flush, on_damage
        # Held until a commit is in the browser's storage, so that nothing reads it before then.
        self._lock = asyncio.Lock()
        self._last_used = time.monotonic()

    async def load_when_idle(self) -> None:
        """Loads the bots and the coach while the player reads, so that no move waits for that."""
        await self._until_idle()
        for _ in jobs.load_in_steps():
            await self._until_idle()

    async def _until_idle(self) -> None:
        await asyncio.sleep(_PAUSE_SECONDS)
        while (idle := time.monotonic() - self._last_used) < _IDLE_SECONDS:
            await asyncio.sleep(_IDLE_SECONDS - idle)

    async def run(
        self, kind: JobKind, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        self._last_used = time.monotonic()
        if kind is JobKind.READ:
            async with self._using_the_store():
                return job(*args, **kwargs)
        await asyncio.sleep(_PAUSE_SECONDS)
        return job(*args, **kwargs)

    async def commit(self, write: Write) -> None:
        self._last_used = time.monotonic()
        async with self._using_the_store():
            if conflict := self._database.commit([write])[0]:
                raise conflict
            if error := await self._flush():
                raise StoreError(_explain(error))

    @asynccontextmanager
    async def _using_the_store(self) -> AsyncIterator[None]:
        async with self._lock:
            try:
                yield
            except DamagedStoreError:
                self._on_damage()
                raise


def _explain(error: str) -> str:
    if error == "QuotaExceededError":
        return (
            "this device has no room left, so that was not saved. Make some room, and try again."
            " Your earlier moves are safe"
        )
    return (
        f"the browser would not save that ({error}). Try again, or reload the page."
        " Your earlier moves are safe"
    )
