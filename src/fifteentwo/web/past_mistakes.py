"""The mistakes in a person's games, for the drills. These functions read the store."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from starlette.requests import Request

from fifteentwo.coach.progress.stats import FinishedGame
from fifteentwo.engine.actions import Discard, Play, cards_of
from fifteentwo.engine.cards import Cards
from fifteentwo.engine.position import with_stand_ins
from fifteentwo.engine.view import View, view_of
from fifteentwo.record import scoring_of, steps
from fifteentwo.storage.entered_games import finished_games
from fifteentwo.storage.summaries import held_by
from fifteentwo.tables.people import Person
from fifteentwo.web.game_lookup import any_record
from fifteentwo.web.people import ids_of
from fifteentwo.web.services import services

DRILLED_GAMES = 20


class PastMistake(NamedTuple):
    game: FinishedGame
    step: int
    """Its index in the record's actions."""


def games_to_drill(request: Request, person: Person) -> list[FinishedGame]:
    """Returns the finished games, and the entered ones that count, oldest first."""
    store, people = services(request).store, ids_of(request, person)
    return sorted([*held_by(store, *people), *finished_games(store, *people)], key=attrgetter("id"))


def latest_mistakes(games: Sequence[FinishedGame]) -> list[PastMistake]:
    """Returns the mistakes in the last `DRILLED_GAMES` that had any, from the latest game back."""
    found = [
        (game, game.summary.mistakes) for game in games if game.summary and game.summary.mistakes
    ]
    latest = reversed(found[-DRILLED_GAMES:])
    return [PastMistake(game, step) for game, mistakes in latest for step in mistakes]


def replay_mistake(request: Request, mistake: PastMistake) -> tuple[View, str, Cards]:
    """Returns the position as the coach graded it, its scoring, and the cards that were chosen."""
    game, step = mistake
    _, record = any_record(request, game.id)
    before, move, _, _ = list(steps(record))[step]
    assert isinstance(move, Discard | Play)
    return with_stand_ins(view_of(before, game.seat)), scoring_of(record), cards_of(move)
