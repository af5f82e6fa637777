"""The server's own secrets, each of which is made when it is first needed."""

import sqlite3
from enum import Enum

from fifteentwo.storage.database import Database, Write


class Secret(Enum):
    """The values are stored."""

    INVITATION = "invitation"
    PUSH_KEY = "push key"

    def load(self, database: Database) -> str | None:
        with database.reading() as db:
            row = db.execute("SELECT secret FROM secrets WHERE name = ?", [self.value]).fetchone()
        return str(row[0]) if row else None

    def save_unless_set(self, secret: str) -> Write:
        def write(db: sqlite3.Connection) -> None:
            db.execute("INSERT OR IGNORE INTO secrets VALUES (?, ?)", [self.value, secret])

        return write
