"""Taking back a move: who may ask, whose consent it needs, and what is undone."""

from collections.abc import Sequence

from msgspec.structs import replace

from fifteentwo.engine.actions import Claim, Deal, Discard, Muggins, Play
from fifteentwo.engine.state import Phase
from fifteentwo.tables.errors import TableError
from fifteentwo.tables.moves import make_automatic_moves
from fifteentwo.tables.table import PendingTakeBack, Table


def last_mover(table: Table, seats: Sequence[int]) -> int | None:
    """Returns which of these seats moved last, if that move can still be taken back."""
    game = table.game
    counting = game.phase is Phase.CLAIM or game.phase is Phase.MUGGINS
    in_show = counting and game.reckoning and game.reckoning.truth.kind != "card"
    # A show cannot be unseen, nor can the secret that is revealed once the game is over.
    if table.log.over or in_show:
        return None
    # A challenge and a daily deal are marked on the choices as they were first made.
    if table.setup.origin:
        return None
    for by, action in zip(reversed(table.log.chosen_by), reversed(table.log.actions), strict=True):
        if by in seats or isinstance(action, Deal):
            return by
    return None


def describe(table: Table, seat: int) -> str:
    """Returns what taking back the seat's last move would undo. It names no hidden card."""
    log = table.log
    index = max(index for index, by in enumerate(log.chosen_by) if by == seat)
    match log.actions[index]:
        case Play(_, card):
            what = f"the {card.name}"
        case Discard():
            what = "the throw to the crib"
        case Claim(_, points):
            what = f"the claim of {points}"
        case Muggins():
            what = "the answer to the last claim"
        case _:
            what = "the cut"
    since = sum(by is not None for by in log.chosen_by[index + 1 :])
    moves = "the move" if since == 1 else f"the {since} moves"
    return f"{what}, and {moves} made since" if since else what


def ask(table: Table, seat: int, beside: Sequence[int] = ()) -> Table:
    """Takes back the seat's last move, once all who are not `beside` it on its device agree."""
    if last_mover(table, [seat]) is None:
        raise TableError("there is no move to take back")
    if table.take_back and table.take_back.seat == seat:
        return table
    others = tuple(n for n in table.human_seats if table.seats[n].person and n not in beside)
    return _wait_or_undo(table, PendingTakeBack(seat, others), agreed=[seat])


def answer(table: Table, seats: tuple[int, ...], agree: bool, seen: str | None = None) -> Table:
    """Answers for the seats of one device. Whoever asked may withdraw the request by refusing.

    `seen` is the `request_key` of the request that they were shown.
    """
    if (pending := table.take_back) is None:
        return table
    if seen not in (None, request_key(table, pending.seat)):
        raise TableError("the move to take back has changed. Look at it, and answer again")
    if agree:
        return _wait_or_undo(table, pending, agreed=seats)
    table = replace(table, take_back=None)
    if pending.seat in seats:
        return table.with_notice("{} no longer {asks|ask} to take a move back.", pending.seat)
    return table.with_notice("{} {lets|let} the move stand.", seats[0])


def request_key(table: Table, seat: int) -> str:
    """Tells this request of the seat's from any other."""
    return f"{table.setup.id}:{seat}:{table.log.move_numbers[seat]}"


def without_seat(table: Table, seat: int) -> Table:
    """Drops the request of a player who has gone, and stops any other from waiting for them."""
    if table.take_back and table.take_back.seat == seat:
        return replace(table, take_back=None)
    return answer(table, (seat,), agree=True)


def _wait_or_undo(table: Table, pending: PendingTakeBack, agreed: Sequence[int]) -> Table:
    if waiting := tuple(each for each in pending.waiting if each not in agreed):
        return replace(table, take_back=PendingTakeBack(pending.seat, waiting))
    table = replace(table, take_back=None)
    if last_mover(table, [pending.seat]) is None:
        return table.with_notice("The hands have been shown, so nothing is taken back.")
    table = table.with_notice("{} took back {}.", pending.seat, describe(table, pending.seat))
    return make_automatic_moves(replace(table, log=table.log.undo(pending.seat)))
