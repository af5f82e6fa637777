"""The review of a stored or entered game, or a typed record. docs/protocol.md has the routes."""

import dataclasses
import time
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fifteentwo.coach.review.report import players_of, so_far
from fifteentwo.coach.review.results import GradedDeal, deals_in
from fifteentwo.protocol.responses import GameReview, ReviewUnfinished
from fifteentwo.record import Record, read_records
from fifteentwo.storage.entered_games import Held
from fifteentwo.storage.errors import StoreError
from fifteentwo.storage.games import Listing
from fifteentwo.web import jobs
from fifteentwo.web.forms import read_body
from fifteentwo.web.game_lookup import entered_record, find_game, stored_record
from fifteentwo.web.gradual_review import SLICE_SECONDS, grade_until, store_summary
from fifteentwo.web.responses import json_response, render
from fifteentwo.web.runtime import JobKind
from fifteentwo.web.services import reads_store, services

MAX_RECORD_BYTES = 100_000
MAX_DEALS = 200


async def stored_page(request: Request) -> Response:
    if entered := await entered_record(request, request.path_params["game"]):
        return render(request, "review/review.html", game=entered[0].game.id, entered=True)
    return render(request, "review/review.html", game=(await _finished_game(request)).setup.id)


async def typed_page(request: Request) -> Response:
    return render(request, "review/review.html", game=None)


async def review_stored(request: Request) -> Response:
    if entered := await entered_record(request, request.path_params["game"]):
        return await _review_entered(request, *entered)
    listing = await _finished_game(request)
    record = await stored_record(request, listing.setup.id)
    seat = _query_index(request, "seat", len(record.players), listing.seats[0])
    graded = await _grade_some(request, record)
    if len(graded) == len(deals_in(record)) and seat in listing.seats:
        # The summary only saves work later, so a full disk need not spoil the review.
        with suppress(StoreError):
            await store_summary(request, listing.setup.id, seat, record, graded)
    shown = dataclasses.replace(record, players=listing.setup.shown_names)
    reader = listing.seats[0] if len(listing.seats) == 1 else None
    return json_response(await _review(request, shown, graded, seat, reader, listing.setup.bots))


async def review_typed(request: Request) -> Response:
    """Reviews the record in the body. It is not stored, so each request sends it again."""
    body = await read_body(request, MAX_RECORD_BYTES)
    records = await services(request).runtime.run(JobKind.ANALYSIS, read_records, body)
    record = records[_query_index(request, "game", len(records), 0)]
    graded = await _grade_some(request, record)
    # Whoever typed the record is likely the one whose cards are in it.
    typist = min((turn.seat for deal in graded for turn in deal.turns), default=0)
    seat = _query_index(request, "seat", len(record.players), typist)
    review = await _review(request, record, graded, seat, None, [None] * len(record.players))
    return json_response(replace(review, games=[", ".join(each.players) for each in records]))


async def _review_entered(request: Request, held: Held, record: Record) -> Response:
    seat, graded = _query_index(request, "seat", 2, 0), await _grade_some(request, record)
    if held.game.counts and len(graded) == len(deals_in(record)):
        with suppress(StoreError):
            await store_summary(request, held, 0, record, graded)
    return json_response(await _review(request, record, graded, seat, 0, [None, None]))


async def _grade_some(request: Request, record: Record) -> list[GradedDeal]:
    if len(deals_in(record)) > MAX_DEALS:
        raise HTTPException(413, f"That game has more than the {MAX_DEALS} deals allowed.")
    return await grade_until(request, time.monotonic() + SLICE_SECONDS, record)


async def _review(
    request: Request,
    record: Record,
    graded: list[GradedDeal],
    seat: int,
    reader: int | None,
    bots: Sequence[str | None],
) -> GameReview | ReviewUnfinished:
    if len(graded) < (deals := len(deals_in(record))):
        return ReviewUnfinished(
            len(graded), deals, so_far(graded, seat, players_of(record, reader))
        )
    runtime = services(request).runtime
    return await runtime.run(JobKind.ANALYSIS, jobs.review, record, graded, seat, reader, bots)


@reads_store
def _finished_game(request: Request) -> Listing:
    listing = find_game(request)
    if listing.status.winner is None:
        raise HTTPException(403, "This game is still being played. Its review opens when it ends.")
    return listing


def _query_index(request: Request, name: str, count: int, default: int) -> int:
    """Returns a parameter of the query that must be a number from 0 to `count - 1`."""
    if (text := request.query_params.get(name)) is None:
        return default
    if text not in map(str, range(count)):
        raise HTTPException(400, f"There is no such {name} here.")
    return int(text)


routes = [
    Route("/games/{game}/review", stored_page),
    Route("/games/{game}/review.json", review_stored),
    Route("/review", typed_page),
    Route("/review.json", review_typed, methods=["POST"]),
]
