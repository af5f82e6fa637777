"""The web application, with what a server adds to it: a runtime, static files and middleware."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from starlette.applications import Starlette
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles

from fifteentwo.server import invitations
from fifteentwo.server.address import Address
from fifteentwo.server.notifications.notifier import Notifier
from fifteentwo.server.notifications.routes import routes as notification_routes
from fifteentwo.server.rate_limits import NewTableLimit
from fifteentwo.server.runtime import ServerRuntime
from fifteentwo.server.security import Security
from fifteentwo.server.upkeep import upkeep
from fifteentwo.server.writer import Writer
from fifteentwo.storage.database import Database
from fifteentwo.storage.games import Store
from fifteentwo.web.app import STATIC, create_app
from fifteentwo.web.responses import load_templates


def create_server_app(address: Address, *, invite_only: bool = False) -> Starlette:
    # Windows may have any type registered for these, and browsers refuse a wrong one.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("image/svg+xml", ".svg")
    store, writer = Store(), Writer(Database())
    runtime = ServerRuntime(writer)

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        with store, closing(writer), closing(runtime):
            runtime.start()
            async with upkeep(store.path.parent, writer, app.state.services.rooms):
                yield

    app = create_app(store, runtime, load_templates(address.root))
    app.router.lifespan_context = lifespan
    app.state.notifier = Notifier(store, runtime, address)
    app.state.services.rooms.on_change = app.state.notifier.table_changed
    app.routes.extend([*notification_routes, *invitations.routes])
    app.add_route("/healthz", _healthz)
    app.mount("/static", StaticFiles(directory=STATIC))
    # Requests pass through these from the last to the first.
    app.add_middleware(NewTableLimit)
    if invite_only:
        app.add_middleware(invitations.InviteOnly)
    app.add_middleware(GZipMiddleware, compresslevel=6)
    app.add_middleware(Security, address)
    return app


async def _healthz(_: Request) -> Response:
    return PlainTextResponse("ok")
