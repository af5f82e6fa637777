"""What a person has due in the drills. These functions read the store."""

from collections.abc import Mapping
from datetime import date

from starlette.requests import Request

from fifteentwo.coach.learn.rounds import Position, Question, Schedule, due_keys, mistake_key
from fifteentwo.storage.drills import POSITIONS, SCHEDULES
from fifteentwo.tables.people import Person
from fifteentwo.web.past_mistakes import (
    DRILLED_GAMES,
    games_to_drill,
    latest_mistakes,
    replay_mistake,
)
from fifteentwo.web.services import services


class DueDrills:
    """One person's schedule today, with the mistakes in their latest reviewed games."""

    def __init__(self, request: Request, person: Person) -> None:
        self._request, self._store = request, services(request).store
        self._person, self._today = person, date.today()
        self.schedules: Mapping[str, Schedule] = SCHEDULES.load_all(self._store, person.id)
        games = games_to_drill(request, person)
        self.has_played = bool(games)
        self.unreviewed = sum(game.needs_review for game in games[-DRILLED_GAMES:])
        self._mistakes = {mistake_key(m.game.id, m.step): m for m in latest_mistakes(games)}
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
        view, scoring, played = replay_mistake(self._request, self._mistakes[key])
        return Question(key, Position.of(view, scoring), "game", played=played)
