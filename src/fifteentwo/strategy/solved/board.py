"""What a score is worth: the chance of winning, by the points that each player still needs."""

from functools import cache
from typing import NamedTuple

import numpy as np

from fifteentwo.engine.view import View
from fifteentwo.strategy.solved import data
from fifteentwo.strategy.solved.hands import DEALER, PONE, Array


class Race(NamedTuple):
    """A seat's part in the deal, and how far each player is from the target."""

    me: int
    pone_needs: int
    dealer_needs: int

    @classmethod
    def of(cls, view: View) -> "Race":
        needs = [view.rules.target - score for score in view.scores]
        return cls(DEALER if view.my_crib else PONE, needs[1 - view.dealer], needs[view.dealer])

    @property
    def needs(self) -> tuple[int, int]:
        return self.pone_needs, self.dealer_needs

    def mine(self, pones_chance: Array) -> Array:
        return pones_chance if self.me == PONE else 1 - pones_chance

    def after_show(self, pone_most: int, dealer_most: int) -> Array:
        """[pone's points, dealer's] -> pone's chance after a deal in which nobody pegs out.

        Pone counts first, and so wins if both get there. Otherwise pone deals next.
        """
        pone = np.maximum(self.pone_needs - np.arange(pone_most), 0)
        dealer = np.maximum(self.dealer_needs - np.arange(dealer_most), 0)
        return np.asarray(winning_chances()[pone][:, dealer])


def settled(chance: float) -> float:
    """Without the noise of arithmetic, so that moves tie in a decided game and points choose."""
    return abs(round(chance, 5))


@cache
def winning_chances() -> Array:
    """[dealer needs, pone needs] -> the dealer's chance before a deal, up to 361 points each.

    A player who needs 0 has won.
    """
    chances = data.table("chances") / np.float32(data.CERTAIN)
    chances.flags.writeable = False
    return chances
