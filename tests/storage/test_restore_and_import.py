"""`restore` and `import`, and what an owner may do to the files by hand."""

import errno
import os
import shutil
from pathlib import Path
from unittest.mock import Mock

import pytest

from fifteentwo.storage.games import Store
from fifteentwo.storage.people import Device, person_with_link, save_person, users_of
from fifteentwo.tables.identity import TERMINAL, fingerprint
from fifteentwo.tables.people import Person
from support.command import objects, refusal, run
from support.store_files import add_game, add_game_and_crash, contents, count_games, execute


@pytest.fixture
def backup(home, tmp_path):
    run("backup", path := tmp_path / "backup.sqlite3")
    return path


ACCIDENTS = {
    "moved": lambda path, _: path.unlink(),
    "emptied": lambda path, _: path.write_bytes(b""),
    "replaced": lambda path, backup: shutil.copy(backup, path),
    "copied over": lambda path, backup: shutil.copy(backup.with_name("by hand"), path),
}


@pytest.mark.parametrize("accident", ACCIDENTS)
def test_a_log_without_its_file_is_kept_and_spoils_nothing(home, backup, accident):
    shutil.copy(home / "games.sqlite3", backup.with_name("by hand"))
    add_game_and_crash(home)
    ACCIDENTS[accident](home / "games.sqlite3", backup)
    before = contents(home)
    for command in (["export"], ["stats"], ["backup", home / "copy"]):
        assert "games.sqlite3-wal may hold games" in refusal(*command)
    assert contents(home) == before
    [restored] = objects("restore", backup)
    assert (contents(Path(restored["kept"])), list(contents(home))) == (before, ["games.sqlite3"])
    assert count_games(home) == 3


def test_a_restore_can_be_undone_with_the_moves_that_were_only_in_the_log(home, backup):
    add_game_and_crash(home)
    kept = Path(objects("restore", backup)[0]["kept"])
    assert count_games(home) == 3
    before = contents(kept)
    assert objects("restore") == [{"file": str(kept)}]
    assert "Restored 4 games" in run("restore", kept)
    assert (count_games(home), contents(kept)) == (4, before)


def test_a_restore_needs_no_folder_and_no_sound_store(home, backup):
    shutil.rmtree(home)
    assert objects("restore", backup) == [{"games": 3, "kept": None}]
    (home / "games.sqlite3").write_text("damaged" * 999)
    assert "'fifteentwo restore'" in refusal("export")
    run("restore", backup)
    assert count_games(home) == 3


def test_a_restore_that_fills_the_disk_leaves_no_part_of_a_copy(home, backup, monkeypatch):
    monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "")))
    assert "no room" in refusal("restore", backup)
    assert [file.name for file in home.iterdir()] == ["games.sqlite3"]


def test_windows_refusing_to_replace_an_open_store_is_explained(home, backup, monkeypatch):
    monkeypatch.setattr(Path, "replace", Mock(side_effect=PermissionError(errno.EACCES, "")))
    assert "Stop it, and try again" in refusal("restore", backup)


def test_a_data_folder_that_is_a_link_stays_one(home, backup):
    """systemd makes it so for a service with `DynamicUser`."""
    add_game(home)
    home.symlink_to(private := home.rename(home.with_name("private")))
    run("restore", backup)
    assert (home.is_symlink(), count_games(private)) == (True, 3)


@pytest.mark.parametrize("command", ["restore", "import"])
@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda path: path.write_text("Players: Ann, Bob"), "is not from Fifteen Two"),
        (lambda path: path.write_bytes(b""), "is not from Fifteen Two"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4096]), "is damaged"),
        (lambda path: execute(path, "DROP TABLE marks"), "is damaged"),
        (lambda path: execute(path, "DELETE FROM games"), "has no games"),
        (lambda path: execute(path, "PRAGMA user_version = 99"), "was saved by a newer"),
    ],
)
def test_a_wrong_file_is_named_and_changes_nothing(home, backup, command, spoil, told):
    spoil(backup)
    before = contents(home), list(home.iterdir())
    assert (line := refusal(command, backup)).startswith(f"fifteentwo: {backup} ") and told in line
    assert (contents(home), list(home.iterdir())) == before


@pytest.mark.parametrize("named", [False, True])
def test_an_import_adds_games_for_whoever_opens_its_link_and_only_once(home, tmp_path, named):
    add_game(phone := tmp_path / "phone")
    if named:
        with Store(phone) as store:
            store.commit([save_person(Person("gran", "Gran"), Device(TERMINAL))])
    saved, exported = phone / "games.sqlite3", run("export")

    [first] = objects("import", saved, "--public-url", "crib.example.org")
    origin, secret = first["people"][0]["link"].split("#")
    assert (first["added"], origin) == (1, "https://crib.example.org/people/link")
    again = run("import", saved, "--public-url", "crib.example.org")
    assert "No game in it is new" in again and "#" not in again

    assert run("export").startswith(exported) and count_games(home) == 4
    with Store(home) as store:
        player = person_with_link(store, fingerprint(secret))
        assert len(store.listings(player.id, over=True, limit=9)) == 1
        assert (player.name, users_of(store, TERMINAL)) == ("Gran" * named, [])
        assert len(store.listings(TERMINAL, over=True, limit=9)) == 3


def test_a_servers_backup_is_not_imported(home, tmp_path):
    add_game(other := tmp_path / "other", device="a phone")
    assert "'fifteentwo restore'" in refusal("import", other / "games.sqlite3", "--public-url", "a")


def test_an_import_gives_the_owners_terminal_nothing(home, tmp_path):
    Store(phone := tmp_path / "phone").close()
    execute(saved := phone / "games.sqlite3", "INSERT INTO items VALUES ('terminal', '', '', 1, 7)")
    with Store(phone) as store:
        store.commit([save_person(Person("gran", "Gran"), Device(TERMINAL))])
    run("import", saved, "--public-url", "a")
    assert execute(home / "games.sqlite3", "SELECT holder FROM items") == [("gran",)]
