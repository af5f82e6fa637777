"""Sending a game as a challenge, opening one, and the two games side by side."""

import time

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fifteentwo.coach.comparison import compare
from fifteentwo.coach.review.results import deals_in
from fifteentwo.engine.errors import sentence
from fifteentwo.engine.text.rule_labels import rules_label
from fifteentwo.engine.text.rulebook import house_rules
from fifteentwo.record import MAX_NAME, Record
from fifteentwo.storage.challenges import EXCHANGES, Exchange
from fifteentwo.storage.database import together
from fifteentwo.storage.games import Listing, prepare_save
from fifteentwo.storage.people import save_person
from fifteentwo.tables.bot_names import shown_names
from fifteentwo.tables.challenge import (
    MAX_LINK,
    Challenge,
    ChallengeError,
    Played,
    is_on_terms,
    played,
    read_challenge,
    tidy_code,
    why_not_a_challenge,
    write_challenge,
)
from fifteentwo.tables.creation import challenge_table
from fifteentwo.tables.people import NAME_ALONE, NAME_IN_COMPANY, Person, person_called
from fifteentwo.web.forms import read_form
from fifteentwo.web.game_lookup import find_game, parse_game_id
from fifteentwo.web.gradual_review import SLICE_SECONDS, grade_until
from fifteentwo.web.links import link_start
from fifteentwo.web.locks import lock
from fifteentwo.web.people import device_of, ids_here, people_here, playing_now
from fifteentwo.web.preferences import remember_name
from fifteentwo.web.responses import redirect, render
from fifteentwo.web.runtime import JobKind
from fifteentwo.web.services import reads_store, services


async def paste_page(request: Request) -> Response:
    if not (pasted := request.query_params.get("link", "").strip()):
        return render(request, "challenge/paste.html", kept=await reads_store(_kept)(request))
    if not (code := tidy_code(pasted))[:1].isdigit():
        problem = "That is not a challenge's link. It should have “challenge/1” in it."
        return render(request, "challenge/paste.html", 400, problem=problem, pasted=pasted)
    return redirect(request, f"/challenge/{code}")


def _kept(request: Request) -> list[tuple[Exchange, str]]:
    """Returns this browser's challenges, the latest first, each with the path that opens it."""
    store, people, rows = services(request).store, ids_here(request), []
    for key, each in EXCHANGES.load_all(store, *people).items():
        game = store.listing(each.game, *people) if each.game else None
        if each.kind == "reply":
            rows.append((each, f"/challenge/{key}/compare" + f"?game={each.game}" * bool(game)))
        elif game and game.status.winner is None:
            rows.append((each, f"/t/{game.table_id}"))
        elif game:
            rows.append((each, f"/games/{key}/{'challenge' if each.kind == 'sent' else 'compare'}"))
    rows.sort(key=lambda row: (row[0].day, row[0].kind == "reply", row[0].game or 0))
    return rows[::-1]


async def _keep(request: Request, key: str, exchange: Exchange) -> None:
    """Lists a link on the Challenges page, under the day when it was first seen."""
    store, runtime, _ = services(request)
    known = await reads_store(people_here)(request)
    # A browser that has never played may be an app that is making a preview.
    if not known and not exchange.game:
        return
    person = playing_now(request, known)
    for each in known:
        if before := await runtime.run(JobKind.READ, EXCHANGES.load, store, key, each.id):
            if before.kind == exchange.kind:
                return
            person = each
    saved = EXCHANGES.save(person.id, key, exchange)
    await runtime.commit(together(save_person(person, device_of(request)), saved))


async def send_page(request: Request) -> Response:
    page, sent = await reads_store(_link_to_send)(request)
    await _keep(request, str(sent.game), sent)
    return page


def _link_to_send(request: Request) -> tuple[Response, Exchange]:
    log = services(request).store.game_log(find_game(request).setup.id)
    if reason := why_not_a_challenge(log):
        raise ChallengeError(reason)
    name = log.setup.names[log.setup.bots.index(None)]
    name = request.query_params.get("name", "" if name in (NAME_ALONE, NAME_IN_COMPANY) else name)
    start = link_start(request)
    before_code = f"{start.url}/challenge/"
    code = write_challenge(log, name.strip(), MAX_LINK - len(before_code))
    answers = read_challenge(log.setup.challenge).games[0] if log.setup.challenge else None
    page = render(
        request,
        "challenge/send.html",
        link=before_code + code,
        start=start,
        name=name,
        max_name=MAX_NAME,
        answers=answers,
        took_back=log.undone > 0,
    )
    if answers:
        return page, Exchange("sent_back", answers.name, log.setup.id)
    return page, Exchange("sent", "", log.setup.id)


@reads_store
def invitation(request: Request) -> Response:
    """Says what the link is. It changes nothing, as an app may fetch it to make a preview."""
    code = tidy_code(request.path_params["code"])
    try:
        challenge = read_challenge(code)
    except ChallengeError as error:
        return render(request, "challenge/paste.html", 400, problem=sentence(error))
    known = people_here(request)
    person, start = playing_now(request, known), challenge.records[0].start
    game = _game_of(request, person, challenge)
    return render(
        request,
        "challenge/invitation.html",
        code=code,
        sender=challenge.games[0].name,
        answered=challenge.games[1] if len(challenge.games) > 1 else None,
        bots=_bots(challenge, person.name),
        rules=rules_label(start.rules),
        house_rules=house_rules(start.rules),
        scores=challenge.terms.scores,
        side=start.rules.side_of[challenge.terms.seat],
        person=person,
        names=[each.name for each in known if each.name],
        max_name=MAX_NAME,
        game=game,
        is_own=game and _is_made_from(request, game, challenge),
    )


async def play(request: Request) -> Response:
    """Seats a person at the challenge. One who has had these cards goes back to that game."""
    fields = await read_form(request)
    code = tidy_code(fields.get("code", ""))

    def look_up(request: Request) -> tuple[Challenge, Person, Listing | None]:
        # A new name would otherwise go to whoever here has none, and has had these cards.
        known = [each for each in people_here(request) if each.name or "someone_else" not in fields]
        person = person_called(known, fields.get("name", ""))
        challenge = read_challenge(code)
        return challenge, person, _game_of(request, person, challenge)

    async with lock(device_of(request).id):
        challenge, person, earlier = await reads_store(look_up)(request)
        if not earlier:
            table = challenge_table(code, person)
            writes = prepare_save(None, table)[0], save_person(person, device_of(request))
            received = Exchange("received", challenge.games[0].name, table.setup.id)
            listed = EXCHANGES.save(person.id, str(table.setup.id), received)
            await services(request).runtime.commit(together(*writes, listed))
            path = f"/t/{table.id}"
        elif earlier.status.winner is None:
            path = f"/t/{earlier.table_id}"
        else:
            path = f"/challenge/{code}"
    response = redirect(request, path)
    remember_name(request, response, person.name)
    return response


@reads_store
def compare_stored(request: Request) -> Response:
    if not (setup := find_game(request).setup).challenge:
        raise HTTPException(404, "That game was not a challenge, so it has none to compare with.")
    return redirect(request, f"/challenge/{setup.challenge}/compare?game={setup.id}")


async def comparison(request: Request) -> Response:
    """Sets the sender's game beside the reader's. It answers 202 until the coach has finished."""
    challenge, mine, record, game = await reads_store(_two_games)(request)
    code = tidy_code(request.path_params["code"])
    if not game or game.setup.challenge != code:
        reply = Exchange("reply", challenge.games[0].name, game.setup.id if game else None)
        await _keep(request, code, reply)
    terms, records = challenge.terms, (record, challenge.records[0])
    deadline = time.monotonic() + SLICE_SECONDS
    graded = [await grade_until(request, deadline, each, (terms.seat,)) for each in records]
    done, deals = sum(map(len, graded)), sum(len(deals_in(each)) for each in records)
    if done < deals:
        return render(request, "challenge/waiting.html", 202, done=done, deals=deals)
    return render(
        request,
        "challenge/compare.html",
        comparison=compare(records, graded, terms.seat),
        players=(mine, challenge.games[0]),
        side=record.start.rules.side_of[terms.seat],
        bots=_bots(challenge, mine.name),
        seat_names=shown_names([mine.name] * len(terms.bots), terms.bots),
        game=game,
    )


def _two_games(request: Request) -> tuple[Challenge, Played, Record, Listing | None]:
    """Returns the link's challenge, and the reader's game: a stored one, or else the link's own."""
    challenge = read_challenge(tidy_code(request.path_params["code"]))
    store, asked = services(request).store, request.query_params.get("game")
    if asked:
        game = store.listing(parse_game_id(asked), *ids_here(request))
    else:
        game = _game_of(request, playing_now(request, people_here(request)), challenge)
    if game and is_on_terms(game.setup, challenge.terms) and game.status.winner is not None:
        log = store.game_log(game.setup.id)
        return challenge, played(log, log.setup.names[challenge.terms.seat]), log.record(), game
    if game or asked or len(challenge.games) < 2:
        raise HTTPException(403, "The other game is shown once you have played these cards out.")
    return challenge, challenge.games[1], challenge.records[1], None


def _game_of(request: Request, person: Person, challenge: Challenge) -> Listing | None:
    """Returns the game in which the person has had these cards, as its sender or after."""
    others = {each.id for each in people_here(request)}
    # A game from the terminal belongs to nobody here in particular.
    people = [person.id, *(each for each in ids_here(request) if each not in others)]
    games = services(request).store.with_secret(challenge.terms.key.secret, *people)
    return next((game for game in games if is_on_terms(game.setup, challenge.terms)), None)


def _is_made_from(request: Request, game: Listing, challenge: Challenge) -> bool:
    """Checks if the link holds this game. An answer to it may have the very same moves."""
    if game.status.winner is None or bool(game.setup.challenge) != (len(challenge.games) > 1):
        return False
    log = services(request).store.game_log(game.setup.id)
    return played(log, "").moves == challenge.games[0].moves


def _bots(challenge: Challenge, player: str) -> list[tuple[str, str, bool]]:
    """Returns each bot's name and level, and whether it is the player's partner."""
    terms, side_of = challenge.terms, challenge.records[0].start.rules.side_of
    shown = shown_names([player] * len(terms.bots), terms.bots)
    return [
        (shown[seat], level, side_of[seat] == side_of[terms.seat])
        for seat, level in enumerate(terms.bots)
        if level
    ]


routes = [
    Route("/challenge", paste_page),
    Route("/challenge", play, methods=["POST"]),
    Route("/challenge/{code}", invitation),
    Route("/challenge/{code}/compare", comparison),
    Route("/games/{game}/challenge", send_page),
    Route("/games/{game}/compare", compare_stored),
]
