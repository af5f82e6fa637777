"""The address in the links that `invite`, `link` and `import` print."""

import click

OTHER_ADDRESS = "If the server is at another address or port, run this again with --public-url."
public_url_option = click.option(
    "--public-url", metavar="URL", help="The server's address; by default, as for --lan."
)


def origin_for_links(public_url: str | None) -> str:
    from fifteentwo.server.address import Address, read_public_url
    from fifteentwo.server.main import DEFAULT_PORT

    address = Address("0.0.0.0", DEFAULT_PORT, read_public_url(public_url) if public_url else None)
    return address.url_for_others() or address.url
