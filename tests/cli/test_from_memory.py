"""`advise`, `review` and `replay`, on puzzles as they are printed and games from memory."""

import pytest

from support.command import objects, refusal, run
from support.records import CLUB_NIGHT, FROM_MEMORY

PUZZLE = "Players: Ann, Bob\nScores: 94, 86\nDealer: Ann\n"


def advice(text):
    (answer,) = objects("advise", "-", typed=text)
    return sorted(each["cards"][0] for each in answer["options"]), " ".join(answer["notes"])


@pytest.mark.parametrize(
    ("lines", "assumed"),
    [
        ("Ann: A-9-9-10 / Q-K\nStarter: 3", "no flush and no nobs"),
        ("Ann: A-9-9-10 (Q-K)\nCut: 3", "no flush and no nobs"),
        ("Ann: A-9-9-10\nStarter: 3", "the discards are not given, so they are assumed to be K Q"),
        ("Ann: A-9-9-10 (?-?)\nStarter: 3", "the discards are not given"),
        ("Ann: A-9-9-10 /\nStarter: 3", "the discards are not given"),
        ("Ann: A-9-9-10 / Q-K", "the starter is not given"),
    ],
)
def test_a_printed_puzzle_gets_advice_and_says_what_was_assumed(lines, assumed):
    cards, notes = advice(f"{PUZZLE}{lines}\nPlay: 4")
    assert (set(cards), assumed in notes) == ({"A", "9", "T"}, True)


def test_a_puzzle_may_ask_for_the_lead_with_only_the_hand():
    text = run("advise", "-", typed=PUZZLE.replace("Dealer: Ann", "Dealer: Bob") + "Ann: A-9-9-10")
    assert text.startswith("Ann to play on 0 at 94-86") and "assumed to be K Q." in text


def test_a_dealers_puzzle_without_the_lead_asks_for_it():
    assert "the card that was led" in refusal("advise", "-", typed=PUZZLE + "Ann: A-9-9-10")


def test_a_count_ends_when_the_unseen_hand_plays_no_more_after_a_go():
    deal = PUZZLE + "Ann: AC 9D 9H TS / QC KC\nStarter: 3C\nPlay: 4D 9D KH AC"
    cards, notes = advice(deal + " 5S go")
    assert (cards, "Bob cannot play on 29" in notes) == (["9H", "TS"], True)
    assert "to play on 0 at 94-87" in run("advise", "-", typed=deal + " 5S go")
    assert "add the card that they played to Play, or a go" in refusal("advise", "-", typed=deal)


def test_review_grades_what_it_can_and_says_what_it_assumed():
    (review,) = objects("review", "-", typed=FROM_MEMORY)
    graded = {(each["deal"], each["kind"]) for each in review["decisions"]}
    assert graded == {(1, "discard"), (1, "play"), (2, "discard"), (3, "play"), (4, "discard")}
    assert (review["winner"], review["sides"][0]["result"]) == (1, 0)
    assert any("deal 2 is an estimate" in note for note in review["notes"])
    (thrown,) = (each for each in review["decisions"] if each["deal"] == 2)
    assert (thrown["cards"], thrown["loss"] > 0) == (["7", "8"], True)


@pytest.mark.parametrize("rules", ["standard", "lowball"])
def test_some_cards_may_have_suits_and_others_none(rules):
    text = CLUB_NIGHT.replace("standard", rules).replace("Starter: 5D", "Starter: 5")
    text = text.replace("Bob: 9C TD 4S 4H / 7H 8H\n", "").replace("9C JS 4S", "9 JS 4")
    (review,) = objects("review", "-", typed=text)
    assert [each["cards"] for each in review["decisions"]][:2] == [["2C", "KD"], ["6D"]]


def test_replay_says_which_scores_are_estimates():
    text = run("replay", "-", typed=FROM_MEMORY)
    assert "The score after the deal, an estimate." in text and "Bob 121. Bob won." in text
    assert "Bob pegged 6 points for the crib." in text
    two_deals = FROM_MEMORY[: FROM_MEMORY.index("Dealer: Bob\nAnn: 3")]
    (played,) = objects("replay", "-", typed=two_deals)
    assert played["estimated"] and "(estimated)" in run("replay", "-", "--brief", typed=two_deals)
