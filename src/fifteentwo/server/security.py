"""Checks each request's `Host` and `Origin`, and sets the device's cookie and the headers."""

import re
from functools import partial

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from fifteentwo.server.address import Address
from fifteentwo.tables.identity import TERMINAL, fingerprint, new_secret
from fifteentwo.web.limits import COOKIE_SECONDS
from fifteentwo.web.responses import security_headers
from fifteentwo.web.runtime import CLIENT, Client

COOKIE = "fifteentwo"
_HEADERS = security_headers(frame_ancestors="'none'")


class Security:
    def __init__(self, app: ASGIApp, address: Address) -> None:
        self.app, self.address = app, address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        root = scope["root_path"] = self.address.root
        # A proxy may pass the root on, or take it off.
        path = re.sub(f"^{re.escape(root)}(/|$)", "/", scope["path"])
        scope["path"] = root + path
        connection = HTTPConnection(scope)
        if refusal := self._refusal(connection):
            return await refusal(scope, receive, send)
        secret = connection.cookies.get(COOKIE, "")
        if not (has_cookie := bool(re.fullmatch(r"[\w-]{24}", secret, re.ASCII))):
            secret = new_secret()
        # While nobody else can reach the server, its browser also holds the terminal's seats.
        devices = (fingerprint(secret), *(() if self.address.shared else (TERMINAL,)))
        link_origin = partial(self.address.url_for_others, connection.headers["host"])
        shared, site_url = self.address.shared, self.address.site_url
        scope[CLIENT] = Client(devices, has_cookie, shared, link_origin, site_url)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._add_headers(MutableHeaders(scope=message), path, secret)
            await send(message)

        return await self.app(
            scope, receive, send_with_headers if scope["type"] == "http" else send
        )

    def _refusal(self, connection: HTTPConnection) -> ASGIApp | None:
        host, origin = connection.headers.get("host", ""), connection.headers.get("origin")
        ours = (None, f"http://{host}", f"https://{host}", self.address.public_origin)
        if not self.address.answers_to(host):
            status, reason = 400, "Fifteen Two does not answer to this name. See --public-url."
        elif connection.scope.get("method") != "GET" and origin not in ours:
            status, reason = 403, "Fifteen Two takes moves only from its own pages."
        else:
            return None
        if connection.scope["type"] == "websocket":
            return WebSocketClose()
        return PlainTextResponse(reason, status, _HEADERS)

    def _add_headers(self, headers: MutableHeaders, path: str, secret: str) -> None:
        headers.update(_HEADERS)
        # A static file is checked on each use, so that a page is never older than its server.
        headers["Cache-Control"] = "no-cache" if path.startswith("/static/") else "no-store"
        # Every page renews the cookie.
        if "location" in headers or headers.get("content-type", "").startswith("text/html"):
            secure = "; Secure" if (self.address.public_url or "").startswith("https") else ""
            # Not just the root: a request outside it would have no cookie, and replace this one.
            cookie = f"{COOKIE}={secret}; Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
            headers.append("Set-Cookie", cookie + secure)
