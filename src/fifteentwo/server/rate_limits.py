"""How many games, boards and rounds of drills one device, or one address, may start."""

from starlette.requests import Request
from starlette.types import ASGIApp, Receive, Scope, Send

from fifteentwo.web.limits import LimitError, RateLimiter
from fifteentwo.web.responses import error_response
from fifteentwo.web.runtime import client_of

TABLES_PER_DEVICE = (120, 120 / 3600)
"""At once, and then each second. Everything in `_STARTS_ONE` counts as a table."""
TABLES_PER_ADDRESS = (2000, 2000 / 3600)
_STARTS_ONE = (
    *("/tables", "/analyse/map", "/challenge", "/daily"),
    *("/board", "/learn/round", "/entered", "/people"),
)


def starts_something(scope: Scope) -> bool:
    """Checks whether a request adds a table, or anything else that then stays in the store."""
    paths = (f"{scope.get('root_path')}{path}" for path in _STARTS_ONE)
    # A route's pattern, if it ends in `$`, also matches before a final newline.
    return scope.get("method") == "POST" and scope["path"].rstrip("\n") in paths


class NewTableLimit:
    """Middleware that refuses a device or an address which starts too many."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._by_device = RateLimiter(*TABLES_PER_DEVICE)
        self._by_address = RateLimiter(*TABLES_PER_ADDRESS)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if starts_something(scope):
            request = Request(scope)
            device, address = client_of(request).devices[0], request.client and request.client.host
            if not (self._by_device.allows(device) and self._by_address.allows(address or "")):
                error = LimitError(
                    "too many games, boards or drills have been started from here; wait a minute"
                )
                app = await error_response(request, error)
        await app(scope, receive, send)
