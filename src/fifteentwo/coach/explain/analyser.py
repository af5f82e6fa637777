"""Works out the analyser's answers: the ranking of moves, and the map of winning chances."""

from fifteentwo.coach.explain.board_position import (
    chances_by_needs,
    describe_board_position,
    par_holes,
)
from fifteentwo.coach.explain.reasons import explain
from fifteentwo.coach.explain.results import ChanceMap, RankedMove, StarterPoints
from fifteentwo.engine.cards import ACE, KING, Card, Cards, without
from fifteentwo.engine.rules import STANDARD
from fifteentwo.engine.state import Phase
from fifteentwo.engine.view import View
from fifteentwo.strategy.evaluator import advise
from fifteentwo.strategy.hand_tables import hand_points, unseen_cards
from fifteentwo.strategy.objectives_and_grades import ranked_by


def rank_moves(view: View, *, to_win: bool = True, scoring: str = "wins") -> list[RankedMove]:
    """Returns every move that is open, best first, with its grade and reason."""
    options, ranked = advise(view, to_win=to_win, scoring=scoring), []
    objective = ranked_by(options[0], scoring)
    for option in options:
        left = without(view.hand, *option.cards)
        loss, why = objective.loss(options[0], option), explain(view, options, option, scoring)
        by_starter = _points_by_starter(view, left) if view.phase is Phase.DISCARD else ()
        ranked.append(RankedMove(option, left, loss, objective.grade(loss), why, by_starter))
    return ranked


def chance_map(mine: int, theirs: int, *, dealer: bool) -> ChanceMap:
    """Returns my chance of winning the standard game before a deal, at this and every score."""
    chances = chances_by_needs(dealer=dealer)[STANDARD.target : 0 : -1, STANDARD.target : 0 : -1]
    contours = [(chances >= tenths / 10).sum(axis=1).tolist() for tenths in range(1, 10)]
    holes = par_holes()
    my_par, their_par = (holes.dealer, holes.pone) if dealer else (holes.pone, holes.dealer)
    standing, advice = describe_board_position(mine, theirs, dealer=dealer)
    return ChanceMap(float(chances[mine, theirs]), contours, my_par, their_par, standing, advice)


def _points_by_starter(view: View, hand: Cards) -> tuple[StarterPoints, ...]:
    starters = unseen_cards(view)
    scored = list(zip(starters, hand_points(view.rules, [hand], starters)[0].tolist(), strict=True))
    return tuple(
        StarterPoints(
            Card(rank), tuple(points for starter, points in scored if starter.rank == rank)
        )
        for rank in range(ACE, KING + 1)
    )
