"""Grades a game a few deals at a time, so that a page can show progress and other jobs can run."""

import time
from functools import lru_cache

from starlette.requests import Request

from fifteentwo.coach.review.results import GradedDeal, deals_in
from fifteentwo.engine.actions import Action
from fifteentwo.engine.state import Game
from fifteentwo.record import Record, scoring_of
from fifteentwo.storage.entered_games import Held, save_any_summary
from fifteentwo.web import jobs
from fifteentwo.web.limits import JOBS_WAITING
from fifteentwo.web.runtime import JobKind
from fifteentwo.web.services import services

SLICE_SECONDS = 0.5
"""After this long, a request answers with how far it has got."""
ALL_SEATS = (0, 1, 2, 3)


async def grade_until(
    request: Request, deadline: float, record: Record, seats: tuple[int, ...] = ALL_SEATS
) -> list[GradedDeal]:
    """Returns the deals graded by a `time.monotonic` deadline. Each call adds at least one."""
    runtime = services(request).runtime
    graded = _graded_so_far(record.start, record.actions, seats, scoring_of(record))
    for number in deals_in(record)[len(graded) :]:
        graded[number] = await runtime.run(JobKind.ANALYSIS, jobs.grade_deal, record, number, seats)
        if time.monotonic() > deadline:
            break
    return list(graded.values())


async def store_summary(
    request: Request, game: Held | int, seat: int, record: Record, graded: list[GradedDeal]
) -> None:
    runtime = services(request).runtime
    summary = await runtime.run(JobKind.ANALYSIS, jobs.summarise, record, seat, graded)
    await runtime.commit(save_any_summary(game, seat, summary))


@lru_cache(maxsize=JOBS_WAITING)
def _graded_so_far(
    start: Game, actions: tuple[Action, ...], seats: tuple[int, ...], scoring: str
) -> dict[int, GradedDeal]:
    """Returns the same dictionary for the same game each time, for its requests to fill in."""
    return {}
