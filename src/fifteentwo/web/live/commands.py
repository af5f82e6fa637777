"""Carrying out each request from a page, and replying to those that ask for something."""

from itertools import product
from typing import Literal

from msgspec.structs import replace

from fifteentwo.engine.cards import codes
from fifteentwo.engine.errors import quoted
from fifteentwo.engine.text.card_parser import parse_cards
from fifteentwo.engine.text.speech import speak
from fifteentwo.protocol import requests
from fifteentwo.protocol.messages import Combination, ComboReply, HintReply, LinkReply
from fifteentwo.record import check_name
from fifteentwo.storage.database import Write
from fifteentwo.storage.people import save_person, users_of
from fifteentwo.tables.errors import TableError
from fifteentwo.tables.hints_and_counting import combos_of, view_for_hint
from fifteentwo.tables.identity import new_secret, secret_from
from fifteentwo.tables.people import Person, namesake, person_called
from fifteentwo.tables.permissions import require_seats
from fifteentwo.tables.repeats import apply_once
from fifteentwo.web import jobs
from fifteentwo.web.live.connection import Connection
from fifteentwo.web.live.names import rename_at_tables
from fifteentwo.web.live.rooms import Room
from fifteentwo.web.runtime import JobKind


async def handle(request: requests.PageRequest, connection: Connection, room: Room) -> None:
    match request:
        case requests.Hint():
            connection.send(await _hint(connection, room))
        case requests.Link():
            connection.send(await _link(request, connection, room))
        case requests.Reissue():
            connection.send(await _reissue(request, connection, room))
        case requests.Join() | requests.TakeSeat():
            await _sit_down(request, connection, room)
        case requests.Rename():
            await _rename(request, connection, room)
        case requests.Combo(cards):
            connection.send(_combo(cards, connection, room))
        case requests.Look(seat):
            connection.visitor = connection.visitor.uncover(room.table, seat)
            room.send_state([connection], since=room.table)
        case requests.Visible(visible):
            connection.visible = visible
            room.report_change()
        case _:
            await _apply(request, connection, room)


async def _apply(
    request: requests.Request, connection: Connection, room: Room, *also: Write
) -> None:
    request_id = connection.request_id
    await room.change(lambda t: apply_once(t, connection.visitor, request, request_id), *also)


async def _sit_down(
    request: requests.Join | requests.TakeSeat, connection: Connection, room: Room
) -> None:
    """Seats whoever has the name on this device, who may be a new person."""
    visitor, had_seat = connection.visitor, bool(connection.visitor.seats(room.table))
    offered = [room.table.seats[seat].name for seat in visitor.offered_seats(room.table)]
    name = request.name if isinstance(request, requests.Join) else "".join(offered[:1])
    known = await room.runtime.run(JobKind.READ, users_of, room.store, connection.device.id)
    person = person_called(known, name)
    # Another tab may have taken a seat since this one opened.
    people = dict.fromkeys([person.id, *(each.id for each in known), *visitor.people])
    connection.visitor = replace(visitor, people=tuple(people))
    await _apply(request, connection, room, save_person(person, connection.device))
    if not had_seat:
        room.send_state([connection])


async def _rename(request: requests.Rename, connection: Connection, room: Room) -> None:
    """Renames the seat's person too, unless the seat is a nameless guest's."""
    known = await room.runtime.run(JobKind.READ, users_of, room.store, connection.device.id)
    seats, name = room.table.seats[request.seat : request.seat + 1], check_name(request.name)
    for seat, person in product(seats, known):
        if person.id == seat.person and (person.name == seat.name or not seat.beside_host):
            if namesake([each for each in known if each != person], name):
                raise TableError(f"someone else on this device is called {quoted(name)}")
            named = Person(person.id, name)
            await _apply(request, connection, room, save_person(named, connection.device))
            await rename_at_tables(room.rooms, named, person.name)
            return
    await _apply(request, connection, room)


def _combo(cards: list[str], connection: Connection, room: Room) -> ComboReply:
    combos, part_of = combos_of(room.table, connection.visitor, set(parse_cards(" ".join(cards))))
    found = [Combination(kind, codes(scoring), points) for kind, scoring, points in combos]
    return ComboReply(found, speak(combos), part_of)


async def _hint(connection: Connection, room: Room) -> HintReply:
    table = room.table
    view = view_for_hint(table, connection.visitor)
    hint = await room.runtime.run(JobKind.HINT, jobs.hint, view, table.setup.scoring)
    move = requests.Move.of(hint.move, str(table.setup.id), table.log.move_numbers[view.seat])
    return HintReply(move.number, hint.text, move.cards, move.claim, move.call)


async def _link(request: requests.Link, connection: Connection, room: Room) -> LinkReply:
    require_seats(room.table, connection.visitor)
    if request.replace:
        await _apply(requests.ReplacePass(request.to, new_secret()), connection, room)
    secret = room.table.invite_pass if request.to == "invite" else room.table.watch_pass
    return await _link_reply(request.to, None, secret, connection, room)


async def _reissue(request: requests.Reissue, connection: Connection, room: Room) -> LinkReply:
    require_seats(room.table, connection.visitor)
    if not connection.link_origin:
        raise TableError("no other device can reach this table; start it with --lan")
    # The store keeps only the pass's hash, and a repeat must be answered with the same link.
    seat, secret = request.seat, secret_from(connection.request_id or new_secret())
    await _apply(requests.ReissueSeat(seat, request.shown, secret=secret), connection, room)
    return await _link_reply("seat", room.table.seats[seat].name, secret, connection, room)


async def _link_reply(
    to: Literal["invite", "watch", "seat"],
    name: str | None,
    secret: str,
    connection: Connection,
    room: Room,
) -> LinkReply:
    url = connection.link_origin and f"{connection.link_origin}/t/{room.table.id}#{secret}"
    qr = url and await room.runtime.run(JobKind.HINT, jobs.qr_code, url)
    return LinkReply(to, name, url, qr)
