"""The kinds of mistake that club players would recognise. This module does not load NumPy.

A discard or a play that is an error belongs to the first habit in `HABITS` that describes it, or
to none. No cost is therefore counted twice.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fifteentwo.coach.review.results import Decision, option_for
from fifteentwo.engine.cards import Card
from fifteentwo.engine.scoring import MAX_COUNT, score_play, total
from fifteentwo.engine.state import Phase
from fifteentwo.engine.view import View
from fifteentwo.strategy.objectives_and_grades import ERROR_GRADES, grade_against
from fifteentwo.strategy.option import Option

ENDING = 20
"""The ending begins when either side needs this many points or fewer."""
_SAME_POINTS = 0.1  # two moves this close in mean points are equally good for points
_LEAST_LOSS = 0.25  # mean points that one part of a discard must lose, to be blamed


class _Error(NamedTuple):
    """A wrong move, the best one, and whether the wrong one would be right but for the score."""

    view: View
    chosen: Option
    best: Option
    right_for_points: bool

    def only_chosen(self, test: Callable[[View, Card], bool]) -> bool:
        """Checks that the card played passes the test, and the best card does not."""
        return test(self.view, self.chosen.cards[0]) and not test(self.view, self.best.cards[0])

    def more(self, measure: Callable[[View, Option], float]) -> float:
        """Returns the chosen move's measure less the best move's."""
        return measure(self.view, self.chosen) - measure(self.view, self.best)


@dataclass(frozen=True, eq=False)
class Habit:
    """One kind of mistake. It holds functions, so pass its `key` to a job."""

    key: str
    """Its name in stored data and in JSON, which must not change."""
    words: str
    """The habit, as a sentence without its full stop."""
    advice: str
    phases: tuple[Phase, ...]
    _describes: Callable[[_Error], bool]
    _needs: Callable[[View], bool] = lambda view: True

    def is_possible(self, view: View) -> bool:
        """Checks, without a search, whether the position might offer this mistake."""
        return view.phase in self.phases and not view.rules.lowball and self._needs(view)

    def is_offered(self, view: View, options: Sequence[Option], scoring: str = "wins") -> bool:
        """Checks whether one of the options, as `advise` ranked them, is this mistake."""
        return self.is_possible(view) and self in habits_offered(view, options, scoring)


def habit_of(decision: Decision) -> Habit | None:
    """Returns the habit that a graded decision belongs to. A good move belongs to none."""
    if not decision.options:
        return None
    chosen = option_for(decision.options, decision.move)
    return _habit_of(decision.view, decision.options, chosen, decision.scoring)


def habits_offered(view: View, options: Sequence[Option], scoring: str = "wins") -> list[Habit]:
    """Returns the habit of each option that has one. The options are as `advise` ranked them."""
    found = {_habit_of(view, options, option, scoring) for option in options}
    return [habit for habit in HABITS.values() if habit in found]


def is_ending(view: View) -> bool:
    return view.rules.target - max(view.scores) <= ENDING


def _habit_of(view: View, options: Sequence[Option], chosen: Option, scoring: str) -> Habit | None:
    best = options[0]
    if grade_against(best, chosen, scoring) not in ERROR_GRADES:
        return None
    most = max(option.points for option in options)
    error = _Error(view, chosen, best, most - chosen.points < _SAME_POINTS)
    return next((h for h in HABITS.values() if h.is_possible(view) and h._describes(error)), None)


def _points_at_once(view: View, option: Option) -> float:
    return total(score_play((*view.pegging.pile, *option.cards), view.rules))


def _hand(view: View, option: Option) -> float:
    return option.hand or 0.0


def _crib(view: View, option: Option) -> float:
    """Returns the crib's mean points, as a gain to my side."""
    return (option.crib or 0.0) * (1 if view.my_crib else -1)


def _pegging(view: View, option: Option) -> float:
    return option.pegging or 0.0


def _risk(view: View, option: Option) -> float:
    """Returns what a move offers the other side: their crib, or the sum of all their replies."""
    if view.phase is Phase.DISCARD:
        return 0.0 if view.my_crib else option.crib or 0.0
    pile = (*view.pegging.pile, *option.cards)
    room = MAX_COUNT - sum(card.pips for card in pile)
    replies = (card for card in view.unseen if card.pips <= room)
    return sum(total(score_play((*pile, card), view.rules)) for card in replies)


def _loses_most_in(part: Callable[[View, Option], float]) -> Callable[[_Error], bool]:
    """Returns a test of whether a discard lost more in this part than in any other."""
    parts = (_hand, _crib, _pegging)
    return lambda error: error.more(part) <= min(*map(error.more, parts), -_LEAST_LOSS)


def _leads_five(view: View, card: Card) -> bool:
    return not view.pegging.pile and card.rank == 5


def _makes_5_or_21(view: View, card: Card) -> bool:
    return bool(view.pegging.pile) and view.pegging.count + card.pips in (5, 21)


def _pairs(view: View, card: Card) -> bool:
    return any(card.rank == last.rank for last in view.pegging.pile[-1:])


def _invites_run(view: View, card: Card) -> bool:
    """Checks whether the card and the last one are two of a run whose third would fit."""
    if not view.pegging.pile:
        return False
    low, high = sorted((card.rank, view.pegging.pile[-1].rank))
    third = low + 1 if high - low == 2 or low == 1 else low - 1
    return high - low in (1, 2) and view.pegging.count + card.pips + min(third, 10) <= MAX_COUNT


def _card_habit(key: str, words: str, advice: str, test: Callable[[View, Card], bool]) -> Habit:
    """Returns the habit of playing a card that passes the test, when the best card does not."""
    return Habit(
        key,
        words,
        advice,
        (Phase.PLAY,),
        lambda error: error.only_chosen(test),
        lambda view: len({test(view, card) for card in view.hand}) == 2,
    )


_BOTH = (Phase.DISCARD, Phase.PLAY)
_HABITS = (
    Habit(
        "no_defence",
        "You play for points when you should defend",
        "When you are well ahead, or they are close to going out, give up a point to stop them.",
        _BOTH,
        lambda error: error.right_for_points and error.more(_risk) > 0,
    ),
    Habit(
        "ignores_finish",
        "You play the last deals like any other",
        "Near the finish, work out who needs what and who counts first, and play for that.",
        _BOTH,
        lambda error: error.right_for_points,
        is_ending,
    ),
    _card_habit(
        "leads_fives",
        "You lead fives",
        "Sixteen cards make fifteen on a five, and none does on a four or lower.",
        _leads_five,
    ),
    _card_habit(
        "makes_5_or_21",
        "You bring the count to 5 or 21",
        "Any ten or face card then scores 2 for them.",
        _makes_5_or_21,
    ),
    Habit(
        "misses_points",
        "You pass up points in the play",
        "Before you play, check each card for a fifteen, a pair, a run or 31.",
        (Phase.PLAY,),
        lambda error: error.more(_points_at_once) < 0,
        lambda view: bool(view.pegging.pile),
    ),
    _card_habit(
        "pairs_too_readily",
        "You pair their card too readily",
        "A pair scores 2, but players often lead from a pair, and a third card scores 6.",
        _pairs,
    ),
    _card_habit(
        "invites_runs",
        "You play into runs",
        "A card within two of theirs lets them make a run. Play one only if you can add to it.",
        _invites_run,
    ),
    Habit(
        "feeds_their_crib",
        "You throw good cards to their crib",
        "Fives, pairs, fifteens and touching cards help them. Throw cards that are far apart.",
        (Phase.DISCARD,),
        _loses_most_in(_crib),
        lambda view: not view.my_crib,
    ),
    Habit(
        "neglects_own_crib",
        "You throw poor cards to your own crib",
        "Your crib counts too. A five, a pair or a 2 and 3 there can be worth a smaller hand.",
        (Phase.DISCARD,),
        _loses_most_in(_crib),
        lambda view: view.my_crib,
    ),
    Habit(
        "breaks_up_hand",
        "You throw away points from your hand",
        "Count each hand that you could keep, and think which starters would add to it.",
        (Phase.DISCARD,),
        _loses_most_in(_hand),
    ),
)
HABITS = {habit.key: habit for habit in _HABITS}
