"""A bot that is a Python function, named as `module:callable`.

Between processes, a request is a pickled view and a reply a pickled move or error, each written in
hexadecimal on one line. The line protocol would leave out some of the view, such as the seat.
"""

import os
import pickle
import pkgutil
import sys
import traceback
from pathlib import Path
from typing import IO, Any

from fifteentwo.arena.subprocess_bot import SubprocessBot
from fifteentwo.bots.game_loop import Bot, BotError, IllegalAnswerError, as_move
from fifteentwo.engine.actions import Move
from fifteentwo.engine.errors import CribbageError, quoted
from fifteentwo.engine.view import View

_LONGEST_ERROR = 1000  # characters, so that a reply fits on a line


class FunctionInProcess(SubprocessBot):
    """Runs the function in a process of its own, which is timed and is sent only its own view."""

    def __init__(self, name: str, timeout: float, log: IO[str]) -> None:
        program = f"from {__name__} import serve; serve({name!r})"
        super().__init__([sys.executable, "-P", "-c", program], timeout, log)
        self._name = name

    def load(self) -> None:
        """Waits for the function to be imported, and raises if it cannot be."""
        try:
            self(None)
        except BotError as error:
            raise CribbageError(f"cannot load {quoted(self._name)}: {error}") from None

    def __call__(self, view: View | None) -> Move:
        reply: Move | CribbageError = _decode(self.ask(_encode(view)))
        if isinstance(reply, CribbageError):
            raise reply
        return reply


def import_bot(name: str) -> Bot:
    try:
        bot: Bot = pkgutil.resolve_name(name.replace(".py:", ":"))
    except Exception as error:
        raise CribbageError(f"cannot load {quoted(name)}: {error}") from error
    if not callable(bot):
        raise CribbageError(f"{quoted(name)} is not a function")
    return bot


def describe_error(error: BaseException) -> str:
    """Returns what a bot did wrong, as a clause."""
    if isinstance(error, CribbageError):
        return str(error)
    where = traceback.extract_tb(error.__traceback__)[-1]
    return f"it raised {error!r} at {where.filename}:{where.lineno}"


def _encode(value: object) -> str:
    return pickle.dumps(value).hex()


def _decode(line: str) -> Any:
    return pickle.loads(bytes.fromhex(line))


def _answer(name: str, view: View | None) -> Move | CribbageError | None:
    try:
        bot = import_bot(name)
        return None if view is None else as_move(view, bot(view))
    except (Exception, SystemExit) as error:
        traceback.print_exc()
        # The bot's own kinds of error could not be unpickled without importing its module.
        kind = IllegalAnswerError if isinstance(error, IllegalAnswerError) else CribbageError
        return kind(describe_error(error)[:_LONGEST_ERROR])


def serve(name: str) -> None:
    """Answers for the function until standard input ends."""
    sys.path.append(str(Path.cwd()))
    # Whatever the function prints goes to standard error, and not among the replies.
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    for request in sys.stdin:
        print(_encode(_answer(name, _decode(request))), file=replies, flush=True)
