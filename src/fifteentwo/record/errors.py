"""The errors that a faulty record raises."""

from fifteentwo.engine.errors import CribbageError


class RecordError(CribbageError):
    """A record that cannot be used. `line` and `file` say where, when that is known."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason)
        self.reason = reason
        self.line = line
        self.file: str | None = None

    def __str__(self) -> str:
        where = ", ".join(filter(None, (self.file, f"line {self.line}" if self.line else None)))
        return f"{where}: {self.reason}" if where else self.reason


class UnreadableRecordError(RecordError):
    """Text that is not a record."""


class IllegalRecordError(RecordError):
    """A record of something that cannot have happened, or in which a `?` is played."""
