"""A slow rule, remembered in arrays so that it can be applied to many positions at once."""

from collections.abc import Callable, Hashable, Sequence
from typing import Generic, TypeVar

import numpy as np

from fifteentwo.strategy.counts import Ints

State = TypeVar("State")
_UNKNOWN = -1


class Machine(Generic[State]):
    """Numbers each state that it meets, and asks about each of its moves only once.

    `follow` gives the state after a move, and `describe` a state's list of facts. States with the
    same `essence` must behave alike, and share a number. `start` is number 0.
    """

    def __init__(
        self,
        start: State,
        moves: int,
        follow: Callable[[State, int], State],
        describe: Callable[[State], Sequence[int]],
        essence: Callable[[State], Hashable],
    ) -> None:
        self._moves, self._follow, self._describe, self._essence = moves, follow, describe, essence
        self._states: list[State] = []
        self._numbers: dict[Hashable, int] = {}
        self._next = np.full((1, moves), _UNKNOWN, np.int32)
        self._facts = np.zeros((len(describe(start)), 1), np.int16)
        self.number(start)

    def __len__(self) -> int:
        return len(self._states)

    def number(self, state: State) -> int:
        essence = self._essence(state)
        if (number := self._numbers.get(essence)) is None:
            number = len(self._states)
            if number == len(self._next):
                self._next = np.vstack([self._next, np.full_like(self._next, _UNKNOWN)])
                self._facts = np.hstack([self._facts, self._facts])
            self._facts[:, number] = self._describe(state)
            self._states.append(state)
            self._numbers[essence] = number
        return number

    def facts(self, states: Ints | int, which: int | slice) -> Ints:
        """The same fact, or a row for each of a range of facts, about every state."""
        return self._facts[which].take(states, axis=-1)

    def pick(self, states: Ints | int, which: Ints) -> Ints:
        """A different fact about each state."""
        return self._facts.take(which * np.intp(len(self._next)) + states)

    def after(self, states: Ints, moves: Ints) -> Ints:
        steps = states * self._moves + moves
        following = self._next.take(steps)
        if following.min() == _UNKNOWN:
            for step in np.unique(steps[following == _UNKNOWN]).tolist():
                state, move = divmod(step, self._moves)
                number = self.number(self._follow(self._states[state], move))
                self._next[state, move] = number
            following = self._next.take(steps)
        return following.astype(np.intp)
