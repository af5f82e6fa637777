"""Bots that play the best move except for one bad habit, and the grading of a bot's game."""

from functools import lru_cache

from fifteentwo.bots.game_loop import play_game
from fifteentwo.bots.moves import move_with
from fifteentwo.coach.progress.decision_totals import habit_totals, loss_totals
from fifteentwo.coach.progress.stats import FinishedGame
from fifteentwo.coach.progress.summary import Summary
from fifteentwo.coach.review.results import Decision, option_for
from fifteentwo.engine.actions import Discard, Play
from fifteentwo.engine.result import Result
from fifteentwo.engine.rules import STANDARD
from fifteentwo.engine.state import Phase, new_game
from fifteentwo.engine.view import view_of
from fifteentwo.record import Record, steps
from fifteentwo.strategy import evaluator
from fifteentwo.strategy.club_heuristics import pegs
from fifteentwo.strategy.objectives_and_grades import WINNING

# A planted bot and its grading ask about the same views.
advise = lru_cache(maxsize=200)(evaluator.advise)


def _prefers(liking):
    """Returns a bot that makes the best of the moves that it likes most."""
    return lambda view: max(advise(view), key=lambda option: liking(view, option)).cards


def _plays(likes):
    return _prefers(lambda view, option: view.phase is Phase.PLAY and likes(view, *option.cards))


def _throws(liking):
    return _prefers(lambda view, option: view.phase is Phase.DISCARD and liking(view, option))


def _gap(view, card):
    return abs(card.rank - view.pegging.pile[-1].rank) if view.pegging.pile else None


def _invites_run(view, card):
    """It still takes any points on offer, or else it would have two habits."""
    can_peg = any(pegs(view, move.card) for move in view.moves)
    return _gap(view, card) in (1, 2) and not can_peg


PLANTED = {
    "leads_fives": _plays(lambda view, card: not view.pegging.pile and card.rank == 5),
    "makes_5_or_21": _plays(
        lambda view, card: view.pegging.count > 0 and view.pegging.count + card.pips in (5, 21)
    ),
    "misses_points": _plays(lambda view, card: not pegs(view, card)),
    "pairs_too_readily": _plays(lambda view, card: _gap(view, card) == 0),
    "invites_runs": _plays(_invites_run),
    "feeds_their_crib": _throws(lambda view, option: 0 if view.my_crib else option.hand),
    "neglects_own_crib": _throws(lambda view, option: option.hand if view.my_crib else 0),
    "breaks_up_hand": _throws(lambda view, option: option.crib * (1 if view.my_crib else -1)),
    # It heeds the score only when it is about to go out itself.
    "no_defence": _prefers(lambda view, option: option.points * (view.scores[0] < 110)),
    "ignores_finish": _prefers(lambda view, option: option.points * (max(view.scores) > 100)),
}
"""By the key of the habit that each should be told of. They must sit in seat 0."""


def graded_game(player, opponent, seed):
    """Plays a level or a planted habit in seat 0, and grades its choices without reasons."""
    actions = play_game([PLANTED.get(player, player), opponent], seed=seed).actions
    decisions = []
    for step, (game, move, _, _) in enumerate(steps(Record(("A", "B"), new_game(), actions))):
        view = view_of(game, 0)
        if isinstance(move, Discard | Play) and move.seat == 0 and len(view.moves) > 1:
            best, *_ = options = advise(view)
            loss = WINNING.loss(best, option_for(options, move))
            best_move = move_with(view, best.cards)
            decisions.append(Decision(step, view, move, best_move, loss, False, options))
    return decisions


def as_finished(decisions, number=1):
    """Returns a game whose summary has only what the level needs."""
    summary = Summary(
        False, 0, [], {}, {}, losses=loss_totals(decisions), habits=habit_totals(decisions)
    )
    return FinishedGame(number, "2026-01-01", ("A", "B"), 0, Result(STANDARD, (121, 0), 0), summary)
