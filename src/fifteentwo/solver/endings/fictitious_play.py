"""Fictitious play in all the endings at once.

In each round, each seat picks its best discards in each ending, the pegging networks are trained
further by self-play, and every keep is pegged against the other seat's new discards. Later rounds
play more deals, and count for more.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Executor
from functools import partial
from itertools import product

import numpy as np

from fifteentwo.engine.rules import STANDARD
from fifteentwo.solver.discards import DiscardSolver
from fifteentwo.solver.endings import playouts
from fifteentwo.solver.endings.compression import factors
from fifteentwo.solver.endings.dealing import Hands
from fifteentwo.solver.endings.keep_values import KeepValues
from fifteentwo.solver.endings.network import Networks, Scratch
from fifteentwo.solver.endings.peg_counts import PegCounts, count_pegs, with_changes
from fifteentwo.strategy.solved.endings import THROW_UNIT, DiscardBias, Endings
from fifteentwo.strategy.solved.graph import Graph
from fifteentwo.strategy.solved.hands import DEALER, JACK, PONE, SEATS, Array
from fifteentwo.strategy.solved.hidden_cards import MIN_BIAS, SHOWS
from fifteentwo.strategy.solved.late_pegging import Outlook

TOPS = (1, 2, 3, 4, 5, 7, 9, 12, 15, 19, 25)  # the most points needed in each band
_COUNTING_SEEDS, _CHECKING_SEED = (1, 2), 3  # so that each use gets deals of its own
_BIAS_RANK, _BIAS_STEP = 32, 1 / 256
_LEARNING_SHARE = 0.25  # deals for the networks, for each in which a seat's keeps are counted
_CHECKING_SHARE = 0.25  # likewise, for each check of the packed counts
_LEARNING_RATE = 0.6  # at first: it falls through the later half of the rounds

Biases = list[DiscardBias]  # by seat


class EndingSolver:
    """The tables of the endings, and the rounds that improve them.

    `arrays` is the solution for points, and `chances` its table of winning chances.
    """

    def __init__(
        self,
        arrays: Mapping[str, Array],
        chances: Array,
        deck: Array,
        pool: Executor,
        tops: Sequence[int],
    ) -> None:
        self.chances = chances[: tops[-1] + 1, : tops[-1] + 1].astype(np.float32)
        self._pool, self._hands, self._discards = pool, Hands(deck), DiscardSolver(deck)
        self._arrays = {**arrays, "band_tops": np.array(tops)}
        self._tables = Endings(self._arrays.__getitem__)
        bands = [range(below + 1, top + 1) for below, top in zip((0, *tops), tops, strict=False)]
        self._bands = list(product(bands, repeat=2))  # by ending: pone's needs, and the dealer's
        self._endings = range(len(self._bands))

        graph = Graph._make(arrays[name] for name in Graph._fields)
        networks = Networks.untrained()
        self._player = playouts.Player(graph, arrays["policy"], Outlook.of(graph), networks)
        self._counts = [PegCounts(self._tables, seat) for seat in SEATS]
        for_points = [self._tables.discard_bias(None, seat) for seat in SEATS]
        self._average: list[Biases] = [for_points for _ in self._endings]
        self._round = 0
        self._pack_counts()

    def solve(self, rounds: int, deals: int) -> Iterator[int]:
        """Plays all the rounds, and yields how many are done before each.

        `deals` is the most that are tried in all, for one seat in one ending.
        """
        sizes, remembered = range(3, rounds + 3), 0.0
        for self._round, size in enumerate(sizes, 1):
            yield self._round - 1
            now = deals * size // sum(sizes)
            memory = 1 - 1 / self._round  # so that the first, poor rounds soon count for little
            remembered = memory * remembered + now

            best = list(self._pool.map(self._best_discards, self._endings))
            self._average = list(map(partial(_towards, now / remembered), self._average, best))
            rate = _LEARNING_RATE * min(1, 2 * (rounds + 1 - self._round) / rounds)
            self._learn(round(now * _LEARNING_SHARE), rate)
            list(self._pool.map(partial(self._count_pegs, now, memory), self._endings, best))
            self._pack_counts()
            if self._round in (rounds // 4, rounds):
                self._remove_mean_errors(round(deals * _CHECKING_SHARE))
                self._update_chances()

    def shipped_arrays(self) -> dict[str, Array]:
        """Returns the solution for points, with the arrays of the endings added."""
        roots = np.sqrt([[bias.keeps for bias in seats] for seats in self._average])
        changes = (roots - np.sqrt(self._arrays["keep_bias"])).reshape(len(roots), 2, -1)
        packed = [factors(changes[:, seat].T, _BIAS_RANK, _BIAS_STEP) for seat in SEATS]
        throws = np.sqrt([[seats[seat].throws for seats in self._average] for seat in SEATS])
        return {
            **self._arrays,
            # [seat, whether a flush and keep, rank] and [seat, rank, ending]: factors of the change
            # in the square root of `keep_bias`
            "bias_by_keep": np.array([left for left, _ in packed]),
            "bias_by_ending": np.array([right for _, right in packed]),
            # [seat, ending, throw] -> the square root of its bias
            "ending_throws": np.rint(throws / THROW_UNIT).clip(0, 255).astype(np.uint8),
            **self._player.networks.packed(),
        }

    def _pack_counts(self) -> None:
        by_keep, by_ending = zip(*self._pool.map(PegCounts.packed, self._counts), strict=True)
        # [seat, keep, rank] and [seat, rank, ending and outcome]: factors of the change in `pegged`
        self._arrays["pegs_by_keep"] = np.array(by_keep)
        self._arrays["pegs_by_ending"] = np.array(by_ending)

    def _remove_mean_errors(self, deals: int) -> None:
        """Makes the packed counts right on average, over new deals of the hands that are kept.

        Without this, both seats would overrate their chances: the keeps that look best are partly
        those whose counts were lucky, and packing shrinks every change towards play for points.
        """

        def errors(ending: int) -> Array:
            rng = np.random.default_rng([self._round, ending, _CHECKING_SEED])
            dealt = self._deal(ending, self._average[ending], deals, rng)
            new = count_pegs(self._player, dealt, self._tables.limits[ending])
            return np.array([self._counts[seat].mean_error(ending, new[seat]) for seat in SEATS])

        arrays, changes = self._arrays, self._pool.map(errors, self._endings)
        arrays["pegs_by_keep"], arrays["pegs_by_ending"] = with_changes(
            arrays["pegs_by_keep"], arrays["pegs_by_ending"], changes
        )

    def _values(self, ending: int, seat: int) -> KeepValues:
        pegs = partial(self._tables.pegs, ending, seat)
        return KeepValues(self._hands, seat, self._average[ending], pegs, self.chances)

    def _best_discards(self, ending: int) -> Biases:
        """Returns each seat's best discards, at a different score in the ending each round."""
        pones, dealers = self._bands[ending]
        needs = pones[self._round % len(pones)], dealers[-self._round % len(dealers)]
        return [self._values(ending, seat).best_discards(needs, self._discards) for seat in SEATS]

    def _learn(self, deals: int, rate: float) -> None:
        """Trains the networks on deals from all the endings, in a random order."""
        rng = np.random.default_rng(self._round)
        dealt = [
            self._deal(ending, _with_every_keep(biases), deals, rng)
            for ending, biases in enumerate(self._average)
        ]
        order = rng.permutation(sum(len(each.hands) for each in dealt))
        mixed = playouts.Deals(*(np.concatenate(part)[order] for part in zip(*dealt, strict=True)))
        # The crib matters most in the earliest ending, so that one's stands for all.
        crib = self._values(self._endings[-1], DEALER).crib
        after_crib = (np.arange(len(self.chances))[:, None] - np.arange(SHOWS)).clip(0)
        before_crib = self.chances[:, after_crib] @ crib
        playouts.learn(self._player, mixed, before_crib, rate, Scratch.empty(), Scratch.empty())

    def _count_pegs(self, deals: int, memory: float, ending: int, best: Biases) -> None:
        """Pegs each of each seat's keeps against the other's discards."""
        for seat, counts in enumerate(self._counts):
            rng = np.random.default_rng([self._round, ending, _COUNTING_SEEDS[seat]])
            biases = _with_every_keep(best)
            biases[seat] = best[seat]._replace(keeps=self._hands.even_bias())
            dealt = self._deal(ending, biases, deals, rng)
            if seat == PONE:  # Every keep is pegged both ways, even one that is seldom short.
                needs, shows = dealt.needs[:, PONE], dealt.shows[:, PONE]
                shows[:] = np.where(rng.random(len(needs)) < 0.5, needs, shows.clip(max=needs - 1))
            limits = self._tables.limits[ending]
            counts.add(ending, count_pegs(self._player, dealt, limits)[seat], memory)

    def _deal(
        self, ending: int, biases: Biases, deals: int, rng: np.random.Generator
    ) -> playouts.Deals:
        """Returns deals in an ending. An even ending gets more, and so does one near the finish."""
        pone, dealer = (band[0] for band in self._bands[ending])
        chance = float(np.clip(self.chances[dealer, pone], 0, 1))
        share = max(2 * math.sqrt(chance * (1 - chance)), 0.15) / (1 + min(pone, dealer) / 8)
        return self._hands.deal(self._bands[ending], biases, round(deals * share), rng)

    def _update_chances(self) -> None:
        """Works out the chance of winning at each score in the endings, backwards from the end."""
        no_heels = np.zeros_like(self.chances)
        no_heels[0] = 1
        jack = self._hands.deck[JACK] / self._hands.deck.sum()
        for ending, bands in enumerate(self._bands):
            by_pone, by_dealer = (self._values(ending, seat).mean_chance() for seat in SEATS)
            for pone, dealer in product(*bands):
                needs = pone, dealer
                no_heels[dealer, pone] = (by_dealer(needs) + 1 - by_pone(needs)) / 2
                heels = no_heels[max(dealer - STANDARD.heels, 0), pone]
                self.chances[dealer, pone] = jack * heels + (1 - jack) * no_heels[dealer, pone]


def _towards(step: float, average: Biases, best: Biases) -> Biases:
    return [
        DiscardBias(*(old + step * (new - old) for old, new in zip(*seat, strict=True)))
        for seat in zip(average, best, strict=True)
    ]


def _with_every_keep(biases: Biases) -> Biases:
    """Returns biases with which no keep is impossible, so that every keep is played well."""
    return [bias._replace(keeps=bias.keeps.clip(MIN_BIAS / 3)) for bias in biases]
