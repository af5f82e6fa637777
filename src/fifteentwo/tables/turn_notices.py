"""Whom a table is waiting for, in words for a notification. They never name a card."""

from collections.abc import Iterator, Set
from typing import NamedTuple

from fifteentwo.engine.text.sentences import Players, say
from fifteentwo.tables import rematch
from fifteentwo.tables.moves import waiting_for
from fifteentwo.tables.table import Table


class TurnNotice(NamedTuple):
    table_id: str
    person: str
    turn: str
    """The same for as long as the table waits for the same thing from them, and never again."""
    title: str
    body: str


def turn_notices(table: Table, looking: Set[int]) -> Iterator[TurnNotice]:
    """Yields one for each person who keeps others waiting, and whose seat is not `looking`."""
    log = table.log
    if log.over:
        awaited = rematch.awaited(table) if table.wants_rematch else ()
    else:
        awaited = waiting_for(table.game) if log.started and not log.stopped else ()
    # One person may have two seats, and is told once for both.
    for person, seat in {table.seats[seat].person: seat for seat in reversed(awaited)}.items():
        if seat in looking or not person or not table.is_between_devices:
            continue
        players = Players(table.setup.rules, table.shown_names, seat)
        if log.over:
            turn, title = "rematch", "Another game?"
            body = say("{} would like to play again.", players.seats(*table.wants_rematch))
        else:
            theirs = [n for n in table.human_seats if table.seats[n].person == person]
            others = (other for other in table.human_seats if other != seat)
            turn = str(sum(log.move_numbers[n] for n in theirs))
            title = f"Your turn, {table.seats[seat].name}"
            body = say("Cribbage with {}.", players.seats(*others))
        yield TurnNotice(table.id, person, f"{table.setup.id}:{turn}", title, body)
