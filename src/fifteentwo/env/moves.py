"""Compiled functions that deal and move in many standard games for two.

What a card pegs, which cards fit and whose turn follows are read from the solver's graph of the
play, and the show from the tables of `score_hands`. The engine's scorer fills both. This module
adds only the order of a deal's parts, and the record of goes and counts that observations need.
"""

from typing import Any, NamedTuple

import numpy as np

from fifteentwo.engine.cards import DECK, JACK
from fifteentwo.engine.rules import STANDARD
from fifteentwo.engine.scoring import MAX_COUNT
from fifteentwo.strategy.batch import ShowTable, show_points
from fifteentwo.strategy.compiling import as_int, compiled, inlined
from fifteentwo.strategy.solved.graph import GO, OPENING, OVER, Graph
from fifteentwo.strategy.solved.hands import DEALER, DEALT, KEPT, Array

DRAWN = 2 * DEALT + 1  # the cards that a deal takes from the deck
TARGET = STANDARD.target
TO_DEAL, ENDED = -1, -2  # in place of the seat to move
HELD, THROWN = 0, -1  # in place of a card's turn in the play, which counts from 1

GAME = np.dtype(
    [
        ("address", np.int32),  # with `position`, where the play is in the graph
        ("position", np.int32),
        ("scores", np.int16, 2),
        ("turn", np.int8),
        ("dealer", np.int8),
        ("cards", np.int8, (2, DEALT)),  # [seat, slot]
        ("places", np.int8, (2, DEALT)),  # [seat, slot] -> HELD, THROWN, or its turn in the play
        ("held", np.int8, 2),  # how many cards each seat holds
        ("starter", np.int8),
        ("turned", np.bool_),  # whether the starter may be seen
        ("plays", np.int8),
        ("earlier_plays", np.int8),  # those before this count
        # These four are as in `Pegging`.
        ("count", np.int8),
        ("counts_ended", np.int8),
        ("goes", np.int8, 2),
        ("floors", np.int8, 2),
    ],
    align=True,
)
GameRow = Any
"""One element of an array of `GAME`."""

_PIPS = np.array([card.pips for card in DECK])
_HEELS = np.array([STANDARD.heels * (card.rank == JACK) for card in DECK])


class RuleTables(NamedTuple):
    """The rules, as look-ups."""

    graph: Graph
    hand: ShowTable
    crib: ShowTable


@compiled
def deal(games: Array, rows: Array, draws: Array, deck: Array, opening: int) -> None:
    """Deals in each row, by a Fisher-Yates shuffle. `draws` is [row, card] -> from 0 to 1."""
    for number in range(len(rows)):
        game = games[rows[number]]
        for top in range(DRAWN):
            other = top + int(draws[number, top] * (len(deck) - top))
            deck[top], deck[other] = deck[other], deck[top]
        for seat in range(2):
            for slot in range(DEALT):
                game.cards[seat, slot], game.places[seat, slot] = deck[seat * DEALT + slot], HELD
            game.held[seat], game.floors[seat] = DEALT, 1
        game.starter, game.turned = deck[DRAWN - 1], False
        game.position, game.address = opening, OPENING
        game.plays = game.counts_ended = 0
        _clear_count(game)
        game.turn = 1  # Discards are hidden, so their order makes no difference.


@compiled
def move(games: Array, rows: Array, cards: Array, tables: RuleTables) -> None:
    """Throws or plays a legal card in each row, and does all that follows, up to the next deal."""
    for number in range(len(rows)):
        game = games[rows[number]]
        seat, slot = as_int(game.turn), 0
        while game.cards[seat, slot] != cards[number]:
            slot += 1
        game.held[seat] -= 1
        if game.turned:
            _play(game, seat, slot, tables)
        else:
            _throw(game, seat, slot, tables.graph)


@inlined
def is_legal(game: GameRow, seat: int, slot: int, room: Array) -> bool:
    """Checks that a card is held and fits. Before the play, every card fits."""
    fits = game.cards[seat, slot] // 4 < room[game.position]
    return bool((game.places[seat, slot] == HELD) & fits)


@inlined
def _throw(game: GameRow, seat: int, slot: int, graph: Graph) -> None:
    game.places[seat, slot] = THROWN
    if game.held[0] == game.held[1] == KEPT:
        game.turned, game.turn = True, _mover(game, graph)
        _peg(game, as_int(game.dealer), _HEELS[game.starter])
    elif game.held[seat] == KEPT:
        game.turn = 1 - seat


@inlined
def _play(game: GameRow, seat: int, slot: int, tables: RuleTables) -> None:
    graph, card, other = tables.graph, game.cards[seat, slot], 1 - seat
    game.plays += 1
    game.places[seat, slot] = game.plays
    game.count += _PIPS[card]
    points = _follow(game, card // 4, graph)
    # A go gives points only for the last card, which is this seat's.
    they_go = _must_say_go(game, other, graph)
    points += abs(_follow(game, as_int(GO), graph)) if they_go else 0
    i_go = _must_say_go(game, seat, graph)
    points += _follow(game, as_int(GO), graph) if i_go else 0
    game.turn = _mover(game, graph)
    if _peg(game, seat, points):
        return
    for each, goes in ((other, they_go), (seat, i_go)):
        if goes:
            game.goes[each] = True
            game.floors[each] = max(game.floors[each], MAX_COUNT + 1 - game.count)
    if game.count == MAX_COUNT or (_is_done(game, seat) and _is_done(game, other)):
        game.counts_ended += 1
        _clear_count(game)
    if game.position == OVER:
        _show(game, tables)


@inlined
def _follow(game: GameRow, move: int, graph: Graph) -> int:
    """Makes a move in the graph of the play, and returns the mover's points."""
    at = game.position
    game.position = graph.after[at, move]
    game.address += graph.skip[at, move]
    return as_int(graph.points[at, move])


@inlined
def _mover(game: GameRow, graph: Graph) -> int:
    if game.position == OVER:
        return TO_DEAL
    return as_int(game.dealer if graph.mover[game.position] == DEALER else 1 - game.dealer)


@inlined
def _must_say_go(game: GameRow, seat: int, graph: Graph) -> bool:
    legal = 0
    for slot in range(DEALT):
        legal += is_legal(game, seat, slot, graph.room)
    return legal == 0 and _mover(game, graph) == seat


@inlined
def _is_done(game: GameRow, seat: int) -> bool:
    """Checks that the seat will play no more in this count."""
    return bool(game.goes[seat] or game.held[seat] == 0)


@inlined
def _clear_count(game: GameRow) -> None:
    game.count, game.earlier_plays = 0, game.plays
    game.goes[0] = game.goes[1] = False


@inlined
def _show(game: GameRow, tables: RuleTables) -> None:
    dealer = as_int(game.dealer)
    for seat, crib in ((1 - dealer, False), (dealer, False), (dealer, True)):
        cards = ranks = last = 0
        for owner in range(2):
            for slot in range(DEALT):
                thrown = game.places[owner, slot] == THROWN
                if thrown if crib else owner == seat and not thrown:
                    last = as_int(game.cards[owner, slot])
                    cards, ranks = cards | 1 << last, ranks * 13 + last // 4
        table = tables.crib if crib else tables.hand
        if _peg(game, seat, show_points(table, cards, ranks, last % 4, as_int(game.starter))):
            return
    game.dealer = 1 - dealer


@inlined
def _peg(game: GameRow, seat: int, points: int) -> bool:
    """Adds the points, and checks whether they have won the game."""
    game.scores[seat] = min(game.scores[seat] + points, TARGET)
    if game.scores[seat] == TARGET:
        game.turn = ENDED
    return bool(game.turn == ENDED)
