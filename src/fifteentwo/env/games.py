"""Many standard games for two in one array, and what a seat may know of each."""

import numpy as np

from fifteentwo.engine.cards import DECK
from fifteentwo.engine.rules import STANDARD
from fifteentwo.engine.scoring import MAX_COUNT
from fifteentwo.engine.state import new_game
from fifteentwo.engine.view import view_of
from fifteentwo.env import moves
from fifteentwo.env.moves import ENDED, HELD, TARGET, THROWN, TO_DEAL, GameRow, is_legal
from fifteentwo.env.observation import Masks, Observations, observe
from fifteentwo.strategy.batch import show_table_for
from fifteentwo.strategy.compiling import as_int, compiled, inlined
from fifteentwo.strategy.solved import data
from fifteentwo.strategy.solved.hands import DEALT, KEPT, Array

OBSERVED = len(observe(view_of(new_game(), 0)))
# Where each part of an observation starts.
_HAND, _DISCARDS, _STARTER, _PILE, _MY_PLAYS, _THEIR_PLAYS, _NUMBERS = len(DECK) * np.arange(7)
_PLAYS = 2 * KEPT


class Games:
    """`state` has a `moves.GAME` for each game, and `rows` says which of them a method acts on."""

    def __init__(self, count: int, rng: np.random.Generator) -> None:
        self.state, self.rows, self.rng = np.zeros(count, moves.GAME), np.arange(count), rng
        shows = (show_table_for(STANDARD, crib=crib) for crib in (False, True))
        self._tables, self._deck = moves.RuleTables(data.graph(), *shows), np.arange(len(DECK))
        self._room = self._tables.graph.room
        self.restart(self.rows)

    def where(self, turn: int) -> Array:
        """Returns the rows with this seat to move, or those that have `ENDED`."""
        return np.flatnonzero(self.state["turn"] == turn)

    def restart(self, rows: Array) -> None:
        """Begins a new game in each row. The cut for deal is an even chance."""
        self.state["scores"][rows] = 0
        self.state["dealer"][rows] = self.rng.random(len(rows)) < 0.5
        self._deal(rows)

    def move(self, rows: Array, cards: Array) -> None:
        """Throws or plays a legal card in each row, and goes on until a seat has the next."""
        moves.move(self.state, rows, cards, self._tables)
        self._deal(rows[self.state["turn"][rows] == TO_DEAL])

    def observe(self, seat: int, rows: Array) -> Observations:
        """Returns a row for each game: what `observation.observe` makes of the seat's view."""
        observations = np.empty((len(rows), OBSERVED), np.float32)
        _fill_observations(self.state, seat, rows, observations)
        return observations

    def masks(self, seat: int, rows: Array) -> Masks:
        """Returns [row, card] -> 1 if the seat may throw or play it now."""
        masks = np.zeros((len(rows), len(DECK)), np.int8)
        _fill_masks(self.state, seat, rows, self._room, masks)
        return masks

    def random_cards(self, rows: Array) -> Array:
        """Returns a legal card for the seat to move in each row, each as likely as the others."""
        cards = np.empty_like(rows)
        _fill_random_cards(self.state, rows, self._room, self.rng.random(len(rows)), cards)
        return cards

    def _deal(self, rows: Array) -> None:
        draws = self.rng.random((len(rows), moves.DRAWN))
        moves.deal(self.state, rows, draws, self._deck, self._tables.graph.start)


@compiled
def _fill_observations(games: Array, seat: int, rows: Array, observations: Array) -> None:
    for number in range(len(rows)):
        game, seen = games[rows[number]], observations[number]
        for place in range(len(seen)):
            seen[place] = 0
        _observe_cards(game, seat, seen)
        seen[_NUMBERS] = game.turned and game.turn != ENDED
        seen[_NUMBERS + 1] = game.count / MAX_COUNT
        seen[_NUMBERS + 2] = game.counts_ended / _PLAYS
        for each, first in ((seat, _NUMBERS + 3), (1 - seat, _NUMBERS + 7)):
            seen[first] = game.scores[each] / TARGET
            seen[first + 1] = game.dealer == each
            seen[first + 2] = game.goes[each]
            seen[first + 3] = game.floors[each] / 10


@inlined
def _observe_cards(game: GameRow, seat: int, seen: Array) -> None:
    seen[_STARTER + game.starter] = game.turned
    for slot in range(DEALT):
        card, place = game.cards[seat, slot], game.places[seat, slot]
        seen[_HAND + card], seen[_DISCARDS + card] = place == HELD, place == THROWN
        for each, first in ((seat, _MY_PLAYS), (1 - seat, _THEIR_PLAYS)):
            card, place = game.cards[each, slot], game.places[each, slot]
            seen[first + card] = max(place, 0) / _PLAYS
            seen[_PILE + card] = place > game.earlier_plays


@compiled
def _fill_masks(games: Array, seat: int, rows: Array, room: Array, masks: Array) -> None:
    for number in range(len(rows)):
        game = games[rows[number]]
        for slot in range(DEALT if game.turn == seat else 0):
            masks[number, game.cards[seat, slot]] = is_legal(game, seat, slot, room)


@compiled
def _fill_random_cards(games: Array, rows: Array, room: Array, draws: Array, cards: Array) -> None:
    for number in range(len(rows)):
        game, legal = games[rows[number]], 0
        seat = as_int(game.turn)
        for slot in range(DEALT):
            legal += is_legal(game, seat, slot, room)
        to_skip, slot = int(draws[number] * legal), -1
        while to_skip >= 0:
            slot += 1
            to_skip -= is_legal(game, seat, slot, room)
        cards[number] = game.cards[seat, slot]
