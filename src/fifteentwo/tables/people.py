"""People. A person has a name, their own games, and any number of devices, but no account."""

from collections.abc import Sequence
from typing import NamedTuple

from fifteentwo.record import check_name
from fifteentwo.record.names import name_key
from fifteentwo.tables.bot_names import shown_names
from fifteentwo.tables.identity import new_secret
from fifteentwo.tables.table import Seat

NAME_ALONE = "You"
NAME_IN_COMPANY = "Host"
"""What someone who gives no name is called: against bots, and among people."""


class Person(NamedTuple):
    id: str
    name: str
    """Empty until they give one."""


def namesake(known: Sequence[Person], name: str) -> Person | None:
    """Returns the newest of these people who has the name, in any letter case."""
    return next((each for each in reversed(known) if name_key(each.name) == name_key(name)), None)


def seat_beside(host: Person, known: list[Person], name: str, seat: int) -> tuple[Seat, Person]:
    """Returns a seat to pass and play, and its person. With no name, it is the host's."""
    guest = person_called([each for each in known if each.name], name) if name else host
    return Seat(name=name or f"Player {seat + 1}", person=guest.id, beside_host=True), guest


def person_called(known: Sequence[Person], name: str) -> Person:
    """Returns who is meant by a name on a device that knows these people, the oldest first.

    No name means the first of them. A new name goes to one who has none, or else to a new person.
    """
    if not name.strip():
        return known[0] if known else Person(new_secret(), "")
    name = check_name(name)
    found = namesake(known, name) or namesake(known, "")
    return Person(found.id if found else new_secret(), name)


def opponent_name(person: Person, level: str) -> str:
    """Returns what the page calls a bot of this level, in a game for two against the person."""
    return shown_names([person.name, ""], [None, level])[1]
