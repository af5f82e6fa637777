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
    for seat in awaited:
        person = table.seats[seat].person
        if seat in looking or not person or not table.is_between_devices:
            continue
        players = Players(table.setup.rules, table.shown_names, seat)
        if log.over:
            turn, title = "rematch", "Another game?"
            body = say("{} would like to play again.", players.seats(*table.wants_rematch))
        else:
            others = (other for other in table.human_seats if other != seat)
            turn, title = str(log.move_numbers[seat]), f"Your turn, {table.seats[seat].name}"
            body = say("Cribbage with {}.", players.seats(*others))
        yield TurnNotice(table.id, person, f"{table.setup.id}:{turn}", title, body)
