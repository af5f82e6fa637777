"""`fifteentwo play --against` a bot that is not a level."""

import shlex
import sys

import psutil
import pytest

from fifteentwo.engine.actions import Discard
from fifteentwo.record import read_record, replay, verify
from support.client import Device
from support.command import refusal, run
from support.server import Server

AUTO = "auto\n" * 500
BOTS = """
import os, pathlib, time
from fifteentwo import DECK, Phase, Resign

pathlib.Path("imported").touch()
def low(view): return print("thinking") or view.moves[0]
def resigns(view): return Resign(view.seat)
def in_the_play(fault): return lambda view: fault(view) if view.phase is Phase.PLAY else low(view)
raises = in_the_play(lambda view: 1 / 0)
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
        (["novice, mybots.py:low"], "standard", ["Novice", "Your bot"]),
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
        ("mybots:raises", "raised ZeroDivisionError('division by zero') at "),
        ("mybots:dies", "stopped without answering"),
        ("mybots:cheats", "not a legal move"),
        (program(FIRST % "['KS', 'QS']"), "not a legal move"),
        (program("input(); print('hello')"), "cannot read 'hello'"),
    ],
)
def test_a_bot_that_fails_is_reported_without_its_cards_and_the_game_goes_on(tmp_path, bot, fault):
    message = refusal(*start(bot), typed=AUTO)
    assert fault in message and "bot.log" in message
    assert not any(card in message for card in ("8C", "8♣"))
    assert '"8C"' in (tmp_path / "home/bot.log").read_text("utf-8")
    assert "8C" not in run("export", "--last")
    assert " won!" in run("play", "--resume", "--against", "mybots:low", typed=AUTO)


def test_a_function_that_hangs_is_ended():
    before = set(psutil.Process().children())
    # The time is long enough for it to start on a busy machine.
    assert "no answer in 6 seconds" in refusal(*start("mybots:hangs"), "--timeout", 6, typed=AUTO)
    assert set(psutil.Process().children()) <= before


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        ("missing:play", "No module named"),
        ("mybots:DECK", "not a function"),
        ("cmd:no-such-program-here", "cannot start"),
    ],
)
def test_no_game_is_stored_for_a_bot_that_cannot_start(bot, reason):
    assert reason in refusal(*start(bot))
    assert "no unfinished game" in refusal("play", "--resume")


def test_nothing_stored_names_or_starts_the_bot(tmp_path):
    shown = run(*start("mybots:low"), typed="auto\n")
    assert "Go on with: fifteentwo play --resume --against mybots:low" in shown
    (tmp_path / "imported").unlink()
    assert not any(b"mybots" in file.read_bytes() for file in tmp_path.glob("home/games.*"))
    assert "--resume --against BOT" in refusal("play", "--resume")
    with Server(tmp_path / "home") as server:
        device = Device(server)
        assert "Your bot" in device.http.get("/").text
        device.close()
    assert not (tmp_path / "imported").exists()
    assert " won!" in run("play", "--resume", "--against", "club", typed=AUTO)


def test_a_game_for_three_resumes_with_the_same_options():
    run(*start("novice", LOWEST), typed="auto\n")
    assert " won!" in run(
        "play", "--resume", "--against", "novice", "--against", LOWEST, typed=AUTO
    )


def test_a_game_against_a_level_takes_no_other_bot():
    run(*start("novice"), typed="auto\n")
    assert "as it was set up" in refusal("play", "--resume", "--against", "mybots:low")


def test_a_move_is_taken_back_without_asking_the_bot():
    assert "taken back" in run(*start(LOWEST), typed="2c 2h\nundo\nqs ks\n")
    thrown = [
        each.cards for each in stored().actions if isinstance(each, Discard) and not each.seat
    ]
    assert list(map(str, thrown)) == ["(Q♠, K♠)"]
