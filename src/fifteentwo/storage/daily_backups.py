"""The backups that are made without being asked for, and which of them are kept."""

import logging
import shutil
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from datetime import date
from pathlib import Path

from fifteentwo.storage.backup import DRAFT, INSTRUCTIONS_A_STEP, never
from fifteentwo.storage.database import Database
from fifteentwo.storage.errors import StoreError, explaining_disk
from fifteentwo.storage.files import DAILY_FILES, DAILY_FOLDER

DAYS_KEPT, MONTHS_KEPT = 7, 12
_ROOM_FOR_MOVES = 100_000_000
"""Bytes that a backup must leave free."""
_DAY_SECONDS = 24 * 3600


def back_up_if_due(folder: Path, today: date, stopped: Callable[[], bool] = never) -> None:
    """Makes today's backup, unless there is one. A failure is logged, since play can go on."""
    to = folder / DAILY_FOLDER / f"daily-{today}.sqlite3"
    try:
        with explaining_disk(to):
            if not to.exists():
                _back_up(folder, to, stopped)
    except StoreError as error:
        if not stopped():
            logging.getLogger(__name__).warning("Today's backup failed: %s.", error)


def _back_up(folder: Path, to: Path, stopped: Callable[[], bool]) -> None:
    with Database(folder) as database:
        if database.is_empty():
            return
        to.parent.mkdir(mode=0o700, exist_ok=True)
        for draft in to.parent.glob(f"{DRAFT}*"):
            if draft.stat().st_mtime < time.time() - _DAY_SECONDS:
                shutil.rmtree(draft)
        if shutil.disk_usage(to.parent).free < database.path.stat().st_size + _ROOM_FOR_MOVES:
            raise StoreError(f"it would leave too little room on the disk of {to.parent}")
        database.back_up(to, stopped)
    _thin(sorted(to.parent.glob(DAILY_FILES), reverse=True), stopped)


def _thin(newest_first: list[Path], stopped: Callable[[], bool]) -> None:
    """Keeps the latest days, the first of each recent month, and any move's last copy."""
    first_by_month = {file.stem.rpartition("-")[0]: file for file in newest_first}
    wanted = {*newest_first[:DAYS_KEPT], *list(first_by_month.values())[:MONTHS_KEPT]}
    newer = newest_first[0]
    for file in newest_first:
        if file in wanted or not _is_within(file, newer, stopped):
            newer = file
        else:
            file.unlink()


def _is_within(older: Path, newer: Path, stopped: Callable[[], bool]) -> bool:
    """Checks that the newer backup has every move, mark on a board and item of the older."""
    query = "SELECT {1} FROM main.{0} EXCEPT SELECT {1} FROM newer.{0} ORDER BY 1, 2 LIMIT 1"
    # Entered games are items. An item may be edited or change hands, but its key stays.
    parts = (("moves", "*"), ("marks", "*"), ("items", "kind, key"))
    try:
        with closing(sqlite3.connect(older)) as db:
            db.set_progress_handler(stopped, INSTRUCTIONS_A_STEP)
            db.execute("ATTACH ? AS newer", [str(newer)])
            return not any(db.execute(query.format(*part)).fetchall() for part in parts)
    except sqlite3.Error:
        return False
