"""The bots that `play --against` names, other than the levels.

A table stores only that such a bot has a seat, and never its name or command. So nothing that is
stored can start a program, and a game goes on only when `--against` is given again.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO

from fifteentwo.arena.load_bot import start_bot
from fifteentwo.bots.game_loop import Bot, BotError, IllegalAnswerError, as_move
from fifteentwo.bots.protocol import write_request
from fifteentwo.engine.actions import Move
from fifteentwo.engine.errors import CribbageError
from fifteentwo.engine.view import View
from fifteentwo.tables.table import Table


def read_bots(against: Iterable[str]) -> list[str]:
    """Returns the bots that were named. Commas divide them, except within a command."""
    lists = ([each] if each.startswith("cmd:") else each.split(",") for each in against)
    return [bot.strip() for bots in lists for bot in bots]


def is_own(bot: str) -> bool:
    return ":" in bot


def named_again(table: Table, bots: list[str]) -> dict[str, str]:
    """Returns a bot for the name of each seat of a stored game that needs one.

    The bots may be named as they were at the start, or one for all. A level may stand in.
    """
    names = sorted(table.seats[seat].name for seat in table.own_bot_seats)
    for given in (bots, list(filter(is_own, bots)), bots * len(names) if len(bots) == 1 else []):
        if len(given) == len(names):
            return dict(zip(names, given, strict=True))
    whose = "a bot" if len(names) == 1 else f"{len(names)} bots"
    raise CribbageError(
        f"that game is against {whose} of your own, which a saved game never starts;"
        f" go on with 'fifteentwo play --resume{' --against BOT' * len(names)}'"
    )


@contextmanager
def own_bots(
    specs: Mapping[str, str], timeout: float, scoring: str, log_path: Path
) -> Iterator[dict[str, str | Bot]]:
    """Yields a player for each seat's name. Each has its own process, and prints to the log."""
    with ExitStack() as stack:
        players: dict[str, str | Bot] = {}
        if specs:
            log_path.write_bytes(b"")
        for name, spec in specs.items():
            log = stack.enter_context(log_path.open("a", encoding="utf-8", buffering=1))
            bot = stack.enter_context(start_bot(spec, timeout, scoring, log))
            players[name] = bot if isinstance(bot, str) else _checked(spec, bot, scoring, log)
        yield players


def _checked(spec: str, bot: Bot, scoring: str, log: IO[str]) -> Bot:
    """The game may be resumed, so whatever would show the bot's hand goes only to the log."""

    def play(view: View) -> Move:
        try:
            return as_move(view, bot(view))
        except CribbageError as error:
            fault = str(error)
            print(f"Failed: {fault}\nThe request was {write_request(view, scoring)}", file=log)
            if isinstance(error, IllegalAnswerError):
                fault = "its answer was not a legal move"
            raise BotError(
                f"{spec} failed: {fault}. What it was asked and printed is in {log.name}"
            ) from error

    return play
