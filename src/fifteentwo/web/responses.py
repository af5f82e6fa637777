"""Making HTTP responses: a page from a template, JSON, or the explanation of an error."""

from pathlib import Path

from msgspec import Struct, json
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.templating import Jinja2Templates

from fifteentwo.engine.errors import sentence
from fifteentwo.protocol.responses import Problem
from fifteentwo.storage.errors import StoreError
from fifteentwo.tables.errors import ConflictError
from fifteentwo.web.dates import day_in_words
from fifteentwo.web.limits import LimitError

_STATUS: dict[type, int] = {ConflictError: 409, LimitError: 429, StoreError: 503}


def load_templates(root: str, *, offline: bool = False) -> Jinja2Templates:
    """`root` is the path that every page is under. `offline` says that there is no server."""
    templates = Jinja2Templates(Path(__file__).with_name("templates"))
    templates.env.globals |= {"root": root, "offline": offline}
    templates.env.filters["day"] = day_in_words
    return templates


def security_headers(frame_ancestors: str) -> dict[str, str]:
    """Returns the headers that whatever runs the application adds to every response."""
    return {
        "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self';"
        " img-src 'self' data:; connect-src 'self'; manifest-src 'self'; form-action 'self';"
        f" base-uri 'none'; frame-ancestors {frame_ancestors}",
        "Referrer-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
    }


def render(request: Request, template: str, status: int = 200, /, **context: object) -> Response:
    """Returns a page. Its template also gets `here`, the page's path below the root."""
    templates: Jinja2Templates = request.app.state.templates
    here = request.scope["path"].removeprefix(request.scope["root_path"])
    return templates.TemplateResponse(request, template, {"here": here, **context}, status)


def redirect(request: Request, path: str) -> Response:
    """Sends the browser to a path below the root, after a form."""
    return RedirectResponse(request.scope["root_path"] + path, 303)


def json_response(message: Struct, status: int = 200) -> Response:
    return Response(json.encode(message), status, media_type="application/json")


def record_download(text: str, iso_date: str, game_id: int) -> Response:
    """Returns a game's record, as a file for the browser to save."""
    name = f"cribbage-{iso_date}-{game_id % 10_000:04}.crib"
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return PlainTextResponse(text, headers=headers)


def status_of(error: Exception) -> int:
    if isinstance(error, HTTPException):
        return error.status_code
    return next((status for kind, status in _STATUS.items() if isinstance(error, kind)), 400)


async def error_response(request: Request, error: Exception) -> Response:
    """Returns a page for a browser that was navigating, and JSON for a script."""
    if isinstance(error, HTTPException):
        message = "There is no page here." if error.detail == "Not Found" else error.detail
    else:
        message = sentence(error)
    if "text/html" in request.headers.get("accept", ""):
        return render(request, "error.html", status_of(error), message=message)
    return json_response(Problem(message), status_of(error))
