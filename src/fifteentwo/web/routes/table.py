"""The table's page, its socket, and each past game's page. The cards all come in states."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute

from fifteentwo.bots.levels import LEVELS
from fifteentwo.engine.text.rule_labels import rules_label
from fifteentwo.protocol.views.past_game import past_game_view
from fifteentwo.record import MAX_NAME
from fifteentwo.storage.people import profile
from fifteentwo.tables.bot_names import BOT_NAMES
from fifteentwo.tables.chat import MAX_CHAT
from fifteentwo.tables.visitor import Visitor
from fifteentwo.web.game_lookup import find_game
from fifteentwo.web.live.socket import table_socket
from fifteentwo.web.people import ids_here, people_here
from fifteentwo.web.preferences import with_preferences
from fifteentwo.web.responses import json_response, redirect, render
from fifteentwo.web.services import reads_store, services


@reads_store
def page(request: Request) -> Response:
    store, here = services(request).store, people_here(request)
    return render(
        request,
        "table/table.html",
        name=with_preferences(request, {}).get("name", ""),
        names_here=[person.name for person in here if person.name],
        linked=[person.id for person in here if profile(store, person).has_link],
        levels=[(level, BOT_NAMES[level], about) for level, about in LEVELS.items()],
        max_name=MAX_NAME,
        max_chat=MAX_CHAT,
    )


@reads_store
def past_game_page(request: Request) -> Response:
    if (listing := find_game(request)).status.winner is None:
        return redirect(request, f"/t/{listing.table_id}")
    table = services(request).store.load(listing.table_id)
    seated = table and Visitor(ids_here(request)).seats(table)
    return render(
        request,
        "table/past-game.html",
        setup=listing.setup,
        rules=rules_label(listing.setup.rules),
        table=listing.table_id if seated else None,
    )


@reads_store
def past_game(request: Request) -> Response:
    if (listing := find_game(request)).status.winner is None:
        raise HTTPException(403, "This game is still being played.")
    log = services(request).store.game_log(listing.setup.id)
    return json_response(past_game_view(log, listing.table_id, listing.seats))


routes = [
    WebSocketRoute("/t/{table}/socket", table_socket),
    Route("/t/{table}", page),
    Route("/games/{game}/state.json", past_game),
    Route("/games/{game}/table", past_game_page),
]
