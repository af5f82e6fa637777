"""One game that cannot be read is named, and hides no other."""

import json

import pytest

from fifteentwo.offline import templates
from support.command import objects, run
from support.offline_app import Device
from support.store_files import add_game, execute


@pytest.fixture(
    params=[
        "UPDATE moves SET action = X'7B' WHERE game = {} AND number = 4",
        "DELETE FROM moves WHERE game = {} AND number = 3",
        "UPDATE games SET setup = 7 WHERE id = {}",
        "UPDATE tables SET party = X'FF' WHERE game = {}",
    ]
)
def spoiled(request, home):
    [(game,)] = execute(home / "games.sqlite3", "SELECT max(id) FROM games")
    execute(home / "games.sqlite3", request.param.format(game))
    return game


def test_the_commands_name_it_and_go_on(spoiled, tmp_path, caplog):
    records = objects("export")
    assert (len(records), objects("export", "--last")) == (2, records[1:])
    for command in ("backup", "restore"):
        caplog.clear()
        assert objects(command, tmp_path / "copy")[0]["games"] == 2
        assert caplog.text.count(f"game {spoiled} is spoiled") == 1


def test_the_other_games_are_imported(spoiled, home, tmp_path, monkeypatch):
    monkeypatch.setenv("FIFTEENTWO_HOME", str(server := tmp_path / "server"))
    assert str(server) in run("import", home / "games.sqlite3", "--public-url", "a")
    assert len(objects("export")) == 2


def test_the_last_game_is_exported_without_reading_the_others(spoiled, home, caplog):
    add_game(home)
    assert (len(objects("export", "--last")), caplog.text) == (1, "")


def test_the_pages_list_the_other_games(spoiled, home, tmp_path, monkeypatch):
    monkeypatch.setattr(templates, "COMPILED", tmp_path)
    device = Device(home)
    while json.loads(device.ask("POST", "/progress/catch-up").body)["waiting"]:
        pass
    pages = {path: device.ask("GET", path) for path in ("/", "/games", "/progress", "/daily")}
    assert {page.status for page in pages.values()} == {200}
    assert pages["/games"].body.count(b"/review") >= 2
    assert b"catching-up" not in pages["/progress"].body
    assert objects("stats")[0]["games"] >= 2
    device.close()


def test_a_spoiled_game_is_not_resumed(home):
    sound = add_game(home, actions=4, name="Sound")
    spoiled = add_game(home, actions=4, name="Spoiled")
    execute(home / "games.sqlite3", f"UPDATE moves SET kind = '' WHERE game = {spoiled.setup.id}")
    assert sound.setup.names[0] in run("play", "--resume", typed="quit\n")
