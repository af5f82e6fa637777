"""Two games on the same cards, side by side."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fifteentwo.coach.review.choices import Choice, choices_in
from fifteentwo.coach.review.decision_words import describe_move
from fifteentwo.coach.review.results import Decision, GradedDeal, deals_in, objective_of
from fifteentwo.engine.actions import Move, Play, cards_of
from fifteentwo.engine.cards import Cards
from fifteentwo.engine.pegging import as_pegged
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.state import Game
from fifteentwo.engine.view import View, view_of
from fifteentwo.record import Record, steps
from fifteentwo.strategy.objectives_and_grades import ERROR_GRADES, POINTS, Objective


class DealPlayed(NamedTuple):
    dealt: Cards
    choices: list[Choice]
    scores: tuple[int, ...]
    """Where the deal left each side."""


class Performance(NamedTuple):
    """One of the two games. `grades` and `loss` cover only the deals that are compared."""

    end: Game
    deals: list[DealPlayed]
    grades: Counter[str]
    loss: float


class FirstDifference(NamedTuple):
    """The first position in which the two players did different things."""

    view: View
    moves: list[tuple[str, Choice | None]]
    """What each did, and its grade if it has one."""


class Comparison(NamedTuple):
    games: list[Performance]
    deals_compared: int
    """Those that both games reached, less one in which either player resigned."""
    objective: Objective
    difference: FirstDifference | None

    @property
    def better(self) -> int | None:
        """Returns which game's choices cost less, or None if they are within a slip."""
        first, second = (game.loss for game in self.games)
        if self.objective.grade(abs(first - second)) not in ERROR_GRADES:
            return None
        return int(second < first)


def compare(
    records: Sequence[Record], graded: Sequence[Sequence[GradedDeal]], seat: int
) -> Comparison:
    """Compares the seat's play in two finished games. `graded` has that seat's moves in each."""
    ends = [{step.after.deal: step.after for step in steps(record)} for record in records]
    last = [by_deal[max(by_deal)] for by_deal in ends]
    compared = min(game.deal - (game.resigned is not None) for game in last)
    games = []
    for record, deals, by_deal, end in zip(records, graded, ends, last, strict=True):
        played = [
            DealPlayed(_dealt(by_deal[number], seat), choices_in(deal), by_deal[number].scores)
            for number, deal in zip(deals_in(record), deals, strict=True)
        ]
        grades = Counter(choice.grade for deal in played[:compared] for choice in deal.choices)
        loss = sum(turn.loss for deal in deals[:compared] for turn in deal.turns)
        games.append(Performance(end, played, grades, loss))
    turns = [{turn.step: turn for deal in deals for turn in deal.turns} for deals in graded]
    objective = next((objective_of(turn) for each in turns for turn in each.values()), POINTS)
    return Comparison(games, compared, objective, _first_difference(records, turns, seat))


def _dealt(game: Game, seat: int) -> Cards:
    return tuple(sorted((*game.hands[seat], *game.thrown[seat])))


def _first_difference(
    records: Sequence[Record], turns: Sequence[dict[int, Decision]], seat: int
) -> FirstDifference | None:
    rules = records[0].start.rules
    for pair in zip(*(_moves_of(record, seat) for record in records), strict=False):
        if len({_effect(rules, move) for _, _, move in pair}) > 1:
            moves = [
                (describe_move(move), Choice.of(by_step[place]) if place in by_step else None)
                for (place, _, move), by_step in zip(pair, turns, strict=True)
            ]
            return FirstDifference(view_of(pair[0][1], seat), moves)
    return None


def _moves_of(record: Record, seat: int) -> Iterator[tuple[int, Game, Move]]:
    """Yields each of the seat's moves, after its place in the record and the game before it."""
    for place, (before, action, _, _) in enumerate(steps(record)):
        if isinstance(action, Move) and action.seat == seat:
            yield place, before, action


def _effect(rules: Rules, move: Move) -> object:
    """Returns a value that is equal for two moves that come to the same thing."""
    return as_pegged(rules, move.card) if isinstance(move, Play) else cards_of(move) or move
