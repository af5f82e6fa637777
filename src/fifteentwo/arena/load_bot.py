"""Starts a bot from its name. In a match, it forfeits if it fails or moves illegally."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import IO

from fifteentwo.arena.function_bot import FunctionInProcess, describe_error, import_bot
from fifteentwo.arena.subprocess_bot import CommandBot
from fifteentwo.bots.game_loop import Bot, BotError, as_move
from fifteentwo.bots.levels import LEVELS
from fifteentwo.bots.protocol import write_request
from fifteentwo.engine.actions import Move
from fifteentwo.engine.errors import CribbageError, quoted
from fifteentwo.engine.view import View

BotSpec = str | Bot
"""A level, `module:callable`, `cmd:COMMAND`, or a bot itself."""


class ForfeitError(BotError):
    """A bot hung, died or moved illegally. The message shows what it was asked."""


@contextmanager
def load_bot(spec: BotSpec, timeout: float, scoring: str) -> Iterator[str | Bot]:
    """Yields the player for one seat of a match."""
    name = spec if isinstance(spec, str) else getattr(spec, "__name__", repr(spec))
    with start_bot(spec, timeout, scoring) as bot:
        yield bot if isinstance(bot, str) else _forfeit_on_error(name, bot, scoring)


@contextmanager
def start_bot(
    spec: BotSpec,
    timeout: float,
    scoring: str,
    *,
    log: IO[str] | None = None,
    isolated: bool = False,
) -> Iterator[str | Bot]:
    """Yields a level or a bot, and afterwards stops any process that it started.

    If `isolated`, a `module:callable` too runs in a process of its own. A process prints to `log`.
    """
    if not isinstance(spec, str):
        yield spec
    elif spec.startswith("cmd:"):
        with closing(CommandBot(spec.removeprefix("cmd:"), timeout, scoring, log)) as program:
            yield program
    elif ":" in spec and isolated:
        with closing(FunctionInProcess(spec, timeout, log)) as function:
            function.load()
            yield function
    elif ":" in spec:
        yield import_bot(spec)
    elif (level := spec.strip().lower()) in LEVELS:
        yield level
    else:
        known = ", ".join(LEVELS)
        raise CribbageError(
            f"there is no bot {quoted(spec)}; try {known}, module:callable or cmd:COMMAND"
        )


def _forfeit_on_error(name: str, bot: Bot, scoring: str) -> Bot:
    def play(view: View) -> Move:
        try:
            return as_move(view, bot(view))
        except (Exception, SystemExit) as error:
            request = write_request(view, scoring)
            raise ForfeitError(
                f"{name} forfeits: {describe_error(error)}. The request was {request}"
            ) from error

    return play
