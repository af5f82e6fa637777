"""A server that is closed to strangers: only those who have opened its invitation start games."""

import re

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from fifteentwo.engine.errors import CribbageError
from fifteentwo.server.rate_limits import starts_something
from fifteentwo.storage.invitations import invite_device, is_invited
from fifteentwo.storage.server_secrets import Secret
from fifteentwo.tables.identity import fingerprint
from fifteentwo.web.forms import read_form
from fifteentwo.web.people import device_of
from fifteentwo.web.responses import error_response, redirect, render
from fifteentwo.web.runtime import client_of
from fifteentwo.web.services import reads_store, services


def invitation_link(origin: str, secret: str) -> str:
    return f"{origin}/invitation#{secret}"


class InviteOnly:
    """Middleware that sends a stranger who would start something to the invitation's page."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = await _refusal(Request(scope)) if starts_something(scope) else None
        await (refusal or self._app)(scope, receive, send)


async def _refusal(request: Request) -> Response | None:
    try:
        if await _is_invited(request):
            return None
    except CribbageError as error:
        return await error_response(request, error)
    if "text/html" in request.headers.get("accept", ""):
        return redirect(request, "/invitation")
    refused = HTTPException(403, "Only people with an invitation can start games here.")
    return await error_response(request, refused)


async def page(request: Request) -> Response:
    """Opening the link changes nothing, since a chat program may do so to preview it."""
    return render(request, "server/invitation.html", invited=await _is_invited(request))


async def accept(request: Request) -> Response:
    # A message may have run a full stop or a bracket into the end of the link.
    address, _, typed = (await read_form(request)).get("link", "").rpartition("#")
    given, secret = re.split(r"[^\w-]", typed.strip())[0], await _secret(request)
    if not client_of(request).has_cookie:
        problem = "This device is known by a cookie. Allow cookies here, and open the link again."
    elif "/t/" in address:
        problem = "That link is to a table, and needs no invitation. Just open it."
    elif not secret or fingerprint(given) != fingerprint(secret):
        problem = "That invitation has been replaced, or was cut short. Ask for it again."
    else:
        await services(request).runtime.commit(invite_device(device_of(request).id))
        return redirect(request, "/invitation")
    return render(request, "server/invitation.html", 403, problem=problem)


@reads_store
def _is_invited(request: Request) -> bool:
    return is_invited(services(request).store, device_of(request).id)


@reads_store
def _secret(request: Request) -> str | None:
    return Secret.INVITATION.load(services(request).store)


routes = [Route("/invitation", page), Route("/invitation", accept, methods=["POST"])]
