"""The games that people have entered from memory, and the summaries of those that count."""

from msgspec import Raw, Struct, field
from msgspec.json import decode, encode

from fifteentwo.coach.progress.stats import FinishedGame
from fifteentwo.coach.progress.summary import VERSION, Summary
from fifteentwo.engine.result import Result
from fifteentwo.storage.database import Database, Write, together
from fifteentwo.storage.items import Items
from fifteentwo.tables.entered_game import EnteredGame, record_text


class _StoredSummary(Struct, frozen=True):
    version: int = field(name="version")
    record: str = field(name="record")
    """The text that was summarised. A game that has been corrected since is reviewed again."""
    summary: Raw = field(name="summary")
    """It is decoded only if the version is today's."""


ENTERED_GAMES = Items("entered game", EnteredGame)
ENTERED_SUMMARIES = Items("entered game summary", _StoredSummary)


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


def save_summary(person: str, game: EnteredGame, summary: Summary) -> Write:
    stored = _StoredSummary(VERSION, record_text(game), Raw(encode(summary)))
    return ENTERED_SUMMARIES.save(person, str(game.id), stored)


def delete_game(person: str, game: EnteredGame) -> Write:
    key = str(game.id)
    return together(
        ENTERED_GAMES.save(person, key, None), ENTERED_SUMMARIES.save(person, key, None)
    )
