"""Questions for the discarding and pegging drills. A seed always gives the same question."""

import random
from collections.abc import Iterator, Sequence

from fifteentwo.bots.game_loop import play_on
from fifteentwo.coach.explain.analyser import rank_moves
from fifteentwo.coach.explain.results import RankedMove
from fifteentwo.coach.learn.rounds import Position
from fifteentwo.coach.progress.habits import ENDING, HABITS, is_ending
from fifteentwo.engine.rules import STANDARD
from fifteentwo.engine.state import Phase, new_game
from fifteentwo.engine.view import View, my_score_and_theirs, view_of
from fifteentwo.strategy.evaluator import advise
from fifteentwo.strategy.objectives_and_grades import grade_against
from fifteentwo.strategy.option import Option

_SCORE_SPREAD = 12  # points by which each score may differ from a common random one
_SKUNKS_FROM = 60  # from this common score on, one player may be put back to race for a skunk line
_ANY_SCORE = range(STANDARD.target - _SCORE_SPREAD)
_ENDING_FROM = STANDARD.target - ENDING - _SCORE_SPREAD // 2
_STAGES = {"early": _ANY_SCORE[:_ENDING_FROM], "ending": _ANY_SCORE[_ENDING_FROM:]}
_MOST_DEALS = 40
"""How many deals are tried for a position like a past mistake. Each delays the question."""


def choice_to_make(seed: int, phase: Phase, scoring: str = "wins") -> tuple[View, list[RankedMove]]:
    """Returns a position from a standard game in which a mistake is possible, and its moves."""
    rng = random.Random(seed)
    while True:
        scores = _close_scores(rng, _ANY_SCORE, scoring)
        if views := list(_choices(rng, phase, scores, dealer=rng.randrange(2))):
            view = rng.choice(views)
            if _can_go_wrong(advise(view, scoring=scoring), scoring):
                return view, rank_moves(view, scoring=scoring)


def plain_kind(view: View) -> str:
    """Returns the kind of any position, such as `discard pone early`."""
    role, stage = "dealer" if view.my_crib else "pone", "ending" if is_ending(view) else "early"
    return f"{view.phase.value} {role} {stage}"


def position_of_kind(seed: str, kind: str, scoring: str) -> Position:
    """Returns a position of a plain kind, from a standard game, in which a mistake is possible."""
    rng, (phase, role, stage) = random.Random(seed), kind.split()
    while True:
        scores = _close_scores(rng, _STAGES[stage], scoring)
        views = list(_choices(rng, Phase(phase), scores, dealer=int(role == "pone")))
        for view in rng.sample(views, len(views)):
            if plain_kind(view) == kind and _can_go_wrong(advise(view, scoring=scoring), scoring):
                return Position.of(view, scoring)


def position_like(seed: str, kind: str, example: Position) -> Position:
    """Returns a position from a standard game that offers the same kind of mistake as the example.

    If a habit's position is not found soon, the result has only the example's plain kind.
    """
    rng, old, scoring = random.Random(seed), example.view, example.scoring
    if habit := HABITS.get(kind):
        for _ in range(_MOST_DEALS):
            views = _choices(rng, old.phase, _scores_near(rng, old), dealer=int(not old.my_crib))
            for view in filter(habit.is_possible, views):
                if habit.is_offered(view, advise(view, scoring=scoring), scoring):
                    return Position.of(view, scoring)
    return position_of_kind(seed, plain_kind(old), scoring)


def _can_go_wrong(options: Sequence[Option], scoring: str) -> bool:
    return grade_against(options[0], options[-1], scoring) in ("mistake", "blunder")


def _close_scores(rng: random.Random, middles: range, scoring: str) -> list[int]:
    """Returns the scores of a fairly close race.

    If skunks count, it is sometimes between one player's finish and the other's skunk line.
    """
    middle = rng.choice(middles)
    scores = [max(middle + rng.randint(-_SCORE_SPREAD, _SCORE_SPREAD), 0) for _ in range(2)]
    if scoring != "wins" and middle >= _SKUNKS_FROM and rng.random() < 0.5:
        scores[rng.randrange(2)] -= STANDARD.target - 1 - STANDARD.skunk_lines[0]
    return scores


def _scores_near(rng: random.Random, view: View) -> list[int]:
    """Returns my score and theirs in a standard game, each about as far from the finish as here."""
    needs = (view.rules.target - score for score in my_score_and_theirs(view))
    return [max(STANDARD.target - need - rng.randrange(5), 0) for need in needs]


def _choices(rng: random.Random, phase: Phase, scores: list[int], dealer: int) -> Iterator[View]:
    """Plays one deal, and yields seat 0's view each time that it has a choice in this phase."""
    start = new_game(dealer=dealer, scores=scores)
    for game, _, _ in play_on(start, ["expert", "expert"], rng.getrandbits(32)):
        view = view_of(game, 0)
        if game.phase is Phase.DEAL:
            return
        if game.phase is phase and len(view.moves) > 1:
            yield view
