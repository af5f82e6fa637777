import json
import sqlite3
from contextlib import closing

import pytest
from pytest import approx

from fifteentwo.coach.review.game import review
from fifteentwo.engine.rules import parse_rules
from support.command import objects, refusal, run
from support.records import CLUB_NIGHT
from support.stored import store_game

SHORT = parse_rules("target=31")


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("FIFTEENTWO_HOME", str(tmp_path))
    return tmp_path


def test_review_for_programs():
    found, again = objects("review", "-", typed=CLUB_NIGHT * 2)
    ann, bob = found["sides"]
    assert found == again and found["unit"] == "win" and 0 < found["start"] < 0.5
    assert found["start"] - ann["error"] + bob["error"] + ann["luck"] == approx(ann["result"])
    assert ann["luck"] == approx(ann["deals"] + ann["starters"] + ann["rest"])
    assert ann["error"] == approx(sum(d["loss"] for d in found["decisions"] if d["seat"] == 0))
    throw = found["decisions"][0]
    assert (throw["kind"], throw["cards"], throw["best"]) == ("discard", ["2C", "KD"], ["2C", "6D"])
    assert "5♣ 5♥ J♠ K♦" in throw["why"]


def test_review_for_people():
    brief, everything = (run("review", "-", *flag, typed=CLUB_NIGHT) for flag in ((), ("--all",)))
    assert "Ann's errors" in brief and "Ann threw 2♣ K♦." in brief
    assert "The best throw was 2♣ 6♦." in brief
    assert ". Best." in everything and ". Best." not in brief


def test_review_refuses_a_bad_record():
    assert "line 9" in refusal("review", "-", typed=CLUB_NIGHT.replace("Play: 6D", "Play: 9C"))


def test_stats_with_no_games(home):
    assert "No finished games" in run("stats")
    level = {"overall": None, "parts": {}, "habit": None, "unmeasured": 0}
    assert objects("stats") == [
        {"games": 0, "opponents": [], "by_rules": [], "by_scoring": [], "level": level}
    ]


def test_stats_leave_out_practice_and_unfinished_games(home):
    games = [store_game(home, seed, SHORT, me="novice") for seed in range(3)]
    store_game(home, 4, SHORT, actions=6)
    store_game(home, 5, SHORT, scores=(20, 20))
    ((found,), won) = objects("stats"), sum(each.game.winner == 0 for each in games)
    assert [(r["opponent"], r["won"], r["lost"]) for r in found["opponents"]] == [
        ("Club", won, 3 - won)
    ]
    errors = [each["error"] for each in found["by_rules"][0]["errors"]]
    assert errors == approx([review(each.record()).sides[0].error for each in games])
    assert "Are my cards normal?" in (said := run("stats"))
    assert found["level"]["overall"]["games"] == 3 and "play --against novice" in said


def test_stats_say_when_the_rules_give_no_level(home):
    store_game(home, 1, parse_rules("parlour target=31"))
    assert "only in games for two" in run("stats") and "Your level" not in run("stats")


def test_stats_for_one_player(home):
    store_game(home, 1, SHORT)
    store_game(home, 2, SHORT, name="Dee")
    assert objects("stats", "--player", " dee")[0]["games"] == 1
    assert "'Eve'" in refusal("stats", "--player", "Eve")


def test_a_summary_is_kept_until_its_version_changes(home):
    def error():
        return objects("stats")[0]["by_rules"][0]["errors"][0]["error"]

    def change(assignment):
        with closing(sqlite3.connect(home / "games.sqlite3")) as db, db:
            db.execute(f"UPDATE summaries SET {assignment}")

    store_game(home, 1, SHORT)
    true = error()
    change("summary = json_set(CAST(summary AS TEXT), '$.error', 7.0)")
    assert error() == 7
    change("edition = 'older'")
    assert error() == true


def test_a_summary_is_stored_under_fixed_names(home):
    store_game(home, 1, SHORT)
    (stats,) = objects("stats")[0]["by_rules"]
    with closing(sqlite3.connect(home / "games.sqlite3")) as db:
        version, stored = db.execute("SELECT edition, summary FROM summaries").fetchone()
    summary = json.loads(stored)
    assert version.isdigit()
    assert list(summary) == [
        "in_points",
        "error",
        "mistakes",
        "points",
        "cards",
        "scoring",
        "game_point_error",
        "losses",
        "habits",
    ]
    fives = next(each for each in stats["cards"] if each["name"] == "fives")
    assert summary["cards"]["fives"][:3] == [fives["deals"], fives["got"], fives["expected"]]
