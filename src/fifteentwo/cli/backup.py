"""`fifteentwo backup`."""

from datetime import datetime
from pathlib import Path

import click

from fifteentwo.cli.console import say, say_json
from fifteentwo.cli.options import examples, json_option
from fifteentwo.engine.errors import CribbageError
from fifteentwo.engine.text.sentences import plural


@click.command(
    "backup", epilog=examples("fifteentwo backup", "fifteentwo backup ~/Documents/cribbage.sqlite3")
)
@click.argument("to", metavar="[FILE or FOLDER]", type=click.Path(path_type=Path), default=".")
@json_option
def command(to: Path, as_json: bool) -> None:
    """Copy every stored game safely, even while a server runs.

    Each game is replayed, and any that cannot be is named. 'fifteentwo restore' puts a copy back.
    """
    from fifteentwo.storage.copies import open_to_read
    from fifteentwo.storage.files import FILE_NAME, data_folder, files_of

    path = data_folder() / FILE_NAME
    nothing = CribbageError(
        f"there are no games in {path.parent}, so there is nothing to back up."
        " If a service has them, set FIFTEENTWO_HOME to its folder"
    )
    if to.is_dir():
        to /= f"fifteentwo-{datetime.now():%Y-%m-%d-%H%M%S}.sqlite3"
    if to.exists():
        raise CribbageError(f"{to} already exists, and a backup never overwrites a file")
    if not files_of(path):
        raise nothing
    with open_to_read(upgrade=False) as store:
        if store.is_empty():
            raise nothing
        store.back_up(to)
        games = store.count_sound_games()
    if as_json:
        say_json({"from": str(path), "to": str(to), "games": games})
    else:
        say(f"Copied {plural(games, 'game')} from {path} to {to}")
