"""Chooses the facts for a discard: the hand, the crib, the pegging, or the score."""

from collections import Counter
from dataclasses import replace

from fifteentwo.coach.explain import facts
from fifteentwo.coach.explain.facts import CribFeature, Fact, Plan
from fifteentwo.coach.explain.goals import MIN_POINTS, NEAR, PEGGING_REACH, MovePair
from fifteentwo.engine.cards import JACK, without
from fifteentwo.engine.scoring import Combos, score_before_starter, total
from fifteentwo.engine.view import View
from fifteentwo.strategy.club_heuristics import share, sign
from fifteentwo.strategy.hand_tables import hand_points, unseen_cards
from fifteentwo.strategy.option import Option

_MIN_GAIN = 0.15  # points; a smaller gain in one part is not given as a reason
_AVERAGE_HAND = 8  # points
_LIKELY_PEGGING = 3  # points that pone may well peg


class _Split:
    """One way to split the cards dealt into a hand and a throw."""

    def __init__(self, view: View, option: Option) -> None:
        self.rules, self.throw = view.rules, option.cards
        self.keep = without(view.hand, *option.cards)
        (counts,) = hand_points(view.rules, [self.keep], unseen_cards(view))
        self.counts: list[int] = counts.tolist()
        """What the hand scores with each starter."""
        self.minimum = min(self.counts)
        self.combos = score_before_starter(self.keep, view.rules)
        self.hand = option.hand or 0.0
        self.crib = option.crib or 0.0
        self.pegging = option.pegging or 0.0

    def starters_reaching(self, points: int) -> int:
        """Returns how many starters give the hand at least these points."""
        return sum(count >= points for count in self.counts)

    def points_by_kind(self) -> Counter[str]:
        """Returns the points from each kind of combination, before the starter."""
        return sum((Counter({combo.kind: combo.points}) for combo in self.combos), Counter())

    def crib_features(self) -> list[CribFeature]:
        """Returns what makes the throw good for a crib, the most valuable feature first."""
        ranks = sorted(card.rank for card in self.throw)
        pips = sum(card.pips for card in self.throw)
        traits = {
            CribFeature.PAIR: len(ranks) == 2 and ranks[0] == ranks[1],
            CribFeature.FIFTEEN: pips == 15,
            CribFeature.FIVE: ranks.count(5) == 1 and pips != 15,
            CribFeature.ADDS_TO_FIVE: len(ranks) == 2 and pips == 5,
            CribFeature.TOUCHING: len(ranks) == 2 and ranks[1] - ranks[0] == 1,
            CribFeature.JACK: JACK in ranks and self.rules.nobs > 0,
        }
        return [trait for trait, present in traits.items() if present]


def concrete_facts(pair: MovePair) -> list[Fact]:
    """Returns facts that a player could work out, or none if none favours the better."""
    if pair.is_tie and not pair.by_points:
        return []
    view, way = pair.view, sign(pair.view.rules)
    better, other = _Split(view, pair.better), _Split(view, pair.other)
    if way > 0 and not pair.race.reaches_show(view):
        return _without_show(pair, better, other)
    gains = {
        "hand": way * (better.hand - other.hand),
        "crib": way * share(view.rules, view.seat, view.dealer) * (better.crib - other.crib),
        "pegging": way * (better.pegging - other.pegging),
    }
    crib_needs = pair.race.mine if view.my_crib else pair.race.theirs
    if pair.uses_score and crib_needs <= PEGGING_REACH and view.rules.sides == 2:
        gains["crib"] = 0  # the race will be over before the crib is counted
    if pair.uses_score and (finish := _at_the_finish(pair, better, other)):
        return finish
    if pair.points <= -MIN_POINTS:
        return _against_points(pair, better, other, gains) if pair.uses_score else []
    part, cost = max(gains, key=gains.__getitem__), min(gains, key=gains.__getitem__)
    if gains[part] < _MIN_GAIN:
        return []
    outweighs = max(0.5, gains[part] / 2) <= -gains[cost] < gains[part] - 0.1
    outweighs &= way > 0 and view.rules.sides == 2
    return [_part(better, other, part), *[facts.Outweighs(cost, -gains[cost])] * outweighs]


def _part(better: _Split, other: _Split, part: str) -> Fact:
    if part == "hand":
        holds: Combos = ()
        if total(better.combos) > total(other.combos) and better.hand > other.hand:
            ((kind, _),) = (better.points_by_kind() - other.points_by_kind()).most_common(1)
            holds = tuple(combo for combo in better.combos if combo.kind == kind)
        return facts.HandAverage(better.hand, other.hand, holds)
    if part == "crib":
        higher, lower = (better, other) if better.crib > other.crib else (other, better)
        extra = (each for each in higher.crib_features() if each not in lower.crib_features())
        return facts.CribAverage(better.crib, other.crib, next(extra, None))
    # The ace to the 4 cannot be made fifteen with one card, and still fit late in a count.
    low, fewer = (sum(card.pips < 5 for card in split.keep) for split in (better, other))
    gain = better.pegging - other.pegging
    return facts.PeggingAverage(abs(gain), max(low - fewer, 0) if gain > 0 else 0)


def _pegging_or_chances(pair: MovePair, better: _Split, other: _Split) -> Fact:
    if better.pegging - other.pegging >= _MIN_GAIN:
        return _part(better, other, "pegging")
    return pair.stated_chances() or facts.Tie(exact=False)


def _without_show(pair: MovePair, better: _Split, other: _Split) -> list[Fact]:
    """Returns facts about the pegging alone, since the race will be over before the show."""
    plan = pair.race.plan_without_show(pair.view)
    said: list[Fact] = [plan] if pair.uses_score and plan.points <= NEAR else []
    return [*said, _pegging_or_chances(pair, better, other)]


def _at_the_finish(pair: MovePair, better: _Split, other: _Split) -> list[Fact]:
    """Returns facts from the order of counting, if this deal may settle the race."""
    view, race = pair.view, pair.race
    pegs = _pegging_or_chances(pair, better, other)
    if race.they_count_first(view) and race.theirs <= _AVERAGE_HAND:
        if race.mine <= PEGGING_REACH:
            return [race.needs(view, mine=True, plan=Plan.PEG), pegs]
        if (
            race.theirs <= PEGGING_REACH // 2
            or better.hand + better.crib <= other.hand + other.crib
        ):
            return [race.needs(view, mine=False, plan=Plan.STOP_THEIR_PEGGING), pegs]
    needs = race.needs(view, mine=True)
    if better.minimum >= race.mine > other.minimum:
        return [needs, facts.SureHand(better.minimum, other.minimum)]
    if min(better.minimum, other.minimum) >= race.mine:
        return [needs, facts.EitherHandIsEnough(), pegs]
    goals = range(race.mine, max(race.mine - _LIKELY_PEGGING - 1, 0), -1)
    if (
        race.i_count_first(view)
        and race.mine <= NEAR
        and (starters := _starters(better, other, goals))
    ):
        return [needs, replace(starters, to_peg=race.mine - starters.points)]
    return []


def _against_points(
    pair: MovePair, better: _Split, other: _Split, gains: dict[str, float]
) -> list[Fact]:
    """Returns why the score favours a discard that makes fewer points on average."""
    part, their_crib = max(gains, key=gains.__getitem__), not pair.view.my_crib
    if gains[part] >= _MIN_GAIN:
        fact = _part(better, other, part)
        if their_crib and part == "crib":
            return [pair.offence_or_defence(Plan.DEFENCE), fact]
        if their_crib and part == "hand" and gains["crib"] < 0:
            return [pair.offence_or_defence(Plan.OFFENCE), fact]
        if part == "pegging" or gains["hand"] + gains["crib"] >= _MIN_GAIN:
            return [facts.MattersMost(pegging=part == "pegging"), fact]
    big_hands = range(round(better.hand) + 2, max(better.counts) + 1)
    # A bigger hand is no help if an ordinary one is enough, or if they will count out first.
    in_time = pair.race.mine > _AVERAGE_HAND and (their_crib or pair.race.theirs > _AVERAGE_HAND)
    if in_time and (starters := _starters(better, other, big_hands)):
        return [pair.offence_or_defence(Plan.OFFENCE), starters]
    return []


def _starters(better: _Split, other: _Split, goals: range) -> facts.Starters | None:
    """Returns the total in `goals` at which `better` has the most extra starters, if it has any."""
    found = (
        facts.Starters(
            goal, len(better.counts), better.starters_reaching(goal), other.starters_reaching(goal)
        )
        for goal in goals
    )
    best = max(found, key=lambda fact: fact.cards - fact.other, default=None)
    return best if best and best.cards > best.other else None
