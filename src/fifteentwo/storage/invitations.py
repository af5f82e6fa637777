"""The invitation to a server that is closed to strangers, and the devices that have opened it."""

import sqlite3

from fifteentwo.storage.database import Database, Write
from fifteentwo.storage.server_secrets import Secret
from fifteentwo.tables.identity import new_secret


def invitation(database: Database, *, replace: bool = False) -> str:
    """Returns the secret in the link. Replacing it also forgets everyone who had opened it."""
    save = Secret.INVITATION.save_unless_set(new_secret())
    database.commit([_forget, save] if replace else [save])
    return Secret.INVITATION.load(database) or ""


def _forget(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM secrets WHERE name = ?", [Secret.INVITATION.value])
    db.execute("DELETE FROM invited")


def invite_device(device: str) -> Write:
    def write(db: sqlite3.Connection) -> None:
        db.execute("INSERT OR IGNORE INTO invited VALUES (?)", [device])

    return write


def is_invited(database: Database, device: str) -> bool:
    """Checks that the invitation was opened on this device, or on another of its people's."""
    query = """SELECT 1 FROM invited WHERE device = :device OR device IN (
                   SELECT other.device FROM devices JOIN devices AS other USING (person)
                   WHERE devices.device = :device
               )"""
    with database.reading() as db:
        return bool(db.execute(query, {"device": device}).fetchall())
