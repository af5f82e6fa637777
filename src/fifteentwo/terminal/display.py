"""The two ways to show a game: a screen that is redrawn, and a transcript that only grows."""

import select
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext

from rich.console import Console
from rich.text import Text

from fifteentwo.engine.cards import spaced
from fifteentwo.engine.text.narration import side_name
from fifteentwo.terminal.commentary import Commentary, coloured
from fifteentwo.terminal.layout import Layout

_LONGEST_ANSWER = 10_000
_PROMPT_ROWS = 2
"""One to type on, and one so that Enter does not scroll the screen."""
_MORE = "Press Enter for more."
_WATCH_SECONDS = 1


class QuitError(Exception):
    """The player typed `quit`, or their input ended."""


class Transcript:
    """For a pipe, or a screen reader. It never waits just for something to be read."""

    def __init__(self, console: Console, *, draws_board: bool = True) -> None:
        self.console = console
        self._draws_board = draws_board
        self.while_waiting: Callable[[], object] = bool

    def opened(self) -> AbstractContextManager[object]:
        return nullcontext()

    def ask(self, layout: Layout, commentary: Commentary, question: str, note: str) -> str:
        """Returns the answer. `note` replies to what was last typed at this same question."""
        self.catch_up(commentary)
        cards = "  ".join(f"{name}: {spaced(cards)}." for name, cards in layout.groups())
        self.page([coloured(line) for line in (note or cards, question) if line])
        answer = _read(self.console, self.while_waiting)
        if not sys.stdin.isatty():
            self.page([Text("".join(filter(str.isprintable, answer[:70])))])
        return answer

    def page(self, lines: Sequence[Text]) -> None:
        for line in lines:
            self.console.print(line)

    def catch_up(self, commentary: Commentary) -> None:
        self.page(commentary.lines[commentary.read :])
        commentary.read = len(commentary.lines)

    def end_deal(self, layout: Layout, commentary: Commentary) -> None:
        self.catch_up(commentary)
        if self._draws_board:
            self.page(layout.board(self.console.width))
        rules, scores = layout.view.rules, enumerate(layout.view.scores)
        sides = (f"{side_name(rules, layout.names, side)}: {score}." for side, score in scores)
        self.page([Text(" ".join(sides), "bold"), Text()])


class Screen:
    """Draws the board and seats, then the commentary, and then the cards and the question."""

    def __init__(self, console: Console, pace: float) -> None:
        self.console = console
        self._pace = pace
        self.while_waiting: Callable[[], object] = bool

    def opened(self) -> AbstractContextManager[object]:
        # The alternate screen has no scrollback, where a hand could be looked up.
        return self.console.screen(hide_cursor=False)

    def ask(self, layout: Layout, commentary: Commentary, question: str, note: str) -> str:
        """Returns the answer. `note` replies to what was last typed at this same question."""
        below = [*layout.cards(), *self._words(note, question)]
        above = self._above(layout, below)
        unread = self._wrapped(commentary.lines[commentary.read :])
        while len(unread) > self._free_rows(above, below):
            unread = self._turn_page(above, unread, _MORE)
        self._draw(above, self._this_deal(commentary)[-self._free_rows(above, below) :], below)
        commentary.read = len(commentary.lines)
        return _read(self.console, self.while_waiting)

    def page(self, lines: Sequence[Text]) -> None:
        rows = self._wrapped(lines)
        while rows:
            last = len(rows) <= self._free_rows([], self._words("", _MORE))
            rows = self._turn_page([], rows, "Press Enter to go back." if last else _MORE)

    def pause(self, layout: Layout, commentary: Commentary, note: str) -> None:
        """Shows the table for a moment, so that a bot's cards arrive one at a time."""
        below = [*layout.cards(), *self._words(note, "")]
        above = self._above(layout, below)
        self._draw(above, self._this_deal(commentary)[-self._free_rows(above, below) :], below)
        time.sleep(self._pace)

    def _turn_page(self, above: list[Text], rows: list[Text], question: str) -> list[Text]:
        """Shows as many rows as fit until Enter is pressed, and returns the rest."""
        below = self._words("", question)
        room = self._free_rows(above, below)
        self._draw(above, rows[:room], below)
        _read(self.console, self.while_waiting)
        return rows[room:]

    def _above(self, layout: Layout, below: list[Text]) -> list[Text]:
        """Returns the top rows: the seats, and the board if the window has room for it."""
        seats = layout.seats(self.console.width)
        above = [*layout.board(self.console.width), *seats, Text()]
        return above if self._free_rows(above, below) > 1 else seats

    def _free_rows(self, above: list[Text], below: list[Text]) -> int:
        return max(self.console.height - len(above) - len(below) - _PROMPT_ROWS, 1)

    def _this_deal(self, commentary: Commentary) -> list[Text]:
        old = self._wrapped(commentary.lines[commentary.deal_starts : commentary.read])
        for row in old:
            row.stylize("dim")
        return old + self._wrapped(commentary.lines[commentary.read :])

    def _words(self, note: str, question: str) -> list[Text]:
        lines = (coloured(note, "italic"), coloured(question, "bold"))
        return self._wrapped([line for line in lines if line])

    def _wrapped(self, lines: Sequence[Text]) -> list[Text]:
        width = max(self.console.width - 2, 1)
        return [Text(" ") + row for line in lines for row in line.wrap(self.console, width)]

    def _draw(self, above: list[Text], middle: list[Text], below: list[Text]) -> None:
        gap = [Text()] * (self._free_rows(above, below) - len(middle))
        # Within the console, it is all written at once, and does not flicker.
        with self.console:
            self.console.clear()
            rows = Text("\n").join([*above, *middle, *gap, *below])
            self.console.print(rows, no_wrap=True, overflow="crop")


def _read(console: Console, while_waiting: Callable[[], object]) -> str:
    """Returns the next line typed, tidied. `quit` is the same as the end of input."""
    console.print("> ", end="")
    # Windows cannot wait on a keyboard in this way.
    if sys.platform != "win32" and sys.stdin.isatty():
        while not select.select([sys.stdin], [], [], _WATCH_SECONDS)[0]:
            while_waiting()
    line = sys.stdin.readline(_LONGEST_ANSWER)
    answer = " ".join(line.replace("\ufeff", "").lower().split())
    if not line or answer in ("quit", "exit"):
        raise QuitError
    return answer
