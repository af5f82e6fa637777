"""`fifteentwo backup`."""

import os
from datetime import datetime
from pathlib import Path

import click

from fifteentwo.cli.console import say, say_json
from fifteentwo.cli.options import examples, json_option
from fifteentwo.engine.errors import CribbageError
from fifteentwo.engine.text.sentences import plural

_NOTHING = "there is nothing to back up"


@click.command(
    "backup", epilog=examples("fifteentwo backup", "fifteentwo backup ~/Documents/cribbage.sqlite3")
)
@click.argument("typed", metavar="[FILE or FOLDER]", type=click.Path(), default=".")
@json_option
def command(typed: str, as_json: bool) -> None:
    """Copy every stored game safely, even while a server runs.

    Each game is replayed, and any that cannot be is named. 'fifteentwo restore' puts a copy back.
    """
    from fifteentwo.storage.copies import open_to_read
    from fifteentwo.storage.files import no_games_here, require_store

    path, to = require_store(_NOTHING), Path(typed)
    if to.is_dir():
        to /= f"fifteentwo-{datetime.now():%Y-%m-%d-%H%M%S}.sqlite3"
    elif typed.endswith(("/", os.sep)):
        raise CribbageError(f"there is no folder {to}")
    if to.exists():
        raise CribbageError(f"{to} already exists, and a backup never overwrites a file")
    with open_to_read(upgrade=False) as store:
        if store.is_empty():
            raise no_games_here(_NOTHING)
        store.back_up(to)
        games = store.count_sound_games()
    if as_json:
        say_json({"from": str(path), "to": str(to), "games": games})
    else:
        say(f"Copied {plural(games, 'game')} from {path} to {to}")
