"""What a person has due in the drills. These functions read the store."""

from collections.abc import Mapping
from datetime import date

from starlette.requests import Request

from fifteentwo.coach.learn.rounds import Position, Question, Schedule, due_keys, mistake_key
from fifteentwo.engine.actions import Discard, Play
from fifteentwo.engine.view import view_of
from fifteentwo.record import scoring_of, steps
from fifteentwo.storage.drills import POSITIONS, SCHEDULES
from fifteentwo.storage.summaries import held_by
from fifteentwo.tables.people import Person
from fifteentwo.web.people import ids_of
from fifteentwo.web.services import services

_DRILLED_GAMES = 20


class DueDrills:
    """One person's schedule today, with the mistakes in their latest reviewed games."""

    def __init__(self, request: Request, person: Person) -> None:
        self._store, self._person, self._today = services(request).store, person, date.today()
        self.schedules: Mapping[str, Schedule] = SCHEDULES.load_all(self._store, person.id)
        games = held_by(self._store, *ids_of(request, person))
        self.has_played = bool(games)
        self.unreviewed = sum(game.needs_review for game in games[-_DRILLED_GAMES:])
        with_mistakes = [(g, g.summary.mistakes) for g in games if g.summary and g.summary.mistakes]
        self._mistakes = {
            mistake_key(game.id, step): (game, step)
            for game, mistakes in reversed(with_mistakes[-_DRILLED_GAMES:])
            for step in mistakes
        }
        self.due_now = due_keys(self.schedules, list(self._mistakes), self._today)

    @property
    def days_to_next(self) -> int | None:
        """Returns how many days it is until more fall due, or None if none will."""
        if self._mistakes.keys() - self.schedules.keys():
            return 1
        waits = ((each.due - self._today).days for each in self.schedules.values())
        return min((days for days in waits if days > 0), default=None)

    def position(self, key: str) -> Position:
        """Returns a position that is on the schedule."""
        position = POSITIONS.load(self._store, key, self._person.id)
        assert position, "a schedule is stored together with its position"
        return position

    def question(self, key: str) -> Question:
        if key in self.schedules:
            return Question(key, self.position(key), "schedule")
        game, step = self._mistakes[key]
        record = self._store.game_log(game.id).record()
        before, move, _, _ = list(steps(record))[step]
        assert isinstance(move, Discard | Play)
        played = move.cards if isinstance(move, Discard) else (move.card,)
        position = Position.of(view_of(before, game.seat), scoring_of(record))
        return Question(key, position, "game", played=played)
