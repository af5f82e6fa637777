"""`fifteentwo invite`."""

import click

from fifteentwo.cli.console import say, say_json
from fifteentwo.cli.options import examples, json_option
from fifteentwo.cli.public_url import OTHER_ADDRESS, origin_for_links, public_url_option


@click.command(
    "invite", epilog=examples("fifteentwo invite --replace --public-url crib.example.org")
)
@click.option("--replace", is_flag=True, help="Make a new link, which everyone must then open.")
@public_url_option
@json_option
def command(replace: bool, public_url: str | None, as_json: bool) -> None:
    """Print the invitation to a server that runs with --invite-only.

    Whoever opens it can start games there.
    """
    from fifteentwo.server.invitations import invitation_link
    from fifteentwo.storage.database import Database
    from fifteentwo.storage.files import require_store
    from fifteentwo.storage.invitations import invitation

    origin = origin_for_links(public_url)
    require_store("there is no server to invite anyone to")
    with Database() as database:
        link = invitation_link(origin, invitation(database, replace=replace))
    if as_json:
        say_json({"link": link})
    else:
        say(link if public_url else f"{link}\n{OTHER_ADDRESS}")
