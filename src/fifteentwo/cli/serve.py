"""`fifteentwo serve`."""

import sys
import threading
from contextlib import suppress

import click

from fifteentwo.cli.console import say
from fifteentwo.cli.options import examples


@click.command(
    "serve",
    epilog=examples(
        "fifteentwo serve",
        "fifteentwo serve --lan",
        "fifteentwo serve --port 1502 --public-url https://crib.example.org --invite-only",
    ),
)
@click.option("--host", metavar="HOST", help="The address to listen on; by default, loopback.")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="By default, 1502.")
@click.option("--lan", is_flag=True, help="Let others on your network join.")
@click.option("--public-url", metavar="URL", help="The address that a TLS proxy serves it at.")
@click.option("--site-url", metavar="URL", help="The offline site that challenge links point to.")
@click.option("--invite-only", is_flag=True, help="Only people with its invitation start games.")
@click.option("--open", "open_browser", is_flag=True, help="Open the table in a browser too.")
def command(
    host: str | None,
    port: int | None,
    lan: bool,
    public_url: str | None,
    site_url: str | None,
    invite_only: bool,
    open_browser: bool,
) -> None:
    """Serve the table, without opening a browser."""
    import webbrowser

    from fifteentwo.cli.stopping import tidying_up
    from fifteentwo.server import main
    from fifteentwo.server.address import (
        ALL_INTERFACES,
        Address,
        network_addresses,
        read_public_url,
    )
    from fifteentwo.server.app import create_server_app
    from fifteentwo.server.invitations import invitation_link
    from fifteentwo.storage.invitations import invitation

    host = host or ("0.0.0.0" if lan else "127.0.0.1")
    public_url = read_public_url(public_url) if public_url else None
    site_url = read_public_url(site_url, "--site-url") if site_url else None
    with tidying_up(), main.listen(host, port) as listener:
        address = Address(host, listener.getsockname()[1], public_url, site_url)
        app = create_server_app(address, invite_only=invite_only)
        if port is None and address.port != main.DEFAULT_PORT:
            say(f"Port {main.DEFAULT_PORT} is busy, so this table is on port {address.port}.")
        say(f"Fifteen Two is at {address.url}  (Ctrl-C stops it; every game is saved)")
        if address.shared and not public_url:
            _show_invite(address.url_for_others())
            if host in ALL_INTERFACES and (others := network_addresses()[1:]):
                say(f"If that does not open, try {' or '.join(map(address.at, others))}")
        if invite_only:
            secret = invitation(app.state.services.store)
            link = invitation_link(address.url_for_others() or address.url, secret)
            say(f"To start games, you and your family must first open {link}")
        if open_browser:
            threading.Thread(target=webbrowser.open, args=[address.url], daemon=True).start()
        with suppress(KeyboardInterrupt):
            main.run(app, listener)


def _show_invite(url: str | None) -> None:
    import segno

    if url is None:
        say("This computer seems to be on no network, so other devices cannot join yet.")
        return
    say(f"On other devices, open {url} or scan this:")
    # Half blocks make it small enough for the window, but only Unicode has them.
    segno.make_qr(url).terminal(compact=sys.stdout.encoding.lower().startswith("utf"), border=2)
    sys.stdout.flush()
