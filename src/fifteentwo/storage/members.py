"""Which tables each person sits at, and whether their home page lists them."""

import sqlite3
from enum import StrEnum

from fifteentwo.storage.database import Write
from fifteentwo.tables.table import Table


class Listed(StrEnum):
    """The values of the column `members.listed`."""

    CURRENT = "current"
    PUT_AWAY = "put away"
    FINISHED = "finished"
    """Nobody is expected back: the game or match is over, and no other device was in it."""


def update_members(table: Table, *, relist: bool, db: sqlite3.Connection) -> None:
    """Makes the rows agree with the seats. `relist` brings back a table that was put away."""
    people = {seat.person for seat in table.seats if seat.person}
    ended = table.log.over or table.log.stopped
    goes_on = not ended or table.match_goes_on or table.is_between_devices
    listed = Listed.CURRENT if goes_on else Listed.FINISHED
    stored = dict(db.execute("SELECT person, listed FROM members WHERE table_id = ?", [table.id]))
    stay_away = () if relist else [each for each in stored if stored[each] == Listed.PUT_AWAY]
    db.execute("DELETE FROM members WHERE table_id = ?", [table.id])
    rows = [(table.id, each, Listed.PUT_AWAY if each in stay_away else listed) for each in people]
    db.executemany("INSERT INTO members VALUES (?, ?, ?)", rows)


def put_away(table_id: str, people: tuple[str, ...], *, away: bool) -> Write:
    """Returns a write that takes a table off these people's home page, or puts it back."""
    old, new = (Listed.CURRENT, Listed.PUT_AWAY) if away else (Listed.PUT_AWAY, Listed.CURRENT)

    def write(db: sqlite3.Connection) -> None:
        query = "UPDATE members SET listed = ? WHERE listed = ? AND table_id = ? AND person = ?"
        db.executemany(query, [(new, old, table_id, person) for person in people])

    return write
