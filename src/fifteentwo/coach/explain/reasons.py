"""Says why a move is better than another: as facts first, and then in words.

A reason addresses the seat whose view it is, and uses nothing that the seat cannot see. Every
option here comes from `advise(view, scoring=scoring)`.
"""

from collections.abc import Sequence
from dataclasses import replace

from fifteentwo.coach.explain import discard_reasons, facts, play_reasons
from fifteentwo.coach.explain.facts import Fact, Goal, Plan, Reason
from fifteentwo.coach.explain.goals import MIN_POINTS, NEAR, MovePair
from fifteentwo.coach.explain.wording import in_words
from fifteentwo.engine.state import Phase
from fifteentwo.engine.view import View
from fifteentwo.strategy.objectives_and_grades import grade_against
from fifteentwo.strategy.option import Option

_DECIDED = 0.005  # the chance, either way, below which a game is all but over
_SAME_POINTS = 0.005
_FROM_FIGURES = (facts.Tie, facts.Chances, facts.BetterChance, facts.WholePlay)


def explain(view: View, options: Sequence[Option], chosen: Option, scoring: str = "wins") -> str:
    """Returns what to tell a player who chose one of the options."""
    return in_words(view, reason_for(view, options, chosen, scoring))


def reason_for(
    view: View, options: Sequence[Option], chosen: Option, scoring: str = "wins"
) -> Reason:
    """Returns why the chosen option is best, if it is graded so, or else why the first is."""
    best = options[0]
    if not _same_move(view, best, chosen):
        pair = MovePair.of(view, best, chosen, scoring)
        if grade_against(best, chosen, scoring) != "best":
            return _compare(pair)
        if not _is_even(pair):
            return _graded_the_same(MovePair.of(view, chosen, best, scoring))
        best = chosen
    others = (other for other in options if not _same_move(view, best, other))
    if pairs := [MovePair.of(view, best, other, scoring) for other in others]:
        return _against_all(pairs)
    scores = play_reasons.points_at_once(MovePair.of(view, best, best, scoring))
    scores = [replace(fact, other=0) for fact in scores if isinstance(fact, facts.Pegs)]
    return Reason(best.cards, None, Goal.WIN, (*scores, facts.NoChoice(len(options))))


def _graded_the_same(pair: MovePair) -> Reason:
    """Returns the reason for a move that makes fewer points than the first, at no cost."""
    at_once = play_reasons.points_at_once(pair) if pair.view.phase is Phase.PLAY else []
    goes_out: list[Fact] = [
        fact for fact in at_once if isinstance(fact, facts.Pegs) and fact.reaches_goal
    ]
    said = goes_out or [*_decided(pair), facts.SameChances()]
    return Reason(pair.better.cards, pair.other.cards, Goal.WIN, tuple(said))


def _against_all(pairs: Sequence[MovePair]) -> Reason:
    """Returns a reason against the most tempting other move, or the best that a fact tells against.

    It also names a move that is just as good.
    """
    equal = [pair for pair in pairs if _is_even(pair) and _is_from_figures(_compare(pair))]
    if not (rivals := [pair for pair in pairs if pair not in equal]):
        return _compare(pairs[0])
    scoring_more = [pair for pair in rivals if _scores_more_at_once(pair)]
    more_points = [pair for pair in rivals if pair.uses_score and pair.points <= -MIN_POINTS]
    if tempting := scoring_more or more_points:
        reason = _compare(min(tempting, key=lambda pair: pair.points))
        if _is_from_figures(reason) and not scoring_more:
            reason = _compare(rivals[0])  # a bare figure says most against the second best
    else:
        concrete = (each for each in map(_compare, rivals) if not _is_from_figures(each))
        reason = next(concrete, None) or _compare(rivals[0])
    also = [facts.AlsoBest(pair.other.cards) for pair in equal[:1]]
    return replace(reason, facts=(*reason.facts, *also))


def _compare(pair: MovePair) -> Reason:
    in_play = pair.view.phase is Phase.PLAY
    found = (play_reasons if in_play else discard_reasons).concrete_facts(pair)
    found = found or [*(play_reasons.points_at_once(pair) if in_play else ()), _from_figures(pair)]
    said = (*_about_the_score(pair, found), *found)
    return Reason(pair.better.cards, pair.other.cards, pair.race.goal, said)


def _from_figures(pair: MovePair) -> Fact:
    """Returns the evaluator's own figure, for when no fact accounts for it."""
    in_play = pair.view.phase is Phase.PLAY
    if in_play and pair.points >= MIN_POINTS and play_reasons.points_matter(pair):
        return facts.WholePlay(pair.points)
    return pair.stated_chances() or facts.Tie(exact=_is_even(pair))


def _about_the_score(pair: MovePair, found: Sequence[Fact]) -> list[Fact]:
    """Returns what to say before the facts that were found, unless they say it already."""
    view, last = pair.view, found[-1]
    if view.rules.lowball:
        return [] if isinstance(last, facts.Tie) else [facts.Lowball()]
    if any(isinstance(fact, facts.Pegs) and fact.reaches_goal for fact in found):
        return []
    said, race = _decided(pair), pair.race
    if isinstance(last, facts.Tie) or any(isinstance(fact, facts.Needs) for fact in found):
        return said
    if pair.by_points:
        said.append(facts.PointsBreakTie())
    if isinstance(last, facts.Chances | facts.BetterChance) and pair.uses_score and race.is_near:
        return [*said, _who_is_near(pair)]
    mine = view.my_crib or not any(isinstance(fact, facts.CribAverage) for fact in found)
    if race.goal is not Goal.WIN and race.is_in_sight(view, mine=mine):
        said.append(race.needs(view, mine=mine))
    return said


def _decided(pair: MovePair) -> list[Fact]:
    """Returns that the game is all but over, if it is, and no skunk that counts is in doubt."""
    one, two = pair.better, pair.other
    chances = [(one.win, two.win)]
    if pair.scoring != "wins":
        chances += [(one.skunk, two.skunk), (one.skunked, two.skunked)]
    settled = all(
        a is not None and b is not None and (max(a, b) < _DECIDED or min(a, b) > 1 - _DECIDED)
        for a, b in chances
    )
    won = (one.win or 0) > _DECIDED
    return [facts.Decided(won)] if settled and pair.race.goal is Goal.WIN else []


def _who_is_near(pair: MovePair) -> Fact:
    """Returns what a side needs, and the plan if it is clear, to go before a bare chance."""
    view, race = pair.view, pair.race
    if not race.reaches_show(view) and (plan := race.plan_without_show(view)).points <= NEAR:
        return plan
    if view.phase is Phase.PLAY and play_reasons.holds_enough(pair):
        return race.needs(view, mine=True, plan=Plan.STOP_THEIR_PEGGING)
    return race.needs(view, mine=race.mine <= NEAR)


def _is_even(pair: MovePair) -> bool:
    return pair.is_tie and abs(pair.points) < _SAME_POINTS


def _is_from_figures(reason: Reason) -> bool:
    return isinstance(reason.facts[-1], _FROM_FIGURES)


def _scores_more_at_once(pair: MovePair) -> bool:
    if pair.view.phase is not Phase.PLAY or pair.view.rules.lowball:
        return False
    return any(isinstance(fact, facts.OtherPegs) for fact in play_reasons.points_at_once(pair))


def _same_move(view: View, one: Option, other: Option) -> bool:
    """Checks whether two options are the same move. In the play, suits are ignored."""
    if view.phase is Phase.PLAY:
        return one.cards[0].rank == other.cards[0].rank
    return one.cards == other.cards
