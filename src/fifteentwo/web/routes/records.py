"""Downloading a stored game as a `.crib` record."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fifteentwo.record import write_record
from fifteentwo.web.game_lookup import find_game
from fifteentwo.web.responses import record_download
from fifteentwo.web.services import reads_store, services


@reads_store
def download(request: Request) -> Response:
    listing = find_game(request)
    # Two people who share a device may not see each other's cards.
    seats = listing.seats if len(listing.seats) == 1 else ()
    text = write_record(services(request).store.game_log(listing.setup.id).record(seats))
    return record_download(text, listing.setup.date, listing.setup.id)


routes = [Route("/games/{game}.crib", download)]
