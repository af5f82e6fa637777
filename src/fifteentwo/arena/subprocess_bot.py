"""Bots that run in another process, and answer each line that they are sent with one line."""

import os
import shlex
import signal
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from subprocess import PIPE, Popen, TimeoutExpired
from threading import Thread
from typing import IO

from fifteentwo.bots.game_loop import BotError
from fifteentwo.bots.protocol import MAX_LINE, read_reply, write_request
from fifteentwo.engine.cards import Cards
from fifteentwo.engine.errors import CribbageError, quoted
from fifteentwo.engine.view import View

SECONDS_TO_EXIT = 0.5
RUNNING: set["SubprocessBot"] = set()


class NoAnswerError(BotError):
    """A bot in another process hung, stopped or raised. The message names none of its cards."""


class SubprocessBot:
    """Starts a process at once. Its standard error goes to `log`, or else to this process's."""

    def __init__(self, words: str | list[str], timeout: float, log: IO[str] | None) -> None:
        self._process = Popen(words, stdin=PIPE, stdout=PIPE, stderr=log, start_new_session=True)
        RUNNING.add(self)
        self._timeout = timeout
        self._requests: SimpleQueue[str | None] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        # Only a thread can wait on a pipe with a time limit on every system.
        Thread(target=self._relay, daemon=True).start()

    def ask(self, request: str, least_seconds: float = 0) -> str:
        self._requests.put(request)
        seconds = max(self._timeout, least_seconds)
        try:
            reply = self._replies.get(timeout=seconds)
        except Empty:
            raise NoAnswerError(f"it gave no answer in {seconds:g} seconds (--timeout)") from None
        if not reply:
            raise NoAnswerError("it stopped without answering")
        return reply.decode(errors="replace")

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


class CommandBot(SubprocessBot):
    """A program that speaks the line protocol. Its command is run without a shell."""

    def __init__(self, command: str, timeout: float, scoring: str, log: IO[str] | None) -> None:
        if not command.strip():
            raise CribbageError("'cmd:' needs a command after it")
        try:
            words = command if sys.platform == "win32" else shlex.split(command)
            super().__init__(words, timeout, log)
        except (OSError, ValueError) as error:
            raise CribbageError(f"cannot start {quoted(command)}: {error}") from None
        self._scoring = scoring

    def __call__(self, view: View) -> Cards:
        return read_reply(self.ask(write_request(view, self._scoring)))
