"""Listening on a port, and running uvicorn until it is stopped."""

import errno
import gc
import socket
import sys
from types import FrameType

import uvicorn
from starlette.applications import Starlette

from fifteentwo.engine.errors import CribbageError, quoted
from fifteentwo.web.limits import SOCKETS

if sys.platform != "win32":
    import resource

DEFAULT_PORT = 1502
FRAME_BYTES = 65_536
"""Past this, a socket is closed without reading the message."""


def listen(host: str, port: int | None) -> socket.socket:
    """Returns a socket on `port` or, with none given, on the default or the next that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    for each in (*range(DEFAULT_PORT, DEFAULT_PORT + 10), 0) if port is None else (port,):
        try:
            listener = socket.create_server(
                (host, each), family=family, backlog=2048, dualstack_ipv6=both
            )
        except (OSError, TypeError) as error:
            failure = error
        else:
            # Accepted sockets inherit this. Without it, a second small message waits 40 ms.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    if getattr(failure, "errno", None) == errno.EADDRINUSE:
        raise CribbageError(
            f"port {port} is in use; Fifteen Two may be running already. If not, choose another"
        )
    raise CribbageError(f"cannot listen on {quoted(host)}: {failure}")


class _Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """A second Ctrl-C would skip closing the store, and stopping takes only moments."""
        super().handle_exit(sig, frame)
        self.force_exit = False


def run(app: Starlette, listener: socket.socket) -> None:
    config = uvicorn.Config(
        app,
        # Windows' default loop stops listening after any failed accept: CPython issue 93821.
        loop="asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto",
        log_level="warning",
        access_log=False,
        server_header=False,
        ws="websockets-sansio",
        ws_max_size=FRAME_BYTES,
        # Compression would cost each socket more memory than all the rest of it.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    config.load()
    _allow_many_sockets()
    # Collecting garbage stops every table, so young passes are kept small and full ones rare.
    gc.freeze()
    gc.set_threshold(500, 1, 5000)
    _Server(config).run([listener])


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * SOCKETS if hard < 0 else min(2 * SOCKETS, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
