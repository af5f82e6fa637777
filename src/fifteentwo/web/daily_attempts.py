"""A person's attempts at the daily deals: beginning one, marking it, and how they stand."""

from datetime import UTC, date, datetime, timedelta

from msgspec.structs import replace
from starlette.requests import Request

from fifteentwo.coach.review.choices import choices_in
from fifteentwo.storage.daily import ATTEMPTS, attempts_by_day
from fifteentwo.storage.database import together
from fifteentwo.storage.games import Listing, prepare_save
from fifteentwo.storage.people import save_person
from fifteentwo.tables.creation import daily_table
from fifteentwo.tables.daily import PLAYER, Attempt, deal_for, streak
from fifteentwo.tables.people import Person
from fifteentwo.web import jobs
from fifteentwo.web.people import device_of
from fifteentwo.web.runtime import JobKind
from fifteentwo.web.services import services


def standing_by_date(request: Request, person: Person) -> dict[date, tuple[bool, int]]:
    """Returns whether the deal is done, and the streak, for each date that may be the player's.

    It is empty for someone who has never begun a daily deal.
    """
    store = services(request).store
    attempts = attempts_by_day(store, person.id)
    for day, attempt in attempts.items():
        # Marking is slow, and can wait for the deal's own page.
        game = attempt.choices is None and store.listing(attempt.game, person.id)
        if game and _is_played(game):
            attempts[day] = replace(attempt, choices=(), resigned=game.status.resigned is not None)
    done = {day for day, attempt in attempts.items() if attempt.choices is not None}
    dates = [datetime.now(UTC).date() + timedelta(n) for n in (-1, 0, 1) if attempts]
    return {day: (day in done, streak(attempts, day)) for day in dates}


async def table_for(
    request: Request, person: Person, day: date, today: date, *, again: bool
) -> str:
    """Returns the id of the person's latest table for the day, or of one that it makes."""
    store, runtime, _ = services(request)
    same_cards = await runtime.run(
        JobKind.READ, store.with_secret, deal_for(day).key.secret, person.id
    )
    games = [game for game in same_cards if game.setup.daily == str(day)]
    if games and not (again and _is_played(games[-1])):
        return games[-1].table_id
    first = await runtime.run(JobKind.READ, ATTEMPTS.load, store, str(day), person.id)
    is_first = not first or (not games and first.choices is None)
    table = daily_table(day, person, unmarked=not is_first)
    writes = [prepare_save(None, table)[0], save_person(person, device_of(request))]
    if is_first:
        writes.append(ATTEMPTS.save(person.id, str(day), Attempt(table.setup.id, day == today)))
    await runtime.commit(together(*writes))
    return table.id


async def marked_attempts(
    request: Request, person: Person
) -> tuple[dict[date, Attempt], dict[date, str]]:
    """Marks any attempt that has ended. Returns them all, and the table of each that has not."""
    store, runtime, _ = services(request)
    attempts, unfinished = {}, {}
    stored = await runtime.run(JobKind.READ, attempts_by_day, store, person.id)
    for day, attempt in stored.items():
        if attempt.choices is None:
            game = await runtime.run(JobKind.READ, store.listing, attempt.game, person.id)
            if not game:
                continue
            if _is_played(game):
                attempt = await _mark(request, attempt)
                await runtime.commit(ATTEMPTS.save(person.id, str(day), attempt))
            else:
                unfinished[day] = game.table_id
        attempts[day] = attempt
    return attempts, unfinished


def _is_played(game: Listing) -> bool:
    return not game.status.to_move


async def _mark(request: Request, attempt: Attempt) -> Attempt:
    store, runtime, _ = services(request)
    log = await runtime.run(JobKind.READ, store.game_log, attempt.game)
    graded = await runtime.run(JobKind.HINT, jobs.grade_deal, log.record([PLAYER]), 1, (PLAYER,))
    resigned = log.game.resigned is not None
    return replace(attempt, choices=tuple(choices_in(graded)), resigned=resigned)
