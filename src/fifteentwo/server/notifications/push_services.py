"""The push services that browsers use. An endpoint comes from a client, so no other is called."""

import re

KNOWN_ENDPOINT = re.compile(
    r"""https://(
        fcm\.googleapis\.com | jmt17\.google\.com  # Chrome, and other builds of Chromium
        | updates\.push\.services\.mozilla\.com  # Firefox
        | [a-z0-9-]+\.push\.apple\.com  # Safari
        | [a-z0-9-]+\.notify\.windows\.com  # Edge
    )/[!-~]{1,2000}""",
    re.VERBOSE,
)


def is_known(endpoint: str) -> bool:
    return bool(KNOWN_ENDPOINT.fullmatch(endpoint))
