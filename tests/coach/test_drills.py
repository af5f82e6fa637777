from datetime import date
from itertools import islice, product

import pytest
from msgspec.json import decode, encode

from fifteentwo.coach.learn.choice_drills import (
    choice_to_make,
    plain_kind,
    position_like,
    position_of_kind,
)
from fifteentwo.coach.learn.counting_drill import hand_to_count
from fifteentwo.coach.learn.marking import mark
from fifteentwo.coach.learn.rounds import Position, Round, Schedule
from fifteentwo.coach.progress.habits import HABITS
from fifteentwo.engine.rules import PRESETS, STANDARD, parse_rules
from fifteentwo.engine.state import Phase
from fifteentwo.engine.view import view_of
from fifteentwo.strategy.evaluator import advise
from support.games import every_kind_of_rules
from support.positions import cards, choices_in


def test_hands_to_count_repeat_by_seed_and_have_every_kind_of_score():
    hands = [hand_to_count(seed, STANDARD) for seed in range(200)]
    assert hands[7] == hand_to_count(7, STANDARD)
    said = " ".join(str((hand.phrases, hand.notes)) for hand in hands)
    for words in ("fifteen six", "pair", "run of four", "a flush", "nobs", "needs the starter"):
        assert words in said


@pytest.mark.parametrize("rules", [*map(parse_rules, PRESETS)], ids=PRESETS)
def test_hands_to_count_follow_the_rules(rules):
    sizes = {(h.crib, len(h.hand)) for h in (hand_to_count(seed, rules) for seed in range(30))}
    assert sizes == {(False, rules.kept), (True, rules.crib_size)}


@pytest.mark.parametrize("phase", [Phase.DISCARD, Phase.PLAY])
def test_a_choice_repeats_by_seed_and_can_be_got_wrong(phase):
    for seed in range(3):
        view, moves = choice_to_make(seed, phase)
        assert (view.phase, len(moves)) == (phase, len(view.moves))
        assert moves[-1].loss >= 0.02
    assert choice_to_make(seed, phase) == (view, moves)


# The stored form, which must keep opening: pone at 40 to 44 holds 3 5 9 K, and is to lead.
STORED_ROUND = """{"id": "r", "questions": [{"key": "game 1 4", "source": "game", "kind": "",
  "played": [[5, 2]], "position": {"rules": {}, "scoring": "wins", "seat": 1, "dealer": 0,
  "scores": [44, 40], "kept": [[3, 0], [5, 2], [9, 1], [13, 3]], "thrown": [[1, 0], [7, 1]],
  "starter": [8, 3], "plays": []}}],
  "answers": [{"cards": [[5, 2]], "right": false, "kind": "leads_fives", "due": "2026-03-02"}]}"""
STORED_SCHEDULE = """{"kind": "leads_fives", "added": "2026-03-01", "answered": "2026-03-01",
  "due": "2026-03-02", "stability": 0.212, "difficulty": 6.4133}"""


def test_a_position_opens_as_the_view_that_was_stored():
    for seed, rules in enumerate(every_kind_of_rules(10)):
        for game, seat in islice(choices_in(rules, seed), 60):
            view = view_of(game, seat)
            opened = decode(encode(Position.of(view, "wins")), type=Position).view
            assert (opened.moves, opened.unseen) == (view.moves, view.unseen)
            assert (opened.scores, opened.my_crib) == (view.scores, view.my_crib)
            if view.starter:
                assert (opened.pegging, opened.cards_left) == (view.pegging, view.cards_left)


def test_right_answers_put_a_mistake_off_for_longer_and_a_miss_brings_it_back_tomorrow():
    stored = decode(STORED_ROUND, type=Round)
    question, five = stored.questions[0], cards("5H")
    answer, schedule = mark(question, five, None, date(2026, 3, 1))
    assert (answer, schedule) == (stored.answers[0], decode(STORED_SCHEDULE, type=Schedule))
    best, waits = advise(question.position.view)[0].cards, []
    for move in (best, best, best, best, five):
        _, schedule = mark(question, move, schedule, schedule.due)
        waits.append((schedule.due - schedule.answered).days)
    assert waits == [2, 6, 17, 44, 1]
    assert mark(question, best, None, date(2026, 3, 1))[1].kind == "leads_fives"


def test_a_new_position_offers_the_same_mistake_as_the_old_one():
    old, offered = decode(STORED_ROUND, type=Round).questions[0].position, 0
    for seed in "abcde":
        view = position_like(seed, "leads_fives", old).view
        assert plain_kind(view) == "play pone early" and view.kept != old.kept
        offered += HABITS["leads_fives"].is_offered(view, advise(view))
    assert offered >= 4
    assert (
        plain_kind(position_like("a", "a habit of a later release", old).view) == "play pone early"
    )


def test_there_are_positions_of_every_plain_kind():
    for words in product(("discard", "play"), ("pone", "dealer"), ("early", "ending")):
        view = position_of_kind("a", " ".join(words), "acc").view
        assert (view.phase, view.my_crib) == (words[0], words[1] == "dealer")
        assert (max(view.scores) > 100) == (words[2] == "ending")
