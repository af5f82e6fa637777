"""Home, the page that lists a browser's games, and the page that leads to all the others."""

from datetime import date

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fifteentwo.bots.levels import DEFAULT_LEVEL, LEVELS
from fifteentwo.engine.text.rule_labels import rules_label
from fifteentwo.storage.games import MAX_ID
from fifteentwo.storage.members import Listed, put_away
from fifteentwo.storage.merge import count_kept
from fifteentwo.tables.people import opponent_name
from fifteentwo.web.daily_attempts import standing_by_date
from fifteentwo.web.forms import read_form
from fifteentwo.web.game_lists import TableRow, past_rows, table_rows
from fifteentwo.web.game_lookup import parse_game_id
from fifteentwo.web.people import ids_here, people_here, playing_now
from fifteentwo.web.preferences import preferred_rules, with_preferences
from fifteentwo.web.responses import redirect, render
from fifteentwo.web.runtime import client_of
from fifteentwo.web.services import reads_store, services

_PAST_GAMES_PER_PAGE = 20
_INVITE_DAYS = 7
_NEWCOMER_GAMES = 3
"""The lesson is offered until this many games have been finished, or a daily deal begun."""


@reads_store
def home(request: Request) -> Response:
    # Older games were once listed here, and their addresses still work.
    if "before" in request.query_params:
        return _games_page(request)
    store, people = services(request).store, people_here(request)
    rules, player = preferred_rules(request), playing_now(request, people)
    level = with_preferences(request, {}).get("level")
    tables = [row for row in table_rows(request, Listed.CURRENT) if not _is_old_invite(row)]
    finished = store.listings(*ids_here(request), over=True, limit=_NEWCOMER_GAMES)
    return render(
        request,
        "home/home.html",
        tables=sorted(tables, key=lambda row: row.urgency),
        people=people,
        player=player,
        newcomer=len(finished) < _NEWCOMER_GAMES,
        daily=standing_by_date(request, player),
        levels=LEVELS,
        chosen=level if level in LEVELS else DEFAULT_LEVEL,
        bot_names={each: opponent_name(player, each) for each in LEVELS},
        rules=rules,
        rules_label=rules_label(rules),
        # Only the offline site's page calls this, to remind the player to keep a copy.
        count_kept=lambda: sum(count_kept(store, client_of(request).devices[0])),
    )


def _is_old_invite(row: TableRow) -> bool:
    """An invite that nobody took up leaves Home after a week. The page of games still has it."""
    return row.has_open_seat and (date.today() - date.fromisoformat(row.date)).days > _INVITE_DAYS


def _games_page(request: Request) -> Response:
    before = parse_game_id(request.query_params.get("before", ""))
    past = past_rows(request, limit=_PAST_GAMES_PER_PAGE + 1, before=before or MAX_ID)
    shown = past[:_PAST_GAMES_PER_PAGE]
    return render(
        request,
        "games/games.html",
        here="/games",
        first_page=not before,
        tables=[] if before else table_rows(request, Listed.CURRENT),
        put_away=[] if before else table_rows(request, Listed.PUT_AWAY),
        past=shown,
        older=shown[-1].id if len(past) > len(shown) else None,
    )


async def more(request: Request) -> Response:
    return render(request, "home/more.html")


async def set_put_away(request: Request) -> Response:
    away = (await read_form(request)).get("away") != "false"
    write = put_away(request.path_params["table"], await reads_store(ids_here)(request), away=away)
    await services(request).runtime.commit(write)
    return redirect(request, "/games")


routes = [
    Route("/", home),
    Route("/games", reads_store(_games_page)),
    Route("/t/{table}/put-away", set_put_away, methods=["POST"]),
    Route("/more", more),
]
