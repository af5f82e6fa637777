"""Finding one of a browser's entered games, and keeping its summary for the level."""

from starlette.requests import Request

from fifteentwo.coach.review.results import GradedDeal
from fifteentwo.record import Record
from fifteentwo.storage.entered_games import Held, entered_or_played, find_held, save_summary
from fifteentwo.tables.entered_game import record_of
from fifteentwo.web import jobs
from fifteentwo.web.people import ids_here
from fifteentwo.web.runtime import JobKind
from fifteentwo.web.services import services


def find_entered(request: Request, game_id: str) -> Held | None:
    """Returns the game, if one of this browser's people entered it. It reads the store."""
    return find_held(services(request).store, game_id, *ids_here(request))


def any_record(request: Request, game_id: int) -> tuple[Held | None, Record]:
    """Returns `entered_or_played` for this browser's people. It reads the store."""
    return entered_or_played(services(request).store, game_id, *ids_here(request))


async def entered_record(request: Request, game_id: str) -> tuple[Held, Record] | None:
    def load() -> tuple[Held, Record] | None:
        held = find_entered(request, game_id)
        return (held, record_of(held.game)) if held else None

    return await services(request).runtime.run(JobKind.READ, load)


async def store_entered_summary(
    request: Request, held: Held, record: Record, graded: list[GradedDeal]
) -> None:
    runtime = services(request).runtime
    summary = await runtime.run(JobKind.ANALYSIS, jobs.summarise, record, 0, graded)
    await runtime.commit(save_summary(*held, summary))
