"""`fifteentwo restore`."""

from pathlib import Path

import click

from fifteentwo.cli.console import say, say_json
from fifteentwo.cli.options import examples, json_option
from fifteentwo.engine.text.sentences import plural


@click.command(
    "restore", epilog=examples("fifteentwo restore", "fifteentwo restore cribbage.sqlite3")
)
@click.argument("file", type=click.Path(exists=True, path_type=Path), required=False)
@json_option
def command(file: Path | None, as_json: bool) -> None:
    """Put a backup in place of the stored games, and keep those too.

    Stop any server first. With no file, it lists the backups that were made automatically.
    """
    from fifteentwo.storage.copies import open_saved
    from fifteentwo.storage.files import FILE_NAME, data_folder
    from fifteentwo.storage.restore import restore

    folder = data_folder()
    if file is None:
        return _list_backups(folder, as_json)
    with open_saved(file / FILE_NAME if file.is_dir() else file) as backup:
        games, kept = backup.count_sound_games(), restore(backup, folder)
    if as_json:
        return say_json({"games": games, "kept": kept and str(kept)})
    say(f"Restored {plural(games, 'game')} to {folder}")
    if kept:
        say("Private links and the invitation are also as they were in the backup.")
        say(f"What was there before has been kept. To go back to it, restore {kept}")
    return None


def _list_backups(folder: Path, as_json: bool) -> None:
    from fifteentwo.storage.files import all_backups

    backups = all_backups(folder)
    if as_json:
        for backup in backups:
            say_json({"file": str(backup)})
    elif backups:
        say("\n".join(map(str, backups)))
        say("The last is the newest. To restore one, run this again with its whole path.")
    else:
        say(f"There are no automatic backups in {folder}. If you have one, give its name.")
