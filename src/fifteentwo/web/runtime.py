"""What the application needs from whatever runs it."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple, ParamSpec, Protocol, TypeVar

from starlette.requests import HTTPConnection

from fifteentwo.storage.database import Write

P = ParamSpec("P")
T = TypeVar("T")
CLIENT = "fifteentwo.client"


class JobKind(Enum):
    """Lets a runtime keep one kind of slow job from delaying another."""

    READ = auto()
    """Reads the store, so it must run in this process. Any other kind may run in another."""
    BOT = auto()
    HINT = auto()
    ANALYSIS = auto()


class Runtime(Protocol):
    async def run(
        self, kind: JobKind, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Returns the result of a slow job. A hint or an analysis may raise `LimitError`."""

    async def commit(self, write: Write) -> None:
        """Returns once the write is safely stored, or raises if it is not."""


class Client(NamedTuple):
    """Who sent a request. Whatever runs the application puts this in the scope, under `CLIENT`."""

    devices: tuple[str, ...]
    """Whose people the browser may act for: its own device's first, and perhaps the terminal's."""
    has_cookie: bool
    shared: bool
    """Whether other devices can reach the application."""
    link_origin: Callable[[], str | None]
    """Returns the address for links that this browser sends to others, if one can work."""
    site_url: str | None = None
    """The offline site that links to challenges and daily deals point to, with no last slash."""


def client_of(connection: HTTPConnection) -> Client:
    client: Client = connection.scope[CLIENT]
    return client
