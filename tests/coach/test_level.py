"""A small sample of the trials in benchmarks/your_level.py, and the rules behind them."""

from functools import cache

import pytest
from msgspec.structs import replace
from pytest import approx

from fifteentwo.bots.levels import LEVELS
from fifteentwo.coach.progress import level_words
from fifteentwo.coach.progress.decision_totals import loss_totals
from fifteentwo.coach.progress.habits import HABITS, habit_of
from fifteentwo.coach.progress.level import RECENT_DECISIONS, your_level
from fifteentwo.coach.progress.summary import HabitTotals, Mistake
from fifteentwo.coach.review.decisions import grade_move
from fifteentwo.engine.actions import Play
from fifteentwo.engine.state import Phase
from fifteentwo.engine.text.card_parser import parse_card
from fifteentwo.engine.view import view_of
from support.games import Scene
from support.planted_habits import as_finished, graded_game


@cache
def decisions(player, number):
    return graded_game(player, ("club", "casual")[number % 2], f"test:{player}:{number}")


def games(player, count=3):
    return [as_finished(decisions(player, number), number) for number in range(count)]


def width(standing):
    return standing.estimate.high - standing.estimate.low


def test_a_few_games_place_each_bot():
    order = list(LEVELS).index
    found = [your_level(games(level)).overall for level in LEVELS]
    ranges = [range(order(each.lowest), order(each.highest) + 1) for each in found]
    assert sum(true in each for true, each in enumerate(ranges)) >= 4
    assert sum(map(len, ranges)) <= 3 * len(LEVELS)
    assert (found[0].level, found[-1].level) == ("novice", "champion")


def test_the_range_narrows_and_a_few_choices_name_no_level():
    few = your_level([as_finished(decisions("club", 0)[:2])]).overall
    three, thirty = (your_level(games("club") * times).overall for times in (1, 10))
    assert width(few) > width(three) > 2 * width(thirty)
    assert level_words.headline(few) == "too early to say" != level_words.headline(three)
    assert "so far" in level_words.headline(three) and "so far" not in level_words.headline(thirty)


def test_games_that_were_already_decided_flatter_nobody():
    settled = [
        each
        for number in range(3)
        for level in ("club", "expert", "champion")
        for each in decisions(level, number)
        if not 0.002 < each.options[0].win < 0.998 and each.options[-1].win > 0.99
    ]
    alone = your_level(games("casual")).overall
    padded = your_level([*games("casual"), as_finished(settled * 5)]).overall
    assert padded.decisions > alone.decisions + 10
    assert padded.estimate.place == approx(alone.estimate.place, abs=0.11)


def test_discards_alone_give_a_level():
    known = [[d for d in decisions("novice", n) if d.view.phase is Phase.DISCARD] for n in range(3)]
    level = your_level(map(as_finished, known))
    assert level.overall.lowest == "novice" and level.overall.highest in ("novice", "casual")
    assert "pegging" not in level.parts


def test_the_trend_is_by_part_and_old_games_drop_out():
    def discarding_like(player):
        return [
            as_finished(
                [each for each in decisions(player, number) if each.view.phase is Phase.DISCARD]
                + [each for each in decisions("club", number) if each.view.phase is Phase.PLAY]
            )
            for number in range(3)
        ]

    before, after = discarding_like("novice") * 15, discarding_like("champion") * 15
    level = your_level(before + after)
    assert (level.overall.trend, level.parts["discarding"].trend) == ("better", "better")
    assert level.parts["pegging"].trend == "unclear"
    assert level.parts["discarding"].level == "champion"
    assert level.parts["discarding"].history[0].place < 1
    assert RECENT_DECISIONS <= level.overall.decisions < RECENT_DECISIONS + 60
    assert your_level(after + before).overall.trend == "worse"
    assert your_level(before[:2] + after[:3]).overall.trend is None


def lead(card, scoring="wins", rules="standard"):
    scene = Scene("5H 4C 9D KS / 2C 7D", "6C TD 3S QH / 7H 8H", starter="AD", rules=rules)
    return grade_move(view_of(scene.game, 0), Play(0, parse_card(card)), scoring=scoring)


def test_a_habit_is_offered_by_a_position_and_made_by_a_move():
    wrong, fives = lead("5H"), HABITS["leads_fives"]
    assert fives.is_offered(wrong.view, wrong.options) and habit_of(wrong) is fives
    assert not HABITS["pairs_too_readily"].is_offered(wrong.view, wrong.options)
    assert habit_of(lead("4C")) is None
    assert not fives.is_possible(lead("5H", rules="lowball").view)


def test_game_points_are_put_on_the_same_scale():
    plain, acc = (loss_totals([lead("5H", scoring)])["play"] for scoring in ("wins", "acc"))
    assert acc.loss == approx(plain.loss, rel=0.3) and acc.stake == approx(plain.stake, rel=0.3)


@pytest.mark.parametrize(
    ("made", "chances", "named"),
    [
        ([2, 1, 1], 3, True),
        ([1, 1, 1], 1, False),  # too few mistakes
        ([5, 5, 0], 5, False),  # too few games
        ([2, 1, 1], 30, False),  # too rare
    ],
)
def test_a_habit_needs_enough_evidence(made, chances, named):
    def game(count):
        totals = HabitTotals(chances, count, count / 100, Mistake(9, 0.01, "") if count else None)
        empty = as_finished([])
        summary = replace(empty.summary, in_points=True, habits={"leads_fives": totals})
        return empty._replace(summary=summary)

    level = your_level(map(game, made))
    assert bool(level.habit) == named and level.overall is None and level.unmeasured == 3


def test_a_planted_habit_is_named_with_its_examples():
    habit = your_level(games("leads_fives", 6)).habit
    assert habit.words == "You lead fives" and len(habit.examples) == 3
    for example in habit.examples:
        played = decisions("leads_fives", int(example.game))
        (move,) = (each.move for each in played if each.step == example.step)
        assert move.card.rank == 5 and f"led {move.card}." in example.words
    assert your_level(games("champion") * 10).habit is None


@pytest.mark.parametrize("key", ["misses_points", "breaks_up_hand"])
def test_a_frequent_habit_is_named_in_a_few_games(key):
    assert your_level(games(key, 4)).habit.key == key
