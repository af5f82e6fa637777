"""Links that a player sends to others, and who will be able to open them."""

from typing import NamedTuple

from starlette.requests import Request

from fifteentwo.web.runtime import client_of


class LinkStart(NamedTuple):
    url: str
    """What goes before a page's path."""
    reaches_others: bool
    who_can_open: str


def link_start(request: Request) -> LinkStart:
    """Links go to the published site if there is one, and otherwise to this server."""
    client = client_of(request)
    if client.site_url:
        return LinkStart(f"{client.site_url}/#", True, "They need only a browser, and no account.")
    if origin := client.link_origin():
        who = f"Only people who can reach {origin} can open it, while Fifteen Two is running there."
        at_home = " If that is a computer at home, they must be on the same Wi-Fi."
        return LinkStart(origin, True, who + at_home * origin.startswith("http:"))
    return LinkStart(
        str(request.base_url).rstrip("/"),
        False,
        "This link opens only on this computer. Your friend needs a Fifteen Two of their own,"
        " to paste it into.",
    )
