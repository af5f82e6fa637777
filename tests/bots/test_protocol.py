import json

import pytest

from fifteentwo.bots.protocol import read_request, write_request
from fifteentwo.engine.errors import CribbageError
from fifteentwo.engine.rules import STANDARD
from fifteentwo.engine.view import view_of
from support.command import refusal, run
from support.games import Scene, every_kind_of_rules
from support.positions import choices_in, to_move

DISCARD = {
    "ask": "discard",
    "hand": ["5H", "5C", "6D", "JS", "2C", "KD"],
    "dealer": False,
    "scores": [12, 20],
}
PLAY = {
    "ask": "play",
    "hand": ["5C", "5H", "JS"],
    "discarded": ["2C", "KD"],
    "starter": "5D",
    "dealer": False,
    "scores": [12, 22],
    "plays": [{"mine": True, "card": "6D"}, {"mine": False, "card": "9C"}],
    "pile": ["6D", "9C"],
}


def who_has_thrown(view):
    """A request to discard does not say."""
    return {} if view.starter else {"cards_left": view.cards_left, "to_move": view.to_move}


def test_the_standard_game_sends_only_the_documented_keys():
    scene = Scene("5H 5C 6D JS / 2C KD", "9C TD 4S 4H / 7H 8H", starter="5D", scores=(12, 20))
    assert json.loads(write_request(to_move(scene.play("6D 9C")))) == PLAY | {
        "legal_moves": [["5C"], ["5H"], ["JS"]]
    }


def test_the_legal_moves_leave_out_a_card_that_does_not_fit():
    scene = Scene("AH 5C TD JS / 2C KD", "9C TC 4S 4H / 7H 8H", starter="5D")
    request = json.loads(write_request(to_move(scene.play("TD TC 5C 4S"))))
    assert (request["hand"], request["legal_moves"]) == (["AH", "JS"], [["AH"]])


@pytest.mark.parametrize("rules", every_kind_of_rules(6), ids=str)
def test_a_request_carries_the_whole_view_goes_and_all(rules):
    for game, seat in choices_in(rules, seed=1):
        view = view_of(game, seat)
        read = read_request(request := write_request(view))
        assert write_request(read) == request
        # The standard game leaves out the seats, and is read as seat 0.
        if seat == 0 or rules.options() != STANDARD.options():
            assert read.rules.options() == rules.options()
            assert read._replace(rules=rules, deal=view.deal, **who_has_thrown(view)) == view


def test_the_bot_command_answers_each_line():
    lines = run(
        "bot", "Casual", typed=f"{json.dumps(DISCARD)}\r\n\n{json.dumps(PLAY | {'new': 1})}"
    )
    assert lines.splitlines() == ['{"cards": ["2C", "6D"]}', '{"cards": ["JS"]}']


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"ask": "claim"}, "'claim'"),
        ({"hand": ["5H", "5H", "JS"]}, "twice"),
        ({"hand": ["5H", "XX", "JS"]}, "'XX' is not a card"),
        ({"hand": ["5H", "JS"]}, "a hand has 4 cards, .* and you gave 3"),
        ({"ask": "discard", "discarded": []}, "deal 6 cards, and you gave 4"),
        ({"hand": ["5", "5C", "JS"]}, "5 needs a suit"),
        ({"plays": [{"mine": False, "card": "9C", "seat": 1}, PLAY["plays"][0]]}, "your turn"),
        ({"plays": [PLAY["plays"][0], {"mine": False, "card": "9C", "seat": 5}]}, "out of turn"),
        ({"starter": ""}, "needs the starter"),
        ({"scores": [1]}, "2 scores"),
        ({"scores": [121, 0]}, "target"),
        ({"pile": []}, "leave the pile as"),
        ({"dealer": True}, "turn"),
        ({"plays": PLAY["plays"][:1], "pile": ["6D"]}, "not that seat's turn"),
        ({"seat": 2}, "no seat 2"),
        ({"rules": "captains"}, "needs dealer_seat"),
        ({"rules": {"jokers": 2}}, "no option 'jokers'"),
        ({"note": "x" * 10_000}, "at most 10,000"),
    ],
)
def test_a_request_that_cannot_be_so_is_refused(change, reason):
    with pytest.raises(CribbageError, match=reason):
        read_request(json.dumps(PLAY | change))


def test_the_bot_command_refuses_in_one_line():
    assert "cannot read 'hello'" in refusal("bot", "club", typed="hello\n")
    assert "no level 'best'" in refusal("bot", "best", typed="")
