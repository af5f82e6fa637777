"""A bot that is another program, spoken to through the line protocol."""

import os
import shlex
import signal
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from subprocess import PIPE, Popen, TimeoutExpired
from threading import Thread

from fifteentwo.bots.game_loop import BotError
from fifteentwo.bots.protocol import MAX_LINE, read_reply, write_request
from fifteentwo.engine.cards import Cards
from fifteentwo.engine.errors import CribbageError, quoted
from fifteentwo.engine.view import View

SECONDS_TO_EXIT = 0.5
RUNNING: set["SubprocessBot"] = set()


class SubprocessBot:
    """Starts the command at once, without a shell. It inherits this process's standard error."""

    def __init__(self, command: str, timeout: float, scoring: str) -> None:
        if not command.strip():
            raise CribbageError("'cmd:' needs a command after it")
        try:
            words = command if sys.platform == "win32" else shlex.split(command)
            self._process = Popen(words, stdin=PIPE, stdout=PIPE, start_new_session=True)
        except (OSError, ValueError) as error:
            raise CribbageError(f"cannot start {quoted(command)}: {error}") from None
        RUNNING.add(self)
        self._timeout, self._scoring = timeout, scoring
        self._requests: SimpleQueue[str | None] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        # Only a thread can wait on a pipe with a time limit on every system.
        Thread(target=self._relay, daemon=True).start()

    def __call__(self, view: View) -> Cards:
        self._requests.put(write_request(view, self._scoring))
        try:
            reply = self._replies.get(timeout=self._timeout)
        except Empty:
            raise BotError(f"it gave no answer in {self._timeout:g} seconds") from None
        if not reply:
            raise BotError("it stopped without answering")
        return read_reply(reply.decode(errors="replace"))

    def close(self) -> None:
        """Closes the bot's input, and then kills it and any process that it started."""
        self._requests.put(None)
        with suppress(TimeoutExpired):
            self._process.wait(SECONDS_TO_EXIT)
        self.kill()
        self._process.wait()
        RUNNING.discard(self)

    def kill(self) -> None:
        if sys.platform == "win32":
            self._process.kill()
        else:
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)

    def _relay(self) -> None:
        to_bot, from_bot = self._process.stdin, self._process.stdout
        assert to_bot and from_bot
        with suppress(OSError), from_bot, to_bot:
            while request := self._requests.get():
                to_bot.write(f"{request}\n".encode())
                to_bot.flush()
                self._replies.put(from_bot.readline(MAX_LINE + 1))
        self._replies.put(b"")
