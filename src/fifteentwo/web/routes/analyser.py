"""The analyser's pages. The whole question is in the URL, so that it can be shared."""

import re
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from functools import partial
from urllib.parse import urlencode

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fifteentwo.coach.explain.hand_count import work_out
from fifteentwo.engine.cards import Cards, codes
from fifteentwo.engine.errors import CardError, CribbageError, RulesError, quoted, sentence
from fifteentwo.engine.position import discard_view, play_view
from fifteentwo.engine.rules import STANDARD, Rules, parse_rules
from fifteentwo.engine.text.card_parser import parse_cards
from fifteentwo.engine.text.play_parser import parse_play
from fifteentwo.engine.text.rule_labels import PRESET_LABELS, PRESET_RULES, rules_label
from fifteentwo.engine.text.score_parser import is_dealer
from fifteentwo.engine.text.show_parser import parse_show
from fifteentwo.engine.view import View
from fifteentwo.protocol.responses import FieldSizes, ParsedCards
from fifteentwo.web import jobs
from fifteentwo.web.forms import read_form, read_scoring
from fifteentwo.web.preferences import preferred_rules
from fifteentwo.web.ranked_moves import ranking_context, usual_scoring
from fifteentwo.web.responses import json_response, redirect, render, status_of
from fifteentwo.web.routes.new_table import start_table
from fifteentwo.web.runtime import JobKind
from fifteentwo.web.services import services

Query = Mapping[str, str]
Context = dict[str, object]
"""Values for a template."""


class _ScoreError(CribbageError):
    """A problem that is shown beside the fields for the scores."""


async def index(request: Request) -> Response:
    return render(request, "analyser/index.html")


async def read_cards(request: Request) -> Response:
    """Returns, for the card picker, the cards that were typed and how many each field takes."""
    asked, cards, rules = request.query_params, Cards(), STANDARD
    with suppress(CribbageError):
        rules = _rules(asked)
        cards = _cards(asked, "text", asked.get("field", "played"))
    sizes = FieldSizes(
        show=(rules.crib_size if asked.get("kind") == "crib" else rules.kept) + 1,
        dealt=rules.dealt,
        kept=rules.kept,
        thrown=rules.discards,
        starter=1,
        played=rules.kept * rules.players - 1,
    )
    return json_response(ParsedCards(codes(cards), sizes))


async def _count(request: Request, asked: Query) -> Context:
    rules = _rules(asked)
    cards, crib = parse_show(asked["cards"], rules, crib=asked.get("kind") == "crib")
    return {"hand_count": work_out(cards, rules, crib=crib)}


async def _discard(request: Request, asked: Query) -> Context:
    rules, cards = _rules(asked), _cards(asked, "cards", "dealt")
    scores = _scores(asked, rules)
    view = discard_view(cards, rules, dealer=_is_dealer(asked), scores=scores)
    return await _ranking(request, view, scored=bool(scores))


async def _peg(request: Request, asked: Query) -> Context:
    rules, starter = _rules(asked), _cards(asked, "starter", "starter")
    kept, thrown = _cards(asked, "cards", "kept"), _cards(asked, "thrown", "thrown")
    played = _cards(asked, "played", "played")
    if len(starter) != 1:
        raise CardError(f"give one card as the starter. You gave {len(starter) or 'none'}")
    scores = _scores(asked, rules)
    view = play_view(
        kept, thrown, starter[0], played, rules, dealer=_is_dealer(asked), scores=scores
    )
    return await _ranking(request, view, scored=bool(scores))


async def _ranking(request: Request, view: View, *, scored: bool) -> Context:
    scoring = read_scoring(request.query_params)
    moves = await services(request).runtime.run(
        JobKind.ANALYSIS, jobs.rank_moves, view, to_win=scored, scoring=scoring
    )
    return {**ranking_context(view, moves, scoring), "scored": scored}


async def _map(request: Request, asked: Query) -> Context:
    mine, theirs = scores = _map_scores(asked)
    found = await services(request).runtime.run(
        JobKind.ANALYSIS, jobs.chance_map, mine, theirs, dealer=_is_dealer(asked)
    )
    return {"map": found, "scores": scores, "dealer": _is_dealer(asked), "rules": STANDARD}


async def play_from_map(request: Request) -> Response:
    """Makes a table from the map's own fields, which may be newer than the map that is drawn."""
    asked = await read_form(request, "mine", "theirs")
    try:
        (mine, theirs), dealer = _map_scores(asked), 0 if _is_dealer(asked) else 1
    except CribbageError:
        return redirect(request, f"/analyse/map?{urlencode(asked)}")
    position = {"preset": "standard", "scores": f"{mine}-{theirs}", "dealer": str(dealer)}
    return await start_table(request, position)


async def _page(
    name: str, answer: Callable[[Request, Query], Awaitable[Context]], request: Request
) -> Response:
    """Renders the form as it was filled in, with the answer or with what is wrong."""
    asked, status = dict(request.query_params), 200
    found: Context = {}
    if "cards" in asked or name == "map":
        try:
            found = await answer(request, asked)
            # The form shows whose crib it was taken to be, which a star may have said.
            if name != "count":
                asked["crib"] = "mine" if _is_dealer(asked) else "theirs"
        except CribbageError as error:
            found = {"problem": sentence(error), "about_scores": isinstance(error, _ScoreError)}
            status = status_of(error)
    elif name != "count" and "scoring" not in asked:
        found = {"scoring": await usual_scoring(request)}
    return render(
        request, f"analyser/{name}.html", status, asked=asked, **_rules_menu(request), **found
    )


def _rules_menu(request: Request) -> Context:
    """Returns the menu of rules. A question that names none means standard, whoever opens it."""
    asked, usual = request.query_params, preferred_rules(request)
    chosen = usual
    with suppress(RulesError):
        chosen = _rules(asked) if "cards" in asked or "rules" in asked else usual
    menu = {PRESET_RULES[name]: (name, label) for name, label in PRESET_LABELS.items()}
    menu.setdefault(usual, (str(usual), "Our house rules"))
    menu.setdefault(chosen, (str(chosen), f"{rules_label(chosen)}, {chosen.players} players"))
    return {"rules_menu": dict(menu.values()), "rules_chosen": menu[chosen][0]}


def _rules(asked: Query) -> Rules:
    return parse_rules(asked.get("rules", "standard"))


def _cards(asked: Query, name: str, field: str) -> Cards:
    """Returns the cards typed under `name`. `field` is one of the names in `FieldSizes`."""
    text, rules = asked.get(name, ""), _rules(asked)
    if field == "played":
        return sum(parse_play(text, rules, infer_goes=True), ())
    if field in ("show", "starter"):
        return parse_show(text, rules, crib=asked.get("kind") == "crib").cards
    return parse_cards(text)


def _is_dealer(asked: Query) -> bool:
    crib = asked.get("crib", "mine").strip().lower()
    if crib not in ("mine", "theirs"):
        raise CribbageError(f"the crib is mine or theirs, not {quoted(crib)}")
    stars = ["*" in asked.get(whose, "") for whose in ("mine", "theirs")]
    try:
        return is_dealer(stars, crib == "mine" if "crib" in asked else None) is not False
    except CribbageError as error:
        raise _ScoreError(str(error)) from None


def _scores(asked: Query, rules: Rules) -> list[int] | None:
    """Returns my score and then each other side's, or None if both fields are empty."""
    typed = [asked.get(whose, "").strip().strip("*").strip() for whose in ("mine", "theirs")]
    if not any(typed):
        return None
    for whose, text in zip(("your", "their"), typed, strict=True):
        if text and not (re.fullmatch(r"\d{1,9}", text) and int(text) < rules.target):
            raise _ScoreError(
                f"{whose} score is a number from 0 to {rules.target - 1}, not {quoted(text)}"
            )
    if not all(typed):
        whose = "their" if typed[0] else "your"
        raise _ScoreError(f"please give {whose} score too. If it is nothing yet, type 0")
    mine, theirs = map(int, typed)
    return [mine, *[theirs] * (rules.sides - 1)]


def _map_scores(asked: Query) -> list[int]:
    """Returns both scores. One that the address leaves out is 0, as the form then shows."""
    if not (scores := _scores({"mine": "0", "theirs": "0", **asked}, STANDARD)):
        raise _ScoreError("please give both scores")
    return scores


_PAGES = {"count": _count, "discard": _discard, "peg": _peg, "map": _map}
routes = [
    Route("/analyse", index),
    Route("/analyse/cards.json", read_cards),
    Route("/analyse/map", play_from_map, methods=["POST"]),
    *(Route(f"/analyse/{name}", partial(_page, name, answer)) for name, answer in _PAGES.items()),
]
