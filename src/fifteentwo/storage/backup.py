"""Copying the store to another file."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from fifteentwo.storage.errors import StoreError, explaining_disk

DRAFT = ".unfinished-"
"""The start of the name of a folder in which a copy is being made."""
_PAGES_A_STEP = 1000
INSTRUCTIONS_A_STEP = 100_000


def never() -> bool:
    return False


def back_up(db: sqlite3.Connection, to: Path, stopped: Callable[[], bool] = never) -> None:
    """Copies the games as they stand, even while others write, and checks the copy.

    The copy gets its name only when it is whole, and never replaces a file. Once `stopped` returns
    true, this soon raises.
    """

    def stop_if_asked(*_: int) -> None:
        if stopped():
            raise StoreError("the backup was stopped")

    # A first read, so that a lock on the store is not blamed on the copy.
    db.execute("SELECT count(*) FROM sqlite_master").fetchall()
    with explaining_disk(to), TemporaryDirectory(prefix=DRAFT, dir=to.parent) as folder:
        (draft := Path(folder, "copy")).touch(mode=0o600)
        with closing(sqlite3.connect(draft)) as copy:
            db.backup(copy, pages=_PAGES_A_STEP, progress=stop_if_asked)
            copy.execute("PRAGMA journal_mode = DELETE")
            copy.set_progress_handler(stopped, INSTRUCTIONS_A_STEP)
            check_pages(copy)
        if to.exists():
            raise StoreError(f"{to} already exists, and a backup never overwrites a file")
        draft.rename(to)


def check_pages(db: sqlite3.Connection) -> None:
    if (verdict := db.execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(verdict.splitlines()[-1])
