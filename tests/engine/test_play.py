"""The play, the show and the end of a game. The last seat deals, so seat 0 leads."""

import pytest

from fifteentwo.engine.actions import CutForDeal, Deal, Discard, Go, Play, Resign, Skip, TurnStarter
from fifteentwo.engine.errors import CardError, IllegalMoveError, RulesError
from fifteentwo.engine.events import Counted, CountEnded, SaidGo
from fifteentwo.engine.legal import legal_moves
from fifteentwo.engine.rules import parse_rules
from fifteentwo.engine.state import Phase, new_game
from fifteentwo.engine.step import apply
from fifteentwo.engine.text.card_parser import parse_card, parse_cards
from support.games import Scene

TENS = ("KS QH 9C 9D / 2C 4C", "KD 10H 8C 2S / 6D 8H")


def goes(scene):
    return [event.seat for event in scene.of(SaidGo)]


def test_the_low_card_deals_and_a_tie_is_cut_again():
    game = new_game(parse_rules("players=3"))
    tied, _ = apply(game, CutForDeal(parse_cards("2H KS 2C")))
    assert tied.phase is Phase.CUT
    cut, _ = apply(tied, CutForDeal(parse_cards("KH KD AS")))
    assert (cut.phase, cut.dealer, cut.pone) == (Phase.DEAL, 2, 0)


def test_a_head_start_goes_to_the_first_pone_unless_scores_are_given():
    rules = parse_rules("five-card")
    assert apply(new_game(rules), CutForDeal(parse_cards("2H KS")))[0].scores == (0, 3)
    assert new_game(rules, dealer=1).scores == (3, 0)
    assert new_game(rules, dealer=1, scores=(10, 20)).scores == (10, 20)
    assert new_game(parse_rules("captains"), dealer=0).scores == (60, 0)


@pytest.mark.parametrize("start", [{"scores": (121, 0)}, {"scores": (1, 2, 3)}, {"dealer": 2}])
def test_an_impossible_start_is_refused(start):
    with pytest.raises(RulesError):
        new_game(**start)


def test_a_whole_deal():
    scene = Scene(*TENS, starter="JC").play("KS KD 9C 2S QH 10H 9D 8C")
    assert scene.awards == [
        (1, 2, "heels"),
        (1, 2, "pair"),
        (1, 2, "thirty_one"),
        (0, 1, "last_card"),
        (1, 1, "last_card"),
        (0, 5, "hand"),
    ]
    assert [(each.seat, each.kind) for each in scene.of(Counted)] == [
        (0, "hand"),
        (1, "hand"),
        (1, "crib"),
    ]
    assert (scene.game.phase, scene.game.dealer, scene.game.scores) == (Phase.DEAL, 0, (6, 7))


def test_whoever_played_last_takes_the_last_card_and_says_no_go():
    scene = Scene(*TENS, starter="3H").play("KS 10H QH")
    assert (goes(scene), scene.awards) == ([1], [(0, 1, "last_card")])
    assert (scene.game.to_move, scene.game.pegging.count) == ((1,), 0)


def test_after_a_go_the_other_plays_on_and_nothing_runs_across_counts():
    scene = Scene("9S 2H AC 7D / 2C 4C", "KD 8H 9C JS / 6D 8S", starter="3H").play("9S KD 7D")
    assert (goes(scene), scene.game.to_move) == ([1], (0,))
    scene.play("2H AC 8H")
    assert (goes(scene), scene.awards) == ([1], [(0, 1, "last_card")])


def test_a_seat_with_no_cards_is_skipped_in_silence():
    scene = Scene("AS 2H 3C 4D / 2C 4C", "KD QH 9C JS / 6D 8S", starter="7H")
    scene.play("4D KD 2H QH AS 3C 9C JS")
    assert goes(scene) == [1]
    assert [award for award in scene.awards if award[2] == "last_card"] == [
        (0, 1, "last_card"),
        (1, 1, "last_card"),
    ]


def test_with_three_every_other_seat_says_go_in_turn():
    hands = ("KS 9H 9C 8D / 2C", "QD 8H 7C JS / 6D", "10D 7H 6C 6S / 3D")
    scene = Scene(*hands, starter="AH", crib="4S").play("9H 8H 10D")
    assert (goes(scene), scene.awards[-1], scene.game.to_move) == (
        [0, 1],
        (2, 1, "last_card"),
        (0,),
    )


def test_partners_share_a_score_and_count_seat_by_seat():
    hands = ("KS KH 2C 4D / AC", "QD QH 2D 4S / AD", "10D 10H 2H 4H / 7S", "9D 9H 2S 4C / 7H")
    scene = Scene(*hands, starter="8C", rules="counts=1", scores=(118, 118)).play("KS QD 10D")
    assert scene.awards == [(0, 1, "last_card"), (0, 2, "hand")]
    scene = Scene(*hands, starter="8C", rules="counts=1", scores=(116, 119)).play("KS QD 10D")
    assert (scene.game.scores, scene.game.winner) == ((119, 121), 1)


def test_the_game_ends_at_the_instant_the_target_is_reached():
    assert Scene(*TENS, starter="JC", scores=(120, 119)).game.winner == 1
    fives = Scene("5S 5H 9C 9D / 2C 4C", "5D 10H 8C 2S / 6D 8H", starter="KC", scores=(120, 0))
    fives.play("5S 5D 5H")
    assert (fives.awards, fives.game.scores) == ([(1, 2, "pair"), (0, 2, "fifteen")], (121, 2))
    assert (fives.game.to_move, fives.game.pegging.count) == ((), 15)


def test_in_lowball_the_first_to_the_target_loses():
    game = Scene(*TENS, starter="JC", rules="lowball", scores=(3, 119)).game
    assert (game.scores, game.winner) == ((3, 121), 0)


def test_the_stinkhole_bars_heels_goes_and_the_last_card_but_not_a_cards_own_points():
    rules = "stinkhole go_points=opponents"
    scene = Scene(*TENS, starter="JC", rules=rules, scores=(120, 120)).play("KS 10H QH")
    assert scene.awards == []
    assert Scene(*TENS, starter="JC", rules=rules, scores=(0, 119)).game.winner == 1
    assert Scene(*TENS, starter="3C", rules=rules, scores=(0, 120)).play("KS KD").game.winner == 1
    scene = Scene(
        "KS 8H 9C 9D / 2C 4C", "KD 8D 7C 7S / 6D 8S", starter="3C", rules=rules, scores=(118, 0)
    )
    assert scene.play("KS 8D 8H").awards == [(0, 2, "pair")]


@pytest.mark.parametrize("option", ["heels", "last_card"])
def test_a_score_can_be_turned_off(option):
    scene = Scene(*TENS, starter="JC", rules=f"{option}=0").play("KS 10H QH")
    assert [kind for _, _, kind in scene.awards] == list({"heels", "last_card"} - {option})


def test_five_card_stops_after_one_count_and_shows_unplayed_cards():
    scene = Scene("KS QH 5C / 2C 4C", "10D 9H 9C / 6D 8H", starter="3S", rules="five-card")
    assert scene.play("KS 9H QH").awards[:3] == [
        (0, 1, "last_card"),
        (0, 4, "hand"),
        (1, 2, "hand"),
    ]
    assert len(scene.of(CountEnded)) == 1


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (Play(1, parse_card("10H")), "another player's turn"),
        (Play(0, parse_card("10H")), "not in that hand"),
        (Play(0, parse_card("KS")), "not in that hand"),
        (Play(0, parse_card("QH")), "to 32, past 31"),
        (Go(0), "whoever can play must"),
        (Discard(0, parse_cards("QH 2D")), "time to play"),
        (Resign(2), "no such seat"),
    ],
)
def test_an_illegal_move_is_refused_with_the_reason(action, reason):
    scene = Scene("KS QH 2H 2D / 2C 4C", "8D 10H 2S 8C / 6D 8H", starter="3H").play("KS 8D 2H 2S")
    with pytest.raises(IllegalMoveError, match=reason):
        scene.do(action)


def test_the_deal_the_discard_and_the_starter_are_checked():
    game = new_game(dealer=0)
    mine, theirs = parse_cards("AS 2S 3S 4S 5S 6S"), parse_cards("AH 2H 3H 4H 5H 6H")
    for bad in (Deal((mine,)), Deal((mine, theirs[:5])), Deal((mine, theirs), parse_cards("KD"))):
        with pytest.raises(IllegalMoveError):
            apply(game, bad)
    with pytest.raises(CardError, match="twice"):
        apply(game, Deal((mine, mine)))
    game, _ = apply(game, Deal((mine, theirs)))
    for bad in (mine[:1], mine[:3], theirs[:2]):
        with pytest.raises(IllegalMoveError):
            apply(game, Discard(0, bad))
    game, _ = apply(game, Discard(0, mine[:2]))
    with pytest.raises(IllegalMoveError, match="final"):
        apply(game, Discard(0, mine[2:4]))
    game, _ = apply(game, Discard(1, theirs[:2]))
    with pytest.raises(CardError, match="twice"):
        apply(game, TurnStarter(mine[0]))
    with pytest.raises(IllegalMoveError, match="1 to 39"):
        apply(game, TurnStarter(parse_card("KD"), 40))


def test_resigning_gives_the_game_to_the_leader_of_the_rest():
    game, _ = apply(new_game(parse_rules("players=3"), scores=(90, 10, 40)), Resign(0))
    assert (game.winner, game.scores) == (2, (90, 10, 40))
    with pytest.raises(IllegalMoveError, match="over"):
        apply(game, Resign(1))


def test_unseen_cards_come_to_light_as_they_are_played():
    scene = Scene(TENS[0], "? ? ? ? / ? ?", starter="3H").play("KS 7D 9C")
    assert legal_moves(scene.game, 1) == [Go(1)]
    with pytest.raises(CardError, match="twice"):
        scene.play("2C")
    scene.do(Go(1))
    assert scene.awards == [(0, 1, "last_card")]
    with pytest.raises(IllegalMoveError, match="before the go"):
        scene.play("5D")
    scene.play("6D QH 7S")
    assert scene.game.held[1] == parse_cards("?", unseen=True)


def test_a_rank_alone_cannot_be_played_from_a_hand_that_was_dealt_with_suits():
    scene = Scene(*TENS, starter="JC")
    with pytest.raises(IllegalMoveError, match="K is not in that hand"):
        scene.do(Play(0, parse_card("K")))


def test_the_show_stops_at_an_unseen_card_until_the_deal_is_skipped():
    hands, cards = (TENS[0], "KD 10H 8C 2S / ? ?"), "KS KD 9C 2S QH 10H 9D 8C"
    assert Scene(*hands, starter="JC", scores=(118, 0)).play(cards).game.winner == 0
    scene = Scene(*hands, starter="JC").play(cards)
    assert ([each.kind for each in scene.game.show], scene.game.to_move) == (["hand"] * 2, ())
    for scores in ((122, 0), (121, 121), (-1, 0), (5,)):
        with pytest.raises(IllegalMoveError):
            scene.do(Skip(scores, 0))
    scene.do(Skip((30, 40), 0))
    assert (scene.game.phase, scene.game.scores, scene.game.dealer) == ("deal", (30, 40), 0)
    scene.do(Skip((30, 121), 0))
    assert scene.game.winner == 1
