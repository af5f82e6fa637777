"""Limits of size and rate. Each is far above what people at a card table do."""

import time
from collections import OrderedDict

from fifteentwo.engine.errors import CribbageError

MESSAGE_BYTES = 4096
FRAME_BYTES = 65_536
"""Past this, the socket is closed without reading the message."""
FORM_BYTES = 8192
MESSAGES = (300, 50.0)
"""From one socket: at once, and then each second."""
TABLES_A_DEVICE = (120, 120 / 3600)
TABLES_AN_ADDRESS = (2000, 2000 / 3600)
SOCKETS = 5000
TABS_A_DEVICE = 8
"""At one table."""
ONLOOKERS = 24
"""Sockets at one table that came by the same link, and hold no seat."""
UNSENT_MESSAGES = 256
"""A socket that falls this far behind is closed. Its page reconnects and catches up."""
HELLO_SECONDS = 20
NONCE_SECONDS = 10
"""How long a game waits for the nonce of a device that is connected but silent."""
ANALYSES = 8
HINTS = 32
_REMEMBERED_RATES = 10_000


class LimitError(CribbageError):
    """Too much, or too fast."""


class Rate:
    """A token bucket for each key: `burst` at once, and then `per_second`."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def allows(self, key: str = "") -> bool:
        now = time.monotonic()
        tokens, then = self._buckets.pop(key, (self._burst, now))
        tokens = min(self._burst, tokens + (now - then) * self._per_second)
        self._buckets[key] = (tokens - (tokens >= 1), now)
        if len(self._buckets) > _REMEMBERED_RATES:
            self._buckets.popitem(last=False)
        return tokens >= 1
