"""Builds the summary of one seat's game from its record and its graded deals."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from fifteentwo.coach.progress.decision_totals import habit_totals, loss_totals
from fifteentwo.coach.progress.summary import DrawTotals, Summary
from fifteentwo.coach.review import expected_cards
from fifteentwo.coach.review.average_points import points_by_source
from fifteentwo.coach.review.decisions import grade_move
from fifteentwo.coach.review.results import Decision, GradedDeal, option_for
from fifteentwo.engine.actions import Claim, Deal, Muggins, TurnStarter
from fifteentwo.engine.cards import JACK, NO_SUIT
from fifteentwo.engine.view import view_of
from fifteentwo.record import Record, replay, scoring_of, steps
from fifteentwo.strategy.evaluator import objective_for
from fifteentwo.strategy.objectives_and_grades import POINTS, WINNING

FIVE = 5


def summarise(record: Record, seat: int, graded: Sequence[GradedDeal]) -> Summary:
    """Returns the seat's summary. `graded` has that seat's deals, under the record's scoring."""
    objective = objective_for(record.start.rules, scoring_of(record))
    turns = [turn for deal in graded for turn in deal.turns if turn.seat == seat]
    cards = defaultdict(list)
    for name, draw in _draws(record, seat):
        cards[name].append(DrawTotals(1, *draw))
    return Summary(
        in_points=objective is POINTS,
        error=sum(_chance_lost(turn) if objective.counts_skunks else turn.loss for turn in turns),
        mistakes=[turn.step for turn in turns if turn.is_error and turn.options],
        points=points_made(record, seat),
        cards={name: DrawTotals.total(draws) for name, draws in cards.items()},
        scoring=objective.scoring,
        game_point_error=sum(turn.loss for turn in turns) if objective.counts_skunks else 0.0,
        losses=loss_totals(turns),
        habits=habit_totals(turns),
    )


def _chance_lost(turn: Decision) -> float:
    """Returns what a decision that was graded in game points took off the chance of winning."""
    if not isinstance(turn.move, Claim | Muggins):
        # Each option has its chance already, which saves a second search.
        return WINNING.loss(
            max(turn.options, key=WINNING.value), option_for(turn.options, turn.move)
        )
    regraded = grade_move(turn.view, turn.move)
    return regraded.loss if regraded else 0.0


def points_made(record: Record, seat: int) -> dict[str, list[int]]:
    """Returns `Summary.points`. Heels counts as pegging, and every seat but the dealer as pone."""
    made, heels = defaultdict(list), 0
    for part in points_by_source(record.start.rules, replay(record).events):
        if part.seat == seat and part.kind == "heels":
            heels = part.points
        elif part.seat == seat:
            made[f"{'pone' if part.place else 'dealer'} {part.kind}"].append(part.points + heels)
            heels = 0
    return dict(made)


def _draws(record: Record, seat: int) -> Iterator[tuple[str, expected_cards.Draw]]:
    """Yields each draw from the deck that Progress reports on, with its key in `Summary.cards`."""
    rules = record.start.rules
    for before, action, after, _ in steps(record):
        if any(card.suit == NO_SUIT for hand in after.hands for card in hand):
            return  # The luck of the cards is not measured in a game from memory.
        if isinstance(action, Deal):
            yield "hands", expected_cards.best_hand_dealt(rules, action.hands[seat])
            yield "fives", expected_cards.of_rank(FIVE, action.hands[seat])
            for opponent in rules.opponents(seat):
                yield "their_hands", expected_cards.best_hand_dealt(rules, action.hands[opponent])
        elif isinstance(action, TurnStarter):
            view = view_of(before, seat)
            yield (
                "starters",
                expected_cards.with_starter(rules, view.kept, view.unseen, action.card),
            )
            if before.dealer == seat:
                yield "jacks", expected_cards.of_rank(JACK, (action.card,), view.unseen)
