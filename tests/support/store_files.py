"""Leaving a store's files as accidents do."""

import shutil
import sqlite3
from contextlib import closing

from fifteentwo.engine.rules import parse_rules
from fifteentwo.storage.games import Store
from support.stored import store_game


def add_game(home, seed=9, **options):
    return store_game(home, seed, parse_rules("target=31"), against="casual", **options)


def count_games(home):
    with Store(home) as store:
        return store.count_sound_games()


def add_game_and_crash(home):
    """Leaves one more game in the write-ahead log alone, as a killed server would."""
    crashed = home.with_name("crashed")
    with Store(home) as store:
        store.is_empty()
        add_game(home)
        shutil.copytree(home, crashed)
    shutil.rmtree(home)
    crashed.rename(home)


def execute(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(statement).fetchall()


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}
