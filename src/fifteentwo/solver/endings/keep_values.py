"""What every keep is worth in an ending, by the formula that the champion uses for its own 15."""

from collections.abc import Callable, Sequence

import numpy as np

from fifteentwo.engine.cards import DECK, Card
from fifteentwo.solver.discards import DiscardSolver
from fifteentwo.solver.endings.dealing import Hands
from fifteentwo.solver.endings.peg_counts import ALL_KEEPS
from fifteentwo.strategy.solved.discard import pones_chance
from fifteentwo.strategy.solved.endings import DiscardBias, Pegs
from fifteentwo.strategy.solved.hands import HANDS, PONE, THROWS, Array, ways
from fifteentwo.strategy.solved.hidden_cards import SHOWS, HiddenCards, addition_matrix
from fifteentwo.strategy.solved.win_chances import BoardPosition

_THROWS = [(Card(low + 1, 0), Card(high + 1, 1)) for low, high in HANDS[THROWS]]
_TEMPERATURE = 0.004  # of the softmax over discards, where the game is even


class KeepValues:
    """One seat's prospects in one ending, if the seats discard with these `biases`.

    `pegs` says how the play ends with some keeps, and `chances` is the table for later deals.
    Unlike the champion, it averages over the starter for each hand separately.
    """

    def __init__(
        self,
        hands: Hands,
        seat: int,
        biases: Sequence[DiscardBias],
        pegs: Callable[[Array], Pegs],
        chances: Array,
    ) -> None:
        self._hands, self._seat, self._pegs, self._chances = hands, seat, pegs, chances
        self._mine, cards = biases[seat], tuple(DECK[card] for card in hands.cards)
        hidden = HiddenCards(biases[1 - seat], cards)
        self._their_show = hidden.hand(cards).mean(axis=0)
        cribs = hidden.crib(_THROWS, cards).mean(axis=1)
        self.crib = np.average(cribs, axis=0, weights=self._mine.throws * ways(2, hands.deck))
        self._crib_gain = (cribs - self.crib) @ np.arange(SHOWS)  # by throw, over the mean crib

    def best_discards(self, needs: tuple[int, int], discards: DiscardSolver) -> DiscardBias:
        """Returns the bias of the best discards, when pone and the dealer need these points."""
        (keeps, throws), pegs = discards.splits, self._pegs(ALL_KEEPS)
        plain, flush, better_crib = (
            self._my_chances(needs, pegs, self._hands.shows[suited], crib_gain)
            for suited, crib_gain in ((0, 0), (1, 0), (0, 1))
        )
        worth = plain[keeps] + (better_crib - plain)[keeps] * self._crib_gain[throws]
        best = worth.max(axis=1, keepdims=True).clip(0, 1)
        temperature = _TEMPERATURE * np.sqrt(best * (1 - best)) + 1e-4
        return DiscardBias(*discards.biases(worth, (flush - plain)[keeps], temperature))

    def mean_chance(self) -> Callable[[tuple[int, int]], Array]:
        """Returns a function from the two players' needs to my chance, over all that I keep."""
        kinds = self._mine.keeps * self._hands.ways
        keeps = np.flatnonzero(kinds.sum(axis=0) > 1e-6 * kinds.sum())
        frequency, pegs = kinds[:, keeps].sum(axis=0), self._pegs(keeps)
        shows = (self._hands.shows * kinds[..., None]).sum(axis=0)[keeps] / frequency[:, None]
        shares, shows = frequency / frequency.sum(), shows.astype(np.float32)
        return lambda needs: shares @ self._my_chances(needs, pegs, shows)

    def _my_chances(
        self, needs: tuple[int, int], pegs: Pegs, my_shows: Array, crib_gain: int = 0
    ) -> Array:
        """Returns my chance with each keep, whose show has the distribution in `my_shows`."""
        board, pone, dealer = BoardPosition(self._seat, *needs), my_shows, self._their_show[None]
        if self._seat != PONE:
            pone, dealer = dealer, pone
        dealer = dealer @ addition_matrix(
            np.pad(self.crib, (crib_gain, 0)).astype(np.float32), SHOWS
        )
        pone, dealer = _up_to(pone, board.pone_needs), _up_to(dealer, board.dealer_needs)
        shows = pone[:, :, None] * dealer[:, None, :]
        return board.my_chance(pones_chance(board, pegs, shows, self._chances))


def _up_to(distribution: Array, most: int) -> Array:
    """Returns the distribution with all higher totals counted as `most`, to save work."""
    return np.column_stack([distribution[:, :most], distribution[:, most:].sum(axis=1)])
