"""Who uses the browser that sent a request. Most of these functions read the store."""

from collections.abc import Sequence

from starlette.requests import HTTPConnection, Request

from fifteentwo.storage.people import Device, people_on, users_of
from fifteentwo.tables.people import Person, namesake, person_called
from fifteentwo.web.forms import Fields
from fifteentwo.web.preferences import with_preferences
from fifteentwo.web.runtime import client_of
from fifteentwo.web.services import services

DEVICE_NAMES = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android phone or tablet",
    "Windows": "Windows computer",
    # An iPad's browser usually says that it is a Mac.
    "Mac": "iPad or Mac",
    "Linux": "Linux computer",
}
"""By a word in the browser's User-Agent."""


def device_of(connection: HTTPConnection) -> Device:
    agent = connection.headers.get("user-agent", "")
    kind = next((kind for kind in DEVICE_NAMES if kind in agent), "")
    return Device(client_of(connection).devices[0], kind)


def people_here(connection: HTTPConnection) -> list[Person]:
    """Returns the people who use this browser, the oldest first."""
    return users_of(services(connection).store, client_of(connection).devices[0])


def playing_now(request: Request, known: Sequence[Person]) -> Person:
    """Returns which of this browser's people last made a table here, or else the first."""
    name = with_preferences(request, {}).get("name")
    return (namesake(known, name) if name else None) or person_called(known, "")


def person_asked_for(request: Request) -> Person:
    """Returns the person that the query names, or else the one who last made a table here."""
    people, asked = people_here(request), request.query_params.get("person")
    return next((person for person in people if person.id == asked), playing_now(request, people))


def with_present_name(request: Request, sent: Fields, known: Sequence[Person]) -> dict[str, str]:
    """As `with_preferences`, but a remembered name that nobody here has any more is replaced.

    Otherwise someone who has been renamed at a table would start again as a new person.
    """
    fields = with_preferences(request, sent)
    if known and "name" not in sent and fields.get("name"):
        fields["name"] = playing_now(request, known).name
    return fields


def ids_here(connection: HTTPConnection) -> tuple[str, ...]:
    """Returns whose games the browser may open: its people's, and perhaps the terminal's."""
    people = people_on(services(connection).store, *client_of(connection).devices)
    return tuple(person.id for person in people)


def ids_of(request: Request, person: Person) -> tuple[str, ...]:
    """Returns whose games count as a person's: the terminal's go to the browser's first person."""
    people = people_here(request)
    terminal = set(ids_here(request)) - {each.id for each in people}
    first = not people or person.id == people[0].id
    return (person.id, *(terminal if first else ()))
