"""Changing a table's rules, match and seats between games, and telling everyone what changed."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from fifteentwo.engine.text import rulebook
from fifteentwo.engine.text.sentences import listed
from fifteentwo.tables.creation import follow_plan
from fifteentwo.tables.errors import TableError
from fifteentwo.tables.seating import name_for_company
from fifteentwo.tables.table import Plan, Seat, Table


class Outcome(NamedTuple):
    """What a change would do, in sentences for the host."""

    losses: list[str]
    """Who loses a seat, and a match that is set aside."""
    notes: list[str]

    @property
    def warning(self) -> str:
        return " ".join(self.losses)


def change(table: Table, plan: Plan) -> Table:
    """Changes the next game. The last one stays on the table until everyone asks to go on."""
    if any(isinstance(seat, Seat) and not seat.bot for seat in plan.seats):
        table = name_for_company(table)
    before, after = _next_games(table, plan)
    if not (differences := _in_full(before, after)):
        return table
    # Whoever has asked for the next game did so before they knew of this.
    table = replace(table, plan=plan, wants_rematch=()) if table.log.over else after
    notice = "{} changed the next game. {}"
    return table.with_notice(notice, table.host_seat, " ".join(differences), is_change=True)


def outcome_of(table: Table, plan: Plan) -> Outcome:
    """Returns what `change` would do, or raises what it would raise."""
    before, after = _next_games(table, plan)
    if not _in_full(before, after):
        return Outcome([], ["Nothing is different yet."])
    losses = [
        f"{seat.name} will no longer have a seat, but their past games are kept."
        for seat in table.seats
        if seat.name and not seat.bot and seat.player not in plan.seats
    ]
    if _sets_match_aside(before, after):
        losses.append("The match that is under way will be set aside, with no winner.")
    told = ["Everyone at the table is told."] if table.is_between_devices else []
    return Outcome(losses, [*_differences(before, after), *told])


def planned(table: Table) -> list[str]:
    """Returns a sentence for each way in which the host has made the next game differ."""
    return _in_full(table, follow_plan(table, table.plan)) if table.plan else []


def _next_games(table: Table, plan: Plan) -> tuple[Table, Table]:
    """Returns the table as it would be without this plan, and with it."""
    if table.log.under_way:
        raise TableError("finish this game first: a table is changed between games")
    if table.host not in plan.seats:
        raise TableError("the host needs a seat. To go, make someone else the host first")
    return follow_plan(table, table.plan) if table.plan else table, follow_plan(table, plan)


def _in_full(before: Table, after: Table) -> list[str]:
    aside = ["The match that was under way is set aside."]
    return [*_differences(before, after), *(aside if _sets_match_aside(before, after) else [])]


def _differences(before: Table, after: Table) -> Iterator[str]:
    old, new = ([(seat.name, seat.person) for seat in each.seats] for each in (before, after))
    if old != new:
        names = listed([name or "an open seat" for name in after.shown_names])
        yield f"The players for the next game are {names}."
    yield from rulebook.differences(before.setup.rules, after.setup.rules)
    if before.match != after.match:
        yield after.match.describe()


def _sets_match_aside(before: Table, after: Table) -> bool:
    return before.match_goes_on and bool(before.results) and not after.results
