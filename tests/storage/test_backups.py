"""Backups, by the command and by the day."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from datetime import date, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from fifteentwo.storage.daily_backups import back_up_if_due
from fifteentwo.storage.games import Store
from support.command import objects, refusal, run
from support.store_files import add_game, add_game_and_crash, contents, count_games, execute

NEW_YEAR = date(2030, 1, 1)
NOBODY = 65534


def test_a_backup_of_nothing_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("FIFTEENTWO_HOME", str(tmp_path / "home"))
    assert "nothing to back up" in refusal("backup", tmp_path)
    assert list(tmp_path.iterdir()) == []
    run("stats")
    assert "nothing to back up" in refusal("backup", tmp_path)


def test_a_full_disk_is_blamed_and_leaves_no_part_of_a_backup(home, tmp_path, monkeypatch):
    connect = sqlite3.connect

    def with_little_room(path, **options):
        db = connect(path, **options)
        if home not in Path(path).parents:
            db.execute("PRAGMA max_page_count = 3")
        return db

    monkeypatch.setattr(sqlite3, "connect", with_little_room)
    assert f"no room for {tmp_path / 'copy'};" in refusal("backup", tmp_path / "copy")
    assert list(tmp_path.iterdir()) == [home]


def test_a_lock_is_named(home, tmp_path, monkeypatch):
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda path, **more: connect(path, timeout=0, **more))
    with closing(connect(home / "games.sqlite3")) as other:
        other.execute("PRAGMA locking_mode = EXCLUSIVE").execute("BEGIN EXCLUSIVE")
        assert f"has locked {home}" in refusal("backup", tmp_path)


@contextmanager
def without_privileges():
    if root := os.geteuid() == 0:
        os.seteuid(NOBODY)
    try:
        yield
    finally:
        if root:
            os.seteuid(0)


def test_games_are_rescued_from_a_folder_that_cannot_be_written(home, tmp_path, monkeypatch):
    # Another user may not be able to read Python's files, so each command is loaded first.
    run("backup", tmp_path), run("export"), run("play", "--help"), refusal("play", "--resume")
    add_game_and_crash(home)
    with tempfile.TemporaryDirectory() as outer:
        Path(outer).chmod(0o777)
        disk = shutil.copytree(home, Path(outer, "disk"))
        for path in (*disk.iterdir(), disk):
            path.chmod(0o555)
        monkeypatch.setenv("FIFTEENTWO_HOME", str(disk))
        before = contents(disk)
        with without_privileges():
            assert len(objects("export")) == 4
            assert objects("backup", outer)[0]["games"] == 4
            assert "may not be written" in refusal("play", typed="quit\n")
        assert contents(disk) == before


def daily(home):
    return sorted(file.stem.removeprefix("daily-") for file in (home / "backups").iterdir())


def back_up_on(home, days):
    for day in days:
        back_up_if_due(home, NEW_YEAR + timedelta(day))


def test_a_week_of_days_and_a_year_of_months_are_kept(home):
    back_up_on(home, [*range(0, 420, 20), *range(420, 430), 429])
    months = "2030-04-11 2030-05-01 2030-06-10 2030-07-20 2030-08-09 2030-09-18 2030-10-08"
    months += " 2030-11-17 2030-12-07 2031-01-16 2031-02-05"
    assert daily(home) == [*months.split(), "2031-02-28", *(f"2031-03-0{n}" for n in range(1, 7))]


def test_the_last_backup_that_has_a_lost_game_is_never_thinned(home):
    back_up_on(home, range(3))
    (home / "games.sqlite3").unlink()
    add_game(home)
    back_up_on(home, range(3, 14))
    assert daily(home)[:3] == ["2030-01-01", "2030-01-03", "2030-01-08"]


def test_nor_is_the_last_that_has_an_entered_game(home):
    back_up_on(home, [0])
    execute(home / "games.sqlite3", "INSERT INTO items VALUES ('x', 'entered game', '7', 1, '{}')")
    back_up_on(home, [1, 2])
    execute(home / "games.sqlite3", "DELETE FROM items")
    back_up_on(home, range(3, 11))
    assert daily(home)[:3] == ["2030-01-01", "2030-01-03", "2030-01-05"]


def test_a_store_that_is_moved_from_under_a_server_keeps_its_log(home, caplog):
    with Store(home) as running:
        running.is_empty()
        add_game(home)
        running.path.rename(home / "moved")
        before = contents(home)
        back_up_on(home, [0])
        assert contents(home) == before and "may hold games" in caplog.text


def test_no_daily_backup_fills_the_disk_or_copies_damage(home, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=50_000_000))
        back_up_on(home, [0])
    assert "too little room" in caplog.text
    query = "SELECT rootpage FROM sqlite_master WHERE name = 'games_at_a_table'"
    [(page,)] = execute(home / "games.sqlite3", query)
    with (home / "games.sqlite3").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    back_up_on(home, [0])
    assert ("is damaged" in caplog.text, daily(home)) == (True, [])


def test_a_game_in_the_terminal_makes_the_days_backup(home):
    run("play", "--against", "novice", typed="quit\n")
    [listed] = objects("restore")
    assert objects("restore", listed["file"])[0]["games"] == 3 == count_games(home)


@pytest.mark.parametrize("stopped_after", [0, 1])
def test_a_backup_that_is_stopped_leaves_nothing(home, stopped_after, caplog):
    asked = iter([False] * stopped_after)
    execute(home / "games.sqlite3", "INSERT INTO people VALUES ('x', zeroblob(5000000), NULL)")
    back_up_if_due(home, NEW_YEAR, lambda: next(asked, True))
    assert (daily(home), caplog.text) == ([], "")


def test_a_missing_store_points_to_its_backups(home, tmp_path, caplog):
    back_up_on(home, [0])
    (home / "games.sqlite3").unlink()
    assert "There are backups" in refusal("backup", tmp_path)
    run("export")
    assert "is missing, so it starts empty. There are backups" in caplog.text


def test_a_folder_that_is_not_there_is_not_taken_for_a_file(home, tmp_path):
    assert "there is no folder" in refusal("backup", f"{tmp_path}/stick/")
