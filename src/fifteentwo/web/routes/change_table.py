"""The host's form for changing a table between games."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fifteentwo.engine.errors import CribbageError, sentence
from fifteentwo.engine.rules import spell
from fifteentwo.storage.people import save_person
from fifteentwo.tables import changes
from fifteentwo.tables.changes import Outcome, outcome_of
from fifteentwo.tables.people import Person, seat_beside
from fifteentwo.tables.table import Plan, Seat, Table
from fifteentwo.tables.visitor import Visitor
from fifteentwo.web.forms import (
    Fields,
    name_beside,
    read_form,
    read_match,
    read_rules,
    whole_number,
)
from fifteentwo.web.people import device_of, ids_here, people_here
from fifteentwo.web.responses import redirect, render
from fifteentwo.web.rules_form import form_context
from fifteentwo.web.services import reads_store, services

_KEPT = "player"
"""A seat's field is this and a player's number, or else as in the form for a new table."""


class _NotAgreedError(CribbageError):
    """A change would lose something that the form did not warn of."""


async def form(request: Request) -> Response:
    """Shows the next game as it stands or, for the page's script, as the query would have it."""
    table, _ = await _hosted_table(request)
    fields = request.query_params if "preset" in request.query_params else _fields_of(table)
    return _page(request, table, fields, await _named_people(request))


async def change(request: Request) -> Response:
    fields, (table, host) = await read_form(request, "agreed"), await _hosted_table(request)
    known = await _named_people(request)
    try:
        plan, beside = _read_plan(fields, table, known)

        def update(table: Table) -> Table:
            _require_host(table, host)
            # The form sends the warning that it showed, which may be late or out of date.
            warning = outcome_of(table, plan).warning
            if warning and fields.get("agreed", warning) != warning:
                raise _NotAgreedError(warning)
            return changes.change(table, plan)

        writes = [save_person(person, device_of(request)) for person in beside]
        await services(request).rooms.change(table.id, update, *writes)
    except _NotAgreedError:
        return _page(request, table, fields, known, unasked=True)
    except CribbageError as error:
        return _page(request, table, fields, known, problem=sentence(error))
    return redirect(request, f"/t/{table.id}")


@reads_store
def _hosted_table(request: Request) -> tuple[Table, Visitor]:
    table = services(request).store.load(request.path_params["table"])
    visitor = Visitor(ids_here(request))
    if not table or not visitor.seats(table):
        raise HTTPException(404, "You have no seat at that table.")
    _require_host(table, visitor)
    return table, visitor


@reads_store
def _named_people(request: Request) -> list[Person]:
    return [person for person in people_here(request) if person.name]


def _require_host(table: Table, visitor: Visitor) -> None:
    if not visitor.is_host(table):
        raise HTTPException(403, f"Only the host, {table.host_name}, can change this table.")


def _page(
    request: Request,
    table: Table,
    fields: Fields,
    known: list[Person],
    *,
    problem: str | None = None,
    unasked: bool = False,
) -> Response:
    seated = {f"{_KEPT}{s.player}": s.name for s in table.seats if s.name and not s.bot}
    try:
        outcome = outcome_of(table, _read_plan(fields, table, known)[0])
    except CribbageError as error:
        outcome = Outcome([], [f"This cannot be saved yet. {sentence(error)}"])
    return render(
        request,
        "home/change-table.html",
        400 if problem else 200,
        table=table.id,
        seated=seated,
        known=[each.name for each in known if all(s.person != each.id for s in table.seats)],
        outcome=outcome,
        unasked=unasked,
        under_way=table.log.under_way,
        problem=problem,
        **form_context(request, fields),
    )


def _fields_of(table: Table) -> Fields:
    """Returns the form's fields for the next game as it stands."""
    plan = table.plan or Plan(table.setup.rules, table.match, tuple(s.player for s in table.seats))
    fields = {"preset": str(plan.rules)}
    fields |= {name: spell(getattr(plan.match, name)) for name in plan.match.__struct_fields__}
    staying = {
        s.player: s.bot or (f"{_KEPT}{s.player}" if s.name else "friend") for s in table.seats
    }
    for number, seat in enumerate(plan.seats):
        if isinstance(seat, int):
            fields[f"seat{number}"] = staying[seat]
        else:
            fields[f"seat{number}"] = seat.bot or ("here" if seat.person else "friend")
            fields[f"name{number}"] = seat.name if seat.person else ""
    return fields


def _read_plan(fields: Fields, table: Table, known: list[Person]) -> tuple[Plan, list[Person]]:
    """Returns the plan, and the people that it seats beside the host."""
    rules, beside = read_rules(fields), []
    seats: list[int | Seat] = []
    chosen = [fields.get(f"seat{number}", "friend") for number in range(rules.players)]
    # A bot of the same level, or an open seat, is the same player, so the match goes on.
    spare = [s for s in table.seats if (s.bot or not s.name) and f"{_KEPT}{s.player}" not in chosen]
    for number, who in enumerate(chosen):
        if who.startswith(_KEPT):
            seats.append(whole_number("a player's number", who.removeprefix(_KEPT)))
        elif same := next((seat for seat in spare if (seat.bot or "friend") == who), None):
            spare.remove(same)
            seats.append(same.player)
        elif (name := name_beside(fields, number)) is not None:
            host = Person(table.seats[table.host_seat].person or "", "")
            seat, guest = seat_beside(host, known, name, number)
            seats.append(seat)
            beside += [guest] if name else []
        else:
            seats.append(Seat(bot=None if who == "friend" else who))
    return Plan(rules, read_match(fields), tuple(seats)), beside


routes = [
    Route("/t/{table}/change", form),
    Route("/t/{table}/change", change, methods=["POST"]),
]
