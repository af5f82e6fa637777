"""Stopping the server, and what it does for its store while it runs."""

import asyncio
import os
import pty
import shutil
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from fifteentwo.server.writer import Writer
from fifteentwo.storage.games import Store
from fifteentwo.tables.identity import fingerprint
from support.command import refusal, run
from support.server import PATIENCE, Server, eventually, patched
from support.store_files import add_game, count_games

# The tests may themselves be run under `nohup`.
IN_A_TERMINAL = patched("import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)")


@pytest.mark.parametrize(
    "signals", [[signal.SIGHUP], [signal.SIGTERM], [signal.SIGINT, signal.SIGINT]], ids=str
)
def test_each_way_of_stopping_leaves_one_file_and_no_process(device, tmp_path, signals):
    home = tmp_path / "home"
    with (
        (tmp_path / "log").open("w") as log,
        Server(home, program=IN_A_TERMINAL, log=log) as server,
    ):
        for _ in range(4):
            ann = device(server)
            ann.new_table(level="champion")
            ann.until(lambda each: each.game["hand"])
        workers = psutil.Process(server.process.pid).children()
        for number in signals:
            server.process.send_signal(number)
            time.sleep(0.02)
        server.process.wait(PATIENCE)
    assert workers and psutil.wait_procs(workers, PATIENCE)[1] == []
    assert [file.name for file in home.iterdir()] == ["games.sqlite3"]
    assert count_games(home) == 4
    assert "Traceback" not in (tmp_path / "log").read_text()


def test_a_running_server_backs_up_completes_its_file_and_blocks_a_restore(
    device, tmp_path, monkeypatch
):
    def games_in_the_main_file():
        (copy := tmp_path / str(time.time_ns())).mkdir()
        shutil.copy(home / "games.sqlite3", copy)
        return count_games(copy)

    add_game(home := tmp_path / "home")
    monkeypatch.setenv("FIFTEENTWO_HOME", str(home))
    with Server(home) as server:
        ann = device(server)
        ann.new_table(level="novice")
        ann.until(lambda each: each.game["hand"])
        eventually(lambda: games_in_the_main_file() == 2 and list(home.glob("backups/daily-*")))
        [backup] = home.glob("backups/daily-*")
        assert "Stop it, and try again" in refusal("restore", backup)
        assert ann.move()["game"]["thrown"]
    assert count_games(home) == 2
    assert "Restored" in run("restore", backup)


def test_the_main_file_is_completed_after_a_reader_has_held_it_back(tmp_path):
    async def stay_idle():
        for _ in range(3):
            await writer.checkpoint_if_idle()

    with Store(home := tmp_path / "home") as reader, closing(Writer(Store(home))) as writer:
        with reader.reading() as db:
            db.execute("SELECT * FROM games").fetchall()
            add_game(home)
            asyncio.run(stay_idle())
        asyncio.run(stay_idle())
        shutil.copy(reader.path, tmp_path)
    assert count_games(tmp_path) == 1


def test_the_terminal_hears_the_browser_and_tidies_up_when_it_is_closed(device, tmp_path):
    def read_until(words):
        text = b""
        while words not in text:
            text += os.read(keyboard, 4096)

    keyboard, terminal = pty.openpty()
    command = [*IN_A_TERMINAL, "play", "--plain", "--against", "novice"]
    env = os.environ | {"FIFTEENTWO_HOME": str(tmp_path)}
    with subprocess.Popen(command, stdin=terminal, stdout=terminal, env=env) as game:
        try:
            os.close(terminal)
            read_until(b"> ")
            with Store(tmp_path) as store:
                table = store.to_resume()
            with Server(tmp_path) as server:
                browser = device(server)
                browser.visit(f"/t/{table.id}")
                browser.move()
                read_until(b"moved on in another window")
            game.send_signal(signal.SIGHUP)
            game.wait(PATIENCE)
        finally:
            game.kill()
    os.close(keyboard)
    assert [file.name for file in tmp_path.iterdir() if file.is_file()] == ["games.sqlite3"]


def test_thirty_people_who_finish_together_all_get_their_reviews(device, server):
    def review(game):
        while "moments" not in (answer := ann.http.get(f"/games/{game}/review.json")).json():
            assert answer.status_code == 200, answer.text

    ann = device()
    ann.http.get("/")
    hers = fingerprint(ann.http.cookies["fifteentwo"])
    games = [add_game(server.home, n, device=hers, scores=(29, 29)).setup.id for n in range(30)]
    with ThreadPoolExecutor(30) as everyone:
        assert len(list(everyone.map(review, games))) == 30
