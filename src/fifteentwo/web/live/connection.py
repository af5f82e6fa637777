"""One socket at a table: who is behind it, and the messages waiting to be sent to it."""

import asyncio
from dataclasses import dataclass, field

from msgspec.json import encode

from fifteentwo.engine.errors import CribbageError, sentence
from fifteentwo.protocol.messages import Refusal, RefusalCode, ServerMessage
from fifteentwo.storage.errors import StoreError
from fifteentwo.storage.people import Device
from fifteentwo.tables.errors import ConflictError
from fifteentwo.tables.visitor import Visitor
from fifteentwo.web import limits


class StrangerError(CribbageError):
    """No seat, and no pass that is good for this table."""

    def __init__(self) -> None:
        super().__init__("this device has no seat here, or the link has been used or replaced")


_CODES = {
    StrangerError: RefusalCode.STRANGER,
    ConflictError: RefusalCode.STALE,
    StoreError: RefusalCode.STORAGE,
    limits.LimitError: RefusalCode.LIMIT,
}


@dataclass(eq=False)
class Connection:
    visitor: Visitor
    device: Device
    link_origin: str | None
    """The address for links that this visitor sends to others, if one can work."""
    outbox: asyncio.Queue[str | None] = field(default_factory=asyncio.Queue)
    """None closes the socket."""
    closed: bool = False
    visible: bool = True
    """Whether its page is on the screen."""
    request_id: str | None = None
    """The id of the request that is being carried out."""

    def send(self, message: ServerMessage) -> None:
        """Queues a message and never waits, so that a slow device delays nobody."""
        if self.outbox.qsize() >= limits.UNSENT_MESSAGES:
            self.close()
        if not self.closed:
            self.outbox.put_nowait(encode(message).decode())

    def refuse(self, error: CribbageError, request_id: str | None = None) -> None:
        codes = (code for kind, code in _CODES.items() if isinstance(error, kind))
        self.send(Refusal(next(codes, RefusalCode.REFUSED), sentence(error), request_id))
        if isinstance(error, StrangerError):
            self.close()

    def close(self) -> None:
        if not self.closed:
            self.closed = True
            self.outbox.put_nowait(None)
