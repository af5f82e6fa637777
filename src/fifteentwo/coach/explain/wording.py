"""Puts a reason into short, plain sentences. Every figure comes from its facts.

The first move that a reason names is always the one that it is for.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum, auto
from functools import singledispatchmethod
from typing import NamedTuple

from fifteentwo.coach.explain import facts
from fifteentwo.coach.explain.facts import CribFeature, Goal, Plan, Pool, Ranks, Reason
from fifteentwo.engine.cards import ACE, RANK_NAMES, Card, Cards, spaced, without
from fifteentwo.engine.scoring import Combos, total
from fifteentwo.engine.state import Phase
from fifteentwo.engine.text.sentences import capitalised, listed, percent, plural
from fifteentwo.engine.text.speech import number
from fifteentwo.engine.view import View, played_by_others

_LONG = 200  # characters, beyond which a reason leaves out the ranks behind a count
_MAX_NAMED = 5  # ranks, where a count of cards is given too
_PAIRS = {2: "a pair", 6: "three of a kind", 12: "four of a kind"}
_RUNS = {1: "a run", 2: "a double run", 3: "a triple run", 4: "a double double run"}
_PLANS = {
    Plan.STOP_THEIR_PEGGING: "keep them from pegging",
    Plan.PEG: "try to peg out",
    Plan.OFFENCE: "play offence",
    Plan.DEFENCE: "play defence",
}
_CRIB_FEATURES = {
    CribFeature.PAIR: "a pair",
    CribFeature.FIFTEEN: "a fifteen",
    CribFeature.FIVE: "a 5",
    CribFeature.ADDS_TO_FIVE: "two cards that add to 5",
    CribFeature.TOUCHING: "touching cards",
    CribFeature.JACK: "a jack",
}
# What a reason can do without when it is short of room, the least missed first.
_ASIDES = (
    facts.AlsoBest,
    facts.Outweighs,
    facts.OtherPegs,
    facts.Decided | facts.PointsBreakTie,
    facts.BoardPlan | facts.MattersMost | facts.EitherHandIsEnough,
    facts.Needs,
    facts.Pegs,
)


class _GoalWords(NamedTuple):
    my_purpose: str
    """What my points are for. It follows "you need 5"."""
    their_purpose: str
    succeeds: str
    """What a move does if it gets me there."""


_GOALS = {
    Goal.WIN: _GoalWords("", "", "wins the game"),
    Goal.SKUNK: _GoalWords(" to skunk them", " to avoid the skunk", "skunks them"),
    Goal.AVOID_SKUNK: _GoalWords(" to avoid the skunk", " to skunk you", "avoids the skunk"),
    Goal.DOUBLE_SKUNK: _GoalWords(
        " for a double skunk", " to avoid a double skunk", "wins a double skunk"
    ),
    Goal.AVOID_DOUBLE_SKUNK: _GoalWords(
        " to avoid a double skunk", " for a double skunk", "avoids a double skunk"
    ),
}


class _Detail(IntEnum):
    """How much a reason says of each fact."""

    LEAST = auto()
    NO_RANKS = auto()
    FULL = auto()


def in_words(view: View, reason: Reason) -> str:
    """Returns the reason as a review or the analyser shows it to the seat."""
    text = _joined(view, reason, _Detail.FULL)
    return text if len(text) <= _LONG else _joined(view, reason, _Detail.NO_RANKS)


def in_few_words(view: View, reason: Reason, room: int) -> str:
    """Returns as much of the reason as fits in `room` characters, or else the least of it."""
    for text in _ever_shorter(view, reason):
        if len(text) <= room:
            break
    return text


def _ever_shorter(view: View, reason: Reason) -> Iterator[str]:
    yield from (_joined(view, reason, detail) for detail in reversed(_Detail))
    for aside in _ASIDES:
        kept = tuple(fact for fact in reason.facts if not isinstance(fact, aside))
        reason = replace(reason, facts=kept or reason.facts)
        yield _joined(view, reason, _Detail.LEAST)


def _joined(view: View, reason: Reason, detail: _Detail) -> str:
    wording = _Wording(view, reason, detail)
    sentences = (each for fact in reason.facts for each in wording.say(fact) if each)
    return " ".join(f"{capitalised(sentence)}." for sentence in sentences)


class _Wording:
    """The sentences for each kind of fact, in the order of `facts.py`."""

    def __init__(self, view: View, reason: Reason, detail: _Detail) -> None:
        self.detail, self.terse = detail, detail is _Detail.LEAST
        self.view, self.reason, self.lowball = view, reason, view.rules.lowball
        other = reason.other or reason.better
        self.better, self.other = self._move(reason.better), self._move(other)
        self.hand, self.other_hand = self._kept(reason.better), self._kept(other)
        self.succeeds = _GOALS[reason.goal].succeeds
        self.kinds = {type(fact) for fact in reason.facts}

    def _move(self, cards: Cards) -> str:
        return _the(cards[0]) if self.view.phase is Phase.PLAY else f"throwing {spaced(cards)}"

    def _kept(self, thrown: Cards) -> str:
        return spaced(without(self.view.hand, *thrown))

    def _replies(self, ranks: Ranks, to: Cards | None) -> str:
        pairs = to and ranks == (to[0].rank,)
        return f"another {RANK_NAMES[ranks[0] - 1]}" if pairs else _any_of(ranks)

    def _which(self, ranks: Ranks, to: Cards | None) -> str:
        """Returns the ranks after a colon, unless there are too many to read."""
        if self.detail < _Detail.FULL or len(_rank_names(ranks)) > _MAX_NAMED:
            return ""
        return f": {self._replies(ranks, to)}"

    def _my(self, card: Card) -> str:
        other = "other " * (card.rank == self.reason.better[0].rank)
        return f"your {other}{RANK_NAMES[card.rank - 1]}"

    def _after_go(self, pool: Pool) -> str:
        """Returns how the pool follows from a go, or nothing if it is all the unseen cards."""
        if pool.floor == 1:
            return ""
        whose = "their" if self.view.rules.players == 2 else "the next player's"
        lacks = "no ace" if pool.floor == 2 else f"nothing under {_any_of((pool.floor,))}"
        return f"{whose} go shows that they have {lacks}"

    def _guess(self, chance: float | None) -> str:
        """Returns how likely they are to hold a card that was just named, and how that is known."""
        if chance is None:
            return ""
        if self.terse:
            return f"their play makes that card {percent(chance)} likely"
        played = spaced(played_by_others(self.view))
        return (
            f"that is a guess: a strong player who has played {played} like this"
            f" holds one {percent(chance)} of the time"
        )

    def _unless_terse(self, sentence: str) -> str:
        return "" if self.terse else sentence

    @singledispatchmethod
    def say(self, fact: facts.Fact) -> list[str]:
        """Returns the fact's sentences, without capitals or full stops. Some may be empty."""
        raise TypeError(f"there are no words for {fact}")

    # The score

    @say.register
    def _(self, fact: facts.Decided) -> list[str]:
        for_points = ", so play for points" * (facts.PointsBreakTie in self.kinds)
        return [f"the game is as good as {'won' if fact.won else 'lost'}{for_points}"]

    @say.register
    def _(self, fact: facts.PointsBreakTie) -> list[str]:
        same = "your chances are the same either way, so play for points"
        return [] if facts.Decided in self.kinds else [same]

    @say.register
    def _(self, fact: facts.Lowball) -> list[str]:
        if facts.ScoringReplies in self.kinds:
            return ["in lowball, you want them to score"]
        return ["in lowball, points count against you"]

    @say.register
    def _(self, fact: facts.Needs) -> list[str]:
        who = "you need" if fact.mine else "they need"
        if not fact.mine and self.view.rules.sides > 2:
            who = "an opponent needs"
        goal = _GOALS[self.reason.goal]
        purpose = goal.my_purpose if fact.mine else goal.their_purpose
        text = f"{who} {fact.points}{purpose}"
        if fact.in_hand is not None:
            rest = self._unless_terse(", so peg for the rest")
            return [f"{text} and have {fact.in_hand} in hand{rest}"]
        if fact.no_show:
            text += ", and they will peg their 1 before the show"
        elif fact.pone_needs:
            needs = self._unless_terse(f"need {fact.pone_needs} and ")
            text += f", but they {needs}count first"
        elif fact.counts_first:
            text += "," * bool(purpose) + " and count first"
        if not fact.plan or (self.terse and purpose):
            return [text]
        avoiding = self.reason.goal in (Goal.AVOID_SKUNK, Goal.AVOID_DOUBLE_SKUNK)
        plan = "peg all you can" if avoiding and fact.plan is Plan.PEG else _PLANS[fact.plan]
        return [f"{text}, so {plan}"]

    @say.register
    def _(self, fact: facts.BoardPlan) -> list[str]:
        plan = _PLANS[fact.plan]
        if fact.lead is not None:
            return [f"you are {abs(fact.lead)} {'ahead' if fact.lead > 0 else 'behind'}, so {plan}"]
        if fact.par is None:
            return [f"at this score, {plan}"]
        who = "you" if fact.plan is Plan.OFFENCE else "they"
        return [f"{who} need {fact.to_par} more this deal to reach par at {fact.par}, so {plan}"]

    @say.register
    def _(self, fact: facts.MattersMost) -> list[str]:
        return [f"at this score, the {'pegging' if fact.pegging else 'show'} matters most"]

    # Any two moves

    @say.register
    def _(self, fact: facts.NoChoice) -> list[str]:
        only = "it is the only card that will go"
        return [only if fact.cards == 1 else "the suit makes no difference"]

    @say.register
    def _(self, fact: facts.Tie) -> list[str]:
        if fact.exact:
            return [f"{self.better} and {self.other} are equally good"]
        return [f"there is little to choose between {self.better} and {self.other}"]

    @say.register
    def _(self, fact: facts.SameChances) -> list[str]:
        return [f"{self.better} gives you the same chances as {self.other}"]

    @say.register
    def _(self, fact: facts.AlsoBest) -> list[str]:
        return [f"{self._move(fact.cards)} is just as good"]

    @say.register
    def _(self, fact: facts.Chances) -> list[str]:
        digits = int(fact.chance - fact.other < 0.02 or not 0.01 < fact.other < fact.chance < 0.99)
        chance, other = percent(fact.chance, digits), percent(fact.other, digits)
        does = "wins" if self.reason.goal is Goal.WIN else self.succeeds
        return [f"{self.better} {does} {chance} of the time, against {other} for {self.other}"]

    @say.register
    def _(self, fact: facts.BetterChance) -> list[str]:
        if self.reason.goal is Goal.WIN:  # reviewed in points, so no chance is known
            return [f"on balance, {self.better} is better than {self.other}"]
        return [f"at this score, {self.better} {self.succeeds} more often than {self.other}"]

    # The play

    @say.register
    def _(self, fact: facts.Pegs) -> list[str]:
        scores = f"{self.better} scores {_scored(fact.combos)}"
        if fact.reaches_goal:
            return [scores, f"that {self.succeeds}"]
        if fact.other == total(fact.combos):
            return [f"{self.better} and {self.other} each score {fact.other}"]
        return [scores, f"{self.other} scores only {fact.other}" * bool(fact.other)]

    @say.register
    def _(self, fact: facts.OtherPegs) -> list[str]:
        if self.lowball:
            out = "that would put you out" * fact.reaches_goal
            would = f"{self.other} would score {_scored(fact.combos)}"
            return [f"{self.better} is better: {would}", out]
        scores = f"{self.other} scores {total(fact.combos)}"
        if fact.reaches_goal or facts.Tie in self.kinds:
            also = f", which also {self.succeeds}" * fact.reaches_goal
            return [f"{self.better} is no worse, though {scores}{also}"]
        return [f"{self.better} is better, though {scores}"]

    @say.register
    def _(self, fact: facts.ScoringReplies) -> list[str]:
        if self.terse:
            fewer = "more" if self.lowball else "fewer"
            return [f"{fewer} replies score on {self.better} than on {self.other}"]
        which = self._which(fact.ranks, self.reason.better if self.lowball else self.reason.other)
        cards = f"{_count(fact.cards, fact.other)} of {_cards(fact.pool)}"
        first = f"they can score on {self.better} with {cards}"
        second = f"they can score on {self.other} with {_of_them(fact.other, fact.cards)}"
        if self.lowball:
            return [self._after_go(fact.pool), first + which, second]
        first = first if fact.cards else f"{cards} would score on {self.better}"
        return [self._after_go(fact.pool), first, second + which]

    @say.register
    def _(self, fact: facts.SmallerReplies) -> list[str]:
        return [
            self._unless_terse(self._after_go(fact.pool)),
            f"no reply scores more than {fact.most} on {self.better}",
            f"on {self.other}, {self._replies(fact.ranks, self.reason.other)} scores {fact.other}",
        ]

    @say.register
    def _(self, fact: facts.WinningReplies) -> list[str]:
        if self.terse:
            return [f"fewer replies peg enough on {self.better} than on {self.other}"]
        cards = f"{_count(fact.cards, fact.other)} of {_cards(fact.pool)}"
        go = ", counting the go" * fact.with_go
        which = self._which(fact.ranks, self.reason.other)
        enough = f"they peg enough with {cards}" if fact.cards else f"{cards} would peg enough"
        return [
            self._after_go(fact.pool),
            f"after {self.better}, {enough}{go}",
            f"after {self.other}, {'they do with' if fact.cards else 'they peg enough with'}"
            f" {fact.other} of them{which}",
        ]

    @say.register
    def _(self, fact: facts.LikelyReply) -> list[str]:
        card = self._replies((fact.rank,), self.reason.other)
        return [
            f"{self.better} guards against {card},"
            f" which scores {total(fact.combos)} on {self.other}",
            self._guess(fact.chance),
        ]

    @say.register
    def _(self, fact: facts.Answer) -> list[str]:
        reply = self._replies((fact.rank,), self.reason.better)
        return [
            f"if they answer {self.better} with {reply} for {fact.points},"
            f" {self._my(fact.card)} scores {_scored(fact.combos)}"
        ]

    @say.register
    def _(self, fact: facts.Trap) -> list[str]:
        return [
            self._unless_terse(self._after_go(fact.pool)),
            f"if they answer {self.better} with {self._replies(fact.ranks, self.reason.better)},"
            f" {self._my(fact.card)} scores {_scored(fact.combos)}",
            self._unless_terse(f"that is {fact.cards} of {_cards(fact.pool)}"),
        ]

    @say.register
    def _(self, fact: facts.WinningAnswers) -> list[str]:
        rest = "the point" if fact.points == 1 else f"the {fact.points} points"
        rest = "the rest" if facts.Pegs in self.kinds else rest
        return [
            self._unless_terse(self._after_go(fact.pool)),
            f"if they answer {self.better} with {self._replies(fact.ranks, self.reason.better)},"
            f" you can peg {rest}",
            self._unless_terse(
                f"that is {fact.cards} of {_cards(fact.pool)},"
                f" against {fact.other or 'none'} for {self.other}"
            ),
        ]

    @say.register
    def _(self, fact: facts.PlaysForGo) -> list[str]:
        if self.terse:
            return [f"{self.better} makes {fact.count}, and plays for the go"]
        other = "all" if fact.other == fact.pool.size else fact.other
        return [
            f"{self.better} plays for the go",
            self._after_go(fact.pool),
            f"on {fact.count}, there is room for {_count(fact.cards, fact.other)} of"
            f" {_cards(fact.pool)}",
            f"on {fact.other_count}, there is room for {other}",
        ]

    @say.register
    def _(self, fact: facts.KeepsLowCard) -> list[str]:
        return [
            f"if a ten-card follows {self.better}, you can still play on {fact.count}",
            f"after {self.other}, you would be stuck on {fact.other_count}",
        ]

    @say.register
    def _(self, fact: facts.Unopposed) -> list[str]:
        order = ", then ".join(map(_the, fact.cards))
        return [
            "nobody else can play",
            f"you peg {fact.points or 'nothing'} with {order}",
            f"with {self.other} first, you peg {fact.other or 'nothing'}",
        ]

    @say.register
    def _(self, fact: facts.LastCardDecides) -> list[str]:
        does = {
            (True, True): "gets you there",
            (True, False): "lets you peg enough",
            (False, True): "leaves them short" + self._unless_terse(", even with their hand"),
            (False, False): "stops them pegging enough",
        }[fact.mine, fact.with_hand]
        other = self._unless_terse(f", and {self.other} does not")
        return [
            f"if their last card is {_any_of(fact.ranks)}, {self.better} {does}{other}",
            self._guess(fact.chance),
        ]

    @say.register
    def _(self, fact: facts.LastCardGains) -> list[str]:
        gain = "at least " * (len(fact.ranks) > 1) + plural(fact.points, "point")
        return [
            f"if their last card is {_any_of(fact.ranks)},"
            f" {self.better} comes out {gain} better than {self.other}",
            self._guess(fact.chance),
        ]

    @say.register
    def _(self, fact: facts.WholePlay) -> list[str]:
        gain = f"{fact.points:.1f} points better"
        return [f"over the rest of the play, {self.better} averages {gain} than {self.other}"]

    # The discard

    @say.register
    def _(self, fact: facts.HandAverage) -> list[str]:
        holds = f"holds {_held(fact.holds)} and " if fact.holds else ""
        only = "only " * (fact.points - fact.other >= 1)
        return [
            f"keeping {self.hand} {holds}averages {fact.points:.1f} with the starter",
            f"keeping {self.other_hand} averages {only}{fact.other:.1f}",
        ]

    @say.register
    def _(self, fact: facts.CribAverage) -> list[str]:
        crib = "your crib" if self.view.my_crib else "their crib"
        assert self.reason.other
        first = f"if you throw {spaced(self.reason.better)}, {crib} averages {fact.points:.1f}"
        second = f"if you throw {spaced(self.reason.other)}, it averages {fact.other:.1f}"
        feature = fact.feature and not self.terse and _CRIB_FEATURES[fact.feature]
        if feature and fact.points > fact.other:
            first = f"{self.better} puts {feature} in {crib}, which averages {fact.points:.1f}"
        elif feature:
            second = f"{self.other} gives it {feature}, and it averages {fact.other:.1f}"
        return [first, second]

    @say.register
    def _(self, fact: facts.PeggingAverage) -> list[str]:
        how = ("keeping", "with an extra low card,", "with more low cards,")[min(fact.low_cards, 2)]
        by = self._unless_terse(f"{fact.points:.1f} points ")
        pegs = f"pegs {by}{'less' if self.lowball else 'better'}"
        return [f"{how} {self.hand} {pegs} than {self.other_hand}, on average"]

    @say.register
    def _(self, fact: facts.Outweighs) -> list[str]:
        where = f"lost in the {fact.part}"
        if fact.part == "crib" and not self.view.my_crib:
            where = "more in their crib"
        return [f"that makes up for {fact.points:.1f} {where}"]

    @say.register
    def _(self, fact: facts.SureHand) -> list[str]:
        least = f"only {fact.other}" if fact.other else "nothing"
        return [
            f"keeping {self.hand} is sure of {fact.points}, whatever the starter",
            self._unless_terse(f"keeping {self.other_hand} could score {least}"),
        ]

    @say.register
    def _(self, fact: facts.EitherHandIsEnough) -> list[str]:
        choose = ", so choose for pegging" * (facts.Tie not in self.kinds)
        if self.terse:
            return [f"keeping {self.hand} has enough"]
        return [f"keeping {self.hand} or {self.other_hand} gives you enough{choose}"]

    @say.register
    def _(self, fact: facts.Starters) -> list[str]:
        starters = f"{fact.cards} of the" if fact.cards < fact.starters else "all"
        other = f"does with {_count(fact.other, fact.cards)}" if fact.other else "never does"
        rest = f", leaving at most {fact.to_peg} to peg" * bool(fact.to_peg)
        makes = f"makes {fact.points} or more with {starters} {fact.starters} starters"
        return [
            f"keeping {self.hand} {makes}{rest}",
            self._unless_terse(f"keeping {self.other_hand} {other}"),
        ]


def _the(card: Card) -> str:
    return f"the {RANK_NAMES[card.rank - 1]}"


def _rank_names(ranks: Ranks) -> list[str]:
    tens = {10, 11, 12, 13} <= set(ranks)
    names = [RANK_NAMES[rank - 1] for rank in ranks if not (tens and rank >= 10)]
    return names + ["ten-card"] * tens


def _any_of(ranks: Ranks) -> str:
    """Returns ranks as alternatives: "a 4 or 7", or "an ace or ten-card"."""
    return f"{'an' if ranks[0] in (ACE, 8) else 'a'} {listed(_rank_names(ranks), 'or')}"


def _cards(pool: Pool) -> str:
    return f"the {pool.size} cards " + ("you can't see" if pool.floor == 1 else "that remain")


def _count(cards: int, compared_with: int) -> str:
    """Returns a number of cards, with "only" if it is much the smaller."""
    return "none" if not cards else f"{'only ' * (3 * cards <= 2 * compared_with)}{cards}"


def _of_them(cards: int, compared_with: int) -> str:
    return f"{_count(cards, compared_with)} of them"


def _scored(combos: Combos) -> str:
    """Returns the points of a card in the play, and what they are for: "2 for a pair"."""
    names = {"fifteen": "fifteen", "thirty_one": "31", "flush": "a flush"}
    counts = Counter(
        names.get(kind) or (_PAIRS[points] if kind == "pair" else f"a run of {number(points)}")
        for kind, _, points in combos
    )
    what = listed([name if n == 1 else f"{number(n)} {name}s" for name, n in counts.items()])
    return f"{total(combos)} for {'making ' * (' ' not in what)}{what}"


def _held(combos: Combos) -> str:
    """Returns the name for a hand's combinations of one kind."""
    kind, points = combos[0].kind, total(combos)
    if kind == "run":
        return _RUNS[len(combos)]
    if kind == "pair":
        return (_PAIRS | {4: "two pairs"}).get(points, f"{number(points)} in pairs")
    if kind == "fifteen":
        return "a fifteen" if points == 2 else f"{number(points // 2)} fifteens"
    return "a flush"
