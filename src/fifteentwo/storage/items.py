"""The small things that a person keeps, such as a drill's schedule. Each is JSON, under a key."""

import sqlite3
from dataclasses import dataclass
from typing import Generic, TypeVar

from msgspec.json import decode, encode

from fifteentwo.storage.database import Database, Write, one_of

T = TypeVar("T")

KEEP_THE_LATER = """ON CONFLICT (holder, kind, key) DO UPDATE
    SET revision = excluded.revision, item = excluded.item WHERE excluded.revision > revision"""
"""Ends an INSERT that joins two sets of items: of two with one key, the more often saved stays."""


@dataclass(frozen=True)
class Items(Generic[T]):
    """One kind of item. Its `name` and its `format` are stored, so `formats.py` applies."""

    name: str
    format: type[T]

    def load(self, database: Database, key: str, *people: str) -> T | None:
        return self._select(database, people, "AND key = ?", key).get(key)

    def load_all(self, database: Database, *people: str) -> dict[str, T]:
        """Returns these people's items, in the order of their keys."""
        return self._select(database, people, "")

    def holders(self, database: Database) -> list[str]:
        """Returns everyone who has an item of this kind."""
        query = "SELECT DISTINCT holder FROM items WHERE kind = ? AND item NOT NULL ORDER BY holder"
        with database.reading() as db:
            return [holder for (holder,) in db.execute(query, [self.name])]

    def save(self, person: str, key: str, item: T | None) -> Write:
        """Returns a write that stores the item or, with None, deletes it.

        A deleted item leaves its row, so that restoring an older copy does not bring it back.
        """

        def write(db: sqlite3.Connection) -> None:
            query = """INSERT INTO items VALUES (?, ?, ?, 1, ?) ON CONFLICT (holder, kind, key)
                       DO UPDATE SET revision = revision + 1, item = excluded.item"""
            db.execute(query, [person, self.name, key, None if item is None else encode(item)])

        return write

    def _select(
        self, database: Database, people: tuple[str, ...], where: str, *values: str
    ) -> dict[str, T]:
        query = f"""SELECT key, item FROM items WHERE holder IN {one_of(people)}
                    AND kind = ? AND item NOT NULL {where} ORDER BY key"""
        with database.reading() as db:
            rows = db.execute(query, [*people, self.name, *values]).fetchall()
        return {key: decode(item, type=self.format) for key, item in rows}
