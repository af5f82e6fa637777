"""The two ways to show a game: a screen that is redrawn, and a transcript that only grows."""

import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rich.console import Console
from rich.text import Text

from fifteentwo.engine.cards import spaced
from fifteentwo.engine.speech import side_name
from fifteentwo.terminal.picture import Picture
from fifteentwo.terminal.story import Story, coloured

_LONGEST_ANSWER = 10_000
_PROMPT_ROWS = 2
"""One to type on, and one so that Enter does not scroll the screen."""
_MORE = "Press Enter for more."


class Transcript:
    """For a pipe, or a screen reader. It never waits just for something to be read."""

    redraws = False

    def __init__(self, console: Console, *, draws_board: bool = True) -> None:
        self.console = console
        self._draws_board = draws_board

    @contextmanager
    def opened(self) -> Iterator[None]:
        yield

    def show(self, picture: Picture, story: Story, note: str) -> None:
        """While a bot thinks."""

    def ask(self, picture: Picture, story: Story, question: str, note: str) -> str:
        """`note` answers whatever was last typed at this same question."""
        self.catch_up(story)
        if note:
            self.say(coloured(note))
        elif groups := picture.groups():
            self.say(coloured("  ".join(f"{name}: {spaced(cards)}." for name, cards in groups)))
        self.say(coloured(question))
        answer = self._read()
        if not sys.stdin.isatty():
            self.say(Text("".join(filter(str.isprintable, answer[:70]))))
        return answer

    def end_deal(self, picture: Picture, story: Story) -> None:
        self.catch_up(story)
        if self._draws_board:
            self.say(*picture.board(self.console.width))
        rules, scores = picture.view.rules, enumerate(picture.view.scores)
        sides = (f"{side_name(rules, picture.names, side)}: {score}" for side, score in scores)
        self.say(Text(f"{'. '.join(sides)}.", "bold"), Text())

    def page(self, lines: Sequence[Text]) -> None:
        self.say(*lines)

    def catch_up(self, story: Story) -> None:
        self.say(*story.lines[story.read :])
        story.read = len(story.lines)

    def say(self, *lines: Text) -> None:
        for line in lines:
            self.console.print(line)

    def _read(self) -> str:
        self.console.print("> ", end="")
        line = sys.stdin.readline(_LONGEST_ANSWER)
        answer = " ".join(line.replace("\ufeff", "").lower().split())
        if not line or answer in ("quit", "exit"):
            raise EOFError
        return answer


class Screen(Transcript):
    """The board and the seats above, the cards and the question below, and the story between."""

    redraws = True

    def __init__(self, console: Console, pace: float) -> None:
        super().__init__(console)
        self._pace = pace

    @contextmanager
    def opened(self) -> Iterator[None]:
        # The alternate screen has no scrollback, where a hand could be looked up.
        with self.console.screen(hide_cursor=False):
            yield

    def show(self, picture: Picture, story: Story, note: str) -> None:
        above, below, room = self._frame(picture, "", note)
        self._draw(above, self._wrapped(self._this_deal(story))[-room:], room, below)
        time.sleep(self._pace)

    def ask(self, picture: Picture, story: Story, question: str, note: str) -> str:
        above, below, room = self._frame(picture, question, note)
        rows, unread = (
            self._wrapped(self._this_deal(story)),
            self._wrapped(story.lines[story.read :]),
        )
        story.read = len(story.lines)
        while len(unread) > room:
            _, waiting, space = self._frame(
                picture._replace(view=picture.view._replace(to_move=())), _MORE, ""
            )
            self._draw(above, unread[:space], space, waiting)
            self._read()
            unread = unread[space:]
        self._draw(above, rows[-room:], room, below)
        return self._read()

    def end_deal(self, picture: Picture, story: Story) -> None:
        """The screen keeps the show until someone asks for the next deal."""

    def catch_up(self, story: Story) -> None:
        """What was on the screen goes with it."""

    def page(self, lines: Sequence[Text]) -> None:
        rows, room = self._wrapped(lines), max(self.console.height - 2 - _PROMPT_ROWS, 1)
        while rows:
            prompt = _MORE if len(rows) > room else "Press Enter to go back to the game."
            self._draw([], rows[:room], room, [Text(), Text(f" {prompt}", "bold")])
            self._read()
            rows = rows[room:]

    def _this_deal(self, story: Story) -> list[Text]:
        old = [line.copy() for line in story.lines[story.deal_starts : story.read]]
        for line in old:
            line.stylize("dim")
        return old + story.lines[story.read :]

    def _frame(
        self, picture: Picture, question: str, note: str
    ) -> tuple[list[Text], list[Text], int]:
        """What goes above the story and below it, and the rows that are left for it."""
        width, height = self.console.size
        words = [line for line in (coloured(note, "italic"), coloured(question, "bold")) if line]
        below = [*picture.cards(), *self._wrapped(words)]
        above = [*picture.board(width), *picture.seats(width), Text()]
        if len(above) + len(below) + _PROMPT_ROWS + 2 > height:
            above = picture.seats(width)
        return above, below, max(height - len(above) - len(below) - _PROMPT_ROWS, 1)

    def _wrapped(self, lines: Sequence[Text]) -> list[Text]:
        rows = (row for line in lines for row in line.wrap(self.console, self.console.width - 2))
        return [Text(" ") + row for row in rows]

    def _draw(self, above: list[Text], middle: list[Text], room: int, below: list[Text]) -> None:
        # Within the console, it is written all at once, and does not flicker.
        with self.console:
            self.console.clear()
            for row in (*above, *middle, *[Text()] * (room - len(middle)), *below):
                self.console.print(row, no_wrap=True, overflow="crop")
