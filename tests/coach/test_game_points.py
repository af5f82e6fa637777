"""Hints, reviews and drills when a skunk is worth more than a win."""

from dataclasses import replace
from statistics import fmean, stdev

import pytest
from pytest import approx

import fifteentwo as ft
from fifteentwo.coach.explain.analyser import rank_moves
from fifteentwo.coach.explain.hints import hint
from fifteentwo.coach.explain.skunks import NOT_COUNTED, NOT_COUNTED_IN_HINT
from fifteentwo.coach.learn.choice_drills import choice_to_make
from fifteentwo.coach.progress.build_summary import summarise
from fifteentwo.coach.review import report
from fifteentwo.coach.review.decision_words import skunk_cost, skunk_note
from fifteentwo.coach.review.game import grade_deal
from fifteentwo.engine.actions import cards_of
from fifteentwo.engine.result import GAME_POINTS, Result
from fifteentwo.engine.rules import STANDARD
from fifteentwo.record import read_record
from support.positions import cards
from support.records import SKUNKED

HAND = cards("AD 4D 7C 7S JS QH")


def played(scores, seed=0, rules=STANDARD):
    actions = ft.play_game(["novice", "club"], rules, seed=seed, dealer=0, scores=scores).actions
    return ft.Record(("Ann", "Bob"), ft.new_game(rules, dealer=0, scores=scores), tuple(actions))


def test_throwing_away_an_escape_from_the_skunk_is_a_blunder():
    record = read_record(SKUNKED)
    to_win, for_points = ft.review(record), ft.review(record, scoring="acc")
    assert not to_win.decisions[0].is_error and skunk_note(to_win.decisions[0])
    throw = for_points.decisions[0]
    assert (throw.grade, skunk_note(throw)) == ("blunder", None)
    assert skunk_cost(throw, throw.move.cards).startswith("It raised the chance of being")
    assert report.sentence(for_points, 0).startswith("Ann got skunked because of a weak start")
    assert "Bob played better" in report.sentence(for_points, 0)
    assert report.sentence(for_points, 1, reader=1).startswith("You skunked Ann")
    assert for_points.chances == to_win.chances


@pytest.mark.parametrize(("scoring", "win"), [("acc", 2), ("home", 1)])
def test_with_no_skunk_in_doubt_only_the_unit_changes(scoring, win):
    record = played((100, 104), rules=ft.parse_rules("counting=hands"))
    to_win, for_points = ft.review(record), ft.review(record, scoring=scoring)
    assert [d.grade for d in for_points.decisions] == [d.grade for d in to_win.decisions]
    assert any(decision.is_error for decision in to_win.decisions)
    chance, points = to_win.sides[0], for_points.sides[0]
    assert points.start == approx(win * (2 * chance.start - 1))
    for part in ("error", "their_error", "deals", "starters", "rest"):
        assert getattr(points, part) == approx(2 * win * getattr(chance, part), abs=1e-3)


@pytest.mark.parametrize("scoring", ["acc", "home"])
@pytest.mark.parametrize("scores", [(50, 112), (112, 50), (80, 110), (113, 86)])
def test_the_ledger_shows_the_game_points_given_up_and_won(scores, scoring):
    record = played(scores)
    found, result = ft.review(record, scoring=scoring), Result.of(ft.replay(record).game)
    won = GAME_POINTS[scoring][result.skunks(1 - result.winner)]
    given_up = [0, 0]
    for turn in found.turns:
        worth = {frozenset(o.cards): o.game_points for o in ft.advise(turn.view, scoring=scoring)}
        given_up[turn.seat] += max(worth.values()) - worth[frozenset(cards_of(turn.move))]
    for side in (0, 1):
        lines = report.ledger_lines(found, side)
        _, mine, theirs, *_, end = (float(line.figure.replace("−", "-")) for line in lines)
        assert (-mine, theirs) == approx((given_up[side], given_up[1 - side]), abs=0.006)
        assert end == (won if side == result.winner else -won)


@pytest.mark.long
@pytest.mark.parametrize("scores", [(80, 110), (110, 52)])
def test_luck_in_game_points_averages_nothing(scores):
    """It would not, if the ledger's start disagreed with what the evaluator expects of a hand."""
    games = (played(scores, seed) for seed in range(60))
    dealt = (replace(game, actions=game.actions[:4]) for game in games)
    ledgers = [ft.review(each, scoring="home").sides[0] for each in dealt]
    for part in ("deals", "starters"):
        values = [getattr(each, part) for each in ledgers]
        assert abs(fmean(values)) < 3.5 * stdev(values) / len(values) ** 0.5


def test_a_record_may_stop_anywhere():
    record = read_record(SKUNKED)
    for length in range(len(record.actions)):
        ann, bob = ft.review(replace(record, actions=record.actions[:length]), scoring="acc").sides
        assert -3 <= ann.result == -bob.result < -1.9


def test_a_miscount_that_leaves_a_player_short_of_the_line_costs_the_skunk():
    text = """Players: Ann, Bob\nRules: counting=hands\nScores: 80, 113\nDealer: Bob
        Ann: 4C 4H 5H 6D / 2C KD\nBob: 9C TD QS KH / 7H 8H\nStarter: 7D
        Play: 4C 9C 4H TD 5H QS 6D KH\nClaim: Ann hand 2"""
    record = read_record(text)
    (claim,) = (d for d in ft.review(record, scoring="acc").decisions if not d.options)
    assert claim.loss > 0.3
    assert next(d for d in ft.review(record).decisions if not d.options).loss < 0.005
    headed = replace(record, headers={"Scoring": "acc"})
    summary = summarise(headed, 0, [grade_deal(headed, 1, scoring="acc")])
    assert summary.error < 0.02 and summary.game_point_error > 0.3


def test_a_lost_game_still_has_good_and_bad_throws():
    view = ft.discard_view(HAND, dealer=False, scores=(84, 115))
    assert {move.grade for move in rank_moves(view)} <= {"best", "close"}
    assert rank_moves(view, scoring="acc")[-1].grade == "blunder"


@pytest.mark.parametrize(
    ("scores", "scoring", "said"),
    [
        ((84, 115), "acc", "Your risk of being skunked is "),
        ((113, 82), "home", "Your chance of skunking them is "),
        ((10, 60), "acc", "Your risk of being skunked is "),
        ((84, 115), "wins", None),
        ((0, 0), "acc", None),
        ((100, 104), "acc", None),
    ],
)
def test_a_hint_gives_the_chance_of_a_skunk_when_it_matters(scores, scoring, said):
    given = hint(ft.discard_view(HAND, dealer=False, scores=scores), scoring)
    assert said in given.text if said else not given.skunks


def test_rules_without_a_solution_play_as_before_and_say_so():
    rules = ft.parse_rules("parlour")
    view = ft.discard_view(HAND, rules, dealer=False, scores=(84, 115))
    given = hint(view, "acc")
    assert (given.move, given.skunks) == (hint(view).move, NOT_COUNTED_IN_HINT)
    record = played((84, 115), rules=rules)
    found = ft.review(record, scoring="acc")
    assert found.sides == ft.review(record).sides and NOT_COUNTED in report.caveats(found)


def test_drills_for_game_points_include_races_to_the_skunk_line():
    drills = [choice_to_make(seed, ft.Phase.DISCARD, "acc") for seed in range(16)]
    assert any(abs(view.scores[0] - view.scores[1]) > 24 for view, _ in drills)
    for _, moves in drills:
        assert moves[-1].loss == approx(moves[0].option.game_points - moves[-1].option.game_points)


def test_every_call_refuses_an_unknown_scoring():
    view = ft.discard_view(HAND, dealer=False)
    for call, *args in (
        (ft.advise, view),
        (ft.choose, "novice", view),
        (ft.play_game, [lambda view: view.moves[0]] * 2),
        (ft.duel, "novice", "novice"),
        (ft.review, ft.Record(("Ann", "Bob"), ft.new_game())),
    ):
        with pytest.raises(ft.CribbageError, match="scoring is wins, acc or home, not 'club'"):
            call(*args, scoring="club")
