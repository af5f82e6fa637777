"""Who may make each request, and which part of the table's rules carries it out."""

from msgspec.structs import replace

from fifteentwo.engine import actions
from fifteentwo.engine.state import Phase
from fifteentwo.engine.text.card_parser import parse_card, parse_cards
from fifteentwo.protocol import requests
from fifteentwo.tables import chat, moves, rematch, seating, take_back
from fifteentwo.tables.errors import ConflictError, TableError
from fifteentwo.tables.table import Table
from fifteentwo.tables.visitor import Role, Visitor


def apply_request(table: Table, visitor: Visitor, request: requests.Request) -> Table:
    """Returns the table after the visitor's request, or raises with the reason for refusing it."""
    match request:
        case requests.TakeBack():
            return _take_back(table, require_seats(table, visitor), request)
        case requests.Numbered(seat=int(seat)) if seat in visitor.seats(table):
            return _as_mover(table, seat, request)
        case requests.Numbered():
            return _as_mover(table, require_shown_seat(table, visitor), request)
        case requests.Join() | requests.TakeSeat():
            return _as_newcomer(table, visitor, request)
        case requests.HostRequest():
            # Whoever has just made someone else the host may ask again.
            repeat = isinstance(request, requests.MakeHost) and request.seat == table.host_seat
            if not (visitor.is_host(table) or (repeat and visitor.seats(table))):
                raise TableError("only the host can do that")
            if table.setup.origin and isinstance(request, requests.SeatChange | requests.Allow):
                raise TableError(
                    "a challenge or a daily deal is played with its own seats, and without help"
                )
            if (changed := _as_host(table, request)) != table:
                _require_same_player(table, request)
            return changed
    return _as_player(table, visitor, request)


def require_seats(table: Table, visitor: Visitor) -> tuple[int, ...]:
    """Returns the visitor's seats, and refuses one who has none."""
    if not (seats := visitor.seats(table)):
        raise TableError("only a player at the table can do that")
    return seats


def require_shown_seat(table: Table, visitor: Visitor) -> int:
    """Returns the seat that the visitor moves for, and refuses one whose cards are covered."""
    require_seats(table, visitor)
    if (seat := visitor.shown_seat(table)) is None:
        raise TableError("lift the cover on your cards first")
    return seat


def _require_current(table: Table, seat: int, request: requests.Numbered) -> None:
    if (request.game, request.number) != (str(table.setup.id), table.log.move_numbers[seat]):
        raise ConflictError("the game has moved on since that was sent")


def _require_same_player(table: Table, request: requests.HostRequest) -> None:
    if isinstance(request, requests.SeatChange) and request.shown not in (
        None,
        table.shown_names[request.seat],
    ):
        raise TableError("that seat has just changed hands, so nothing was done to it")


def _take_back(table: Table, seats: tuple[int, ...], request: requests.TakeBack) -> Table:
    """On a shared device, this is the last move that any of its players made."""
    mover = take_back.last_mover(table, seats)
    seat = seats[0] if mover is None else mover
    _require_current(table, seat, request)
    return take_back.ask(table, seat, beside=seats)


def _as_mover(table: Table, seat: int, request: requests.Numbered) -> Table:
    _require_current(table, seat, request)
    match request:
        case requests.Resign():
            return moves.move(table, actions.Resign(seat))
        case requests.Move(depth=int(depth)):
            return moves.cut(table, seat, depth)
        case requests.Move(cards=[card], claim=int(points)):
            return moves.play_and_claim(table, actions.Play(seat, parse_card(card)), points)
        case requests.Move(claim=int(points)):
            return moves.move(table, actions.Claim(seat, points))
        case requests.Move(call=bool(call)):
            return moves.move(table, actions.Muggins(seat, call))
        case requests.Move(cards=list(chosen)):
            cards = parse_cards(" ".join(chosen))
            if table.game.phase is Phase.DISCARD or len(cards) != 1:
                return moves.move(table, actions.Discard(seat, cards))
            return moves.move(table, actions.Play(seat, cards[0]))
    raise TableError("a move needs cards, a claim, a call or a depth")


def _as_newcomer(
    table: Table, visitor: Visitor, request: requests.Join | requests.TakeSeat
) -> Table:
    if not visitor.has_cookie:
        raise TableError("a seat is kept in a cookie; allow cookies for this site, and reload")
    offered = visitor.offered_seats(table) if isinstance(request, requests.TakeSeat) else ()
    if visitor.seats(table):
        if offered:
            raise TableError("this device already has a seat at the table")
        return table
    if isinstance(request, requests.Join):
        if visitor.role(table) is not Role.INVITED:
            raise TableError("joining takes an invite")
        return seating.join(table, visitor.people, request.name, request.seat)
    if not offered:
        raise TableError("that link has been used or replaced; ask for a new one")
    return seating.take_seats(table, visitor.people[0], offered)


def _as_host(table: Table, request: requests.HostRequest) -> Table:
    match request:
        case requests.Allow(seat, hints, excused):
            return seating.allow(table, seat, hints=hints, excused=excused)
        case requests.SeatBot(seat, level=level):
            return seating.seat_bot(table, seat, level)
        case requests.OpenSeat(seat):
            return seating.open_seat(table, seat)
        case requests.MakeHost(seat):
            return seating.make_host(table, seat)
        case requests.ReissueSeat(seat, secret=secret):
            return seating.reissue(table, seat, secret)
        case requests.ReplacePass("invite", secret):
            return replace(table, invite_pass=secret)
        case requests.ReplacePass("watch", secret):
            return replace(table, watch_pass=secret)
    return table


def _as_player(table: Table, visitor: Visitor, request: requests.Request) -> Table:
    seats = require_seats(table, visitor)
    match request:
        case requests.Nonce(game, nonce) if game == str(table.setup.id):
            return moves.give_nonce(table, seats[0], nonce)
        case requests.Consent(agree, key):
            return take_back.answer(table, (visitor.acting_seat(table), *seats), agree, key)
        case requests.Rematch(read=read):
            return rematch.ask(table, seats, read)
        case requests.Chat(text, None):
            return chat.say(table, visitor.acting_seat(table), text)
        case requests.Chat(seat=seat) | requests.Rename(seat) | requests.Leave(seat) if (
            seat not in seats
        ):
            raise TableError("that is not your seat")
        case requests.Chat(text, int(seat)):
            return chat.say(table, seat, text)
        case requests.Rename(seat, name):
            return seating.rename(table, seat, name)
        case requests.Leave(seat):
            return seating.leave(table, seat)
        case requests.LeaveGuide():
            return replace(table, guided=False)
        case requests.Prefer(forced, by_hand):
            for seat in seats:
                table = moves.change_seat(table, seat, play_forced=forced, cut_by_hand=by_hand)
    return table
