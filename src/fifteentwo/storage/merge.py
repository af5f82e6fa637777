"""Adding one device's games, boards and items from a saved copy of a store to another store."""

import sqlite3
from collections.abc import Iterator
from functools import partial
from typing import Any

from fifteentwo.storage.challenges import EXCHANGES
from fifteentwo.storage.daily import attempts_by_day
from fifteentwo.storage.database import Database, Write, one_of
from fifteentwo.storage.drills import POSITIONS, ROUNDS, SCHEDULES
from fifteentwo.storage.entered_games import finished_games
from fifteentwo.storage.games import Store
from fifteentwo.storage.items import KEEP_THE_LATER
from fifteentwo.storage.people import Device, combine, people_on, save_person, users_of
from fifteentwo.storage.scoreboards import load_board
from fifteentwo.storage.summaries import held_by
from fifteentwo.tables.identity import TERMINAL, fingerprint
from fifteentwo.tables.people import Person

_HELD = "holder IN (SELECT person FROM devices WHERE device = ?)"
_TABLES_HELD = f"SELECT DISTINCT table_id FROM games JOIN places ON game = id WHERE {_HELD}"
_GAMES_HELD = f"SELECT DISTINCT game FROM places WHERE {_HELD}"
_GAMES_AT = "SELECT id FROM games WHERE table_id = ?"
_BOARDS_HELD = f"SELECT id FROM boards WHERE {_HELD} ORDER BY number"
_UNREADABLE_ITEMS = f"""SELECT key FROM items
                        WHERE {_HELD} AND item NOT NULL AND NOT json_valid(CAST(item AS TEXT))"""
_MOVES = "SELECT seat, kind, action FROM moves WHERE game = ? ORDER BY number"
_MARKS = "SELECT mark FROM marks WHERE board = ? ORDER BY number"
_ROWS_OF_A_GAME = {"games": "id", "moves": "game", "places": "game", "summaries": "game"}
"""Each SQL table that holds a part of a game, and its column for the game's id."""


def count_kept(database: Database, device: str) -> tuple[int, int]:
    """Returns how many games, and how many boards, the device has."""
    with database.reading() as db:
        return len(_column(db, _GAMES_HELD, device)), len(_column(db, _BOARDS_HELD, device))


def items_kept(database: Database, device: str) -> set[tuple[object, ...]]:
    """Returns the items of the device's people. Whose each is, a restore may change."""
    with database.reading() as db:
        query = f"SELECT kind, key, item FROM items WHERE {_HELD} AND item NOT NULL"
        return set(db.execute(query, [device]))


def check(copy: Store, device: str) -> Iterator[object]:
    """Reads all that the device has, and raises at any fault. It yields between slow steps."""
    copy.check_file()
    with copy.reading() as db:
        tables = _column(db, _TABLES_HELD, device)
        query = f"""SELECT games.id, tables.game FROM games LEFT JOIN tables ON tables.id = table_id
                    WHERE table_id IN ({_TABLES_HELD})"""
        games = db.execute(query, [device]).fetchall()
        if any(latest is None for _, latest in games):
            raise sqlite3.DatabaseError("a game has lost its table")
        boards = _column(db, _BOARDS_HELD, device)
        if _column(db, _UNREADABLE_ITEMS, device):
            raise sqlite3.DatabaseError("an item cannot be read")
    people = [person.id for person in people_on(copy, device)]
    # Loading a table replays its latest game.
    yield from map(copy.load, tables)
    for game, latest in games:
        yield copy.listing(game, *people), game == latest or copy.game_log(game)
    yield from (load_board(copy, board, *people) for board in boards)
    yield held_by(copy, *people), finished_games(copy, *people), attempts_by_day(copy, *people)
    yield [kind.load_all(copy, *people) for kind in (ROUNDS, SCHEDULES, POSITIONS, EXCHANGES)]


def adopt_terminal_games(copy: Store) -> None:
    """Gives all that the terminal has to the first person who used it, or else to a new one.

    The terminal has one id in every store, so a link for it would also open the owner's games.
    """
    with copy.reading() as db:
        query = """SELECT min(game) FROM places WHERE holder = :id GROUP BY holder
                   UNION ALL SELECT id FROM boards WHERE holder = :id
                   UNION ALL SELECT key || hex(item) FROM items WHERE holder = :id"""
        first = db.execute(query, {"id": TERMINAL}).fetchone()
    if first:
        # A new person gets the same id from every copy that has these games.
        person = next(iter(users_of(copy, TERMINAL)), Person(fingerprint(str(first[0])), ""))
        copy.commit([save_person(person, Device(TERMINAL)), combine(Person(TERMINAL, ""), person)])


def merge_from(copy: Store, device: str) -> Write:
    """Returns a write that adds what the copy's device has. Running it twice is harmless.

    No move that is here is ever lost: a table or a board is replaced only by a continuation of it.
    The people are added too, but to no device.
    """
    return partial(_merge, copy, device)


def count_missing(copy: Store, device: str, database: Database) -> int:
    """Returns how many of the copy's games and boards have moves that the database lacks."""
    with copy.reading() as source, database.reading() as db:
        pairs = [(_MOVES, game) for game in _column(source, _GAMES_HELD, device)]
        pairs += [(_MARKS, board) for board in _column(source, _BOARDS_HELD, device)]
        return sum(not _continues(db, source, query, key) for query, key in pairs)


def _merge(copy: Store, device: str, db: sqlite3.Connection) -> None:
    people = users_of(copy, device)
    with copy.reading() as source:
        for table in _column(source, _TABLES_HELD, device):
            _merge_table(source, db, table)
        for board in _column(source, _BOARDS_HELD, device):
            _merge_board(source, db, board)
        items = source.execute(f"SELECT * FROM items WHERE {_HELD}", [device])
        db.executemany(f"INSERT INTO items VALUES (?, ?, ?, ?, ?) {KEEP_THE_LATER}", items)
    for person in people:
        query = """INSERT INTO people (id, name) VALUES (?, ?)
                   ON CONFLICT (id) DO UPDATE SET name = excluded.name WHERE name = ''"""
        db.execute(query, person)


def _merge_table(source: sqlite3.Connection, db: sqlite3.Connection, table: str) -> None:
    if _table_continues(db, source, table):
        return
    if _table_continues(source, db, table):
        _replace_rows(source, db, "tables", "id", table)
        _replace_rows(source, db, "members", "table_id", table)
        games = set(_column(source, _GAMES_AT, table))
    else:
        # The table stays as it is here, so only a finished game can be added to it.
        finished = f"{_GAMES_AT} AND id IN (SELECT game FROM places WHERE over)"
        games = set(_column(source, finished, table)) - set(_column(db, _GAMES_AT, table))
    for game in games:
        for name, column in _ROWS_OF_A_GAME.items():
            _replace_rows(source, db, name, column, game)


def _merge_board(source: sqlite3.Connection, db: sqlite3.Connection, board: str) -> None:
    row = source.execute("SELECT id, holder, terms FROM boards WHERE id = ?", [board]).fetchone()
    db.execute("INSERT OR IGNORE INTO boards (id, holder, terms) VALUES (?, ?, ?)", row)
    if _continues(source, db, _MARKS, board):
        _replace_rows(source, db, "marks", "board", board)


def _table_continues(later: sqlite3.Connection, earlier: sqlite3.Connection, table: str) -> bool:
    return _continues(later, earlier, f"{_GAMES_AT} ORDER BY id", table) and all(
        _continues(later, earlier, _MOVES, game) for game in _column(earlier, _GAMES_AT, table)
    )


def _continues(
    later: sqlite3.Connection, earlier: sqlite3.Connection, query: str, key: object
) -> bool:
    """Checks that the query's rows in one store begin with all of its rows in another."""
    start = earlier.execute(query, [key]).fetchall()
    return later.execute(query, [key]).fetchall()[: len(start)] == start


def _replace_rows(
    source: sqlite3.Connection, db: sqlite3.Connection, name: str, column: str, key: object
) -> None:
    rows = source.execute(f"SELECT * FROM {name} WHERE {column} = ?", [key])
    db.execute(f"DELETE FROM {name} WHERE {column} = ?", [key])
    db.executemany(f"INSERT INTO {name} VALUES {one_of(rows.description)}", rows)


def _column(db: sqlite3.Connection, query: str, value: object) -> list[Any]:
    return [row[0] for row in db.execute(query, [value])]
