"""Where the store is, with its backups and the side files that SQLite keeps beside it."""

import os
from pathlib import Path

from platformdirs import user_data_path

from fifteentwo.storage.errors import StoreError

FILE_NAME = "games.sqlite3"
DAILY_FOLDER, DAILY_FILES = "backups", "daily-????-??-??.sqlite3"
SEE_BACKUPS = "There are backups, which 'fifteentwo restore' lists"
_LOG = "-wal"
"""The write-ahead log. It has the latest moves, until they are copied to the main file."""
_SIDE_FILES = (_LOG, "-shm", "-journal")


def data_folder() -> Path:
    folder = os.environ.get("FIFTEENTWO_HOME") or user_data_path("fifteentwo", appauthor=False)
    return Path(folder).expanduser()


def files_of(path: Path) -> list[Path]:
    """Returns whichever exist of a main file and its side files, in that order."""
    files = (path.with_name(path.name + suffix) for suffix in ("", *_SIDE_FILES))
    return [file for file in files if file.exists()]


def all_backups(folder: Path) -> list[Path]:
    """Returns the backups that were made automatically, the oldest first."""
    patterns = f"{DAILY_FOLDER}/{DAILY_FILES}", "before-upgrade-*.sqlite3", "before-restore-*"
    found = (path for pattern in patterns for path in folder.glob(pattern))
    return sorted(found, key=lambda path: path.stat().st_mtime)


def no_games_here(consequence: str) -> StoreError:
    """Returns the error for a command that was probably run in the wrong place."""
    folder, elsewhere = data_folder(), "If a service has them, set FIFTEENTWO_HOME to its folder"
    step = SEE_BACKUPS if all_backups(folder) else elsewhere
    return StoreError(f"there are no games in {folder}, so {consequence}. {step}")


def require_store(consequence: str) -> Path:
    if not files_of(path := data_folder() / FILE_NAME):
        raise no_games_here(consequence)
    return path


def refuse_stray_log(path: Path, step: str) -> None:
    """Raises if a log has lost its main file. SQLite would delete it, or apply it to another.

    A backup uses no log, and nor does a store that was closed, so a copy of either is noticed.
    """
    log = path.with_name(path.name + _LOG)
    # The log is looked at twice, since another program may close the store in between.
    if not _has_content(log) or _uses_a_log(path) or not _has_content(log):
        return
    raise StoreError(
        f"{log} may hold games, but the {path.name} that it belongs to has been moved, emptied"
        f" or replaced. {step}"
    )


def _has_content(path: Path) -> bool:
    try:
        return path.stat().st_size > 0
    except FileNotFoundError:
        return False


def _uses_a_log(path: Path) -> bool:
    """Reads that from SQLite's header: https://sqlite.org/fileformat.html"""
    if not path.exists():
        return False
    with path.open("rb") as file:
        return file.read(19)[18:] == b"\x02"
