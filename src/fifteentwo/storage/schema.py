"""The tables and columns of the SQLite file, as a list of migrations."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

MIGRATIONS = (
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY, version INTEGER NOT NULL, game INTEGER NOT NULL, party BLOB NOT NULL
    );
    CREATE TABLE games (
        id INTEGER PRIMARY KEY, table_id TEXT NOT NULL, setup BLOB NOT NULL, position BLOB NOT NULL
    );
    CREATE INDEX games_at_a_table ON games (table_id);
    CREATE TABLE moves (
        game INTEGER, number INTEGER, seat INTEGER, kind TEXT NOT NULL, action BLOB NOT NULL,
        PRIMARY KEY (game, number)
    ) WITHOUT ROWID;
    CREATE TABLE places (
        game INTEGER, seat INTEGER, player INTEGER NOT NULL, holder TEXT, over INTEGER NOT NULL,
        PRIMARY KEY (game, seat)
    ) WITHOUT ROWID;
    CREATE INDEX places_held ON places (holder, over, game);
    CREATE TABLE summaries (
        game INTEGER, seat INTEGER, edition TEXT NOT NULL, summary BLOB NOT NULL,
        PRIMARY KEY (game, seat)
    );
    CREATE TABLE boards (
        number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, holder TEXT NOT NULL,
        terms BLOB NOT NULL
    );
    CREATE INDEX boards_held ON boards (holder);
    CREATE TABLE marks (
        board TEXT, number INTEGER, mark BLOB NOT NULL, PRIMARY KEY (board, number)
    ) WITHOUT ROWID;
    """,
    # People. A cookie becomes a person with the same id, under the name that it used most, and each
    # other name that it played under becomes another person on that device.
    """
    CREATE TABLE people (id TEXT PRIMARY KEY, name TEXT NOT NULL, link TEXT UNIQUE);
    CREATE TABLE devices (
        device TEXT, person TEXT, kind TEXT NOT NULL, added TEXT NOT NULL,
        PRIMARY KEY (device, person)
    );
    CREATE INDEX devices_of_a_person ON devices (person);
    CREATE TABLE members (
        table_id TEXT, person TEXT, listed TEXT NOT NULL, PRIMARY KEY (table_id, person)
    ) WITHOUT ROWID;
    CREATE INDEX members_listed ON members (person, listed);

    CREATE TEMP TABLE named AS SELECT * FROM (
        SELECT game, seat, holder AS cookie, holder AS person,
               json_extract(CAST(setup AS TEXT), '$.names[' || seat || ']') AS name,
               player > (SELECT min(player) FROM places AS other
                         WHERE (other.game, other.holder) = (places.game, places.holder)) AS guest
        FROM places JOIN games ON games.id = game
        WHERE holder != 'terminal' AND json_valid(CAST(setup AS TEXT))
    ) WHERE name NOT IN ('You', 'Host');

    INSERT INTO people (id, name) VALUES ('terminal', '');
    INSERT OR IGNORE INTO people (id, name) SELECT cookie, name FROM named WHERE NOT guest
    GROUP BY cookie, lower(name) ORDER BY count(*) DESC, max(game) DESC;
    INSERT OR IGNORE INTO people (id, name)
    SELECT holder, '' FROM places WHERE holder NOT NULL UNION SELECT holder, '' FROM boards;
    INSERT INTO devices SELECT id, id, '', '' FROM people;

    UPDATE named SET person = cookie || hex(lower(name))
    WHERE lower(name) != (SELECT lower(name) FROM people WHERE id = cookie);
    DELETE FROM named WHERE person = cookie AND NOT guest;
    INSERT OR IGNORE INTO people (id, name) SELECT person, name FROM named ORDER BY game DESC;
    INSERT OR IGNORE INTO devices SELECT cookie, person, '', '' FROM named;
    UPDATE places SET holder = named.person FROM named
    WHERE (places.game, places.seat) = (named.game, named.seat);
    """
    + "".join(
        f"""UPDATE tables SET party = CAST(json_set(
                CAST(party AS TEXT), '$.chairs[{seat}].holder', person,
                '$.chairs[{seat}].beside', json(iif(guest, 'true', 'false'))
            ) AS BLOB) FROM named
            WHERE (named.game, seat) = (tables.game, {seat}) AND json_valid(CAST(party AS TEXT))
            AND json_extract(CAST(party AS TEXT), '$.chairs[{seat}].holder') = cookie;"""
        for seat in range(4)
    )
    + """
    DROP TABLE named;

    WITH readable AS (
        SELECT tables.id, CAST(party AS TEXT) AS party, CAST(position AS TEXT) AS position
        FROM tables JOIN games ON games.id = tables.game
        WHERE json_valid(CAST(party AS TEXT)) AND json_valid(CAST(position AS TEXT))
    )
    INSERT INTO members SELECT DISTINCT readable.id, json_extract(chair.value, '$.holder'), iif(
        json_extract(position, '$.winner') IS NULL OR json_extract(party, '$.match.games') OR (
            SELECT count(DISTINCT json_extract(value, '$.holder')) > 1
                   OR count(json_extract(value, '$.offer'))
            FROM json_each(party, '$.chairs') WHERE json_extract(value, '$.beside') IS NOT 1
        ), 'current', 'finished'
    )
    FROM readable, json_each(party, '$.chairs') AS chair
    WHERE json_extract(chair.value, '$.holder') NOT NULL;
    """,
    """
    CREATE TABLE items (
        holder TEXT, kind TEXT, key TEXT, revision INTEGER NOT NULL, item BLOB,
        PRIMARY KEY (holder, kind, key)
    );
    """,
    """
    CREATE TABLE secrets (name TEXT PRIMARY KEY, secret TEXT NOT NULL);
    CREATE TABLE invited (device TEXT PRIMARY KEY);
    CREATE TABLE subscriptions (
        device TEXT PRIMARY KEY, endpoint TEXT NOT NULL UNIQUE, p256dh TEXT NOT NULL,
        auth TEXT NOT NULL
    );
    CREATE TABLE notified (
        table_id TEXT, person TEXT, turn TEXT NOT NULL, PRIMARY KEY (table_id, person)
    );
    """,
)
"""Each script takes the file from one version to the next. A released one never changes.
A semicolon always ends a statement.

A `holder` is a person's id: `places` says who held each seat of a game, and `members` who sits at
each table now. A `link` and a `device` are fingerprints. Each BLOB is JSON: see `formats.py`.
"""


def create(path: Path) -> None:
    """Makes an empty store. It is built under another name, so that it is never seen half made."""
    draft = path.with_suffix(f".{os.getpid()}.new")
    draft.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(draft)) as db:
            migrate(db)
        if not path.exists():
            draft.rename(path)
    finally:
        draft.unlink(missing_ok=True)


def is_current(db: sqlite3.Connection) -> bool:
    """Checks that a file has the tables and columns that the migrations make, and no others."""
    query = """SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name) c
               WHERE m.name NOT LIKE 'sqlite%' ORDER BY m.name, c.cid"""
    with closing(sqlite3.connect(":memory:")) as fresh:
        migrate(fresh)
        return db.execute(query).fetchall() == fresh.execute(query).fetchall()


def version_of(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    return version


def migrate(db: sqlite3.Connection) -> None:
    """Brings a file up to date in one transaction, so that an interruption leaves it as it was."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        # The version is read under the lock, since another program may have just done this.
        for script in MIGRATIONS[version_of(db) :]:
            for statement in script.split(";"):
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
