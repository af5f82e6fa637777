"""Finding one of a browser's entered games, and keeping its summary for the level."""

from typing import NamedTuple

from starlette.requests import Request

from fifteentwo.coach.review.results import GradedDeal
from fifteentwo.record import Record, read_record
from fifteentwo.storage.entered_games import ENTERED_GAMES, save_summary
from fifteentwo.tables.entered_game import EnteredGame, record_text
from fifteentwo.web import jobs
from fifteentwo.web.people import ids_here
from fifteentwo.web.runtime import JobKind
from fifteentwo.web.services import services


class Held(NamedTuple):
    """An entered game, and the id of the person who entered it."""

    person: str
    game: EnteredGame


def find_entered(request: Request, game_id: str) -> Held | None:
    """Returns the game, if one of this browser's people entered it. It reads the store."""
    for person in ids_here(request):
        if game := ENTERED_GAMES.load(services(request).store, game_id, person):
            return Held(person, game)
    return None


async def entered_record(request: Request, game_id: str) -> tuple[Held, Record] | None:
    def load() -> tuple[Held, Record] | None:
        held = find_entered(request, game_id)
        return (held, read_record(record_text(held.game))) if held else None

    return await services(request).runtime.run(JobKind.READ, load)


async def store_entered_summary(
    request: Request, held: Held, record: Record, graded: list[GradedDeal]
) -> None:
    runtime = services(request).runtime
    summary = await runtime.run(JobKind.ANALYSIS, jobs.summarise, record, 0, graded)
    await runtime.commit(save_summary(*held, summary))
