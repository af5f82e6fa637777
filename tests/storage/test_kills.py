"""Killing a backup, a restore and an upgrade at random moments."""

import os
import random
import shutil
import signal
import sqlite3
import subprocess
import time
from contextlib import closing
from pathlib import Path

import pytest

from support.command import objects, run
from support.server import patched
from support.store_files import add_game_and_crash, count_games

RELEASED = Path(__file__).parents[1] / "promises/1.0.0/store.sql"
# It says when it has loaded, so that each kill lands in the work itself.
PROGRAM = patched("""
import fifteentwo.cli, fifteentwo.storage.copies, fifteentwo.storage.restore
print(flush=True)
""")


def run_and_kill(after, *args):
    """Returns how long the command ran for, and whether it was killed."""
    command = [*PROGRAM, *map(str, args)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ) as process:
        process.stdout.readline()
        started = time.monotonic()
        try:
            process.wait(after)
        except subprocess.TimeoutExpired:
            process.kill()
    return time.monotonic() - started, process.returncode == -signal.SIGKILL


def backing_up(home, copy):
    add_game_and_crash(home)
    yield "backup", copy / "games.sqlite3"
    assert count_games(home) == 4
    assert not (copy / "games.sqlite3").exists() or count_games(copy) == 4


def restoring(home, copy):
    run("backup", backup := copy / "backup")
    add_game_and_crash(home)
    yield "restore", backup
    # A kill can leave the old log beside the new file. The refusal says to restore again.
    run("restore", backup)
    assert count_games(home) == 3
    kept = home.glob("before-restore-*/games.sqlite3")
    assert any(file.with_name("games.sqlite3-shm").exists() and has_four(file) for file in kept)


def has_four(file):
    return count_games(file.parent) == 4


def upgrading(home, copy):
    (home / "games.sqlite3").unlink()
    with closing(sqlite3.connect(home / "games.sqlite3")) as db:
        db.executescript(RELEASED.read_text("utf-8"))
    yield "link", "--public-url", "crib.example.org"
    assert run("export") == RELEASED.with_name("export.crib").read_text("utf-8")
    for backup in objects("restore"):
        assert objects("restore", backup["file"])[0]["games"] == len(objects("export")) > 0


@pytest.mark.parametrize("kills", [2, pytest.param(17, marks=pytest.mark.long)])
@pytest.mark.parametrize("steps", [backing_up, restoring, upgrading])
def test_every_game_is_there_after_a_kill(home, tmp_path, steps, kills):
    rng, start, whole = random.Random(1), shutil.copytree(home, tmp_path / "start"), None
    while kills:
        shutil.rmtree(home)
        shutil.copytree(start, home)
        (copy := tmp_path / f"copy-{rng.random()}").mkdir()
        for command in steps(home, copy):
            took, killed = run_and_kill(whole and rng.uniform(0, whole), *command)
            whole, kills = whole if killed else took, kills - killed
