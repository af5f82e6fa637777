"""People, the devices that they use, and their private links."""

import sqlite3
from contextlib import suppress
from datetime import date
from functools import partial
from typing import NamedTuple

from msgspec.json import decode, encode

from fifteentwo.record.names import name_key
from fifteentwo.storage.database import Database, Write
from fifteentwo.storage.errors import READ_FAILURES
from fifteentwo.storage.items import KEEP_THE_LATER
from fifteentwo.tables.identity import TERMINAL
from fifteentwo.tables.people import Person
from fifteentwo.tables.table import TableInfo


class Device(NamedTuple):
    id: str
    """The fingerprint of its cookie, or `TERMINAL`."""
    kind: str = ""
    """Such as "iPhone", to tell a person's devices apart."""
    added: str = ""


class Profile(NamedTuple):
    person: Person
    has_link: bool
    devices: list[Device]
    games: int
    last_played: str | None


def people_on(database: Database, *devices: str) -> list[Person]:
    """Returns the people who use these devices: each device's in turn, the oldest first."""
    with database.reading() as db:
        return [person for device in devices for person in _people_on(db, device)]


def users_of(database: Database, device: str) -> list[Person]:
    """As `people_on`, less the terminal: that has one id in every store, so it is nobody's own."""
    return [person for person in people_on(database, device) if person.id != TERMINAL]


def everyone(database: Database) -> list[Person]:
    with database.reading() as db:
        query = "SELECT id, name FROM people WHERE id != ? ORDER BY rowid"
        return [Person(*row) for row in db.execute(query, [TERMINAL])]


def profile(database: Database, person: Person) -> Profile:
    with database.reading() as db:
        [(link,)] = db.execute("SELECT link FROM people WHERE id = ?", [person.id])
        query = "SELECT device, kind, added FROM devices WHERE person = ? ORDER BY rowid"
        devices = [Device(*row) for row in db.execute(query, [person.id])]
        query = "SELECT count(DISTINCT game), max(game) FROM places WHERE holder = ?"
        [(games, latest)] = db.execute(query, [person.id])
        query = """SELECT json_extract(CAST(setup AS TEXT), '$.date') FROM games
                   WHERE id = ? AND json_valid(CAST(setup AS TEXT))"""
        [(played,)] = db.execute(query, [latest]).fetchall() or [(None,)]
    return Profile(person, link is not None, devices, games, played)


def person_with_link(database: Database, link: str) -> Person | None:
    """`link` is the fingerprint of the link's secret."""
    with database.reading() as db:
        row = db.execute("SELECT id, name FROM people WHERE link = ?", [link]).fetchone()
    return Person(*row) if row else None


def save_person(person: Person, device: Device) -> Write:
    """Returns a write that stores a person under their present name, as a user of the device."""

    def write(db: sqlite3.Connection) -> None:
        query = (
            "INSERT INTO people (id, name) VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET name = ?"
        )
        db.execute(query, [*person, person.name])
        _insert_device(person, device, db)

    return write


def set_link(person: Person, link: str | None) -> Write:
    """Returns a write that replaces the person's private link or, with None, revokes it."""

    def write(db: sqlite3.Connection) -> None:
        db.execute("UPDATE people SET link = ? WHERE id = ?", [link, person.id])

    return write


def remove_device(person: Person, device: str) -> Write:
    def write(db: sqlite3.Connection) -> None:
        db.execute("DELETE FROM devices WHERE device = ? AND person = ?", [device, person.id])

    return write


def add_device(person: Person, device: Device) -> Write:
    """Returns a write that lets a stored person use the device.

    They may have played there already, before they came by their link. So they take over the
    games of anyone with the same name who is known only to that device.
    """
    return partial(_add_device, person, device)


def is_only_on(database: Database, person: Person, device: str) -> bool:
    """Checks that the person has no other device, and no link that could add one."""
    with database.reading() as db:
        return _is_only_on(db, person, device)


def has_way_in(database: Database, person: Person) -> bool:
    """Checks that the person has a device, or a link that could add one."""
    with database.reading() as db:
        query = """SELECT 1 FROM devices WHERE person = :id
                   UNION SELECT 1 FROM people WHERE id = :id AND link NOT NULL"""
        return bool(db.execute(query, {"id": person.id}).fetchall())


def combine(old: Person, new: Person) -> Write:
    """Returns a write that gives all that one person has to another, and deletes the first."""
    return partial(_combine, old.id, new.id)


def _add_device(person: Person, device: Device, db: sqlite3.Connection) -> None:
    for other in _people_on(db, device.id):
        same = name_key(other.name) == name_key(person.name)
        if same and other.id not in (person.id, TERMINAL) and _is_only_on(db, other, device.id):
            _combine(other.id, person.id, db)
    _insert_device(person, device, db)


def _is_only_on(db: sqlite3.Connection, person: Person, device: str) -> bool:
    query = """SELECT 1 FROM people JOIN devices ON person = id
               WHERE id = ? AND (device != ? OR link NOT NULL)"""
    return not db.execute(query, [person.id, device]).fetchall()


def _combine(old: str, new: str, db: sqlite3.Connection) -> None:
    query = """SELECT id, party FROM tables WHERE id IN (
                   SELECT table_id FROM members WHERE person = :old
                   UNION SELECT table_id FROM games JOIN places ON game = id WHERE holder = :old
               )"""
    for table, party in db.execute(query, {"old": old}).fetchall():
        # A spoiled table must not hold back the others.
        with suppress(*READ_FAILURES):
            party = encode(decode(party, type=TableInfo).with_new_id(old, new))
            db.execute(
                "UPDATE tables SET version = version + 1, party = ? WHERE id = ?", [party, table]
            )
    for statement in (
        "UPDATE OR REPLACE members SET person = :new WHERE person = :old",
        "UPDATE places SET holder = :new WHERE holder = :old",
        "UPDATE boards SET holder = :new WHERE holder = :old",
        f"""INSERT INTO items SELECT :new, kind, key, revision, item FROM items WHERE holder = :old
            {KEEP_THE_LATER}""",
        "DELETE FROM items WHERE holder = :old",
        # An update keeps the row's place, which decides who is the device's first person.
        "UPDATE OR IGNORE devices SET person = :new WHERE person = :old",
        "DELETE FROM devices WHERE person = :old",
        "DELETE FROM people WHERE id = :old",
    ):
        db.execute(statement, {"old": old, "new": new})


def _insert_device(person: Person, device: Device, db: sqlite3.Connection) -> None:
    row = [device.id, person.id, device.kind, device.added or date.today().isoformat()]
    db.execute("INSERT OR IGNORE INTO devices VALUES (?, ?, ?, ?)", row)


def _people_on(db: sqlite3.Connection, device: str) -> list[Person]:
    query = """SELECT id, name FROM devices JOIN people ON id = person
               WHERE device = ? ORDER BY devices.rowid"""
    return [Person(*row) for row in db.execute(query, [device])]
