"""Saving and loading tables and their games."""

import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from msgspec.json import decode, encode
from msgspec.structs import asdict, replace

from fifteentwo.record import Record
from fifteentwo.storage.database import Database, Write, one_of
from fifteentwo.storage.errors import SpoiledGameError
from fifteentwo.storage.formats import MOVE_KINDS, GameStatus, table_info
from fifteentwo.storage.members import Listed, update_members
from fifteentwo.tables.errors import ConflictError
from fifteentwo.tables.game_log import Entry, GameLog, Setup
from fifteentwo.tables.moves import waiting_for
from fifteentwo.tables.table import Seat, Table, TableInfo

MAX_ID = 2**63 - 1
MOVED_ON = "the game has moved on in another window"
_KIND_OF = {action: kind for kind, action in MOVE_KINDS.items()}


class Listing(NamedTuple):
    """A stored game, and the seats in it of whoever asked."""

    table_id: str
    setup: Setup
    status: GameStatus
    seats: tuple[int, ...]


class Store(Database):
    def save(self, before: Table | None, after: Table) -> Table:
        """Commits a change, and returns the table to go on from. After a conflict, reload it."""
        write, saved = prepare_save(before, after)
        if conflict := self.commit([write])[0]:
            raise conflict
        return saved

    def load(self, table_id: str) -> Table | None:
        with self.reading() as db:
            query = "SELECT party, game, version FROM tables WHERE id = ?"
            for info, game, version in db.execute(query, [table_id]).fetchall():
                with self.reading_game(game):
                    return _table(db, decode(info, type=TableInfo), game, version)
        return None

    def is_current(self, table: Table) -> bool:
        """Checks that no other program has saved the table since this copy was made."""
        with self.reading() as db:
            query = "SELECT version FROM tables WHERE id = ?"
            return db.execute(query, [table.id]).fetchall() == [(table.version,)]

    def game_log(self, game: int) -> GameLog:
        """Returns a game that is known to exist, as one from a listing is."""
        with self.reading() as db, self.reading_game(game):
            return _log(db, game)

    def listing(self, game: int, *people: str) -> Listing | None:
        """Returns the game's listing, if one of these people had a seat in it."""
        with self.reading() as db, self.reading_game(game):
            places = db.execute("SELECT seat, holder FROM places WHERE game = ?", [game]).fetchall()
            if not (seats := tuple(seat for seat, holder in places if holder in people)):
                return None
            query = "SELECT table_id, setup, position FROM games WHERE id = ?"
            table_id, setup, status = db.execute(query, [game]).fetchone()
            return Listing(
                table_id, decode(setup, type=Setup), decode(status, type=GameStatus), seats
            )

    def listings(self, *people: str, over: bool, limit: int, before: int = MAX_ID) -> list[Listing]:
        """Returns these people's games whose ids are below `before`, newest first."""
        query = """SELECT DISTINCT game FROM places WHERE holder = ? AND over = ? AND game < ?
                   ORDER BY game DESC LIMIT ?"""
        with self.reading() as db:
            found = [db.execute(query, [each, over, before, limit]).fetchall() for each in people]
        games = sorted({game for rows in found for (game,) in rows}, reverse=True)[:limit]
        return self._sound_listings(games, people)

    def with_secret(self, secret: str, *people: str) -> list[Listing]:
        """Returns these people's games that were shuffled with this secret, oldest first."""
        query = f"""SELECT DISTINCT game FROM places JOIN games ON games.id = game
                    WHERE holder IN {one_of(people)}
                    AND json_valid(CAST(setup AS TEXT))
                    AND json_extract(CAST(setup AS TEXT), '$.secret') = ? ORDER BY game"""
        with self.reading() as db:
            games = db.execute(query, [*people, secret]).fetchall()
        return self._sound_listings([game for (game,) in games], people)

    def _sound_listings(self, games: list[int], people: tuple[str, ...]) -> list[Listing]:
        found = []
        for game in games:
            with suppress(SpoiledGameError):
                found.append(self.listing(game, *people))
        return list(filter(None, found))

    def tables_of(
        self, *people: str, listed: Listed, limit: int
    ) -> list[tuple[TableInfo, Listing]]:
        """Returns the tables where these people sit, each with its latest game, newest first."""
        query = f"""SELECT game, party, setup, position FROM tables JOIN games ON games.id = game
                    WHERE tables.id IN (
                        SELECT table_id FROM members WHERE person IN {one_of(people)} AND listed = ?
                    ) ORDER BY game DESC LIMIT ?"""
        found = []
        with self.reading() as db:
            for game, party, setup, position in db.execute(query, [*people, listed, limit]):
                with suppress(SpoiledGameError), self.reading_game(game):
                    info, status = decode(party, type=TableInfo), decode(position, type=GameStatus)
                    seats = tuple(n for n, seat in enumerate(info.seats) if seat.person in people)
                    found.append((info, Listing(info.id, decode(setup, type=Setup), status, seats)))
        return found

    def to_resume(self) -> Table | None:
        """Returns the newest table that the terminal may play, with a game or match unfinished."""
        query = """SELECT game, party, position, version FROM tables JOIN games ON games.id = game
                   ORDER BY game DESC"""
        with self.reading() as db:
            for game, party, position, version in db.execute(query):
                with suppress(SpoiledGameError), self.reading_game(game):
                    info, status = decode(party, type=TableInfo), decode(position, type=GameStatus)
                    if info.terminal_may_play and (status.winner is None or info.match_goes_on):
                        return _table(db, info, game, version)
        return None

    def records(self, *, newest_first: bool = False) -> Iterator[Record]:
        """Yields each game that has been dealt, and is not spoiled.

        One in progress shows a hand only if a person at this computer is playing it against bots.
        """
        query = "SELECT party FROM games JOIN tables ON tables.id = table_id WHERE games.id = ?"
        with self.reading() as db:
            games = db.execute("SELECT id FROM games ORDER BY id").fetchall()
        for (game,) in reversed(games) if newest_first else games:
            try:
                with self.reading() as db, self.reading_game(game):
                    # A game that had not been dealt may have been deleted by now.
                    if not (row := db.execute(query, [game]).fetchone()):
                        continue
                    info, log = decode(row[0], type=TableInfo), _log(db, game)
            except SpoiledGameError:
                continue
            if log.started:
                alone = info.terminal_may_play and len(info.human_seats) == 1
                yield log.record(info.human_seats if alone else ())

    def count_sound_games(self) -> int:
        """Replays every game, which logs any that is spoiled."""
        return sum(1 for _ in self.records())


def prepare_save(before: Table | None, after: Table) -> tuple[Write, Table]:
    """Returns the write that turns one table into the other, and the table once it is committed."""
    return partial(_save, before, after), replace(after, version=after.version + 1)


def _save(before: Table | None, table: Table, db: sqlite3.Connection) -> None:
    info = table_info(table)
    if before is None:
        db.execute("INSERT INTO tables VALUES (?, 0, ?, ?)", [table.id, 0, encode(info)])
    # Most changes are moves, which leave the rest of the table as it was.
    info_changed = before and table_info(before) != info
    query = """UPDATE tables SET version = version + 1, game = ?, party = coalesce(?, party)
               WHERE id = ? AND version = ?"""
    row = [table.setup.id, encode(info) if info_changed else None, table.id, table.version]
    if not db.execute(query, row).rowcount:
        raise ConflictError(MOVED_ON)
    if before is None or before.setup.id != table.setup.id:
        _save_game(None, table, db)
        update_members(table, relist=True, db=db)
        if before and not before.log.started:
            # The table was changed before this game was dealt.
            db.execute("DELETE FROM games WHERE id = ?", [before.setup.id])
            db.execute("DELETE FROM places WHERE game = ?", [before.setup.id])
        return
    _save_game(before.log, table, db)
    if info_changed or table.log.stopped:
        _update_holders(before, table, db)
        update_members(table, relist=table.log.over and not before.log.over, db=db)


def _save_game(saved: GameLog | None, table: Table, db: sqlite3.Connection) -> None:
    """Writes the table's game, of which `saved` is the part that is already stored."""
    log, game, setup = table.log, table.game, table.setup
    status = encode(
        GameStatus(game.scores, waiting_for(game), game.winner, game.resigned, log.practice)
    )
    if saved is None:
        db.execute(
            "INSERT INTO games VALUES (?, ?, ?, ?)", [setup.id, table.id, encode(setup), status]
        )
        places = [(setup.id, n, seat.player, seat.person) for n, seat in enumerate(table.seats)]
        db.executemany("INSERT INTO places VALUES (?, ?, ?, ?, 0)", places)
    else:
        query = "UPDATE games SET setup = coalesce(?, setup), position = ? WHERE id = ?"
        db.execute(query, [None if setup == saved.setup else encode(setup), status, setup.id])
    first = len(saved.entries) if saved else 0
    for number, (by, action) in enumerate(log.entries[first:], first):
        move = [setup.id, number, by, _KIND_OF[type(action)], encode(action)]
        db.execute("INSERT INTO moves VALUES (?, ?, ?, ?, ?)", move)
    if log.over and not (saved and saved.over):
        db.execute("UPDATE places SET over = 1 WHERE game = ?", [setup.id])
        # No card is hidden any longer, so whoever has lost their device may have the game.
        lost = [(s.lost_person, setup.id, n) for n, s in enumerate(table.seats) if s.lost_person]
        db.executemany("UPDATE places SET holder = ? WHERE game = ? AND seat = ?", lost)


def _update_holders(before: Table, table: Table, db: sqlite3.Connection) -> None:
    """A finished game stays with who played it, whoever has their seat now."""
    for number, (old, new) in enumerate(zip(before.seats, table.seats, strict=True)):
        if old.person != new.person and not before.log.over:
            query = "UPDATE places SET holder = ? WHERE game = ? AND seat = ?"
            db.execute(query, [new.person, table.setup.id, number])
        if old.transfer_pass and new.person and not new.transfer_pass:
            _transfer_past_games(table.id, old, new.person, db)


def _transfer_past_games(table_id: str, seat: Seat, to: str, db: sqlite3.Connection) -> None:
    """For a player who is back by their seat's link, under another id."""
    other_ways_in = """SELECT 1 FROM people JOIN devices ON person = id WHERE id = ?
                       GROUP BY id HAVING count(*) > 1 OR link NOT NULL"""
    if db.execute(other_ways_in, [seat.lost_person]).fetchall():
        return  # They can still reach their games, and must not lose them.
    query = """UPDATE places SET holder = ? WHERE game IN (
                   SELECT id FROM games WHERE table_id = ? AND
                   json_extract(CAST(setup AS TEXT), '$.bots[' || seat || ']') IS NULL
               ) AND (holder = ? OR holder IS NULL AND player = ?)"""
    # The first release blanked the holder of a seat that it reissued.
    blanked = None if seat.lost_person else seat.player
    db.execute(query, [to, table_id, seat.person or seat.lost_person, blanked])


def _table(db: sqlite3.Connection, info: TableInfo, game: int, version: int) -> Table:
    return Table(**asdict(info), log=_log(db, game), version=version)


def _log(db: sqlite3.Connection, game: int) -> GameLog:
    setups = db.execute("SELECT setup FROM games WHERE id = ?", [game]).fetchall()
    moves = db.execute(
        "SELECT seat, kind, action FROM moves WHERE game = ? ORDER BY number", [game]
    )
    entries = [Entry(by, decode(action, type=MOVE_KINDS[kind])) for by, kind, action in moves]
    return GameLog.replay(decode(setups[0][0], type=Setup), entries)
