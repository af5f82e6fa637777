"""The SQLite file: opening it safely, and transactions."""

import logging
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Self
from weakref import WeakSet

from fifteentwo.storage import schema
from fifteentwo.storage.backup import back_up, check_pages, never
from fifteentwo.storage.errors import (
    READ_FAILURES,
    NewerStoreError,
    SpoiledGameError,
    StoreError,
    explaining,
)
from fifteentwo.storage.files import (
    FILE_NAME,
    SEE_BACKUPS,
    all_backups,
    data_folder,
    refuse_stray_log,
)
from fifteentwo.tables.errors import ConflictError

Write = Callable[[sqlite3.Connection], None]
"""Statements that are committed together. One that raises `ConflictError` must do so first."""
_PUT_IT_BACK = "Put that file back, or run 'fifteentwo restore', which keeps them both"
_log = logging.getLogger(__name__)
_open_here: WeakSet["Database"] = WeakSet()


def together(*writes: Write) -> Write:
    """Returns one write that does all of these. Only the first may meet a conflict."""

    def write(db: sqlite3.Connection) -> None:
        for each in writes:
            each(db)

    return write


def one_of(values: Sequence[object]) -> str:
    """Returns the placeholders for an SQL list of these values."""
    return f"({', '.join('?' * len(values))})"


class Database:
    """One connection, which threads may share."""

    def __init__(
        self,
        folder: Path | None = None,
        *,
        journal: str = "WAL",
        upgrade: bool = True,
        called: Path | None = None,
    ) -> None:
        """`journal` is SQLite's journal mode. Without `upgrade`, use it only to back up.

        A temporary copy is `called` by the path of its original, in messages.
        """
        self.path = (folder or data_folder()) / FILE_NAME
        self.spoiled: set[int] = set()
        """The games that have been found to be unreadable."""
        self._name, self._lock = called or self.path, threading.RLock()
        with explaining(self._name):
            # Closing a file drops every lock that this process has on it, SQLite's too.
            if not (self.path.exists() and any(db.path == self.path for db in list(_open_here))):
                refuse_stray_log(self.path, _PUT_IT_BACK)
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                if all_backups(self.path.parent):
                    _log.warning("%s is missing, so it starts empty. %s.", self.path, SEE_BACKUPS)
                schema.create(self.path)
            self._db = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
            _open_here.add(self)
            try:
                self._prepare(journal, upgrade=upgrade)
            except BaseException:
                self.close()
                raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if not failure:
            # For `refuse_stray_log`. It is refused at once if anyone else has the file open.
            with self._lock, suppress(sqlite3.Error):
                self._db.execute("PRAGMA busy_timeout = 0").execute("PRAGMA journal_mode = DELETE")
        self.close()

    def close(self) -> None:
        with self._lock:
            self._db.close()
            _open_here.discard(self)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Yields the connection, for queries that all see the file at one moment."""
        with explaining(self._name), self._lock, self._db:
            self._db.execute("BEGIN")
            yield self._db

    @contextmanager
    def reading_game(self, game: int) -> Iterator[None]:
        """Turns a failure to decode or replay the game into `SpoiledGameError`, logged once."""
        try:
            yield
        except READ_FAILURES as error:
            problem = f"game {game} is spoiled ({error}). The other games are not affected"
            if game not in self.spoiled:
                self.spoiled.add(game)
                _log.warning("In %s, %s.", self._name, problem)
            raise SpoiledGameError(problem) from error

    def is_empty(self) -> bool:
        """Checks that nobody has a game, a board or an item here. Older files have no items."""
        query = "SELECT name FROM sqlite_master WHERE name IN ('games', 'boards', 'items')"
        with self.reading() as db:
            names = db.execute(query).fetchall()
            return not any(db.execute(f"SELECT 1 FROM {n} LIMIT 1").fetchall() for (n,) in names)

    def check_file(self) -> None:
        """Raises unless the file is sound, and has exactly our tables."""
        with self.reading() as db:
            check_pages(db)
            if not schema.is_current(db):
                raise sqlite3.DatabaseError("its tables are not ours")

    def back_up(self, to: Path, stopped: Callable[[], bool] = never) -> None:
        with self.reading() as db:
            back_up(db, to, stopped)

    def checkpoint(self) -> None:
        """Copies the latest moves from the log to the main file, without waiting for anyone."""
        with explaining(self._name), self._lock:
            self._db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    def data_version(self) -> int:
        """Returns a number that changes when any other connection commits."""
        with self.reading() as db:
            return int(db.execute("PRAGMA data_version").fetchone()[0])

    def commit(self, writes: Sequence[Write]) -> list[ConflictError | None]:
        """Commits the writes with one flush, and returns the conflict that each met, if any."""
        with self._lock, self.writing() as try_write:
            return [try_write(write) for write in writes]

    @contextmanager
    def writing(self) -> Iterator[Callable[[Write], ConflictError | None]]:
        """Yields a way to write within one transaction. No other thread may use the connection."""
        with explaining(self._name), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield self._try_write

    def _try_write(self, write: Write) -> ConflictError | None:
        try:
            write(self._db)
        except ConflictError as conflict:
            return conflict
        return None

    def _prepare(self, journal: str, *, upgrade: bool) -> None:
        if (version := schema.version_of(self._db)) == 0:
            raise sqlite3.DatabaseError("it is empty, or not a file of games")
        if version > len(schema.MIGRATIONS):
            raise NewerStoreError(f"{self._name} was saved by a newer Fifteen Two; please upgrade")
        self._db.execute("PRAGMA synchronous = FULL")
        # On macOS, fsync alone leaves a commit in the disk's cache: https://sqlite.org/pragma.html
        self._db.execute("PRAGMA fullfsync = ON")
        if upgrade and version < len(schema.MIGRATIONS):
            self._upgrade()
        self._db.execute(f"PRAGMA journal_mode = {journal}")
        # The first read opens the log, and takes the lock that shows that the store is in use.
        schema.version_of(self._db)
        # A checkpoint holds up every commit, and under load the default makes one each second.
        self._db.execute("PRAGMA wal_autocheckpoint = 10000")

    def _upgrade(self) -> None:
        try:
            # This fails while another program has the file open, and might write the old format.
            self._db.execute("PRAGMA journal_mode = DELETE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise StoreError(
                f"{self.path} needs an upgrade, but an older Fifteen Two is using it."
                " Stop that one, and try again"
            ) from error
        backup = self.path.with_name(f"before-upgrade-{datetime.now():%Y-%m-%d-%H%M%S-%f}.sqlite3")
        back_up(self._db, backup)
        try:
            schema.migrate(self._db)
        except sqlite3.Error:
            # Nothing has changed, and a service that keeps trying would fill the disk with copies.
            backup.unlink()
            raise
