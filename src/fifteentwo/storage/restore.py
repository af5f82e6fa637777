"""Putting a backup in place of the store, and keeping the store that was there."""

import os
import shutil
import sys
from contextlib import ExitStack
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from fifteentwo.storage.backup import DRAFT
from fifteentwo.storage.errors import StoreError, explaining_disk
from fifteentwo.storage.files import FILE_NAME, files_of
from fifteentwo.storage.games import Store

if sys.platform != "win32":
    import fcntl

_IN_USE = (
    "a server, or a game in a terminal, is using these games, so nothing was changed."
    " Stop it, and try again"
)


def restore(backup: Store, folder: Path) -> Path | None:
    """Returns the new folder that has the old store and its side files, if there were any.

    One rename makes the change, after the old files have been copied. So whenever this is
    interrupted, there is a whole store in place.
    """
    path = folder / FILE_NAME
    with explaining_disk(path):
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=DRAFT, dir=folder) as drafts:
            backup.back_up(new := Path(drafts, FILE_NAME))
            if sys.platform != "win32" and os.geteuid() == 0:
                # A service runs as another user, who must be able to write it.
                os.chown(new, folder.stat().st_uid, folder.stat().st_gid)
            old = files_of(path)
            kept = _keep(old, Path(drafts, "old"), folder) if old else None
            try:
                new.replace(path)
            except PermissionError as error:
                # The folder and the file have both proved writable, so this is Windows' refusal.
                raise StoreError(_IN_USE) from error
        for file in set(old) - {path}:
            file.unlink()
    return kept


def _keep(files: list[Path], draft: Path, folder: Path) -> Path:
    """Copies the files to a new folder. SQLite never opens them, since it might change them."""
    with ExitStack() as stack:
        opened = [stack.enter_context(file.open("r+b")) for file in files]
        if any(map(_is_in_use, opened)):
            raise StoreError(_IN_USE)
        draft.mkdir(mode=0o700)
        for file, source in zip(files, opened, strict=True):
            with (draft / file.name).open("wb") as copy:
                shutil.copyfileobj(source, copy)
                copy.flush()
                os.fsync(copy)
    return draft.rename(folder / f"before-restore-{datetime.now():%Y-%m-%d-%H%M%S-%f}")


def _is_in_use(file: BinaryIO) -> bool:
    """Tries to lock a file. SQLite locks a byte of each for as long as it has a log open.

    Windows needs no such test, since it refuses to replace a file that is open.
    """
    if sys.platform != "win32":
        try:
            fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            return True
    return False
