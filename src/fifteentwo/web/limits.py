"""Limits of size and rate. Each is far above what people at a card table do."""

import time
from collections import OrderedDict

from fifteentwo.engine.errors import CribbageError

MESSAGE_BYTES = 4096
FORM_BYTES = 8192
MESSAGE_RATE = (300, 50.0)
"""From one socket: at once, and then each second."""
SOCKETS = 5000
TABS_PER_DEVICE = 8
"""At one table."""
SOCKETS_PER_LINK = 24
"""At one table, for those who came by the same link and hold no seat."""
UNSENT_MESSAGES = 256
"""A socket that falls this far behind is closed. Its page reconnects and catches up."""
JOBS_WAITING = 200
"""Hints, and as many reviews and analyses. Each waits its turn."""
HELLO_SECONDS = 20
NONCE_SECONDS = 10
"""How long a game waits for the nonce of a device that is connected but silent."""
COOKIE_SECONDS = 400 * 24 * 3600
"""The most that browsers allow."""
_MOST_BUCKETS = 10_000


class LimitError(CribbageError):
    """Too much, or too fast."""


class RateLimiter:
    """A token bucket for each key: `burst` at once, and then `per_second`."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def allows(self, key: str = "") -> bool:
        now = time.monotonic()
        tokens, then = self._buckets.pop(key, (self._burst, now))
        tokens = min(self._burst, tokens + (now - then) * self._per_second)
        self._buckets[key] = (tokens - (tokens >= 1), now)
        if len(self._buckets) > _MOST_BUCKETS:
            self._buckets.popitem(last=False)
        return tokens >= 1
