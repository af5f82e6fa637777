"""The devices that have turned on notifications, and the last turn that each person was told of."""

import sqlite3
from typing import NamedTuple

from fifteentwo.storage.database import Database, Write
from fifteentwo.tables.errors import ConflictError
from fifteentwo.tables.turn_notices import TurnNotice


class Subscription(NamedTuple):
    """What a browser gives out so that it can be sent pushes: see RFC 8291."""

    endpoint: str
    p256dh: str
    auth: str


def subscription_of(database: Database, device: str) -> Subscription | None:
    with database.reading() as db:
        query = "SELECT endpoint, p256dh, auth FROM subscriptions WHERE device = ?"
        row = db.execute(query, [device]).fetchone()
    return Subscription(*row) if row else None


def subscriptions_of(database: Database, person: str) -> list[Subscription]:
    query = """SELECT endpoint, p256dh, auth FROM subscriptions JOIN devices USING (device)
               WHERE person = ?"""
    with database.reading() as db:
        return [Subscription(*row) for row in db.execute(query, [person])]


def subscribe(device: str, subscription: Subscription) -> Write:
    """Returns a write that replaces the device's subscription, and any other for that endpoint."""

    def write(db: sqlite3.Connection) -> None:
        query = "INSERT OR REPLACE INTO subscriptions VALUES (?, ?, ?, ?)"
        db.execute(query, [device, *subscription])

    return write


def unsubscribe(subscription: Subscription) -> Write:
    def write(db: sqlite3.Connection) -> None:
        db.execute("DELETE FROM subscriptions WHERE endpoint = ?", [subscription.endpoint])

    return write


def note_as_sent(notice: TurnNotice) -> Write:
    """Returns a write that meets a conflict if the person has been told of this turn before."""

    def write(db: sqlite3.Connection) -> None:
        query = """INSERT INTO notified VALUES (?, ?, ?) ON CONFLICT (table_id, person)
                   DO UPDATE SET turn = excluded.turn WHERE turn != excluded.turn"""
        if not db.execute(query, [notice.table_id, notice.person, notice.turn]).rowcount:
            raise ConflictError("they have been told already")

    return write
