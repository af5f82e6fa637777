"""Board position: par holes, and offence or defence, from the table of winning chances."""

from functools import cache
from typing import NamedTuple

from fifteentwo.coach.explain.facts import BoardPlan, Plan
from fifteentwo.engine.rules import STANDARD
from fifteentwo.engine.view import View, my_score_and_theirs
from fifteentwo.strategy.evaluator import winning_chances
from fifteentwo.strategy.hand_tables import Floats

_PEGGING_RANGE = 6  # with fewer points to go, a point's worth comes from pegging out
_PEAK_WIDTH = 3  # holes on each side that a peak must top
_LARGE_LEAD = 15
_IN_REACH = {True: range(8, 25), False: range(4, 19)}  # points in one deal, as dealer or as pone
# One point must be worth this much more than another, both as a ratio and as a chance of winning.
_LARGE_RATIO, _LARGE_DIFFERENCE = 1.5, 0.005
_LEANINGS = {
    Plan.OFFENCE: "Lean to offence: scoring matters more than holding them back.",
    Plan.DEFENCE: "Lean to defence: holding them back matters more than scoring.",
    None: "There is no need to lean to offence or defence.",
}


class ParHoles(NamedTuple):
    """The scores to have reached when a deal begins, lowest first."""

    dealer: tuple[int, ...]
    pone: tuple[int, ...]


def chances_by_needs(*, dealer: bool) -> Floats:
    """Returns my chance of winning before a deal, as [points that I need, that they need]."""
    table = winning_chances()
    return table if dealer else 1 - table.T


@cache
def par_holes(target: int = STANDARD.target) -> ParHoles:
    """Returns the par holes of the standard game for two, played to any target.

    A par hole is where one more point adds the most to the chance of winning, because it is where
    a player is just on course to go out a turn sooner.
    """
    holes = (
        tuple(target - needs for needs in reversed(_par_needs(dealer)) if needs <= target)
        for dealer in (True, False)
    )
    return ParHoles(*holes)


@cache
def _par_needs(dealer: bool) -> list[int]:
    """Returns the points still needed at each par hole, from the last hole back."""
    chances = chances_by_needs(dealer=dealer)
    # [points needed]: what a point is worth, at the other player's score where it is worth most.
    worth = [0.0, *(chances[:-2, 1:] - chances[2:, 1:]).max(axis=1).tolist()]
    peaks = [
        needs
        for needs in range(_PEGGING_RANGE + _PEAK_WIDTH - 1, STANDARD.target)
        # The table is rounded, so neighbours can tie. Only the first of them is a peak.
        if max(worth[needs - _PEAK_WIDTH + 1 : needs]) < worth[needs]
        and worth[needs] == max(worth[needs : needs + _PEAK_WIDTH + 1])
    ]
    # Further back the peaks fade into the table's rounding, so continue at the same spacing.
    spacing = (peaks[-1] - peaks[0]) / (len(peaks) - 1)
    more = int((len(chances) - 1 - peaks[-1]) / spacing)
    return peaks + [round(peaks[-1] + spacing * step) for step in range(1, more + 1)]


def leaning(mine: int, theirs: int, *, dealer: bool) -> Plan | None:
    """Returns offence, defence or None, for a score of the standard game before a deal.

    It compares what one more point for me adds to my chance with what one for them takes away.
    """
    chances = chances_by_needs(dealer=dealer)
    i_need, they_need = STANDARD.target - mine, STANDARD.target - theirs
    gain = chances[i_need - 1, they_need] - chances[i_need, they_need]
    loss = chances[i_need, they_need] - chances[i_need, they_need - 1]
    less, more = sorted((gain, loss))
    if more < _LARGE_RATIO * less or more - less < _LARGE_DIFFERENCE:
        return None
    return Plan.OFFENCE if gain > loss else Plan.DEFENCE


def describe_board_position(mine: int, theirs: int, *, dealer: bool) -> tuple[str, str]:
    """Returns two sentences: where each player stands against par, and which way to lean."""
    me = _against_par(mine, "your", dealer=dealer)
    them = _against_par(theirs, "their", dealer=not dealer)
    return f"You {me}, and they {them}.", _LEANINGS[leaning(mine, theirs, dealer=dealer)]


def _against_par(score: int, whose: str, *, dealer: bool) -> str:
    """Returns where a score stands on the map, such as "are 5 short of your par of 85"."""
    holes = par_holes().dealer if dealer else par_holes().pone
    if score > holes[-1]:
        return f"need {STANDARD.target - score}"
    if score < holes[0]:  # which is not to be behind: the first dealer starts ahead
        return f"have {whose} first par hole ahead, at {holes[0]}"
    hole = min(holes, key=lambda each: abs(each - score))
    par = f"{whose} par of {hole}"
    if hole == score:
        return f"are on {par}"
    return f"are {abs(score - hole)} {'past' if score > hole else 'short of'} {par}"


def board_plan(view: View, plan: Plan, *, has_par: bool) -> BoardPlan:
    """Returns offence or defence, with the lead or the par hole that accounts for it, if any.

    `has_par` is whether par applies: the table holds for these rules, and no finish is near.
    """
    offence = plan is Plan.OFFENCE
    mine, theirs = my_score_and_theirs(view)
    if (theirs - mine if offence else mine - theirs) >= _LARGE_LEAD:
        return BoardPlan(plan, lead=mine - theirs)
    score, dealing = (mine, view.my_crib) if offence else (theirs, not view.my_crib)
    if has_par:
        holes = par_holes(view.rules.target)
        for hole in holes.pone if dealing else holes.dealer:  # for the next deal
            if hole - score in _IN_REACH[dealing]:
                return BoardPlan(plan, par=hole, to_par=hole - score)
    return BoardPlan(plan)
