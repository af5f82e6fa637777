import html
import re

import pytest

SIX = "5H 5C 6D JS 2C KD"
PLAY = {"cards": "4S 5H 6D JS", "thrown": "2C KD", "starter": "9D", "crib": "theirs"}


def answer(http, page, **asked):
    response = http.get(f"/analyse/{page}", params=asked)
    assert response.status_code == 200, response.text
    return response.text.partition('id="answer"')[2].partition("</section>")[0]


def test_cards_read_alike_however_they_are_typed(device):
    http = device().http
    ways = ["5H 5C 10D JS 4S", "5h,5c,td,js,4s", " 5♥️ ♣5 ten of diamonds; J♠-4s "]
    ways += ["cut 4♠, 5♥ 5♣ 0♦ J♠", "🂵🃕🃊🂫 / 🂤"]
    (counted,) = {answer(http, "count", cards=cards) for cards in ways}
    assert "11 points" in counted


def test_a_shared_address_means_the_same_to_a_family_with_other_rules(device):
    stranger, family = device().http, device().http
    family.post("/tables", data={"preset": "home", "target": "91", "seat1": "friend"})
    assert "selected>Our house rules" in family.get("/analyse/count").text
    flush = "2H 4H 6H 8H KS"
    assert answer(family, "count", cards=flush) == answer(stranger, "count", cards=flush)
    assert "0 points" in answer(stranger, "count", cards=flush, rules="home")


def test_discards_are_ranked_by_points_until_there_is_a_score(device):
    http = device().http
    assert "Points ahead" in answer(http, "discard", cards=SIX)
    scored = answer(http, "discard", cards=SIX, mine="100", theirs=" 104 ")
    chances = [float(each) for each in re.findall(r"<b>([\d.]+)%", scored)]
    assert len(chances) == 15 and chances == sorted(chances, reverse=True)


def test_other_rules_are_judged_in_points_and_say_so(device):
    asked = {"cards": "5H 5C 6D JS 2C", "rules": "players=3", "mine": "10", "theirs": "0"}
    assert "not known under these rules" in answer(device().http, "discard", **asked)


def test_play_from_the_map_starts_at_the_scores_in_its_fields(device):
    ann, fields = device(), {"mine": "100", "theirs": "110", "crib": "theirs"}
    refused = ann.http.post("/analyse/map", data=fields | {"theirs": ""}, follow_redirects=True)
    assert "Please give their score too" in refused.text and 'value="100"' in refused.text
    ann.visit(ann.http.post("/analyse/map?mine=1&theirs=2", data=fields).headers["location"])
    game = ann.until(lambda _: ann.game["hand"])["game"]
    assert ([side["score"] for side in game["sides"]], game["dealer"]) == ([100, 110], 1)


def test_grades_are_worded_as_in_a_review(device):
    ranking = answer(device().http, "discard", cards="AC 3D 7H 9S QC KD", crib="theirs")
    labels = dict(re.findall(r'class="grade (\w+)">([^<]*)', ranking))
    assert (labels["best"], labels["close"]) == ("Best", "Nearly best")


def test_goes_may_be_written_into_the_play(device):
    http = device().http
    marked = answer(http, "peg", **PLAY, played="JS KH 4S go")
    assert marked == answer(http, "peg", **PLAY, played="JS KH 4S")
    assert "They have said go" in marked
    noted = {**PLAY, "starter": "cut 9D", "played": "JS KH (20) 4S making 24, go"}
    assert answer(http, "peg", **noted) == marked


def test_the_picker_shows_what_each_field_will_be_read_as(device):
    def read(field, text):
        asked = {"field": field, "text": text}
        return device().http.get("/analyse/cards.json", params=asked).json()["cards"]

    assert read("show", "9 | 5 5 J") == ["5", "5", "J", "9"]
    assert read("played", "9 6 15-2 K | J") == ["9", "6", "K", "J"]


def test_a_star_on_a_score_marks_the_dealer(device):
    http, asked = device().http, {"cards": SIX, "mine": "94", "theirs": "86*"}
    plain = answer(http, "discard", **asked | {"theirs": "86", "crib": "theirs"})
    assert answer(http, "discard", **asked) == plain
    assert 'value="theirs" checked' in http.get("/analyse/discard", params=asked).text


@pytest.mark.parametrize(
    ("page", "asked", "problem"),
    [
        ("count", {"cards": "5H <b>"}, "'<b>' is not a card"),
        ("count", {"cards": "5H 5h 6D JS 4S"}, "5♥ (5H) appears twice"),
        ("count", {"cards": "5H", "rules": "snap"}, "No rules are called 'snap'"),
        ("count", {"cards": "THREE 5S AND A JACK, 5"}, "'THREE 5S' could be several alike"),
        ("discard", {"cards": SIX, "mine": "9", "theirs": "8*", "crib": "mine"}, "The star"),
        ("discard", {"cards": "5H 5C"}, "These rules deal 6 cards, and you gave 2"),
        ("discard", {"cards": SIX, "theirs": "121"}, "Their score is a number from 0 to 120"),
        ("discard", {"cards": SIX, "mine": "100", "theirs": ""}, "Please give their score too"),
        ("peg", {**PLAY, "theirs": "100"}, "Please give your score too"),
        ("map", {"mine": "100", "theirs": ""}, "Please give their score too"),
        ("discard", {"cards": SIX, "crib": "ours"}, "The crib is mine or theirs"),
        ("peg", {**PLAY, "starter": ""}, "Give one card as the starter. You gave none"),
        ("peg", {**PLAY, "played": "4S"}, "It is their turn"),
        ("map", {"mine": "-3"}, "Your score is a number from 0 to 120, not '-3'"),
    ],
)
def test_a_mistake_is_named_and_the_form_keeps_it(device, page, asked, problem):
    response = device().http.get(f"/analyse/{page}", params=asked)
    assert response.status_code == 400
    assert problem in html.unescape(response.text)
    for name in asked.keys() - {"rules", "crib"}:
        assert f'name="{name}" value="{html.escape(asked[name])}"' in response.text
