"""The line protocol, by which a bot in any language plays: one JSON object a line, each way."""

import json
from typing import Any, Literal, TypeVar

import msgspec

from fifteentwo.bots.moves import choose
from fifteentwo.engine.actions import cards_of
from fifteentwo.engine.cards import Cards, codes, spaced
from fifteentwo.engine.errors import CribbageError, quoted
from fifteentwo.engine.legal import check_real_cards
from fifteentwo.engine.position import build_view
from fifteentwo.engine.rules import STANDARD, Rules, Value, parse_rules
from fifteentwo.engine.state import Game, new_game
from fifteentwo.engine.text.card_parser import parse_card
from fifteentwo.engine.view import View

MAX_LINE = 10_000

Message = TypeVar("Message")


class _PlayedCard(msgspec.Struct):
    mine: bool
    card: str
    seat: int | None = None


class _Request(msgspec.Struct):
    ask: Literal["discard", "play"]
    hand: list[str]
    dealer: bool
    scores: tuple[int, ...]
    discarded: list[str] = []
    starter: str = ""
    plays: list[_PlayedCard] = []
    pile: list[str] = []
    rules: dict[str, Value] | str = "standard"
    seat: int = 0
    dealer_seat: int | None = None
    scoring: str | None = None


class _Reply(msgspec.Struct):
    cards: list[str]


def write_request(view: View, scoring: str = "wins") -> str:
    """Returns the line that asks a seat to discard or to play."""
    rules, pegging = view.rules, view.pegging
    standard = rules.options() == STANDARD.options()
    request: dict[str, Any] = {
        "ask": view.phase.value,
        "hand": codes(view.hand),
        "dealer": view.seat == view.dealer,
        "scores": _rotated(view.scores, view.side),
    }
    if view.starter:
        request["discarded"] = codes(view.thrown)
        request["starter"] = view.starter.code
        request["plays"] = [
            {"mine": play.seat == view.seat, "card": play.card.code}
            | ({} if standard else {"seat": play.seat})
            for play in pegging.plays
        ]
        request["pile"] = codes(pegging.pile)
    if not standard:
        request |= {"rules": rules.options(), "seat": view.seat, "dealer_seat": view.dealer}
    if scoring != "wins":
        request["scoring"] = scoring
    request["legal_moves"] = [codes(cards_of(move)) for move in view.moves]
    return json.dumps(request)


def read_request(line: str) -> View:
    """Returns the view that a request describes, after checking that it can have happened."""
    return _view_of(_decode(line, _Request))


def _view_of(request: _Request) -> View:
    given = request.rules
    rules = parse_rules(given) if isinstance(given, str) else STANDARD.changed(given)
    if request.seat not in range(rules.players):
        raise CribbageError(f"there is no seat {request.seat}")
    by_side = _rotated(request.scores, -rules.side_of[request.seat])
    start = new_game(rules, dealer=_dealer(request, rules), scores=by_side)
    kept = _cards([*request.hand, *(play.card for play in request.plays if play.mine)])
    thrown = tuple(sorted(_cards(request.discarded)))
    if request.ask == "discard":
        return build_view(start, request.seat, kept + thrown)
    return _play_view(start, request, kept, thrown)


def read_reply(line: str) -> Cards:
    """Returns the cards in a bot's answer."""
    return tuple(map(parse_card, _decode(line, _Reply).cards))


def reply_to(line: str, level: str, seed: int | str = 0, scoring: str = "wins") -> str:
    """Returns a level's answer to one request. `scoring` is for a request that names none."""
    request = _decode(line, _Request)
    view, scoring = _view_of(request), scoring if request.scoring is None else request.scoring
    move = choose(level, view, f"{seed}:{view.kept}:{view.scores}", scoring)
    return json.dumps({"cards": codes(cards_of(move))})


def _decode(line: str, shape: type[Message]) -> Message:
    if len(line) > MAX_LINE:
        raise CribbageError(f"a line is at most {MAX_LINE:,} characters")
    try:
        return msgspec.json.decode(line, type=shape)
    except (msgspec.DecodeError, RecursionError) as error:
        raise CribbageError(f"cannot read {quoted(line.strip())}: {error}") from None


def _cards(texts: list[str]) -> Cards:
    cards = tuple(map(parse_card, texts))
    check_real_cards(tuple(dict.fromkeys(cards)))  # `build_view` reports any repeated card.
    return cards


def _rotated(scores: tuple[int, ...], first: int) -> tuple[int, ...]:
    """Returns the scores from index `first` round, which follows the order of play."""
    return scores[first:] + scores[:first]


def _dealer(request: _Request, rules: Rules) -> int:
    if request.dealer:
        return request.seat
    if rules.players == 2:
        return 1 - request.seat
    if request.dealer_seat is None:
        raise CribbageError(f"with {rules.players} players, a request needs dealer_seat")
    return request.dealer_seat


def _play_view(start: Game, request: _Request, kept: Cards, thrown: Cards) -> View:
    if not request.starter:
        raise CribbageError("a request to play needs the starter")
    me = request.seat
    seats = [me if p.mine else 1 - me if p.seat is None else p.seat for p in request.plays]
    starter, *played = _cards([request.starter, *(play.card for play in request.plays)])
    view = build_view(start, me, kept, thrown, starter, zip(seats, played, strict=True))
    if view.to_move != (me,):
        raise CribbageError("after those plays, it is not that seat's turn")
    if view.pegging.pile != _cards(request.pile):
        raise CribbageError(f"those plays leave the pile as [{spaced(view.pegging.pile)}]")
    return view
