"""Entering a game by tapping its cards, and the list of those entered."""

from datetime import date

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fifteentwo.engine.cards import UNSEEN
from fifteentwo.engine.errors import CribbageError, quoted, sentence
from fifteentwo.engine.rules import STANDARD
from fifteentwo.engine.scoring import score_hand, total
from fifteentwo.engine.state import new_game
from fifteentwo.record import MAX_NAME, check_names
from fifteentwo.storage.database import together
from fifteentwo.storage.entered_games import ENTERED_GAMES, Held, delete_game, save_game
from fifteentwo.storage.people import save_person
from fifteentwo.tables.creation import new_game_id
from fifteentwo.tables.entered_game import (
    COUNTS,
    EnteredGame,
    EntrySetup,
    after_pegging,
    record_text,
    running_scores,
)
from fifteentwo.tables.entry_choices import choices
from fifteentwo.tables.entry_taps import MisfitError, apply_tap, cleared_some, with_setup
from fifteentwo.tables.people import person_called
from fifteentwo.web import forms
from fifteentwo.web.game_lookup import find_entered
from fifteentwo.web.limits import LimitError
from fifteentwo.web.locks import lock
from fifteentwo.web.people import device_of, ids_here, people_here, playing_now
from fifteentwo.web.responses import record_download, redirect, render
from fifteentwo.web.runtime import JobKind
from fifteentwo.web.services import reads_store, services

MAX_GAMES = 500
"""On one device."""
_UNNAMED = ("Me", "Opponent")


async def index(request: Request) -> Response:
    return await _index_page(request, {})


async def create(request: Request) -> Response:
    fields = await forms.read_form(request)
    try:
        async with lock(device_of(request).id):
            game = await _game_to_fill(request, fields)
    except CribbageError as error:
        return await _index_page(request, fields, sentence(error))
    return redirect(request, f"/entered/{game.id}")


async def show(request: Request) -> Response:
    return await _entry_page(request, (await _find(request)).game)


async def tap(request: Request) -> Response:
    fields, runtime = await forms.read_form(request), services(request).runtime
    async with lock(request.path_params["game"]):
        person, game = await _find(request)
        number = forms.whole_number("a tap's number", fields.get("number", ""))
        tapped = await runtime.run(JobKind.READ, apply_tap, game, number, fields.get("tap", ""))
        await runtime.commit(save_game(person, tapped))
    return await _entry_page(request, tapped, cleared=cleared_some(game, fields["tap"], tapped))


async def change_setup(request: Request) -> Response:
    fields, runtime = await forms.read_form(request), services(request).runtime
    async with lock(request.path_params["game"]):
        person, game = await _find(request)
        try:
            setup = _read_setup(fields, game.setup.names[0])
            game = await runtime.run(JobKind.READ, with_setup, game, setup, clear="clear" in fields)
        except CribbageError as error:
            misfit = isinstance(error, MisfitError)
            return await _entry_page(request, game, fields, sentence(error), misfit=misfit)
        await runtime.commit(save_game(person, game))
    return redirect(request, f"/entered/{game.id}")


async def download(request: Request) -> Response:
    game = (await _find(request)).game
    return record_download(record_text(game), game.setup.date, game.id)


async def delete(request: Request) -> Response:
    async with lock(request.path_params["game"]):
        await services(request).runtime.commit(delete_game(*await _find(request)))
    return redirect(request, "/entered")


@reads_store
def _find(request: Request) -> Held:
    if not (held := find_entered(request, request.path_params["game"])):
        raise HTTPException(404, "This device has no such game.")
    return held


@reads_store
def _games_here(request: Request) -> list[EnteredGame]:
    """Returns the games that this browser's people have entered, the newest first."""
    return list(ENTERED_GAMES.load_all(services(request).store, *ids_here(request)).values())[::-1]


async def _game_to_fill(request: Request, fields: forms.Fields) -> EnteredGame:
    """Stores a new game, unless the last is the same and untouched, as after a double tap."""
    games = await _games_here(request)
    owner = person_called(await reads_store(people_here)(request), fields.get("name", ""))
    setup = _read_setup(fields, owner.name or _UNNAMED[0])
    if games and games[0] == EnteredGame(games[0].id, setup):
        return games[0]
    if len(games) >= MAX_GAMES:
        raise LimitError(f"this device has {MAX_GAMES} entered games; delete one to make room")
    game = EnteredGame(new_game_id(), setup)
    write = together(save_person(owner, device_of(request)), save_game(owner.id, game))
    await services(request).runtime.commit(write)
    return game


def _read_setup(fields: forms.Fields, name: str) -> EntrySetup:
    names = check_names([name, fields.get("opponent", "").strip() or _UNNAMED[1]])
    if fields.get("dealer") not in ("0", "1"):
        raise CribbageError("say who had the first crib")
    try:
        day = date.fromisoformat(text := fields.get("date") or date.today().isoformat())
    except ValueError:
        raise CribbageError(f"a date is like 2025-03-31, not {quoted(text)}") from None
    rules = STANDARD.changed({"target": fields.get("target", STANDARD.target)})
    scores = [forms.whole_number("a score", fields.get(f"score{seat}", "0")) for seat in (0, 1)]
    start = new_game(rules, dealer=int(fields["dealer"]), scores=scores)
    return EntrySetup(names, day.isoformat(), rules.target, start.dealer, start.scores)


def _fields_of(setup: EntrySetup) -> forms.Fields:
    values = {"opponent": setup.names[1], "date": setup.date, "target": setup.target}
    values |= {"dealer": setup.first_dealer, "score0": setup.scores[0], "score1": setup.scores[1]}
    return {name: str(value) for name, value in values.items()}


async def _index_page(request: Request, fields: forms.Fields, problem: str = "") -> Response:
    games, people = await _games_here(request), await reads_store(people_here)(request)
    usual = {"name": playing_now(request, people).name, "date": date.today().isoformat()}
    if games:
        last = games[0].setup
        usual |= {"opponent": last.names[1], "target": str(last.target)}
    return render(
        request,
        "entered/index.html",
        400 if problem else 200,
        games=games,
        people=people,
        fields=fields or usual,
        problem=problem,
        max_name=MAX_NAME,
    )


async def _entry_page(
    request: Request,
    game: EnteredGame,
    fields: forms.Fields | None = None,
    problem: str = "",
    *,
    cleared: bool = False,
    misfit: bool = False,
) -> Response:
    return render(
        request,
        "entered/entry.html",
        400 if problem else 200,
        fields=fields or _fields_of(game.setup),
        problem=problem,
        cleared=cleared,
        misfit=misfit,
        max_name=MAX_NAME,
        **await services(request).runtime.run(JobKind.READ, _open_deal, game),
    )


def _open_deal(game: EnteredGame) -> dict[str, object]:
    """Returns what the page shows of the deal that is open."""
    deal, dealer = game.open_deal
    played = after_pegging(deal, dealer)
    assert played
    counted = {
        name: total(score_hand(hand, played.starter))
        for name, hand in zip(COUNTS, played.hands, strict=False)
        if played.starter and UNSEEN not in (*hand, played.starter)
    }
    return {
        "game": game,
        "place": game.draft.place,
        "deal": deal,
        "dealer": dealer,
        "pegging": played.pegging,
        "taps": choices(game),
        "scores": running_scores(game.setup, game.draft.deals),
        "counted": counted,
    }


routes = [
    Route("/entered", index),
    Route("/entered", create, methods=["POST"]),
    Route("/entered/{game}.crib", download),
    Route("/entered/{game}", show),
    Route("/entered/{game}/taps", tap, methods=["POST"]),
    Route("/entered/{game}/setup", change_setup, methods=["POST"]),
    Route("/entered/{game}/delete", delete, methods=["POST"]),
]
