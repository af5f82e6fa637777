"""The games that people have entered from memory, and the summaries of those that count."""

from typing import NamedTuple

from msgspec import Raw, Struct, field
from msgspec.json import decode, encode

from fifteentwo.coach.progress.stats import FinishedGame
from fifteentwo.coach.progress.summary import VERSION, Summary
from fifteentwo.engine.result import Result
from fifteentwo.record import Record
from fifteentwo.storage.database import Database, Write, together
from fifteentwo.storage.games import Store
from fifteentwo.storage.items import Items
from fifteentwo.storage.summaries import save_summary
from fifteentwo.tables.entered_game import EnteredGame, record_of, record_text


class _StoredSummary(Struct, frozen=True):
    version: int = field(name="version")
    record: str = field(name="record")
    """The text that was summarised. A game that has been corrected since is reviewed again."""
    summary: Raw = field(name="summary")
    """It is decoded only if the version is today's."""


ENTERED_GAMES = Items("entered game", EnteredGame)
ENTERED_SUMMARIES = Items("entered game summary", _StoredSummary)


class Held(NamedTuple):
    """An entered game, and the id of the person who entered it."""

    person: str
    game: EnteredGame


def find_held(database: Database, game_id: str, *people: str) -> Held | None:
    """Returns the game, if one of these people entered it."""
    for person in people:
        if game := ENTERED_GAMES.load(database, game_id, person):
            return Held(person, game)
    return None


def entered_or_played(store: Store, game_id: int, *people: str) -> tuple[Held | None, Record]:
    """Returns a game's record, and who holds it if one of these people entered it."""
    held = find_held(store, str(game_id), *people)
    return held, record_of(held.game) if held else store.game_log(game_id).record()


def finished_games(database: Database, *people: str) -> list[FinishedGame]:
    """Returns the entered games that count towards these people's level, oldest first."""
    summaries, games = ENTERED_SUMMARIES.load_all(database, *people), []
    for key, game in ENTERED_GAMES.load_all(database, *people).items():
        if game.counts and game.winner is not None:
            stored, summary, setup = summaries.get(key), None, game.setup
            if stored and (stored.version, stored.record) == (VERSION, record_text(game)):
                summary = decode(stored.summary, type=Summary)
            result = Result(setup.rules, game.final_scores, game.winner)
            games.append(FinishedGame(game.id, setup.date, setup.names, 0, result, summary))
    return games


def save_game(person: str, game: EnteredGame) -> Write:
    return ENTERED_GAMES.save(person, str(game.id), game)


def save_any_summary(game: Held | int, seat: int, summary: Summary) -> Write:
    """Returns a write that stores the summary of an entered game or, by its id, a played one."""
    if not isinstance(game, Held):
        return save_summary(game, seat, summary)
    stored = _StoredSummary(VERSION, record_text(game.game), Raw(encode(summary)))
    return ENTERED_SUMMARIES.save(game.person, str(game.game.id), stored)


def delete_game(person: str, game: EnteredGame) -> Write:
    key = str(game.id)
    return together(
        ENTERED_GAMES.save(person, key, None), ENTERED_SUMMARIES.save(person, key, None)
    )
