"""Reads finished games with their summaries, and saves summaries."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from operator import attrgetter

from msgspec.json import decode, encode

from fifteentwo.coach.progress.stats import FinishedGame
from fifteentwo.coach.progress.summary import VERSION, Summary
from fifteentwo.engine.result import Result
from fifteentwo.storage.database import Database, Write, one_of
from fifteentwo.storage.errors import SpoiledGameError
from fifteentwo.storage.formats import GameStatus
from fifteentwo.tables.game_log import Setup

# The column `edition` holds the summary's version. If one person held two seats in a game, the
# last row is kept, so the host's comes last.
_PLACES = """SELECT places.game, places.seat, holder, setup, position, summary FROM places
             JOIN games ON games.id = places.game
             LEFT JOIN summaries ON (summaries.game, summaries.seat, edition)
                                  = (places.game, places.seat, ?)
             WHERE over = 1 AND {} ORDER BY places.game, player DESC"""


def held_by(database: Database, *people: str) -> list[FinishedGame]:
    """Returns the finished games of these people, oldest first, with the page's names for bots.

    Practice games are left out.
    """
    return _finished_games(database, f"holder IN {one_of(people)}", people, names_in=_page_names)


def played_as(database: Database, name: str | None) -> list[FinishedGame]:
    """Returns the games of the person with this name or, if it is None, of each table's host."""
    if name is None:
        return _finished_games(database, "player = 0")
    wanted = name.strip().casefold()
    return _finished_games(database, "1", name_matches=lambda each: each.casefold() == wanted)


def save_summary(game: int, seat: int, summary: Summary) -> Write:
    def write(db: sqlite3.Connection) -> None:
        row = [game, seat, str(VERSION), encode(summary)]
        db.execute("INSERT OR REPLACE INTO summaries VALUES (?, ?, ?, ?)", row)

    return write


def _page_names(setup: Setup) -> tuple[str, ...]:
    named = zip(setup.shown_names, setup.bots, strict=True)
    return tuple(f"{name} ({level} bot)" if level else name for name, level in named)


def _finished_games(
    database: Database,
    where: str,
    values: tuple[str, ...] = (),
    name_matches: Callable[[str], bool] = bool,
    names_in: Callable[[Setup], tuple[str, ...]] = attrgetter("names"),
) -> list[FinishedGame]:
    games = {}
    with database.reading() as db:
        rows = db.execute(_PLACES.format(where), [str(VERSION), *values])
        for game, seat, holder, *blobs, stored in rows:
            with suppress(SpoiledGameError), database.reading_game(game):
                setup, end = decode(blobs[0], type=Setup), decode(blobs[1], type=GameStatus)
                eligible = not (end.practice or setup.bots[seat] or game in database.spoiled)
                if end.winner is not None and eligible and name_matches(setup.names[seat]):
                    result = Result(setup.rules, end.scores, end.winner, end.resigned)
                    taken_over = any(n == seat and who != holder for n, who in setup.vacated)
                    summary = decode(stored, type=Summary) if stored and not taken_over else None
                    games[game] = FinishedGame(
                        game, setup.date, names_in(setup), seat, result, summary, taken_over
                    )
    return list(games.values())
