"""Locks for the requests that read the store, and then write to it."""

import asyncio
from weakref import WeakValueDictionary

_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


def lock(key: str) -> asyncio.Lock:
    """Returns a lock, so that of two requests at once the second sees what the first stored."""
    return _locks.setdefault(key, asyncio.Lock())
