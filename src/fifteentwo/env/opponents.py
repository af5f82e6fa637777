"""The opponents of the vector environment. Each chooses a card in many games at once."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from fifteentwo.engine.cards import DECK
from fifteentwo.engine.errors import CribbageError, IllegalMoveError, quoted
from fifteentwo.env.games import Games
from fifteentwo.env.moves import HELD
from fifteentwo.env.observation import Masks, Policy, PolicyBot
from fifteentwo.strategy.solved import many_moves
from fifteentwo.strategy.solved.graph import GO
from fifteentwo.strategy.solved.hands import DEALT, Array, number_of

AGENT, OPPONENT = 0, 1  # their seats

ChooseCards = Callable[[Games, Array], Array]
"""Given the games and the rows in which it is to move, it returns a card for each."""


def opponent_for(opponents: str | Policy) -> ChooseCards:
    if callable(opponents):
        policy = opponents.policy if isinstance(opponents, PolicyBot) else opponents
        return partial(_by_policy, policy)
    named: dict[str, ChooseCards] = {"random": Games.random_cards, "expert": _expert}
    if not (opponent := named.get(str(opponents).strip().lower())):
        raise CribbageError(
            f"opponents is 'random', 'expert' or a policy, not {quoted(str(opponents))};"
            " the other levels play in env()"
        )
    return opponent


def checked(actions: ArrayLike, masks: Masks, who: str) -> Array:
    """Returns the actions as an array, if each is within its mask or that mask is empty."""
    cards = np.asarray(actions)
    if cards.shape != (len(masks),) or cards.dtype.kind not in "iu":
        raise IllegalMoveError(
            f"{who} must give whole numbers in the shape ({len(masks)},),"
            f" not {cards.dtype} in the shape {cards.shape}"
        )
    numbers = cards.astype(np.intp).clip(0, len(DECK) - 1)
    outside = np.flatnonzero((numbers != cards) | (masks[np.arange(len(masks)), numbers] == 0))
    for row in outside[masks[outside].any(axis=1)][:1]:
        legal = np.flatnonzero(masks[row]).tolist()
        raise IllegalMoveError(
            f"{who} cannot take action {cards[row]} in row {row}; it has {legal}"
        )
    return numbers


def _by_policy(policy: Policy, games: Games, rows: Array) -> Array:
    masks = games.masks(OPPONENT, rows)
    return checked(policy(games.observe(OPPONENT, rows), masks.copy()), masks, "the opponent")


def _expert(games: Games, rows: Array) -> Array:
    state, cards = games.state.take(rows), np.empty_like(rows)
    playing = state["turned"]
    if not playing.all():
        cards[~playing] = _expert_throws(state.compress(~playing))
    if playing.any():
        cards[playing] = _expert_plays(state.compress(playing), games.rng)
    return cards


def _expert_throws(state: Array) -> Array:
    """Returns the first card of the best throw, or the second once that has gone."""
    dealt = np.sort(state["cards"][:, OPPONENT]).astype(np.intp)
    first, second = many_moves.best_throws(dealt, state["dealer"] == OPPONENT).T
    return np.asarray(np.where(state["held"][:, OPPONENT] == DEALT, first, second))


def _expert_plays(state: Array, rng: np.random.Generator) -> Array:
    cards, held = state["cards"][:, OPPONENT], state["places"][:, OPPONENT] == HELD
    ranks = np.where(held, cards // 4, GO)  # GO stands for no card, and `number_of` skips it.
    chosen = many_moves.draw_plays(state["position"], state["address"], number_of(ranks), rng)
    # Of a pair, the expert plays the higher suit.
    return np.asarray((cards * (ranks == chosen[:, None])).max(axis=1))
