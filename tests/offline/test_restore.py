"""Restoring a saved file, through the application that the browser's worker calls."""

import json
import random
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from fifteentwo.bots.moves import choose
from fifteentwo.engine.actions import Resign
from fifteentwo.engine.rules import parse_rules
from fifteentwo.engine.view import view_of
from fifteentwo.storage import schema
from fifteentwo.storage.files import FILE_NAME
from fifteentwo.storage.games import Store
from fifteentwo.storage.people import users_of
from fifteentwo.tables import moves
from fifteentwo.tables.creation import next_game
from fifteentwo.tables.identity import TERMINAL
from support.stored import store_game

SHORT = parse_rules("target=31")
RELEASED = Path(__file__).parents[1] / "promises/1.0.0/store.sql"


@pytest.fixture
def old(device):
    """A device with a finished game, an unfinished one, and a board."""
    old = device("old")
    store_game(old.folder, 1, SHORT)
    store_game(old.folder, 2, SHORT, actions=5)
    old.peg(old.new_board(), 0)
    return old


def altered(data, script):
    with closing(sqlite3.connect(":memory:")) as db:
        db.deserialize(data)
        db.executescript(script)
        return db.serialize()


def test_a_new_device_gets_every_row_and_a_second_restore_changes_nothing(device, old):
    new = device("new")
    for added in (3, 0):
        assert new.restore(old.save()) == {
            "games": 2,
            "boards": 1,
            "added": added,
            "left_out": 0,
            "items": 0,
        }
        assert new.rows() == old.rows()


def test_games_that_were_here_are_kept(device, old):
    new = device("new")
    store_game(new.folder, 3, SHORT)
    new.new_board()
    before = new.rows()
    new.restore(old.save())
    assert set(before) < set(new.rows())
    assert json.loads(new.ask("GET", "/device/kept.json").body) == {"games": 3, "boards": 2}


def test_of_two_copies_of_a_game_the_one_played_further_is_kept(device, old):
    board = old.new_board()
    earlier = old.save()
    old.peg(board, 0)
    with Store(old.folder) as store:
        [unfinished] = store.listings(TERMINAL, over=False, limit=1)
        table = store.load(unfinished.table_id)
        move = choose("casual", view_of(table.game, table.game.to_move[0]), 1)
        store.save(table, moves.move(table, move))
    later, rows = old.save(), old.rows()

    new = device("new")
    for copy in (earlier, later, earlier):
        new.restore(copy)
    assert new.rows() == rows


def resign_and_play_again(device, times):
    with Store(device.folder) as store:
        [unfinished] = store.listings(TERMINAL, over=False, limit=1)
        table = store.load(unfinished.table_id)
        for seat in times:
            table = store.save(table, moves.move(table, Resign(seat)))
            table = store.save(table, moves.start(next_game(table)))


def test_where_two_devices_played_on_differently_nothing_here_is_lost(device, old):
    board, new = old.new_board(), device("new")
    new.restore(old.save())
    resign_and_play_again(new, [1])
    new.peg(board, 0)
    resign_and_play_again(old, [0, 0, 0])
    old.peg(board, 0, points=5)
    old.peg(board, 1)
    before = new.rows()

    # The game that both resigned, the one that the other device has not finished, and the board.
    assert new.restore(old.save()) == {
        "games": 5,
        "boards": 2,
        "added": 2,
        "left_out": 3,
        "items": 0,
    }
    assert set(before) < set(new.rows())
    assert json.loads(new.ask("GET", "/device/kept.json").body) == {"games": 5, "boards": 2}


def test_no_flipped_bit_stops_the_application(device, old):
    saved, chance, new = old.save(), random.Random(1), device("new")
    used = [place for place, byte in enumerate(saved) if byte]
    for place in chance.sample(used, 150):
        data = bytearray(saved)
        data[place] ^= 0x80
        assert new.restore(bytes(data)).keys() & {"problem", "games"}
    assert new.ask("GET", "/").status == 200


@pytest.mark.parametrize(
    ("spoil", "told"),
    [
        (lambda _: b"", "not a file from “Save my games”"),
        (lambda _: b"Players: Ann, Bob\n", "not a file from “Save my games”"),
        (lambda data: data[:100], "is damaged"),
        (lambda data: data[:-4096], "is damaged"),
        (lambda data: data[:8192] + bytes(4096) + data[12288:], "is damaged"),
        (lambda data: altered(data, "PRAGMA user_version = 0"), "is not from Fifteen Two"),
        (lambda data: altered(data, "DROP TABLE marks"), "is damaged"),
        (lambda data: altered(data, "DELETE FROM moves WHERE number = 2"), "is damaged"),
        (lambda data: altered(data, "DELETE FROM tables"), "is damaged"),
        (lambda data: altered(data, "UPDATE games SET setup = 7"), "is damaged"),
        (lambda data: altered(data, "UPDATE games SET position = '{}'"), "is damaged"),
        (lambda data: altered(data, "UPDATE marks SET mark = '[]'"), "is damaged"),
        (lambda data: altered(data, "ALTER TABLE moves ADD extra"), "is damaged"),
        (lambda data: altered(data, "PRAGMA user_version = 99"), "saved by a newer Fifteen Two"),
        (lambda data: altered(data, "DELETE FROM places; DELETE FROM boards"), "holds no games"),
    ],
)
def test_a_wrong_or_damaged_file_is_named_and_changes_nothing(device, old, spoil, told):
    new = device("new")
    store_game(new.folder, 3, SHORT)
    before = new.rows()
    assert told in new.restore(spoil(old.save()))["problem"]
    assert new.rows() == before


def test_stored_and_restored_games_pass_through_the_migrations(device, old, monkeypatch):
    saved = old.save()
    later = (*schema.MIGRATIONS, "ALTER TABLE tables ADD note DEFAULT 'migrated'")
    monkeypatch.setattr(schema, "MIGRATIONS", later)
    new = device("new")
    new.restore(saved)
    (old.folder.parent / "kept").mkdir()
    (old.folder.parent / "kept" / FILE_NAME).write_bytes(saved)
    assert new.rows() == device("kept").rows()
    assert sum("'migrated')" in row for row in new.rows() if row.startswith("INSERT")) == 2


def test_the_terminals_games_in_the_first_releases_store_can_be_restored(device):
    with closing(sqlite3.connect(":memory:")) as db:
        db.executescript(f"{RELEASED.read_text('utf-8')}; PRAGMA user_version = 1")
        [(held,)] = db.execute("SELECT count(DISTINCT game) FROM places WHERE holder = 'terminal'")
        assert device("new").restore(db.serialize())["games"] == held > 0


def test_each_person_keeps_their_own_games_when_two_tablets_are_joined(device):
    old, new = device("old"), device("new")
    for tablet, names in ((old, ["Ann", "Ann", "Tim"]), (new, ["Tim"])):
        for name in names:
            tablet.ask("POST", "/tables", f"name={name}".encode())
    for _ in range(2):
        new.restore(old.save())
    with Store(new.folder, journal="MEMORY") as store:
        people = users_of(store, TERMINAL)
        held = {each.name: store.listings(each.id, over=False, limit=9) for each in people}
    assert [[game.setup.names[0] for game in held[each.name]] for each in people] == [
        ["Tim", "Tim"],
        ["Ann", "Ann"],
    ]
