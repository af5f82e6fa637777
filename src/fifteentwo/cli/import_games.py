"""`fifteentwo import`."""

from pathlib import Path

import click

from fifteentwo.cli.console import say, say_json
from fifteentwo.cli.options import examples, json_option
from fifteentwo.cli.public_url import origin_for_links, public_url_option
from fifteentwo.engine.errors import CribbageError
from fifteentwo.engine.text.sentences import plural


@click.command(
    "import", epilog=examples("fifteentwo import games.sqlite3 --public-url crib.example.org")
)
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@public_url_option
@json_option
def command(file: Path, public_url: str | None, as_json: bool) -> None:
    """Add the games in a file from the offline site's "Save my games".

    It prints the link that lets their player in. It is safe while a server runs, or run twice.
    """
    from fifteentwo.storage import merge, people
    from fifteentwo.storage.copies import open_saved
    from fifteentwo.storage.database import together
    from fifteentwo.storage.games import Store
    from fifteentwo.tables.identity import TERMINAL, fingerprint, new_secret, person_link

    origin = origin_for_links(public_url)
    with open_saved(file) as copy, Store() as store:
        merge.adopt_terminal_games(copy)
        if not (players := people.users_of(copy, TERMINAL)):
            raise CribbageError(
                f"{file} has no games from the offline site, so nothing was changed."
                " A server's backup is for 'fifteentwo restore'"
            )
        copy.count_sound_games()  # It names any game that is spoiled.
        secrets = {each: new_secret() for each in players if not people.has_way_in(store, each)}
        links = (people.set_link(each, fingerprint(secret)) for each, secret in secrets.items())
        missing = merge.count_missing(copy, TERMINAL, store)
        store.commit([together(merge.merge_from(copy, TERMINAL), *links)])
        left_out = merge.count_missing(copy, TERMINAL, store)
    added = missing - left_out
    urls = {each: person_link(origin, secret) for each, secret in secrets.items()}
    if as_json:
        named = [{"name": each.name, "link": urls.get(each)} for each in players]
        return say_json({"added": added, "left_out": left_out, "people": named})
    if added:
        say(f"Added or continued {plural(added, 'game')} in {store.path}")
    else:
        say("No game in it is new.")
    if left_out:
        say(f"Left out {plural(left_out, 'game')} that had been played differently here.")
    for each in players:
        name = each.name or "its player"
        if each in urls:
            say(f"Send this to {name} alone. Whoever opens it plays as them.\n{urls[each]}")
        else:
            say(f"There is already a way in for {name}. 'fifteentwo link' makes a new one.")
    if urls and not public_url:
        say("If the server is at another address, run 'fifteentwo link' with --public-url.")
    return None
