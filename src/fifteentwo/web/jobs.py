"""The jobs that a runtime may run in another process. Arguments and results are plain data.

Each job imports its code when it is called, so that the application itself never loads NumPy.
"""

from collections.abc import Iterator, Sequence
from datetime import date
from importlib import import_module

from fifteentwo.coach.explain.results import ChanceMap, Hint, RankedMove
from fifteentwo.coach.learn.rounds import Answer, Position, Question, Schedule
from fifteentwo.coach.progress.summary import Summary
from fifteentwo.coach.review.results import GradedDeal
from fifteentwo.engine.actions import Move
from fifteentwo.engine.cards import Cards
from fifteentwo.engine.state import Phase
from fifteentwo.engine.view import View
from fifteentwo.protocol.responses import GameReview
from fifteentwo.record import Record, scoring_of
from fifteentwo.tables.next_step import BotTurn


def load_bots() -> None:
    """Imports the bots, so that the first one to move does not wait for that."""
    import fifteentwo.bots.moves  # noqa: F401


def load_in_steps() -> Iterator[object]:
    """Loads all that the jobs need, for a runtime with one thread. It yields between slow steps."""
    yield import_module("numpy")
    yield import_module("fifteentwo.bots.moves")
    yield from import_module("fifteentwo.strategy.evaluator").unpack_tables()
    yield import_module("fifteentwo.protocol.views.review")
    yield import_module("fifteentwo.coach.review.game")


def bot_move(turn: BotTurn) -> Move:
    from fifteentwo.bots.moves import choose

    return choose(*turn)


def hint(view: View, scoring: str) -> Hint:
    from fifteentwo.coach.explain.hints import hint

    return hint(view, scoring)


def rank_moves(view: View, *, to_win: bool = True, scoring: str) -> list[RankedMove]:
    from fifteentwo.coach.explain.analyser import rank_moves

    return rank_moves(view, to_win=to_win, scoring=scoring)


def chance_map(mine: int, theirs: int, *, dealer: bool) -> ChanceMap:
    from fifteentwo.coach.explain.analyser import chance_map

    return chance_map(mine, theirs, dealer=dealer)


def drill(seed: int, phase: Phase, scoring: str) -> tuple[View, list[RankedMove]]:
    from fifteentwo.coach.learn.choice_drills import choice_to_make

    return choice_to_make(seed, phase, scoring)


def position_of_kind(seed: str, kind: str, scoring: str) -> Position:
    from fifteentwo.coach.learn.choice_drills import position_of_kind

    return position_of_kind(seed, kind, scoring)


def position_like(seed: str, kind: str, example: Position) -> Position:
    from fifteentwo.coach.learn.choice_drills import position_like

    return position_like(seed, kind, example)


def mark_answer(
    question: Question, cards: Cards, before: Schedule | None, today: date
) -> tuple[Answer, Schedule | None]:
    from fifteentwo.coach.learn.marking import mark

    return mark(question, cards, before, today)


def grade_deal(record: Record, number: int, seats: tuple[int, ...]) -> GradedDeal:
    from fifteentwo.coach.review.game import grade_deal

    return grade_deal(record, number, seats, scoring_of(record))


def summarise(record: Record, seat: int, graded: Sequence[GradedDeal]) -> Summary:
    from fifteentwo.coach.progress.build_summary import summarise

    return summarise(record, seat, graded)


def review(
    record: Record,
    graded: Sequence[GradedDeal],
    seat: int,
    reader: int | None,
    bots: Sequence[str | None],
) -> GameReview:
    from fifteentwo.coach.review.game import build_review
    from fifteentwo.protocol.views.review import review_view

    return review_view(build_review(record, graded, scoring_of(record)), seat, reader, bots)


def qr_code(url: str) -> str:
    """Returns an image, as a `data:` URL."""
    import segno

    return segno.make_qr(url).svg_data_uri(light="white", omitsize=True)
