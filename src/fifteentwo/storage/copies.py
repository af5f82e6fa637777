"""Reading a file of games through a temporary copy, so that the file itself is never changed."""

import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from fifteentwo.storage.errors import DamagedStoreError, ReadOnlyStoreError, StoreError
from fifteentwo.storage.files import FILE_NAME, data_folder, files_of, refuse_stray_log
from fifteentwo.storage.games import Store


@contextmanager
def open_to_read(*, upgrade: bool = True) -> Iterator[Store]:
    """Yields the store or, if its disk is read-only, a copy of it."""
    with ExitStack() as stack:
        try:
            store = stack.enter_context(Store(upgrade=upgrade))
        except ReadOnlyStoreError:
            if not (path := data_folder() / FILE_NAME).exists():
                raise
            store = stack.enter_context(_copy_of(path, upgrade=upgrade))
        yield store


@contextmanager
def open_saved(path: Path) -> Iterator[Store]:
    """Yields a copy of a backup, or of a file from the offline site, upgraded and checked."""
    with ExitStack() as stack:
        try:
            copy = stack.enter_context(_copy_of(path))
            copy.check_file()
        except DamagedStoreError:
            raise StoreError(
                f"{path} is damaged, or is not from Fifteen Two, so nothing was changed."
                " Try another copy"
            ) from None
        if copy.is_empty():
            raise StoreError(f"{path} has no games in it, so nothing was changed")
        yield copy


@contextmanager
def _copy_of(path: Path, *, upgrade: bool = True) -> Iterator[Store]:
    if not path.exists():
        raise StoreError(f"there is no {path}")
    refuse_stray_log(path, "Put that file back beside it, or choose another backup")
    with TemporaryDirectory() as folder:
        for file in files_of(path):
            shutil.copyfile(file, Path(folder, FILE_NAME + file.name.removeprefix(path.name)))
        with Store(Path(folder), upgrade=upgrade, called=path) as copy:
            yield copy
