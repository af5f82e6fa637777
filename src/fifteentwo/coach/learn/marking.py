"""Marks an answer in a round, and works out when its question comes back."""

from datetime import UTC, date, datetime, time, timedelta

import fsrs

from fifteentwo.coach.learn.choice_drills import plain_kind
from fifteentwo.coach.learn.rounds import Answer, Position, Question, Schedule
from fifteentwo.coach.progress.habits import habit_of
from fifteentwo.coach.review.decisions import grade_move
from fifteentwo.engine.actions import Discard, Play
from fifteentwo.engine.cards import Cards

# With no steps, nothing comes back on the same day.
_SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def mark(
    question: Question, cards: Cards, before: Schedule | None, today: date
) -> tuple[Answer, Schedule | None]:
    """Returns a legal answer with its mark, and the question's schedule if it is to come back."""
    position = question.position
    mistake = _kind_of_mistake(position, cards)
    if not mistake and question.source == "new":
        return Answer(cards, True, question.kind, None), None
    avoided = before.kind if before else _kind_of_mistake(position, question.played or cards)
    kind = mistake or avoided or plain_kind(position.view)
    after = _reschedule(before, kind, today, right=not mistake)
    return Answer(cards, not mistake, kind, after.due), after


def _kind_of_mistake(position: Position, cards: Cards) -> str | None:
    """Returns the key of the move's habit, or else its plain kind. A good move has neither."""
    view = position.view
    move = Play(view.seat, cards[0]) if view.starter else Discard(view.seat, cards)
    decision = grade_move(view, move, scoring=position.scoring)
    if not (decision and decision.is_error):
        return None
    habit = habit_of(decision)
    return habit.key if habit else plain_kind(view)


def _reschedule(before: Schedule | None, kind: str, today: date, *, right: bool) -> Schedule:
    card = fsrs.Card(card_id=0)
    if before:
        card.stability, card.difficulty = before.stability, before.difficulty
        card.last_review = _midnight(before.answered)
    rating = fsrs.Rating.Good if right else fsrs.Rating.Again
    card, _ = _SCHEDULER.review_card(card, rating, _midnight(today))
    # After a miss, FSRS would leave a well-known position for several days.
    due = card.due.date() if right else today + timedelta(days=1)
    added = before.added if before else today
    return Schedule(kind, added, today, due, card.stability, card.difficulty)


def _midnight(day: date) -> datetime:
    """Returns the start of a day. FSRS then finds a whole day between any two dates in a row."""
    return datetime.combine(day, time(), UTC)
