"""`fifteentwo play --against` a bot that is not a level."""

import shlex
import sys

import psutil
import pytest

from fifteentwo.engine.actions import Discard
from fifteentwo.record import read_record, replay, verify
from support.command import refusal, run

AUTO = "auto\n" * 500
BOTS = """
import os, pathlib, time
from fifteentwo import DECK, Phase, Resign

pathlib.Path("imported").touch()
def low(view): return print("thinking") or view.moves[0]
def resigns(view): return Resign(view.seat)
def in_the_play(fault): return lambda view: fault(view) if view.phase is Phase.PLAY else low(view)
raises = in_the_play(lambda view: 1 / 0)
tells = in_the_play(lambda view: {}[view.hand])
dies = in_the_play(lambda view: os._exit(1))
hangs = in_the_play(lambda view: time.sleep(999))
cheats = in_the_play(lambda view: view.unseen[0])
"""
FIRST = "import json, sys\nfor line in sys.stdin: print(json.dumps({'cards': %s}), flush=True)"


def program(source):
    return f"cmd:{shlex.quote(sys.executable)} -c {shlex.quote(source)}"


LOWEST = program(FIRST % "json.loads(line)['legal_moves'][0]")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("FIFTEENTWO_HOME", str(tmp_path / "home"))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mybots.py").write_text(BOTS)


def start(*bots, rules="standard"):
    """With this seed, one bot holds A♥ 3♥ 4♦ 6♣ 8♣ 10♠, and leads."""
    against = (word for bot in bots for word in ("--against", bot))
    return "play", "--seed", 1, "--rules", rules, "--set", "target=31", *against


def stored():
    return read_record(run("export", "--last"))


@pytest.mark.parametrize(
    ("bots", "rules", "players"),
    [
        (["mybots:low"], "standard", ["Your bot"]),
        ([LOWEST], "tournament muggins", ["Your bot"]),
        (["novice, ./mybots.py:low"], "standard", ["Novice", "Your bot"]),
        ([LOWEST], "players=4", ["Your bot", "Your bot 2", "Your bot 3"]),
    ],
)
def test_a_whole_game(bots, rules, players):
    shown = run(*start(*bots, rules=rules), typed=AUTO)
    assert " won!" in shown and "thinking" not in shown
    assert list(stored().players) == ["You", *players] and verify(stored()).consistent


def test_a_function_may_resign_as_in_the_arena():
    run(*start("mybots:resigns"), typed=AUTO)
    assert replay(stored()).game.resigned == 1


@pytest.mark.parametrize(
    ("bot", "fault"),
    [
        ("mybots:raises", "raised ZeroDivisionError at "),
        ("mybots:dies", "stopped without answering"),
        ("mybots:tells", "raised KeyError at "),
        ("mybots:cheats", "not a legal move"),
        (program(FIRST % "['KS', 'QS']"), "not a legal move"),
        (program("print(input()[26:])"), "not a legal move"),
    ],
)
def test_a_bot_that_fails_is_reported_without_its_cards_and_the_game_goes_on(tmp_path, bot, fault):
    message = refusal(*start(bot), typed=AUTO)
    assert fault in message and "bot.log" in message
    assert not any(card in message for card in ("8C", "8♣"))
    assert "8C" not in run("export", "--last")
    assert " won!" in run("play", "--resume", "--against", "mybots:low", typed=AUTO)
    assert '"8C"' in (tmp_path / "home/bot.log").read_text("utf-8")


def test_a_function_that_hangs_is_ended():
    before = set(psutil.Process().children())
    message = refusal(*start("mybots:hangs"), "--timeout", 0.5, typed=AUTO)
    assert "mybots:hangs failed: it gave no answer in 0.5 seconds" in message
    assert " won!" in run("play", "--resume", "--against", "novice", typed=AUTO)
    assert set(psutil.Process().children()) <= before


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        ("bot.js", "module:callable or cmd:COMMAND"),
        ("missing:play", "No module named"),
        ("mybots:DECK", "not a function"),
        ("cmd:no-such-program-here", "cannot start"),
    ],
)
def test_no_game_is_stored_for_a_bot_that_cannot_start(bot, reason):
    assert reason in refusal(*start(bot))
    assert "no unfinished game" in refusal("play", "--resume")


def test_nothing_stored_names_or_starts_the_bot(tmp_path):
    shown = run(*start("mybots:low"), "--timeout", 60, typed="auto\n")
    assert "Go on with: fifteentwo play --resume --against mybots:low --timeout 60" in shown
    (tmp_path / "imported").unlink()
    assert not any(b"mybots" in file.read_bytes() for file in tmp_path.glob("home/games.*"))
    assert "--resume --against BOT" in refusal("play", "--resume")
    assert not (tmp_path / "imported").exists()
    assert " won!" in run("play", "--resume", "--against", "club", typed=AUTO)


@pytest.mark.parametrize("rules", ["players=3", "players=4"])
def test_a_game_for_more_resumes_with_the_same_options(tmp_path, rules):
    run(*start("novice", "mybots:low", rules=rules), typed="")
    (tmp_path / "home/bot.log").write_text("")
    again = "play", "--resume", "--against", "Novice", "--against", "mybots:low"
    assert " won!" in run(*again, typed=AUTO)
    mine = [each for each in stored().actions if getattr(each, "seat", 0) > 1]
    made_before = len(stored().players) - 2  # their first discards
    assert (tmp_path / "home/bot.log").read_text().count("thinking") == len(mine) - made_before


def test_a_game_against_a_level_takes_no_other_bot():
    run(*start("novice"), typed="auto\n")
    assert "as it was set up" in refusal("play", "--resume", "--against", "mybots:low")


def test_a_move_is_taken_back_without_asking_the_bot():
    assert "taken back" in run(*start(LOWEST), typed="2c 2h\nundo\nqs ks\n")
    thrown = [
        each.cards for each in stored().actions if isinstance(each, Discard) and not each.seat
    ]
    assert list(map(str, thrown)) == ["(Q♠, K♠)"]
