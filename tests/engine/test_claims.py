"""Counting by hand. Seat 0's hand is worth 10."""

import pytest

from fifteentwo.engine.actions import Claim, Muggins, Resign
from fifteentwo.engine.errors import IllegalMoveError
from fifteentwo.engine.state import Phase
from fifteentwo.engine.view import view_of
from support.games import Scene

HANDS = ("KS QH 10C 10D / 2C 4C", "KD 9H 9C 7S / 6D 8H")
THREE = ("KS QH 10C 10D / 2C", "KD 9H 9C 7S / 6D", "QS 8C 8D 7H / 4C")
TRUE = 10


def at_the_show(rules="", hands=HANDS, **start):
    rules = f"counting=hands counts=1 first_count_scores=false nobs=0 heels=0 {rules}"
    crib, cards = ("AS", "KS KD QS") if len(hands) == 3 else ("", "KS KD QH")
    return Scene(*hands, starter="JC", rules=rules, crib=crib, **start).play(cards)


@pytest.mark.parametrize(
    ("rules", "claim", "awards"),
    [
        ("", TRUE, [(0, TRUE, "hand")]),
        ("", 6, [(0, 6, "hand")]),
        ("", 0, []),
        ("", TRUE + 3, [(0, TRUE, "hand")]),
        ("overclaim=penalty", TRUE + 3, [(0, TRUE, "hand"), (1, 3, "penalty")]),
        ("overclaim=penalty", TRUE, [(0, TRUE, "hand")]),
    ],
)
def test_a_claim_scores_no_more_than_is_there(rules, claim, awards):
    scene = at_the_show(rules).do(Claim(0, claim))
    assert scene.awards == awards
    assert (scene.game.phase, scene.game.to_move) == (Phase.CLAIM, (1,))


def test_each_other_side_takes_the_excess():
    scene = at_the_show("overclaim=penalty", THREE).do(Claim(0, TRUE + 1))
    assert scene.awards == [(0, TRUE, "hand"), (1, 1, "penalty"), (2, 1, "penalty")]


@pytest.mark.parametrize(
    ("claim", "call", "awards"),
    [
        (9, True, [(0, 9, "hand"), (1, 1, "muggins")]),
        (6, False, [(0, 6, "hand")]),
        (TRUE, True, [(0, TRUE, "hand"), (0, 2, "penalty")]),
        (TRUE + 2, True, [(0, TRUE, "hand"), (0, 2, "penalty")]),
    ],
)
def test_muggins(claim, call, awards):
    assert at_the_show("muggins").do(Claim(0, claim), Muggins(1, call)).awards == awards


def test_opponents_answer_in_turn_and_the_first_to_call_takes_the_points():
    scene = at_the_show("muggins", THREE).do(Claim(0, 6))
    with pytest.raises(IllegalMoveError):
        scene.do(Muggins(2, True))
    assert scene.do(Muggins(1, False), Muggins(2, True)).awards[-1] == (2, 4, "muggins")
    scene = at_the_show("muggins", THREE).do(Claim(0, 6), Muggins(1, True))
    assert (scene.awards[-1], scene.game.phase) == ((1, 4, "muggins"), Phase.CLAIM)


def test_a_high_claim_is_corrected_before_anyone_calls():
    game = at_the_show("muggins").do(Claim(0, 12)).game
    assert (game.scores, game.phase) == ((TRUE, 0), Phase.MUGGINS)


def test_a_short_claim_can_win_before_anyone_calls():
    game = at_the_show("muggins", scores=(117, 120)).do(Claim(0, 4)).game
    assert (game.winner, game.scores) == (0, (121, 120))


def test_nothing_tells_the_true_count_until_the_claim_is_settled():
    scene = at_the_show("muggins").do(Claim(0, 6))
    seen = repr((scene.events, view_of(scene.game, 0), view_of(scene.game, 1)))
    assert "Combo" not in seen
    assert "Combo" in repr(scene.do(Muggins(1, False)).events)


def test_every_card_is_claimed_but_not_heels_or_the_last_card():
    scene = Scene("5S 5H KC 9D / 2C 4C", "5D 10H 8C 8S / 6D 8H", starter="JC", rules="tournament")
    scene.play("5S").do(Claim(0, 0)).play("5D").do(Claim(1, 2)).play("5H").do(Claim(0, 5))
    scene.play("10H").do(Claim(1, 0))
    assert scene.awards == [
        (1, 2, "heels"),
        (1, 2, "pair"),
        (0, 2, "fifteen"),
        (0, 3, "pair"),
        (1, 1, "last_card"),
    ]


def test_an_excused_seat_is_counted_for():
    scene = at_the_show("muggins", excused=[0])
    assert (scene.awards, scene.game.to_move) == ([(0, TRUE, "hand")], (1,))


@pytest.mark.parametrize("claim", [Claim(0, -1), Claim(0, 122), Claim(1, 2)])
def test_an_impossible_claim_is_refused(claim):
    with pytest.raises(IllegalMoveError):
        at_the_show().do(claim)


def test_a_claim_stands_if_the_opponent_resigns_in_place_of_answering():
    assert at_the_show("muggins").do(Claim(0, 6), Resign(1)).game.scores == (6, 0)
