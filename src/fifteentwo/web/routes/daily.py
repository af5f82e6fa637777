"""Today's deal and earlier days': playing one, its marks, and the streak.

Only the page knows the player's date, so its script sends that as `today`.
"""

from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from urllib.parse import urlencode

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fifteentwo.engine.errors import quoted
from fifteentwo.engine.text.sentences import plural
from fifteentwo.tables.daily import FIRST_DAY, Attempt, deal_for, streak
from fifteentwo.tables.people import Person, opponent_name, person_called
from fifteentwo.web.daily_attempts import marked_attempts, table_for
from fifteentwo.web.forms import Fields, read_form
from fifteentwo.web.game_lookup import find_game
from fifteentwo.web.links import link_start
from fifteentwo.web.locks import lock
from fifteentwo.web.people import device_of, people_here, playing_now
from fifteentwo.web.preferences import remember_name
from fifteentwo.web.responses import redirect, render
from fifteentwo.web.services import reads_store, services

_SQUARES = {"best": "🟩", "close": "🟩", "slip": "🟨", "mistake": "🟧", "blunder": "🟥"}
_DAYS_LISTED = 6


async def page(request: Request) -> Response:
    fields = request.query_params
    today = _players_date(fields) or date.today()
    known = await reads_store(people_here)(request)
    person = _who(request, fields, known)
    attempts, unfinished = await marked_attempts(request, person)
    days_running, problem = streak(attempts, today), None
    try:
        day = _day(fields, today)
    except HTTPException as error:
        # The page is still wanted: its script may yet correct the date.
        day, problem = today, error.detail
    attempt, recent = attempts.get(day), (today - timedelta(n) for n in range(_DAYS_LISTED + 1))
    return render(
        request,
        "daily/daily.html",
        problem=problem,
        today=today,
        day=day,
        first_day=FIRST_DAY,
        deal=deal_for(day),
        champion=opponent_name(person, "champion"),
        people=known,
        person=person,
        attempt=attempt,
        table=unfinished.get(day),
        streak=days_running,
        resigned_today=today in attempts and attempts[today].resigned,
        after_unmarked="unmarked" in fields,
        # On a shared device, whoever is next to play must not be shown the cards.
        show_cards=len(known) < 2 or "name" in fields,
        message=attempt and _message(request, day, attempt, days_running * (day == today)),
        others=[(each, attempts.get(each)) for each in recent if FIRST_DAY <= each != day],
    )


async def play(request: Request) -> Response:
    """Deals a day's deal. Unless `again` is sent, a person who has begun it goes back to it."""
    fields = await read_form(request, "name")
    if not (today := _players_date(fields)):
        raise HTTPException(
            400, "The date on this device seems to be wrong. Put it right, and reload the page."
        )
    day = _day(fields, today)
    async with lock(device_of(request).id):
        person = _who(request, fields, await reads_store(people_here)(request))
        table_id = await table_for(request, person, day, today, again="again" in fields)
    response = redirect(request, f"/t/{table_id}")
    remember_name(request, response, person.name)
    return response


@reads_store
def marks(request: Request) -> Response:
    """Leads from a table to its day's page, for whoever played there."""
    store, setup = services(request).store, find_game(request).setup
    if not setup.daily:
        raise HTTPException(404, "That game was not a daily deal, so it has no marks.")
    players = (each.name for each in people_here(request) if store.listing(setup.id, each.id))
    query = {"day": setup.daily, "name": next(players, "")}
    return redirect(request, f"/daily?{urlencode(query)}" + "&unmarked=true" * setup.unmarked)


def _who(request: Request, fields: Fields, known: list[Person]) -> Person:
    return person_called(known, fields["name"]) if "name" in fields else playing_now(request, known)


def _players_date(fields: Fields) -> date | None:
    """Returns the date that the page sent, if it is that date somewhere on Earth."""
    now = datetime.now(UTC)
    earliest, latest = (now - timedelta(hours=12)).date(), (now + timedelta(hours=14)).date()
    with suppress(ValueError):
        if earliest <= (sent := date.fromisoformat(fields.get("today", ""))) <= latest:
            return sent
    return None


def _day(fields: Fields, today: date) -> date:
    try:
        day = date.fromisoformat(fields.get("day") or str(today))
    except ValueError:
        raise HTTPException(400, f"{quoted(fields['day'])} is not a date.") from None
    if day > today:
        raise HTTPException(403, f"The deal for {_in_full(day)} cannot be played until that day.")
    if day < FIRST_DAY:
        raise HTTPException(404, f"The first daily deal was on {_in_full(FIRST_DAY)}.")
    return day


def _message(request: Request, day: date, attempt: Attempt, days_running: int) -> str | None:
    """Returns the lines to paste into a chat. They name no card, and no points."""
    if not attempt.choices or attempt.resigned:
        return None
    throw, *pegging = (_SQUARES[choice.grade] for choice in attempt.choices)
    start = link_start(request)
    lines = [
        f"Fifteen Two, the deal for {_in_full(day)}",
        f"Throw {throw}" + f"  Pegging {''.join(pegging)}" * bool(pegging),
        f"{attempt.good_choices} of {plural(len(attempt.choices), 'choice')} right",
        days_running > 1 and f"{days_running} days running",
        start.reaches_others and f"{start.url}/daily?day={day}",
    ]
    return "\n".join(line for line in lines if isinstance(line, str))


def _in_full(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


routes = [
    Route("/daily", page),
    Route("/daily", play, methods=["POST"]),
    Route("/games/{game}/marks", marks),
]
