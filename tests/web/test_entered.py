"""The routes for a game that is entered from memory."""

import re

import pytest

from fifteentwo.coach.progress.summary import VERSION
from fifteentwo.record import read_record
from fifteentwo.storage import entered_games
from fifteentwo.storage.games import Store
from fifteentwo.storage.people import users_of
from fifteentwo.tables.identity import fingerprint
from support.command import objects, run
from support.records import as_taps

# Ann throws her fives to Bob's crib.
LOST = "2 9 K Q 5 5 7 ask:play play:2 play:T play:9 back ask:winner won:1 score:100"


@pytest.fixture
def ann(device):
    ann = device()
    ann.http.get("/")
    return ann


def start(device, **fields):
    sent = {"name": "Ann", "opponent": "Bob", "dealer": 1, "score0": 90, "score1": 100, **fields}
    made = device.http.post("/entered", data=sent, follow_redirects=True)
    return made.raise_for_status().url.path


def tap(device, path, words):
    page = device.http.get(path)
    for each in as_taps(words):
        number = re.search(r'data-number="(\d+)"', page.text)[1]
        page = device.http.post(f"{path}/taps", data={"tap": each, "number": number})
        page.raise_for_status()
    return page.text


def test_games_from_memory_give_a_level_and_a_habit_but_no_wins(ann, server, monkeypatch):
    for _ in range(4):
        tap(ann, start(ann, name="Una", score0=60, score1=60), f"{LOST} count:yes")
    monkeypatch.setenv("FIFTEENTWO_HOME", str(server.home))
    (found,) = objects("stats", "--player", "una")
    assert (found["games"], found["by_rules"], found["level"]["overall"]["games"]) == (0, [], 4)
    assert "You throw away points from your hand" in run("stats", "--player", "Una")

    page = ann.http.get("/progress").text
    assert "You throw away points from your hand" in page and "data-wins" not in page
    path, step = re.search(r'href="(/games/\d+/review)\?seat=0#step=(\d+)"', page).groups()
    moments = ann.http.get(f"{path}.json").json()["moments"]
    assert next(each for each in moments if each["step"] == int(step))["line"] == "You threw 5 5."


def test_a_game_counts_towards_the_level_only_when_chosen(ann, server, monkeypatch):
    def counting():
        with Store(server.home) as store:
            (person,) = users_of(store, fingerprint(ann.http.cookies["fifteentwo"]))
            return entered_games.finished_games(store, person.id)

    path = start(ann)
    tap(ann, path, LOST)
    assert counting() == [] and "Your level:" not in ann.http.get("/progress").text
    tap(ann, path, "count:yes")
    assert "going through 1 game" in ann.http.get("/progress").text
    while ann.http.post("/progress/catch-up").json()["waiting"]:
        pass
    (game,) = counting()
    assert (game.result.scores, game.summary.mistakes[:1]) == ((100, 121), [1])
    assert "Your level:" in ann.http.get("/progress").text

    with monkeypatch.context() as later_release:
        later_release.setattr(entered_games, "VERSION", VERSION + 1)
        assert counting()[0].needs_review
    tap(ann, path, "slot:6 8")
    assert counting()[0].needs_review
    review = ann.http.get(f"/games/{game.id}/review.json").json()
    assert review["sentence"].startswith("You lost") and counting()[0].summary
    assert any("of the pegging is missing" in note for note in review["notes"])
    ann.http.post(f"{path}/delete")
    assert counting() == [] and ann.http.get(path).status_code == 404


def test_a_game_is_listed_and_saved_for_its_own_device_only(ann, device):
    path = start(ann, opponent="<b>Bob")
    assert "You 100, &lt;b&gt;Bob 121" in tap(ann, path, LOST)
    assert "Ann 100, &lt;b&gt;Bob 121" in ann.http.get("/entered").text
    assert read_record(ann.http.get(f"{path}.crib").content).players == ("Ann", "<b>Bob")
    stranger = device()
    assert "Bob" not in stranger.http.get("/entered").text
    for address in (path, f"{path}.crib", path.replace("entered", "games") + "/review.json"):
        assert stranger.http.get(address).status_code == 404
    assert stranger.http.post(f"{path}/delete").status_code == 404


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"opponent": "ann"}, "Two players are called"),
        ({"target": 61}, "below the target"),
        ({"date": "last night"}, "A date is like"),
        ({"dealer": 2}, "who had the first crib"),
    ],
)
def test_a_setup_that_is_refused_comes_back_as_it_was_typed(ann, fields, words):
    sent = {"name": "Ann", "dealer": 0, "score0": 90, **fields}
    refused = ann.http.post("/entered", data=sent)
    assert refused.status_code == 400 and words in refused.text and 'value="90"' in refused.text


def test_a_tap_from_a_page_that_is_out_of_date_changes_nothing(ann):
    path = start(ann)
    tap(ann, path, "5")
    assert ann.http.post(f"{path}/taps", data={"tap": "rank:5", "number": 0}).status_code == 409
    assert "Ann: 5 ? ? ? /" in ann.http.get(f"{path}.crib").text


def test_a_tapped_card_has_a_way_back_and_another_first_crib_a_way_on(ann):
    path = start(ann)
    page = tap(ann, path, f"{LOST} slot:2")
    assert ">Back<" in page and "Don’t know" not in page
    assert 'name="clear"' in ann.http.post(f"{path}/setup", data={"dealer": 0}).text
    ann.http.post(f"{path}/setup", data={"dealer": 0, "clear": "true"})
    record = ann.http.get(f"{path}.crib").text
    assert "Dealer: Ann" in record and "Play:" not in record


def test_the_review_has_the_score_that_the_entry_page_has(ann):
    path = start(ann, score0=0, score1=0)
    review = path.replace("entered", "games") + "/review.json"
    assert ann.http.get(review).json()["score"] == "Score: Ann 0, Bob 0"
    assert "You about 16, Bob about 16" in tap(ann, path, "5 5 6 J 2 K 5")
    assert ann.http.get(review).json()["score"] == "Score: Ann about 16, Bob about 16"
    assert ann.http.get(review).json()["estimated"]
    typed = ann.http.post("/review.json", content=ann.http.get(f"{path}.crib").content).json()
    assert typed["score"] == "Before deal 1 is counted: Ann 0, Bob 0"
