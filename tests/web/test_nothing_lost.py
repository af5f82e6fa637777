"""Crashes, failing disks, backups, and the terminal at the same table."""

import random
import re
import sqlite3
import threading
from contextlib import closing, contextmanager, suppress

import psutil
import pytest
from click.testing import CliRunner
from websockets.exceptions import ConnectionClosed

from fifteentwo.cli import main
from fifteentwo.engine.cards import codes
from fifteentwo.engine.rules import STANDARD
from fifteentwo.engine.text.card_parser import parse_cards
from fifteentwo.storage.games import Store
from fifteentwo.tables import moves
from fifteentwo.tables.creation import new_table
from fifteentwo.tables.identity import TERMINAL
from fifteentwo.tables.table import Seat
from support.client import play_out_together, take_turn
from support.server import PATIENCE, Server, patched

SHARED = ("--public-url", "http://crib.example.org")


def lines(device):
    """The log of the game as this device has been told it."""
    log = []
    for message in device.states():
        news = [event["text"] for event in message["events"] if event["text"]]
        log = log + news if message["log"] is None else message["log"]
    return log


@pytest.mark.parametrize("kills", [12, pytest.param(50, marks=pytest.mark.long)])
def test_kills_lose_no_move_that_anyone_was_told_of(friends, tmp_path, kills):
    rng, heard = random.Random(1), 0
    with Server(tmp_path, *SHARED) as server:
        table = friends(at=server, target=361, counting="all")
        for _ in range(kills):
            if table[0].game["result"]:
                table = friends(at=server, target=361, counting="all")
            take_turn(table)
            killer = threading.Timer(rng.uniform(0, 0.03), server.kill)
            killer.start()
            with suppress(ConnectionClosed):
                play_out_together(table)
            killer.join()
            server.start()
            for each in table:
                told = lines(each)
                each.received.clear()
                assert each.reconnect()["log"][: len(told)] == told
                heard += len(told)
    assert heard > 20 * kills


@contextmanager
def failing_writes(server):
    """A move's last write fails, after its others have been made."""
    with closing(sqlite3.connect(server.home / "games.sqlite3", isolation_level=None)) as db:
        db.execute("CREATE TRIGGER fail AFTER INSERT ON moves BEGIN DELETE FROM nowhere; END")
        yield
        db.execute("DROP TRIGGER fail")


def test_when_a_commit_fails_no_seat_hears_of_the_move(friends, server):
    ann, bob = friends()
    before = [each.catch_up()["game"] for each in (ann, bob)]
    with failing_writes(server):
        refusal = ann.reply("move", **ann.any_move())
    assert refusal["code"] == "storage"
    assert "nothing in it was changed" in refusal["message"]
    assert [each.catch_up()["game"] for each in (ann, bob)] == before
    assert [each.reconnect()["game"] for each in (ann, bob)] == before
    assert ann.move()["game"]["thrown"]


def test_a_backup_made_while_the_server_runs_holds_every_move(friends, server, tmp_path):
    table = friends()
    for _ in range(5):
        take_turn(table)
    backup = ["backup", str(tmp_path / "games.sqlite3")]
    env = {"FIFTEENTWO_HOME": str(server.home)}
    assert CliRunner().invoke(main, backup, env=env).exit_code == 0
    with Store(tmp_path) as copy, Store(server.home) as live:
        assert copy.load(table[0].table) == live.load(table[0].table)
        assert sum(copy.load(table[0].table).log.move_numbers) == 5
    again = CliRunner().invoke(main, backup, env=env)
    assert (again.exit_code, "never overwrites" in again.stderr) == (2, True)


@pytest.mark.parametrize("watches", [True, False], ids=["heard at once", "found by a conflict"])
def test_the_terminal_and_the_browser_take_up_each_others_games(device, tmp_path, watches):
    seats = [Seat(name="Ann", person=TERMINAL), Seat(bot="casual")]
    with Store(tmp_path) as store:
        table = store.save(None, moves.start(new_table(STANDARD, seats, local=True)))
    every = f"import fifteentwo.server.upkeep as u; u.WATCH_SECONDS = {1 if watches else 999}"
    with Server(tmp_path, program=patched(every)) as server:
        browser = device(server)
        assert table.id in browser.http.get("/").text
        browser.visit(f"/t/{table.id}")
        assert browser.move()["game"]["thrown"]
        browser.new_table(target=31)
        browser.wait_for_turn()
        moment, hand = browser.moment, [card["card"] for card in browser.game["hand"]]
        env = {"FIFTEENTWO_HOME": str(tmp_path)}
        browser.until(lambda _: browser.game["to_move"] == [0])
        played = CliRunner().invoke(main, ["play", "--resume"], "auto\n" * 99, env=env)
        assert played.exit_code == 0
        # Other cards than the terminal threw, or it would be taken for a repeat of that move.
        thrown = re.search(r"You threw (.*?)\.", played.stdout)[1]
        kept = [card for card in hand if card not in codes(parse_cards(thrown))]
        if watches:
            browser.until(lambda _: browser.game["result"])
        assert browser.reply("move", **moment, cards=kept[:2])["code"] == "stale"
        assert browser.game["result"]


def test_a_bot_whose_process_dies_still_moves_and_none_outlives_the_server(device, tmp_path):
    with Server(tmp_path) as server:
        ann = device(server)
        ann.new_table(target=31, level="casual")
        ann.until(lambda _: ann.game["to_move"] == [0])
        # Only one: the pool ends the others itself, so they may be gone before we reach them.
        children = psutil.Process(server.process.pid).children()
        worker = next(each for each in children if "spawn_main" in " ".join(each.cmdline()))
        worker.kill()
        assert ann.play_out()["game"]["result"]
        workers = psutil.Process(server.process.pid).children()
        server.kill()
        assert workers
        assert psutil.wait_procs(workers, PATIENCE)[1] == []
