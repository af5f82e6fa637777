"""Lets a command tidy up when it is told to stop, or its terminal is closed."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def tidying_up() -> Iterator[None]:
    """Treats SIGTERM and SIGHUP as Ctrl-C within the block, and afterwards dies by SIGTERM."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = {signal.SIGTERM: signal.signal(signal.SIGTERM, _interrupt)}
    # `nohup` ignores it on purpose.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        before[signal.SIGHUP] = signal.signal(signal.SIGHUP, _hang_up)
    try:
        yield
    finally:
        terminated = signal.getsignal(signal.SIGTERM) == signal.SIG_IGN
        for number, handler in before.items():
            signal.signal(number, handler)
        if terminated:
            signal.raise_signal(signal.SIGTERM)


def _interrupt(*_: object) -> None:
    # A closed terminal may send its signal twice, and the second must not cut the tidying short.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    raise KeyboardInterrupt


def _hang_up(*_: object) -> None:
    """Passes it on as SIGTERM, which uvicorn also handles."""
    signal.raise_signal(signal.SIGTERM)
