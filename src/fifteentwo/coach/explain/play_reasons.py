"""Chooses the facts for a card in the play: what it scores, one more difference, and the score."""

from dataclasses import replace

from fifteentwo.coach.explain import facts, play_differences
from fifteentwo.coach.explain.facts import Fact, Plan
from fifteentwo.coach.explain.goals import MIN_POINTS, PEGGING_REACH, MovePair
from fifteentwo.coach.explain.play_differences import Difference, my_hand
from fifteentwo.coach.explain.replies import Candidate
from fifteentwo.strategy.club_heuristics import sign
from fifteentwo.strategy.evaluator import advise

_MIN_SHARE = 0.2  # of the gap between the two cards, which a difference must explain
_MIN_CHANCE = 0.01  # that a difference must be worth, where the evaluator states no chances
_THEIR_REACH = 12  # points, within which what they peg may well decide the game


def points_at_once(pair: MovePair) -> list[Fact]:
    """Returns what the cards score as they are laid, which every reason starts from."""
    better, other = _candidates(pair)
    rules = pair.view.rules
    if better.reaches_goal:
        return [] if rules.lowball else [facts.Pegs(better.combos, reaches_goal=True)]
    if rules.after_go and pair.view.pegging.goes and not other.reaches_goal:
        return []  # each card scores more than its combinations, and `Unopposed` adds them up
    if rules.lowball:
        return [facts.OtherPegs(other.combos, other.reaches_goal)] * (other.points > better.points)
    if other.points > better.points:
        return [facts.OtherPegs(other.combos, other.reaches_goal)]
    return [facts.Pegs(better.combos, other.points)] * bool(better.points)


def concrete_facts(pair: MovePair) -> list[Fact]:
    """Returns facts that a player could see at the table, or none if none favours the better."""
    (better, other), lowball = _candidates(pair), pair.view.rules.lowball
    at_once = points_at_once(pair)
    gain = sign(pair.view.rules) * (better.points - other.points) if at_once else 0
    if better.reaches_goal and other.reaches_goal:
        return [*at_once, facts.AlsoBest(pair.other.cards)]
    if better.reaches_goal or other.reaches_goal:
        return at_once if gain > 0 else []
    found = _at_the_goal(pair, better, other)
    if not found and pair.is_tie and not pair.by_points:
        return []
    found = found or _in_points(pair, better, other, gain)
    if not found and gain <= 0:
        return []
    if found and gain > 0 and isinstance(found.fact, facts.WinningAnswers):
        # The points at once are reason enough.
        return [*_plan(pair, better, other, found), *at_once]
    if found and isinstance(found.fact, facts.Unopposed) and not lowball and gain >= 0:
        at_once = []  # it includes them
    return [*_plan(pair, better, other, found), *at_once, *([found.fact] if found else [])]


def points_matter(pair: MovePair) -> bool:
    """Checks whether mean points can be the reason: not if a card goes out, or chances say more."""
    if any(candidate.reaches_goal for candidate in _candidates(pair)):
        return False
    return not (pair.race.is_near and pair.uses_score and pair.stated_chances())


def holds_enough(pair: MovePair) -> bool:
    """Checks whether only their pegging can stop me, because my hand is enough and counts first."""
    view = pair.view
    return pair.uses_score and pair.race.i_count_first(view) and my_hand(view) >= pair.race.mine


def _candidates(pair: MovePair) -> tuple[Candidate, Candidate]:
    better, other = (
        Candidate(pair.view, option.cards[0], pair.race, pair.scoring)
        for option in (pair.better, pair.other)
    )
    return better, other


def _at_the_goal(pair: MovePair, better: Candidate, other: Candidate) -> Difference | None:
    """Returns the cards that decide who gets to the goal, if they explain the gap."""
    if pair.gap <= 0 or not pair.ranked_by_score:
        return None
    chances = pair.chances
    least = _MIN_SHARE * (chances[0] - chances[1]) if chances else _MIN_CHANCE
    return _heaviest(play_differences.at_the_goal(better, other), least)


def _in_points(pair: MovePair, better: Candidate, other: Candidate, gain: int) -> Difference | None:
    """Returns the largest difference in points, unless the `gain` at once is larger."""
    found = play_differences.in_points(better, other)
    if holds_enough(pair):
        safer = _heaviest([each for each in found if each.defensive], MIN_POINTS)
        if safer or pair.race.mine > PEGGING_REACH:
            return safer
    return _heaviest(found, max(MIN_POINTS, _MIN_SHARE * pair.points, gain + MIN_POINTS))


def _heaviest(differences: list[Difference], least: float) -> Difference | None:
    found = max(differences, key=lambda each: each.weight, default=None)
    return found if found and found.weight >= least else None


def _plan(
    pair: MovePair, better: Candidate, other: Candidate, found: Difference | None
) -> list[Fact]:
    """Returns what the score calls for, where that agrees with the difference that was found."""
    view, race, fact = pair.view, pair.race, found and found.fact
    decisive = isinstance(fact, facts.WinningReplies | facts.WinningAnswers | facts.LastCardDecides)
    if not (pair.uses_score or decisive):
        return []
    if defensive := bool(found and found.defensive):
        if holds_enough(pair) and not decisive:
            return [race.needs(view, mine=True, plan=Plan.STOP_THEIR_PEGGING)]
        if decisive or race.theirs <= _THEIR_REACH:
            return [race.needs(view, mine=False, plan=Plan.STOP_THEIR_PEGGING)]
    else:
        needs, hand = race.needs(view, mine=True, plan=Plan.PEG), my_hand(view)
        if race.i_count_first(view) and 0 < hand < race.mine:
            if decisive or race.mine - hand <= PEGGING_REACH:
                return [replace(needs, in_hand=hand)]
        elif decisive or race.mine <= PEGGING_REACH:
            return [needs]
    risk = better.exposure - other.exposure
    if (risk < 0 if defensive else risk > 0) and _gives_up_points(pair):
        return [pair.offence_or_defence(Plan.DEFENCE if defensive else Plan.OFFENCE)]
    return []


def _gives_up_points(pair: MovePair) -> bool:
    """Checks whether play for points would choose the other card."""
    if pair.points > -MIN_POINTS:
        return False
    if pair.better.win is None:
        return True
    # Where chances are known, an option's points assume that I go on playing to win.
    points = {option.cards: option.points for option in advise(pair.view, to_win=False)}
    return points[pair.other.cards] - points[pair.better.cards] >= MIN_POINTS
