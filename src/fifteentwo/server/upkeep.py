"""What the server does for its store between requests."""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import date
from pathlib import Path

from fifteentwo.server.writer import Writer
from fifteentwo.storage.daily_backups import back_up_if_due
from fifteentwo.storage.errors import StoreError
from fifteentwo.web.live.rooms import Rooms

WATCH_SECONDS = 1
BACKUP_SECONDS = 3600


@asynccontextmanager
async def upkeep(folder: Path, writer: Writer, rooms: Rooms) -> AsyncIterator[None]:
    stop = threading.Event()
    # SQLite copies and checks without the GIL, so a thread delays no table.
    backups = threading.Thread(target=_back_up_daily, args=[folder, stop], name="backups")
    backups.start()
    watching = asyncio.create_task(_watch(writer, rooms))
    try:
        yield
    finally:
        watching.cancel()
        stop.set()
        backups.join()


def _back_up_daily(folder: Path, stop: threading.Event) -> None:
    while not stop.is_set():
        back_up_if_due(folder, date.today(), stop.is_set)
        stop.wait(BACKUP_SECONDS)


async def _watch(writer: Writer, rooms: Rooms) -> None:
    """Tells the tables of moves made by the terminal, or by another server."""
    while True:
        await asyncio.sleep(WATCH_SECONDS)
        try:
            await writer.checkpoint_if_idle()
            if await writer.others_have_written():
                await rooms.reload_stale()
        except StoreError as error:
            logging.getLogger(__name__).warning("%s", error)
