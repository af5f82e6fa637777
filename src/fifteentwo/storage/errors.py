"""What can go wrong with the store. Each message gives the cause, and a step that is safe."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from fifteentwo.engine.errors import CribbageError

READ_FAILURES = (ValueError, TypeError, LookupError)
"""What decoding or replaying a spoiled row may raise. A `CribbageError` is a `ValueError`."""
_NOT_ALLOWED = (errno.EACCES, errno.EPERM, errno.EROFS)


class StoreError(CribbageError):
    """The games could not be read or saved."""


class DamagedStoreError(StoreError):
    """The file cannot be read."""


class SpoiledGameError(StoreError):
    """One game cannot be read, though the rest of the file can."""


class NewerStoreError(StoreError):
    """The file was saved by a later release."""


class ReadOnlyStoreError(StoreError):
    """The file, or its folder, may not be written."""


@contextmanager
def explaining_disk(path: Path) -> Iterator[None]:
    """Explains what stops a sound file from being used."""
    try:
        yield
    except (sqlite3.OperationalError, OSError) as error:
        raise _disk_error(path, error) from error


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    """As `explaining_disk`, and also explains damage."""
    try:
        with explaining_disk(path):
            yield
    except (sqlite3.DatabaseError, msgspec.DecodeError, UnicodeDecodeError) as error:
        raise DamagedStoreError(
            f"{path} is damaged ({error}), and has been left as it is."
            " 'fifteentwo restore' lists the backups, and keeps this file when it restores one"
        ) from error


def _disk_error(path: Path, error: sqlite3.OperationalError | OSError) -> StoreError:
    # The lowest byte is SQLite's primary code. OSError has none, and SQLite's errors no errno.
    code, number = getattr(error, "sqlite_errorcode", 0) & 0xFF, getattr(error, "errno", None)
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT):
        return StoreError(f"the disk has no room for {path}; make some, and try again")
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return StoreError(f"another program has locked {path}; close it, and try again")
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN) or number in _NOT_ALLOWED:
        return ReadOnlyStoreError(
            f"{path} may not be written: its disk is read-only, or it belongs to another user"
        )
    if code == sqlite3.SQLITE_IOERR:
        return StoreError(
            f"the disk could not read or write {path}, and may be full or failing;"
            " copy that whole folder to another disk"
        )
    reason = error.strerror if isinstance(error, OSError) else error
    return StoreError(f"could not use {path} ({reason}), and nothing in it was changed")
