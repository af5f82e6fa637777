"""The web application, with what the browser's worker calls in place of a network."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from starlette.types import Message

from fifteentwo.offline import routes
from fifteentwo.offline.runtime import Flush, OfflineRuntime
from fifteentwo.offline.templates import offline_templates
from fifteentwo.storage.games import Store
from fifteentwo.tables.identity import TERMINAL
from fifteentwo.web.app import create_app
from fifteentwo.web.responses import security_headers
from fifteentwo.web.runtime import CLIENT, Client

_PLAYER = Client((TERMINAL,), has_cookie=True, shared=False, link_origin=lambda: None)
"""The store has one device. It is the terminal's, so a saved copy also works on a computer."""
_HEADERS = security_headers(frame_ancestors="'self'")


class HttpResponse(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


class OfflineApp:
    def __init__(self, folder: str, root: str, flush: Flush, on_damage: Callable[[], None]) -> None:
        """`folder` holds the store, and `root` is the path that the pages are under."""
        # The journal is not needed after a crash: the browser stores each commit whole, or not.
        store = Store(Path(folder), journal="MEMORY")
        self._root, self._site_path = unquote(root), root.removesuffix("/app")
        self.runtime = OfflineRuntime(store, flush, on_damage)
        self._app = create_app(store, self.runtime, offline_templates(root))
        self._app.routes.extend(routes.routes)

    async def fetch(
        self, method: str, url: str, headers: Iterable[Sequence[str]], body: bytes
    ) -> HttpResponse:
        sent: list[Message] = []

        async def receive() -> Message:
            return {"type": "http.request", "body": body}

        async def send(message: Message) -> None:
            sent.append(message)

        await self._app(self._scope("http", url, headers) | {"method": method}, receive, send)
        start, *chunks = sent
        names_and_values = [(name.decode(), value.decode()) for name, value in start["headers"]]
        names_and_values += _HEADERS.items()
        return HttpResponse(start["status"], names_and_values, b"".join(c["body"] for c in chunks))

    def connect(self, url: str, deliver: Callable[[str], None]) -> "Socket":
        """Opens a socket. `deliver` is given each message for the page, and last of all ""."""
        inbox: asyncio.Queue[Message] = asyncio.Queue()
        inbox.put_nowait({"type": "websocket.connect"})

        async def send(message: Message) -> None:
            if message["type"] == "websocket.send":
                deliver(message["text"])

        task = asyncio.create_task(self._app(self._scope("websocket", url, ()), inbox.get, send))
        task.add_done_callback(lambda _: deliver(""))
        return Socket(inbox, task)

    def _scope(self, kind: str, url: str, headers: Iterable[Sequence[str]]) -> dict[str, object]:
        scheme, host, path, query, _ = urlsplit(url)
        return {
            "type": kind,
            "scheme": scheme,
            "root_path": self._root,
            "path": unquote(path),
            "query_string": query.encode(),
            "headers": [(k.encode(), v.encode()) for k, v in (("host", host), *headers)],
            CLIENT: _PLAYER._replace(site_url=f"{scheme}://{host}{self._site_path}"),
        }


class Socket(NamedTuple):
    """The page's end of a socket."""

    inbox: asyncio.Queue[Message]
    task: asyncio.Task[None]

    def send(self, text: str) -> None:
        self.inbox.put_nowait({"type": "websocket.receive", "text": text})

    def close(self) -> None:
        self.inbox.put_nowait({"type": "websocket.disconnect", "code": 1000})
