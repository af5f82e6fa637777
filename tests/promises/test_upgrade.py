"""Upgrading the release's store: after a backup, and all at once or not at all."""

import json
import os
import subprocess
import sys

import pytest
from promises import stored
from promises.running import command, database, kept, objects, output, serving

from support.people import people_of

KILLED = 9
# Runs a command, which dies on reaching a statement, with no chance to tidy up.
_DYING = f"""
import os, runpy, sqlite3, sys
fatal, connect = sys.argv.pop(1), sqlite3.connect

def connect_and_watch(*args, **options):
    db = connect(*args, **options)
    db.execute("PRAGMA cache_size = 1")  # So that unfinished work reaches the disk.
    db.set_trace_callback(lambda statement: fatal in statement and os._exit({KILLED}))
    return db

sqlite3.connect = connect_and_watch
runpy.run_module("fifteentwo", run_name="__main__")
"""


def version(home):
    with database(home) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]


def test_the_upgrade_keeps_every_row_and_a_backup(home, tmp_path_factory):
    before = stored.rows(home)
    for _ in range(2):
        output(home, "export")
    after = stored.rows(home)
    assert (version(home), {name: after[name] for name in before}) == (4, before)

    [backup], elsewhere = home.glob("before-upgrade-*"), tmp_path_factory.mktemp("elsewhere")
    backup.rename(elsewhere / "games.sqlite3")
    assert (version(elsewhere), stored.rows(elsewhere)) == (1, before)


def test_each_cookie_becomes_a_person_under_the_name_that_it_played_by(home):
    assert sorted(each["name"] for each in objects(home, "link")) == ["Ann", "Bob", "Zoë"]


@pytest.mark.parametrize("fatal", ["TABLE members", "INTO devices", "user_version =", "COMMIT"])
def test_an_upgrade_that_is_interrupted_leaves_the_store_whole(home, fatal):
    before = stored.rows(home)
    program = [sys.executable, "-c", _DYING, fatal, "export"]
    died = subprocess.run(program, env=os.environ | {"FIFTEENTWO_HOME": str(home)}, check=False)
    assert died.returncode == KILLED
    assert (version(home), stored.rows(home)) == (1, before)
    assert output(home, "export") == kept("export.crib")


def test_a_store_whose_backup_is_unsound_is_not_upgraded(home):
    with database(home) as db:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'games_at_a_table'"
        [(page,)], [(size,)] = db.execute(query), db.execute("PRAGMA page_size")
    with (home / "games.sqlite3").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(bytes(size))
    assert "is damaged" in command(home, "export").errors
    assert (version(home), list(home.glob("before-upgrade-*"))) == (1, [])


def test_a_store_is_backed_up_but_not_upgraded_while_another_program_has_it_open(home):
    with database(home) as server:
        server.execute("PRAGMA journal_mode = WAL").execute("SELECT * FROM games").fetchall()
        output(home, "backup", home / "copy.sqlite3")
        assert "an older Fifteen Two is using it" in command(home, "export").errors
    assert (version(home), list(home.glob("before-upgrade-*"))) == (1, [])


def test_one_spoiled_game_does_not_stop_the_upgrade(home):
    with database(home) as db, db:
        spoiled = "UPDATE {} SET {} = X'7B' WHERE {} = (SELECT max(game) FROM places)"
        for column in (("games", "setup", "id"), ("tables", "party", "game")):
            db.execute(spoiled.format(*column))
    assert (len(objects(home, "link")), version(home)) == (3, 4)


@pytest.mark.parametrize("owner", ["Ann", "Bob"])
def test_two_who_passed_one_device_become_two_people_on_it(home, owner):
    keys = kept("keys.json")
    table = keys["tables"]["finished"]["table"]
    with database(home) as db, db:
        [(party,)] = db.execute("SELECT party FROM tables WHERE id = ?", [table[3:]])
        anns, bobs = (seat["holder"] for seat in json.loads(party)["chairs"])
        holder, other = (anns, bobs) if owner == "Ann" else (bobs, anns)
        party = party.replace(other.encode(), holder.encode())
        db.execute("UPDATE tables SET party = ? WHERE id = ?", [party, table[3:]])
        query = """UPDATE places SET holder = ?
                   WHERE game IN (SELECT id FROM games WHERE table_id = ?)"""
        db.execute(query, [holder, table[3:]])
    with serving(home) as device:
        tablet = device(keys["cookies"][owner])
        you, people = tablet.visit(table)["you"], people_of(tablet)
        assert (you["seats"], you["people"]) == ([0, 1], [people["Ann"], people["Bob"]])
        assert table not in tablet.http.get("/games").text.partition("Past games")[0]
