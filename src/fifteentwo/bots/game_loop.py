"""Plays games between bots, and checks the moves of bots that users write."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, cast

from fifteentwo.bots.counting import claim_or_call
from fifteentwo.bots.moves import choose, move_with
from fifteentwo.engine.actions import Action, Discard, Move, Play, Resign
from fifteentwo.engine.cards import Card, Cards, spaced
from fifteentwo.engine.errors import CribbageError, RulesError, quoted
from fifteentwo.engine.events import Event
from fifteentwo.engine.result import check_scoring
from fifteentwo.engine.rules import STANDARD, Rules
from fifteentwo.engine.shuffle import Key, from_the_deck
from fifteentwo.engine.state import Game, Phase, new_game
from fifteentwo.engine.step import apply
from fifteentwo.engine.view import View, view_of

Bot = Callable[[View], Move | Card | Sequence[Card]]
"""Your own player. Given a view, it returns one of `view.moves`, or just the card or cards.

It is asked only to discard and to play. Its points are counted for it, without a mistake.
"""


class BotError(CribbageError):
    """A bot's answer was not a legal move, or it gave none."""


class PlayedGame(NamedTuple):
    """A game that is over, with everything that was done and seen in it."""

    game: Game
    actions: list[Action]
    events: list[Event]


def play_game(
    players: Sequence[str | Bot],
    rules: Rules = STANDARD,
    *,
    seed: int | str | None = None,
    dealer: int | None = None,
    scores: Sequence[int] | None = None,
    scoring: str = "wins",
) -> PlayedGame:
    """Plays a game with a level or a bot in each seat. A seed gives the same deals every time.

    `scoring` is what the champion plays for.
    """
    check_scoring(scoring)
    if len(players) != rules.players:
        raise RulesError(f"these rules need {rules.players} players, not {len(players)}")
    game = new_game(rules, dealer=dealer, scores=scores)
    steps = list(play_on(game, players, secrets.token_hex() if seed is None else seed, scoring))
    events = [event for _, _, caused in steps for event in caused]
    return PlayedGame(steps[-1][0], [action for _, action, _ in steps], events)


def play_on(
    game: Game, players: Sequence[str | Bot | None], seed: int | str, scoring: str = "wins"
) -> Iterator[tuple[Game, Action, list[Event]]]:
    """Yields each action from here on, between the game after it and the events that it caused.

    It stops when the game ends, or waits only for seats whose player is None.
    """
    key = Key.from_seed(seed)
    while game.phase is not Phase.OVER:
        action: Action
        if not (waiting := game.to_move):
            action = from_the_deck(game, key)
        elif ready := [(seat, player) for seat in waiting if (player := players[seat])]:
            action = next_move(game, *ready[0], seed, scoring)
        else:
            return
        game, events = apply(game, action)
        yield game, action, events


def next_move(game: Game, seat: int, player: str | Bot, seed: int | str, scoring: str) -> Move:
    """Returns a level's or a bot's move. A bot's points are counted for it."""
    view = view_of(game, seat)
    if isinstance(player, str):
        return choose(player, view, seed, scoring)
    return claim_or_call(view) if view.claim else as_move(view, player(view))


def as_move(view: View, answer: object) -> Move:
    """Returns the legal move that a bot's answer stands for, or raises `BotError`."""
    if answer == Resign(view.seat):
        return Resign(view.seat)
    playing, cards = view.phase is Phase.PLAY, _cards_in(answer)
    needed = 1 if playing else view.rules.discards
    if len(cards) == needed and (move := move_with(view, cards)) in view.moves:
        return move
    asked = f"play on {view.pegging.count}" if playing else f"throw {needed}"
    raise BotError(f"asked to {asked} from {spaced(view.hand)}, it answered {quoted(str(answer))}")


def _cards_in(answer: object) -> Cards:
    match answer:
        case Play(card=Card() as card) | (Card() as card):
            return (card,)
        case Discard(cards=cards):
            return _cards_in(cards)
        case [*items] if all(isinstance(item, Card) for item in items):
            return tuple(sorted(cast(list[Card], items)))
    return ()
