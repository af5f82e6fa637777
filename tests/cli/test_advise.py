"""`discard` and `advise`."""

import pytest

from support.command import objects, refusal, run
from support.records import CLUB_NIGHT

HAND = "5H 5C 6D JS 2C KD"
POSITION = """\
Players: Ann, Bob
Scores: 12, 20
Dealer: Bob
Ann: 5H 5C 6D JS / 2C KD
Bob: ? ? ? ? / ? ?
Starter: 5D
Play: 6D 9C
"""
UNTHROWN = "Players: Ann, Bob\nDealer: Bob\nAnn: 5H 5C 6D JS 2C KD\nBob: 9C TD 4S 4H 7H 8H\n"


def options(*args, **kwargs):
    (answer,) = objects(*args, **kwargs)
    return answer["options"]


def test_discard_ranks_all_fifteen_by_points():
    ranked = options("discard", HAND, "--dealer")
    assert (len(ranked), ranked[0]["throw"], ranked[0]["win"]) == (15, ["2C", "6D"], None)
    assert ranked[0]["hand"] == pytest.approx(572 / 46, abs=1e-4)
    nets = [each["hand"] + each["crib"] + each["pegging"] for each in ranked]
    assert nets == sorted(nets, reverse=True)


@pytest.mark.parametrize("score", ["113-110", "113 110", " 113 – 110", "113:110", "113 to 110"])
def test_with_the_score_it_ranks_by_the_chance_of_winning(score):
    ranked = options("discard", "3D 5D 6C 6S 8D 9S", "--pone", "--score", score)
    wins = [each["win"] for each in ranked]
    assert (ranked[0]["throw"], wins) == (["5D", "8D"], sorted(wins, reverse=True))


def test_bare_ranks_make_no_flush_or_nobs_and_it_says_so():
    text = run("discard", "555JQA", "--pone")
    assert "no flush and no nobs" in text and text.count("\n5 5  ") == 1
    assert (
        options("discard", "5 5 5 J 2 A", "--pone")[0]["hand"]
        < options("discard", "5H 5C 5S JD 2C AC", "--pone")[0]["hand"]
    )


def test_discard_follows_any_rules():
    three = ["discard", "4H 5C 6S 9D KD", "--pone", "--rules", "home", "--set", "players=3"]
    assert [len(each["throw"]) for each in options(*three)] == [1] * 5
    assert "Worth" in run(*three, "--score", "110-100-90") and "Worth" not in run(*three)
    assert "Lowball wants few" in run("discard", HAND, "--pone", "--rules", "lowball")


@pytest.mark.parametrize(
    ("score", "seat"), [("94-86*", "--pone"), ("94*-86", "--dealer"), ("(*94 to 86)", "--dealer")]
)
def test_a_star_marks_the_dealer(score, seat):
    plain = run("discard", HAND, seat, "--score", "94-86")
    assert run("discard", HAND, "--score", score) == plain
    assert run("discard", HAND, seat, "--score", score) == plain


@pytest.mark.parametrize(
    ("args", "reason"),
    [
        ([HAND, "--dealer", "--score", "94-86*"], "makes it their crib, but you chose your crib"),
        ([HAND, "--score", "94*-86*"], "only one score"),
        ([HAND, "--score", "94 * 86"], "is not a score"),
        ([HAND, "--score", "94-86*-70", "--set", "players=3"], "first or last score"),
        ([HAND], "--dealer or --pone"),
        ([HAND, "--dealer", "--pone"], "--dealer or --pone"),
        (["5H 5C", "--pone"], "deal 6 cards, and you gave 2"),
        ([HAND, "--pone", "--score", "ahead"], "'ahead' is not a score"),
        ([HAND, "--pone", "--score", "-3-5"], "is not a score"),
        ([HAND, "--pone", "--score", "1-2-3"], "2 scores, not 3"),
        ([HAND, "--pone", "--score", "121-5"], "below the target"),
    ],
)
def test_discard_refuses_bad_input(args, reason):
    assert reason in refusal("discard", *args)


def test_advise_ranks_the_plays_from_what_the_player_saw():
    ranked = options("advise", "-", typed=POSITION)
    assert sorted(each["cards"] for each in ranked) == [["5C"], ["5H"], ["JS"]]
    assert all(0.2 < each["win"] < 0.8 for each in ranked)
    seen = POSITION.replace("? ? ? ? / ? ?", "9C TD 4S 4H / 7H 8H")
    assert options("advise", "-", typed=seen) == ranked
    assert run("advise", "-", typed=POSITION).startswith("Ann to play on 15 at 12-22, holding")


def test_advise_agrees_with_discard_for_either_player():
    assert options("advise", "-", typed=UNTHROWN) == options(
        "discard", HAND, "--pone", "--score", "0-0"
    )
    bobs = options("discard", "9C TD 4S 4H 7H 8H", "--dealer", "--score", "0-0")
    assert options("advise", "-", "--player", "bob", typed=UNTHROWN) == bobs
    assert options("advise", "-", typed=UNTHROWN.replace(HAND, "? ? ? ? ? ?")) == bobs


def test_advise_says_why_there_is_nothing_to_advise():
    assert "between deals" in refusal("advise", "-", typed=CLUB_NIGHT)
    assert "Bob is to move, and holds" in refusal("advise", "-", typed=POSITION.replace(" 9C", ""))
    assert "it is Ann to move, not 'Bob'" in refusal(
        "advise", "-", "--player", "Bob", typed=POSITION
    )
