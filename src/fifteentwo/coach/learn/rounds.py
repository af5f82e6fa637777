"""Rounds of drills, and which question comes next.

These structs are stored, so `storage/formats.py` applies. This module does not load NumPy.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from random import Random
from typing import Literal, Self

from msgspec import Struct, field

from fifteentwo.engine.cards import Card, Cards
from fifteentwo.engine.position import build_view
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.state import new_game
from fifteentwo.engine.view import View

QUESTIONS = 10
GAME_MISTAKES_A_DAY = 5
"""How many mistakes from games join the schedule in a day. One game can have a dozen."""
_ALWAYS_NEW = (5, 10)
"""These questions are new positions, however many old ones are due."""
_WEAK_KINDS = 5
_PLAIN_KINDS = [
    f"{phase} {role} {stage}"
    for phase in ("discard", "play")
    for role in ("pone", "dealer")
    for stage in ("early", "early", "ending")
]
"""A kind of position is the key of a habit, or one of these. Early ones come twice as often."""


class Position(Struct, frozen=True):
    """All that one seat could see, as cards, so that it means the same in every release."""

    rules: Rules = field(name="rules")
    scoring: str = field(name="scoring")
    seat: int = field(name="seat")
    dealer: int = field(name="dealer")
    scores: tuple[int, ...] = field(name="scores")
    kept: Cards = field(name="kept")
    thrown: Cards = field(name="thrown")
    starter: Card | None = field(name="starter")
    plays: tuple[tuple[int, Card], ...] = field(name="plays")
    """Each card played so far, after the seat that played it."""

    @classmethod
    def of(cls, view: View, scoring: str) -> Self:
        plays = tuple((play.seat, play.card) for play in view.pegging.plays)
        cards = (view.kept, view.thrown, view.starter, plays)
        return cls(view.rules, scoring, view.seat, view.dealer, view.scores, *cards)

    @property
    def view(self) -> View:
        start = new_game(self.rules, dealer=self.dealer, scores=self.scores)
        return build_view(start, self.seat, self.kept, self.thrown, self.starter, self.plays)


class Schedule(Struct, frozen=True):
    """When one position comes back. `stability` and `difficulty` are those of FSRS."""

    kind: str = field(name="kind")
    added: date = field(name="added")
    answered: date = field(name="answered")
    due: date = field(name="due")
    stability: float | None = field(name="stability")
    difficulty: float | None = field(name="difficulty")


class Question(Struct, frozen=True):
    key: str = field(name="key")
    """The key under which its position and its schedule are stored."""
    position: Position = field(name="position")
    source: Literal["game", "schedule", "new"] = field(name="source")
    kind: str = field(default="", name="kind")
    """The kind that a new position was chosen for."""
    played: Cards = field(default=(), name="played")
    """For a mistake from a game, the move that was made there."""


class Answer(Struct, frozen=True):
    cards: Cards = field(name="cards")
    right: bool = field(name="right")
    kind: str = field(name="kind")
    """The kind of this mistake or, after a right answer, of the one that was avoided."""
    due: date | None = field(name="due")
    """When the question comes back. A new one that was answered rightly does not."""


class Round(Struct, frozen=True):
    """A question is added only once all the earlier ones have answers."""

    id: str = field(name="id")
    questions: tuple[Question, ...] = field(default=(), name="questions")
    answers: tuple[Answer, ...] = field(default=(), name="answers")

    @property
    def over(self) -> bool:
        return len(self.answers) >= QUESTIONS

    @property
    def number(self) -> int:
        """Returns the number, from 1, of the first question that has no answer."""
        return len(self.answers) + 1

    @property
    def score(self) -> int:
        return sum(answer.right for answer in self.answers)


def mistake_key(game: int, step: int) -> str:
    return f"game {game} {step}"


def due_keys(schedules: Mapping[str, Schedule], mistakes: Sequence[str], today: date) -> list[str]:
    """Returns the positions that are due, the longest overdue first, and then today's mistakes.

    `mistakes` are the keys of the mistakes in games, in the order in which to bring them in.
    """
    due = [key for key, each in schedules.items() if each.due <= today]
    added = sum(each.added == today for key, each in schedules.items() if key.startswith("game "))
    waiting = [key for key in mistakes if key not in schedules]
    room = max(GAME_MISTAKES_A_DAY - added, 0)
    return sorted(due, key=lambda key: schedules[key].due) + waiting[:room]


def next_due(round_: Round, due: Sequence[str]) -> str | None:
    """Returns the key of the round's next question, or None if that is to be a new position."""
    asked = {question.key for question in round_.questions}
    waiting = (key for key in due if key not in asked)
    return None if round_.number in _ALWAYS_NEW else next(waiting, None)


def next_kind(round_: Round, schedules: Mapping[str, Schedule]) -> tuple[str, str | None]:
    """Returns the kind for a new position, and the key of a past mistake of that kind, if any.

    The kinds that were practised last come once each in a round, and then a mixture of plain ones.
    """
    asked = {question.key for question in round_.questions}
    examples: dict[str, str] = {}
    for key in sorted(schedules, key=lambda k: (k in asked, schedules[k].answered), reverse=True):
        examples.setdefault(schedules[key].kind, key)
    used = Counter(question.kind for question in round_.questions)
    plain = Random(round_.id).sample(_PLAIN_KINDS, len(_PLAIN_KINDS))
    weak = [kind for kind in examples if not used[kind]]
    if weak and sum(used[kind] > 0 for kind in examples) < _WEAK_KINDS:
        return weak[0], examples[weak[0]]
    return next(iter(Counter(plain) - used)), None
