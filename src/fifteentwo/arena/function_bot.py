"""A bot that is a Python function, named as `module:callable`.

Between processes, a request is a pickled view and a reply a pickled move or error, each written in
hexadecimal on one line. The line protocol would leave out some of the view, such as the seat.
"""

import os
import pickle
import pkgutil
import sys
import sysconfig
import traceback
from pathlib import Path
from typing import IO, Any

from fifteentwo.arena.subprocess_bot import NoAnswerError, SubprocessBot
from fifteentwo.bots.game_loop import Bot, as_move
from fifteentwo.engine.actions import Move
from fifteentwo.engine.errors import CribbageError, quoted
from fifteentwo.engine.view import View

_SECONDS_TO_LOAD = 60  # A model may take longer to import than to move.
_LONGEST_ERROR = 1000  # characters, so that a reply fits on a line
_LIBRARIES = (
    sysconfig.get_path("stdlib"),
    sysconfig.get_path("purelib"),
    str(Path(__file__).parents[1]),
)


class FunctionInProcess(SubprocessBot):
    """Runs the function in a process of its own, which is timed and is sent only its own view."""

    def __init__(self, name: str, timeout: float, log: IO[str] | None) -> None:
        program = f"from {__name__} import serve; serve({name!r})"
        super().__init__([sys.executable, "-P", "-c", program], timeout, log)
        self._name = name

    def load(self) -> None:
        """Waits for the function to be imported, and raises if it cannot be."""
        try:
            reply = self.ask(_encode(None), _SECONDS_TO_LOAD)
        except NoAnswerError as error:
            raise CribbageError(f"cannot load {quoted(self._name)}: {error}") from None
        if failure := _decode(reply):
            raise failure

    def __call__(self, view: View) -> Move:
        reply: Move | CribbageError = _decode(self.ask(_encode(view)))
        if isinstance(reply, CribbageError):
            raise reply
        return reply


def import_bot(name: str) -> Bot:
    """Returns the function. Its module may be given as a file, such as `bots/mine.py:choose`."""
    folder, last = os.path.split(name)
    if folder and folder not in sys.path:
        sys.path.append(folder)
    try:
        bot: Bot = pkgutil.resolve_name(last.replace(".py:", ":"))
    except Exception as error:
        raise CribbageError(f"cannot load {quoted(name)}: {error}") from error
    if not callable(bot):
        raise CribbageError(f"{quoted(name)} is not a function")
    return bot


def describe_error(error: BaseException) -> str:
    """Returns what a bot did wrong, as a clause."""
    if isinstance(error, CribbageError):
        return str(error)
    return f"it raised {traceback.format_exception_only(error)[-1].strip()} at {_where(error)}"


def _where(error: BaseException) -> str:
    """Returns the last line of the bot's own, which says more than one deep in a library."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if not frame.filename.startswith(_LIBRARIES)]
    last = (own or frames)[-1]
    return f"{last.filename}:{last.lineno}"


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
        if isinstance(error, CribbageError):
            return CribbageError(str(error)[:_LONGEST_ERROR])
        return NoAnswerError(f"it raised {type(error).__name__} at {_where(error)}")


def serve(name: str) -> None:
    """Answers for the function until standard input ends."""
    sys.path.append(str(Path.cwd()))
    # Whatever the function prints goes to standard error, and not among the replies.
    replies = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    for request in sys.stdin:
        print(_encode(_answer(name, _decode(request))), file=replies, flush=True)
