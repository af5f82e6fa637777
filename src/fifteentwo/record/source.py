"""From a file or its bytes to text."""

import math
import os
import sys
from pathlib import Path

from fifteentwo.record.errors import UnreadableRecordError

MAX_BYTES = 50 * 1024 * 1024
_ENCODINGS = ("utf_8", "utf_16", "cp1252")
Source = str | os.PathLike[str]


def load_text(path: Source) -> str:
    """The text of a file. `-` is standard input."""
    if path == "-":
        return as_text(sys.stdin.buffer.read(MAX_BYTES + 1))
    with Path(path).open("rb") as file:
        _check_size(os.fstat(file.fileno()).st_size)
        # A pipe or a device has no size until it is read.
        return as_text(file.read(MAX_BYTES + 1))


def as_text(data: str | bytes) -> str:
    _check_size(len(data))
    if isinstance(data, str):
        return data
    from charset_normalizer import from_bytes  # Slow to import, and only bytes need it.

    # A rare name or an emoji looks like noise to the library, so its taste is not consulted.
    readings = from_bytes(data, cp_isolation=list(_ENCODINGS), threshold=math.inf)
    text = min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding), default=None)
    if text is None:
        raise UnreadableRecordError("this is not text; save it as plain text, in UTF-8")
    return str(text)


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise UnreadableRecordError(f"this is over the limit of {MAX_BYTES // 2**20} MB")
