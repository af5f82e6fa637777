"""Who sits where: joining, leaving, renaming, bots in seats, the host, and the help allowed."""

from collections.abc import Sequence

from msgspec.structs import replace

from fifteentwo.bots.levels import read_level
from fifteentwo.engine.errors import quoted
from fifteentwo.engine.text.sentences import listed
from fifteentwo.record import check_name
from fifteentwo.record.names import name_key
from fifteentwo.tables import take_back
from fifteentwo.tables.errors import TableError
from fifteentwo.tables.identity import fingerprint
from fifteentwo.tables.match import Standing
from fifteentwo.tables.moves import change_seat
from fifteentwo.tables.people import NAME_ALONE, NAME_IN_COMPANY, Person
from fifteentwo.tables.table import Seat, Table


def join(table: Table, people: Sequence[str], name: str, seat: int | None = None) -> Table:
    """Seats the first of a device's people: in the first open seat, unless they chose one."""
    name = check_name(name)
    free = table.seats_to_join
    if not free and table.seat_will_open:
        raise TableError("your seat opens when the others have asked for the next game")
    if not free:
        raise TableError("every seat is taken. Ask the host to open one for you")
    # Whoever has seen one hand of this game must not be shown another.
    if not table.log.over and (held := [n for n, who in table.setup.vacated if who in people]):
        if (seat := held[0]) not in free:
            raise TableError("you had another seat in this game. You can join when it is over")
    elif seat is None:
        seat = free[0]
    elif seat not in free:
        raise TableError("that seat has been taken")
    _check_is_free(table, seat, name)
    # The host may have allowed the seat some help while it was open.
    newcomer = replace(table.seats[seat], name=name, person=people[0], tally=Standing())
    return _replace_player(table, seat, newcomer).with_notice("{} joined.", seat)


def leave(table: Table, seat: int) -> Table:
    """Opens the seat of someone who is going. If they were the host, the next person is."""
    if not table.is_host(seat):
        return _replace_player(table.with_notice("{} left the table.", seat), seat, Seat())
    if not (others := [n for n in table.human_seats if table.seats[n].person and n != seat]):
        raise TableError("nobody else is at this table. To be rid of it, put it away on Home")
    return leave(make_host(table, others[0]), seat)


def open_seat(table: Table, seat: int) -> Table:
    """Takes a seat from its person or bot, for whoever has the invite."""
    if not _other_than_hosts(table, seat).name:
        return table
    table = name_for_company(table)
    table = table.with_notice("{} opened {}'s seat for someone new.", table.host_seat, seat)
    return _replace_player(table, seat, Seat())


def seat_bot(table: Table, seat: int, level: str) -> Table:
    level, old = read_level(level), table.shown_names[_seat_number(table, seat)]
    if _other_than_hosts(table, seat).bot == level:
        return table
    table = _replace_player(
        table, seat, Seat(name=bot_name(level, _others(table, seat)), bot=level)
    )
    whose = f"{old}'s seat" if old else "a seat"
    return table.with_notice("{} gave {} to {}, a bot.", table.host_seat, whose, seat)


def bot_name(level: str, seats: Sequence[Seat]) -> str:
    """Returns the name that a bot has in records, which nobody in `seats` has."""
    taken = {seat.name.casefold() for seat in seats}
    names = (level.title(), *(f"{level.title()} {number}" for number in (2, 3, 4)))
    return next(name for name in names if name.casefold() not in taken)


def rename(table: Table, seat: int, name: str) -> Table:
    if (name := check_name(name)) == table.seats[seat].name:
        return table
    _check_is_free(table, seat, name)
    table = table.with_notice("{} {is|are} now called {}.", seat, name)
    return _name_the_game(table.with_seat(seat, name=name))


def rename_person(table: Table, person: Person, old_name: str) -> Table:
    """Gives a person's new name to the seat that had their old one, or had none."""
    for number, seat in enumerate(table.seats):
        if seat.person == person.id and seat.name in (old_name, NAME_ALONE, NAME_IN_COMPANY):
            return rename(table, number, person.name)
    return table


def name_for_company(table: Table) -> Table:
    """Stops calling a nameless host "You", since someone else is about to read it."""
    if table.host_name != NAME_ALONE or NAME_IN_COMPANY in table.shown_names:
        return table
    return _name_the_game(table.with_seat(table.host_seat, name=NAME_IN_COMPANY))


def make_host(table: Table, seat: int) -> Table:
    if table.is_host(_seat_number(table, seat)):
        return table
    if not table.seats[seat].person or seat in table.own_bot_seats:
        raise TableError("only a person at the table can be its host")
    if table.seats[seat].beside_host:
        table = table.with_seat(table.host_seat, beside_host=True).with_seat(
            seat, beside_host=False
        )
    else:
        table = replace(table, seats=tuple(replace(s, beside_host=False) for s in table.seats))
    table = replace(table, host=table.seats[seat].player)
    if table.plan and table.host not in table.plan.seats:
        table = replace(table, plan=None).with_notice("The changes to the next game are dropped.")
    return table.with_notice("{} {is|are} now the host.", seat)


def reissue(table: Table, seat: int, secret: str) -> Table:
    """Takes a seat from the devices of someone who has lost them, for whoever has `secret`."""
    held = _other_than_hosts(table, seat)
    if seat not in table.human_seats or not held.name:
        raise TableError("that seat has no person in it. Open it, and send the invite")
    lost = held.person or held.lost_person
    table = table.with_seat(seat, person=None, lost_person=lost, transfer_pass=fingerprint(secret))
    return table.with_notice("{} made a new link to {}'s seat.", table.host_seat, seat)


def take_seats(table: Table, person: str, seats: tuple[int, ...]) -> Table:
    """Gives seats that were reissued to this person, and uses up their pass."""
    for seat in seats:
        taken = {"lost_person": None, "transfer_pass": None, "beside_host": False}
        table = table.with_seat(seat, person=person, **taken)
        table = table.with_notice("{} {is|are} back, on another device.", seat)
    return table.with_players(table.seats)


def allow(table: Table, seat: int, *, hints: bool | None, excused: bool | None) -> Table:
    """Sets whether a seat may have hints, and whether its points are counted for it."""
    if seat not in table.human_seats:
        raise TableError("nobody is in that seat who could use the help")
    held = table.seats[seat]
    hints = held.hints if hints is None else hints
    excused = held.excused if excused is None else excused
    if (hints, excused) == (held.hints, held.excused):
        return table
    if not excused and seat in table.setup.excused and not table.log.over:
        raise TableError("a seat that began the game with automatic counting keeps it to the end")
    helps = [what for what, on in (("hints", hints), ("automatic counting", excused)) if on]
    table = table.with_notice("{} now {has|have} {}.", seat, listed(helps) or "no hints")
    return change_seat(table, seat, hints=hints, excused=excused)


def _replace_player(table: Table, seat: int, new: Seat) -> Table:
    """Puts someone else in a seat. They take over its place in a match, but not its tally."""
    old = table.seats[seat]
    if old.name and table.log.under_way:
        vacated = (*table.setup.vacated, (seat, old.person or old.lost_person))
        table = table.with_setup(vacated=vacated)
    if seat in table.setup.excused and not (table.log.over or new.bot):
        new = replace(new, excused=True)  # The engine counts for this seat to the end of the game.
    new = replace(new, player=old.player, missed_game=table.log.over)
    seats = (*table.seats[:seat], new, *table.seats[seat + 1 :])
    asked = tuple(each for each in table.wants_rematch if each != seat)
    table = _name_the_game(replace(table.with_players(seats), wants_rematch=asked))
    return take_back.without_seat(change_seat(table, seat), seat)


def _name_the_game(table: Table) -> Table:
    """Copies the seats' names to the game. One that is over keeps those it was played under."""
    if table.log.over:
        return table
    return table.with_setup(
        names=tuple(each.name for each in table.seats), bots=tuple(each.bot for each in table.seats)
    )


def _check_is_free(table: Table, seat: int, name: str) -> None:
    for other in _others(table, seat):
        if name_key(other.name) == name_key(name):
            raise TableError(f"{quoted(other.name)} is taken at this table. Add an initial")


def _others(table: Table, seat: int) -> list[Seat]:
    return [*table.seats[:seat], *table.seats[seat + 1 :], *table.planned_seats]


def _other_than_hosts(table: Table, seat: int) -> Seat:
    if table.is_host(_seat_number(table, seat)):
        raise TableError("choose a seat other than the host's")
    return table.seats[seat]


def _seat_number(table: Table, seat: int) -> int:
    if seat not in range(len(table.seats)):
        raise TableError("this table has no such seat")
    return seat
