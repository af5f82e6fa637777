"""A seat's view as arrays, and the way back from a trained policy to a bot."""

import operator
from collections.abc import Callable
from typing import SupportsIndex

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fifteentwo.bots.game_loop import Bot
from fifteentwo.engine.cards import DECK, Card, Cards
from fifteentwo.engine.errors import IllegalMoveError
from fifteentwo.engine.pegging import playable
from fifteentwo.engine.scoring import MAX_COUNT
from fifteentwo.engine.state import Phase
from fifteentwo.engine.view import View

Observations = NDArray[np.float32]
Masks = NDArray[np.int8]
Policy = Callable[[Observations, Masks], ArrayLike]
"""Given observations and action masks, each with a row for a game, it returns a card for each."""


def as_bot(policy: Policy) -> Bot:
    """Returns a bot that plays by a policy, for `duel`, the arena or `play --against`."""
    return PolicyBot(policy)


class PolicyBot:
    """A class, and not a closure, so that it can be pickled for another process."""

    def __init__(self, policy: Policy) -> None:
        self.policy, self.__name__ = policy, getattr(policy, "__name__", "the policy")

    def __call__(self, view: View) -> Cards:
        chosen: Cards = ()
        for _ in range(view.rules.discards if view.phase is Phase.DISCARD else 1):
            seen = while_throwing(view, chosen)
            actions = np.ravel(self.policy(observe(seen)[None], action_mask(seen)[None]))
            if len(actions) != 1 or actions.dtype.kind not in "iu":
                raise IllegalMoveError(f"a policy gives one whole number a game, not {actions}")
            chosen += (card_for(seen, actions[0], "the policy"),)
        return chosen


def observe(view: View) -> Observations:
    """Returns a flat array: rows of 52 cards, then numbers. docs/training.md has the layout."""
    rules, pegging = view.rules, view.pegging
    seats = [view.seat, *rules.seats_after(view.seat)[:-1]]
    max_plays = rules.players * rules.kept
    cards = np.zeros((4 + rules.players, len(DECK)), np.float32)
    starter = (view.starter,) if view.starter else ()
    for row, group in enumerate((view.hand, view.thrown, starter, pegging.pile)):
        cards[row, [card.number for card in group]] = 1
    for order, play in enumerate(pegging.plays, 1):
        cards[4 + seats.index(play.seat), play.card.number] = order / max_plays
    numbers = [
        view.phase is Phase.PLAY,
        pegging.count / MAX_COUNT,
        pegging.counts_ended / max_plays,
    ]
    for seat in seats:
        numbers += [
            view.scores[rules.side_of[seat]] / rules.target,
            seat == view.dealer,
            seat in pegging.goes,
            pegging.floors[seat] / 10,
        ]
    return np.concatenate([cards.ravel(), np.array(numbers, np.float32)])


def action_mask(view: View) -> Masks:
    """Returns 1 for each card that the seat could throw or play, if it were its turn."""
    mask = np.zeros(len(DECK), np.int8)
    mask[[card.number for card in _legal_cards(view)]] = 1
    return mask


def while_throwing(view: View, cards: Cards) -> View:
    """Returns the view part of the way through a discard, which takes a step for each card."""
    if not cards:
        return view
    return view._replace(hand=tuple(c for c in view.hand if c not in cards), thrown=cards)


def card_for(view: View, action: SupportsIndex | None, who: str) -> Card:
    """Returns the card that an action stands for, or raises `IllegalMoveError`."""
    legal = {card.number: card for card in _legal_cards(view)}
    if action is None or (card := legal.get(operator.index(action))) is None:
        raise IllegalMoveError(f"{who} cannot take action {action}; it has {list(legal)}")
    return card


def _legal_cards(view: View) -> Cards:
    if view.phase is Phase.PLAY:
        return tuple(playable(view.pegging, view.hand))
    return view.hand if view.phase is Phase.DISCARD else ()
