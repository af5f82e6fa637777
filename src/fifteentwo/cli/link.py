"""`fifteentwo link`."""

import click

from fifteentwo.cli.console import say, say_json, say_table
from fifteentwo.cli.options import examples, json_option
from fifteentwo.cli.public_url import OTHER_ADDRESS, origin_for_links, public_url_option
from fifteentwo.engine.errors import CribbageError, quoted


@click.command(
    "link",
    epilog=examples(
        "fifteentwo link",
        "fifteentwo link Ann --public-url https://crib.example.org",
        "fifteentwo link 3 --revoke",
    ),
)
@click.argument("who", metavar="[NAME or NUMBER]", required=False)
@public_url_option
@click.option("--revoke", is_flag=True, help="Stop their link from working, and make no new one.")
@json_option
def command(who: str | None, public_url: str | None, revoke: bool, as_json: bool) -> None:
    """Make a private link that gives someone their games on any device.

    It replaces any link that they had. With no name, it lists everyone.
    """
    from fifteentwo.record.names import name_key
    from fifteentwo.storage import people
    from fifteentwo.storage.database import Database
    from fifteentwo.tables.identity import fingerprint, new_secret, person_link

    origin = origin_for_links(public_url)
    with Database() as database:
        numbered = list(enumerate(people.everyone(database), 1))
        if who is None:
            found = ((number, people.profile(database, person)) for number, person in numbered)
            rows = [(n, each.person.name, each.games, each.last_played) for n, each in found]
            _list(rows, as_json)
            return
        wanted = name_key(who.strip())
        matches = [each for n, each in numbered if wanted in (str(n), name_key(each.name))]
        if len(matches) != 1:
            how_many = f"{len(matches)} people are" if matches else "nobody is"
            raise CribbageError(
                f"{how_many} called {quoted(who)}; 'fifteentwo link' lists everyone, by number"
            )
        [person], secret = matches, new_secret()
        database.commit([people.set_link(person, None if revoke else fingerprint(secret))])
    url = None if revoke else person_link(origin, secret)
    if as_json:
        say_json({"name": person.name, "link": url})
    elif url:
        say(f"Send this to {person.name or 'them'} alone. Whoever opens it plays as them.\n{url}")
        if not public_url:
            say(OTHER_ADDRESS)
    else:
        say("That link no longer works. The devices that it added still do.")


def _list(rows: list[tuple[int, str, int, str | None]], as_json: bool) -> None:
    if as_json:
        for row in rows:
            say_json(dict(zip(("number", "name", "games", "last_played"), row, strict=True)))
    elif rows:
        cells = [(n, name or "(no name)", games, day or "") for n, name, games, day in rows]
        say_table([("Number", "Name", "Games", "Last played"), *cells], "><><")
    else:
        say("Nobody has played in a browser yet.")
