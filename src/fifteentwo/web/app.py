"""The application, and the list of its routes."""

from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.templating import Jinja2Templates

from fifteentwo.engine.errors import CribbageError
from fifteentwo.storage.games import Store
from fifteentwo.web.live.rooms import Rooms
from fifteentwo.web.responses import error_response
from fifteentwo.web.routes import (
    analyser,
    challenge,
    change_table,
    daily,
    drill_round,
    entered,
    home,
    learn,
    new_table,
    people,
    progress,
    records,
    review,
    rules,
    scoreboard,
    table,
)
from fifteentwo.web.runtime import Runtime
from fifteentwo.web.services import Services

STATIC = Path(__file__).with_name("static")
"""Whatever runs the application serves these files, at `/static`."""
_FEATURES = (
    table,
    home,
    new_table,
    change_table,
    people,
    rules,
    records,
    review,
    entered,
    progress,
    analyser,
    scoreboard,
    learn,
    challenge,
    daily,
    drill_round,
)


def create_app(store: Store, runtime: Runtime, templates: Jinja2Templates) -> Starlette:
    app = Starlette(
        routes=[route for feature in _FEATURES for route in feature.routes],
        exception_handlers={HTTPException: error_response, CribbageError: error_response},
    )
    app.state.services = Services(store, runtime, Rooms(store, runtime))
    app.state.templates = templates
    return app
