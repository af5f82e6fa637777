"""The wording of one graded decision, which is the same on the page and in the terminal."""

from fifteentwo.coach.explain.skunks import describe_change
from fifteentwo.coach.review.results import Decision, objective_of, option_with
from fifteentwo.engine.actions import Claim, Discard, Move, Muggins, Resign, cards_of
from fifteentwo.engine.cards import Cards, spaced
from fifteentwo.engine.text.sentences import (
    Players,
    listed,
    phrase,
    plural,
)
from fifteentwo.strategy.objectives_and_grades import WINNING, Objective

_SKUNK_NOTE = "A skunk was possible here. The coach looks only at who wins, and not by how much."


def skunk_note(decision: Decision) -> str | None:
    """Returns a warning, if a skunk was at stake and the grade does not count it."""
    ignored = decision.skunk_at_stake and not objective_of(decision).counts_skunks
    return _SKUNK_NOTE if ignored else None


def skunk_cost(decision: Decision, cards: Cards) -> str:
    """Returns what choosing these cards does to the chances of a skunk, where a skunk counts."""
    if not (decision.options and objective_of(decision).counts_skunks):
        return ""
    return describe_change(decision.options[0], option_with(decision.options, cards))


def describe_cost(loss: float, objective: Objective) -> str:
    """Returns a sentence that gives a loss with its unit."""
    if objective is WINNING:
        return f"This lowered the chance of winning by {objective.format(loss)}."
    return f"This loses {objective.format(loss)} on average."


def describe_move(move: Move) -> str:
    """Returns a move in the past tense, such as "threw 5♥ J♠"."""
    if isinstance(move, Claim):
        return f"claimed {plural(move.points, 'point')}"
    if isinstance(move, Muggins):
        return "called muggins" if move.call else "let the count stand"
    if isinstance(move, Resign):
        return "resigned"
    return f"{'threw' if isinstance(move, Discard) else 'played'} {spaced(cards_of(move))}"


def describe_best(decision: Decision) -> str:
    """Returns a sentence that names the best move."""
    best = decision.best
    if isinstance(best, Claim):
        return f"It was worth {plural(best.points, 'point')}."
    if isinstance(best, Muggins):
        return "Muggins could have been called." if best.call else "Nothing was missed."
    return (
        f"The best {'throw' if isinstance(best, Discard) else 'card'} was {spaced(cards_of(best))}."
    )


def describe_position(decision: Decision, players: Players) -> str:
    """Returns where a decision came, such as "Deal 3 · score 45 to 52 · count of 14"."""
    view = decision.view
    scores = list(view.scores)
    mine, theirs = scores.pop(view.side), listed(list(map(str, scores)))
    where = phrase("{}'s crib", players.seats(view.dealer))
    if not isinstance(decision.move, Discard):
        count = view.pegging.count
        where = "counting" if view.claim else f"count of {count}" if count else "to lead"
    return f"Deal {view.deal} · score {mine} to {theirs} · {where}"
