"""Where the store is, and the side files that SQLite keeps beside it."""

import os
from pathlib import Path

from platformdirs import user_data_path

from fifteentwo.storage.errors import StoreError

FILE_NAME = "games.sqlite3"
_LOG = "-wal"
"""The write-ahead log. It has the latest moves, until they are copied to the main file."""
_SIDE_FILES = (_LOG, "-shm", "-journal")
_USES_A_LOG = (18, b"\x02")
"""A place in SQLite's header, and its value: https://sqlite.org/fileformat.html"""


def data_folder() -> Path:
    folder = os.environ.get("FIFTEENTWO_HOME") or user_data_path("fifteentwo", appauthor=False)
    return Path(folder).expanduser()


def files_of(path: Path) -> list[Path]:
    """Returns whichever exist of a main file and its side files, in that order."""
    files = (path.with_name(path.name + suffix) for suffix in ("", *_SIDE_FILES))
    return [file for file in files if file.exists()]


def no_games_here(consequence: str) -> StoreError:
    """Returns the error for a command that was probably run in the wrong place."""
    return StoreError(
        f"there are no games in {data_folder()}, so {consequence}."
        " If a service has them, set FIFTEENTWO_HOME to its folder"
    )


def require_store(consequence: str) -> Path:
    if not files_of(path := data_folder() / FILE_NAME):
        raise no_games_here(consequence)
    return path


def refuse_stray_log(path: Path) -> None:
    """Raises if a log has lost its main file. SQLite would delete it, or apply it to another."""
    log, (place, value) = path.with_name(path.name + _LOG), _USES_A_LOG
    if not (log.exists() and log.stat().st_size):
        return
    if path.exists():
        with path.open("rb") as file:
            if file.read(place + 1)[place:] == value:
                return
    raise StoreError(
        f"{log} may hold games, but the {path.name} that it belongs to has been moved, emptied"
        " or replaced. Put that file back, or run 'fifteentwo restore', which keeps them both"
    )
