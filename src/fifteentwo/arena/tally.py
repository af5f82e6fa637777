"""The results of a match between bots. A is the first bot named, and B the second."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from statistics import fmean, stdev

from fifteentwo.bots.game_loop import PlayedGame
from fifteentwo.engine.events import Award, Dealt, Event
from fifteentwo.engine.result import GAME_POINTS, Result, game_point_lead
from fifteentwo.engine.rules import Rules

PHASES = ("pegging", "hand", "crib", "other")
_PHASE_OF = {"hand": "hand", "crib": "crib"} | dict.fromkeys(
    ("heels", "muggins", "penalty"), "other"
)
Z_95 = 1.96


@dataclass(repr=False)
class Tally:
    """The wins, skunks and points of a match.

    In each round the same cards are dealt once for each side, and A takes the sides in turn.
    """

    rules: Rules
    rounds: list[int] = field(default_factory=list)
    """How many games A won in each round."""
    skunks: Counter[str] = field(default_factory=Counter)
    """The games in which each bot skunked the other."""
    scoring: str = field(default="wins", kw_only=True)
    """How game points are counted."""
    _leads: list[float] = field(default_factory=list)  # `game_points`, for each round by itself
    _deals: Counter[tuple[str, str]] = field(default_factory=Counter)
    _points: Counter[tuple[str, str, str]] = field(default_factory=Counter)

    @property
    def games(self) -> int:
        return len(self.rounds) * self.rules.sides

    @property
    def win_rate(self) -> float:
        """The share of the games that A won."""
        return sum(self.rounds) / self.games

    @property
    def par(self) -> float:
        """The win rate of a bot that is as good as B."""
        return 1 / self.rules.sides

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the win rate, over rounds, whose games are not independent."""
        margin = _margin([wins / self.rules.sides for wins in self.rounds], lost=0, won=1)
        return max(self.win_rate - margin, 0.0), min(self.win_rate + margin, 1.0)

    @property
    def game_points(self) -> float:
        """A's game points less B's, a game. Where B has several sides, less their average."""
        return fmean(self._leads)

    @property
    def game_points_interval(self) -> tuple[float, float]:
        """The 95% interval of `game_points`, over rounds."""
        win, *_, double = GAME_POINTS[self.scoring]
        losers, mean = self.rules.sides - 1, self.game_points
        margin = _margin(self._leads, lost=-win, won=win * losers)
        return max(mean - margin, -double), min(mean + margin, double * losers)

    def points(self, bot: str, role: str) -> dict[str, float]:
        """Returns mean points a deal by phase for `a` or `b`, as `dealer` (with crib) or `pone`.

        The last deal of a game is cut short, and so is left out.
        """
        deals = max(self._deals[bot, role], 1)
        return {phase: self._points[bot, role, phase] / deals for phase in PHASES}

    def add_round(self, games: Sequence[PlayedGame]) -> None:
        """Adds a round, in whose nth game A had side n."""
        self.rounds.append(sum(each.game.winner == side for side, each in enumerate(games)))
        results = [Result.of(each.game) for each in games]
        leads = (game_point_lead(each, side, self.scoring) for side, each in enumerate(results))
        self._leads.append(fmean(leads))
        for side, each in enumerate(games):
            bots = ["a" if other == side else "b" for other in range(self.rules.sides)]
            self._add_skunk(results[side], bots)
            self._add_deals(each.events, bots)

    def add(self, other: "Tally") -> None:
        self.rounds += other.rounds
        self._leads += other._leads
        self.skunks.update(other.skunks)
        self._deals.update(other._deals)
        self._points.update(other._points)

    def __repr__(self) -> str:
        if not self.rounds:
            return "no games"
        low, high = self.interval
        return f"{self.win_rate:.1%} of {self.games:,} games (95% interval {low:.1%} to {high:.1%})"

    def _add_skunk(self, result: Result, bots: list[str]) -> None:
        winner = bots[result.winner]
        self.skunks[winner] += any(
            result.skunks(side) for side, b in enumerate(bots) if b != winner
        )

    def _add_deals(self, events: Iterable[Event], bots: list[str]) -> None:
        sides: list[tuple[str, str]] = []
        awards: list[Award] = []
        for event in events:
            if isinstance(event, Award):
                awards.append(event)
            elif isinstance(event, Dealt):
                self._deals.update(sides)
                for award in awards:
                    phase = _PHASE_OF.get(award.kind, "pegging")
                    self._points[*sides[award.side], phase] += award.points
                crib = self.rules.side_of[event.dealer]
                sides = [(b, "dealer" if side == crib else "pone") for side, b in enumerate(bots)]
                awards = []


def _margin(rounds: Sequence[float], *, lost: float, won: float) -> float:
    """Returns half the width of the 95% interval of the mean of a figure for each round."""
    # Adding one lost round and one won keeps the interval wide after a few identical results.
    return Z_95 * stdev([lost, won, *rounds]) / sqrt(len(rounds))
