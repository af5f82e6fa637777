"""Finding one of a browser's games, whether it was played here or entered from memory.

These functions read the store. Those that are `async` do so as a slow job.
"""

from starlette.exceptions import HTTPException
from starlette.requests import Request

from fifteentwo.record import Record
from fifteentwo.storage.entered_games import Held, entered_or_played, find_held
from fifteentwo.storage.games import MAX_ID, Listing
from fifteentwo.tables.entered_game import record_of
from fifteentwo.web.people import ids_here
from fifteentwo.web.runtime import JobKind
from fifteentwo.web.services import services


def find_game(request: Request) -> Listing:
    """Returns the game that the path names, if this browser had a seat in it."""
    game = parse_game_id(request.path_params["game"])
    if not (listing := services(request).store.listing(game, *ids_here(request))):
        raise HTTPException(404, "This device has no such game.")
    return listing


def parse_game_id(text: str) -> int:
    """Returns 0, which no game has, for anything that is not an id."""
    return min(int(text), MAX_ID) if text.isdecimal() and len(text) < 20 else 0


def find_entered(request: Request, game_id: str) -> Held | None:
    """Returns the game, if one of this browser's people entered it."""
    return find_held(services(request).store, game_id, *ids_here(request))


def any_record(request: Request, game_id: int) -> tuple[Held | None, Record]:
    """Returns `entered_or_played` for this browser's people."""
    return entered_or_played(services(request).store, game_id, *ids_here(request))


async def entered_record(request: Request, game_id: str) -> tuple[Held, Record] | None:
    def load() -> tuple[Held, Record] | None:
        held = find_entered(request, game_id)
        return (held, record_of(held.game)) if held else None

    return await services(request).runtime.run(JobKind.READ, load)


async def stored_record(request: Request, game: int) -> Record:
    store, runtime, _ = services(request)
    return (await runtime.run(JobKind.READ, store.game_log, game)).record()
