"""What a choice between two moves is about: the win or a skunk, and who needs how many for it."""

from typing import NamedTuple

from fifteentwo.coach.explain.board_position import board_plan
from fifteentwo.coach.explain.facts import BetterChance, Chances, Fact, Goal, Needs, Plan
from fifteentwo.coach.explain.skunks import IN_SIGHT, finish_in_sight
from fifteentwo.engine.result import GAME_POINTS
from fifteentwo.engine.rules import STANDARD
from fifteentwo.engine.state import Phase
from fifteentwo.engine.view import View, my_score_and_theirs
from fifteentwo.strategy.club_heuristics import sign
from fifteentwo.strategy.objectives_and_grades import ERROR_GRADES, grade_against, ranked_by
from fifteentwo.strategy.option import Option

NEAR = 20  # points from the goal, within which a player can hope to get there in this deal
PEGGING_REACH = 6  # points that a player can hope to peg
MIN_POINTS = 0.05  # the least gain in mean points that is given as a reason
_VISIBLE = 0.002  # the least gap between two chances that is worth stating
_TIE = 2.5e-5  # chances are rounded to five places, and game points add up several


class Race(NamedTuple):
    """A goal, and the points that my side and the leading other side need to settle it."""

    goal: Goal
    mine: int
    theirs: int

    @classmethod
    def of(cls, view: View, goal: Goal = Goal.WIN) -> "Race":
        mine, theirs = my_score_and_theirs(view)
        my_end = their_end = view.rules.target
        if goal is not Goal.WIN:
            line = view.rules.skunk_lines[goal in (Goal.DOUBLE_SKUNK, Goal.AVOID_DOUBLE_SKUNK)]
            if goal in (Goal.SKUNK, Goal.DOUBLE_SKUNK):
                their_end = line + 1
            else:
                my_end = line + 1
        return cls(goal, my_end - mine, their_end - theirs)

    @property
    def is_near(self) -> bool:
        """Checks whether this deal may well settle the race."""
        return min(self.mine, self.theirs) <= NEAR

    def reaches_show(self, view: View) -> bool:
        """Checks whether any hand can be counted in time. If not, only pegging matters."""
        return (self.mine if view.my_crib else self.theirs) > 1 or not _dealer_must_peg(view)

    def i_count_first(self, view: View) -> bool:
        """Checks whether my hand is the first in the show, and can be counted in time."""
        return view.rules.seats_after(view.dealer)[0] == view.seat and self.reaches_show(view)

    def they_count_first(self, view: View) -> bool:
        """Checks the same for my only opponent."""
        return view.rules.players == 2 and view.my_crib and self.reaches_show(view)

    def is_in_sight(self, view: View, *, mine: bool) -> bool:
        """Checks whether it is worth saying what one side needs."""
        return finish_in_sight(view) and (self.mine if mine else self.theirs) <= IN_SIGHT

    def needs(self, view: View, *, mine: bool, plan: Plan | None = None) -> Needs:
        """Returns the fact of what one side needs."""
        they_may_count_out = self.they_count_first(view) and self.theirs <= NEAR
        if not mine:
            return Needs(False, self.theirs, they_may_count_out, plan)
        return Needs(
            True,
            self.mine,
            self.i_count_first(view) and self.mine <= NEAR,
            plan,
            pone_needs=self.theirs if they_may_count_out else None,
            no_show=not (view.my_crib or self.reaches_show(view)),
        )

    def plan_without_show(self, view: View) -> Needs:
        """Returns what the score calls for when the dealer is sure to peg the last point."""
        if view.my_crib and self.theirs <= NEAR:
            return self.needs(view, mine=False, plan=Plan.STOP_THEIR_PEGGING)
        return self.needs(view, mine=True, plan=Plan.PEG)


class MovePair(NamedTuple):
    """Two options from `advise(view, scoring=scoring)`, and the race that separates them."""

    view: View
    better: Option
    other: Option
    scoring: str
    race: Race

    @classmethod
    def of(cls, view: View, better: Option, other: Option, scoring: str) -> "MovePair":
        pair = cls(view, better, other, scoring, Race.of(view))
        if scoring == "wins" or better.win is None or pair.is_tie:
            return pair
        return pair._replace(race=_deciding_race(view, better, other, scoring))

    @property
    def gap(self) -> float:
        """Returns the better option's lead, in whatever they are ranked by."""
        return self.better.merit - self.other.merit

    @property
    def points(self) -> float:
        """Returns the better option's gain in mean points, which may be negative."""
        return sign(self.view.rules) * (self.better.points - self.other.points)

    @property
    def chances(self) -> tuple[float, float] | None:
        """Returns my chance of the goal after each, if the evaluator gives one."""
        one, other = (_chance_of(self.race.goal, each) for each in (self.better, self.other))
        return None if one is None or other is None else (one, other)

    @property
    def is_tie(self) -> bool:
        """Checks whether the lead is too small to mean anything."""
        return self.gap <= _TIE

    @property
    def by_points(self) -> bool:
        """Checks whether the chances tie, and points favour the better."""
        return self.is_tie and self.points >= MIN_POINTS

    @property
    def ranked_by_score(self) -> bool:
        """Checks whether the ranking allowed for the score. In lowball that cannot be told."""
        return not self.view.rules.lowball and ranked_by(self.better).uses_score(self.better)

    @property
    def uses_score(self) -> bool:
        """Checks whether the score may be given as a reason."""
        return self.ranked_by_score and not self.is_tie

    def stated_chances(self) -> Fact | None:
        """Returns the evaluator's own verdict, or None if the gap is too small to show."""
        if chances := self.chances:
            return Chances(*chances) if chances[0] - chances[1] >= _VISIBLE else None
        is_error = grade_against(self.better, self.other, self.scoring) in ERROR_GRADES
        return BetterChance() if is_error else None

    def offence_or_defence(self, plan: Plan) -> Fact:
        """Returns the plan, with the finish if that is near, and otherwise the board position."""
        view, race, mine = self.view, self.race, plan is Plan.OFFENCE
        by_par = race.goal is Goal.WIN and not race.is_near
        if not by_par and race.is_in_sight(view, mine=mine):
            return race.needs(view, mine=mine, plan=plan)
        return board_plan(view, plan, has_par=by_par and self.better.win is not None)


def _dealer_must_peg(view: View) -> bool:
    """Checks whether the dealer is sure of a go or a last card in the rest of the play.

    To end every count, pone must match the dealer card for card, and play one more if pone is next.
    """
    rules = view.rules
    usual = ("players", "stinkhole", "first_count_scores", "counts", "lead_after_go")
    if not rules.last_card or any(getattr(rules, n) != getattr(STANDARD, n) for n in usual):
        return False
    if view.phase is not Phase.PLAY:
        return True
    dealer, pone = view.cards_left[view.dealer], view.cards_left[1 - view.dealer]
    return pone < dealer + (not view.my_crib)


def _deciding_race(view: View, better: Option, other: Option, scoring: str) -> Race:
    """Returns the race in which the better move gains the most game points."""
    win, skunk, double = GAME_POINTS[scoring]
    stakes = {Goal.WIN: 2 * win, Goal.SKUNK: skunk - win, Goal.AVOID_SKUNK: skunk - win}
    gains = {
        goal: stake * ((_chance_of(goal, better) or 0) - (_chance_of(goal, other) or 0))
        for goal, stake in stakes.items()
    }
    if double > skunk and len(view.rules.skunk_lines) > 1:
        # An option has no chance of a double skunk, so its gain is what is left over.
        ahead = view.scores[view.side] == max(view.scores)
        goal = Goal.DOUBLE_SKUNK if ahead else Goal.AVOID_DOUBLE_SKUNK
        gains[goal] = better.merit - other.merit - sum(gains.values())
    races = (Race.of(view, goal) for goal in gains if goal is Goal.WIN or view.rules.skunk_lines)
    # Far from the finish, a player who is close to a skunk line is as good as past it.
    least = 0 if finish_in_sight(view) else NEAR
    open_races = (race for race in races if min(race.mine, race.theirs) > least)
    return max(open_races, key=lambda race: gains[race.goal])


def _chance_of(goal: Goal, option: Option) -> float | None:
    """Returns my chance of the goal after a move, if the evaluator gives one."""
    safe = None if option.skunked is None else 1 - option.skunked
    return {Goal.WIN: option.win, Goal.SKUNK: option.skunk, Goal.AVOID_SKUNK: safe}.get(goal)
