import subprocess
import sys
from functools import partial

import pytest

from fifteentwo.coach.review.decision_words import describe_move
from fifteentwo.coach.review.game import review
from fifteentwo.coach.review.report import players_of, so_far
from fifteentwo.coach.review.results import deals_in
from fifteentwo.engine.rules import parse_rules
from fifteentwo.tables.identity import fingerprint
from fifteentwo.web.jobs import grade_deal
from support.records import CLUB_NIGHT
from support.stored import store_game


@pytest.fixture
def ann(device):
    ann = device()
    ann.http.get("/")
    return ann


@pytest.fixture
def stored(ann, server):
    def store(seed=1, rules="target=31", **options):
        device_id = fingerprint(ann.http.cookies["fifteentwo"])
        return store_game(
            server.home, seed, parse_rules(rules), device=device_id, me="novice", **options
        )

    return store


def finished(ask):
    """Ask until the review is ready, as the page does."""
    done = 0
    while "done" in (answer := ask().raise_for_status().json()):
        assert done < answer["done"] < answer["of"]
        done = answer["done"]
    return answer


@pytest.mark.parametrize(
    ("table", "leads"),
    [
        ("Players: Ann, Bob, Cal\nScores: 20, 30, 10", [-10, 10, -20]),
        ("Players: Ann, Bob\nRules: lowball\nScores: 20, 30", [10, -10]),
    ],
)
def test_the_lead_is_over_the_best_opponent(ann, table, leads):
    for seat, lead in enumerate(leads):
        answer = finished(partial(ann.http.post, f"/review.json?seat={seat}", content=table))
        assert answer["moments"][0]["lead"] == lead


def test_the_page_gets_the_same_review_as_the_library(ann, stored):
    log = stored(rules="short")
    answer = finished(lambda: ann.http.get(f"/games/{log.setup.id}/review.json"))
    expected = review(log.record())
    costliest = [answer["moments"][place]["decision"] for place in answer["costliest"]]
    assert [each["made"]["why"] for each in costliest] == [d.why for d in expected.costliest(0)]
    assert all(each["made"] in each["options"] for each in costliest) and costliest
    first, *_, last = (moment["level"] for moment in answer["moments"])
    assert (first, last) == (expected.sides[0].start, expected.sides[0].result)
    assert answer["ledger"][1]["label"] == "Lost by your errors"

    theirs = finished(lambda: ann.http.get(f"/games/{log.setup.id}/review.json?seat=1"))
    assert [line["label"] for line in theirs["ledger"][1:3]] == [
        "Lost by Walter's errors",
        "Gained by your errors",
    ]
    assert ann.http.get(f"/games/{log.setup.id}/review.json?seat=2").status_code == 400


def test_an_unfinished_review_tells_of_the_costliest_decision_but_not_the_best_move(stored):
    record = stored(rules="short").record()
    graded = [grade_deal(record, number, (0, 1)) for number in deals_in(record)]
    [worst], players = review(record).costliest(0, 1), players_of(record, 0)
    assert so_far(graded, 0, players) == (
        f"The costliest decision so far is in deal {worst.view.deal},"
        f" where you {describe_move(worst.move)}."
    )
    assert so_far([], 0, players) == "No error has been found so far."


@pytest.mark.parametrize("path", ["review", "review.json"])
def test_no_review_in_mid_game_nor_for_a_stranger(ann, stored, device, path):
    playing, over = stored(actions=6), stored(2)
    refused = ann.http.get(f"/games/{playing.setup.id}/{path}")
    assert refused.status_code == 403 and "still being played" in refused.text
    assert device().http.get(f"/games/{over.setup.id}/{path}").status_code == 404


def test_a_typed_record_is_seen_from_the_seat_that_is_known(ann):
    hidden = CLUB_NIGHT.replace("2C KD", "? ?").replace(" 5C 4H", "")
    body = (CLUB_NIGHT + hidden.replace("Bob", "Zoë")).encode("utf-16")
    answer = finished(lambda: ann.http.post("/review.json?game=1", content=body))
    assert answer["games"] == ["Ann, Bob", "Ann, Zoë"] and answer["seat"] == 1
    assert answer["sentence"].startswith("Zoë made 1 error in 3 decisions.")
    ungraded = finished(lambda: ann.http.post("/review.json?game=1&seat=0", content=body))
    assert ungraded["costliest"] == [] and "could not be graded" in ungraded["sentence"]


@pytest.mark.parametrize(
    ("body", "status", "problem"),
    [
        (CLUB_NIGHT.replace("5D", "5H"), 400, "Line 8"),
        ("", 400, "Players"),
        ("#" * 100_001, 413, "100,000 bytes"),
    ],
    ids=["repeated card", "empty", "too long"],
)
def test_a_bad_record_is_refused_with_its_reason(ann, body, status, problem):
    refused = ann.http.post("/review.json", content=body)
    assert refused.status_code == status and problem in refused.json()["problem"]


def test_progress_is_the_devices_own_and_catches_up(ann, stored, device):
    assert "No games to count" in ann.http.get("/progress").text
    reviewed, _ = stored(1), stored(2)
    stored(3, scores=(10, 10))
    finished(lambda: ann.http.get(f"/games/{reviewed.setup.id}/review.json"))
    assert "going through 1 game…" in ann.http.get("/progress").text
    while ann.http.post("/progress/catch-up").json()["waiting"]:
        pass
    page = ann.http.get("/progress").text
    assert "From 2 games" in page and "going through" not in page
    assert "No games to count" in device().http.get("/progress").text


def test_the_server_itself_never_loads_numpy():
    script = "import sys, fifteentwo.server.app; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
