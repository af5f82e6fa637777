"""The bots that `play --against` names, other than the levels.

A table stores only that such a bot has a seat, and never its name or command. So nothing that is
stored can start a program, and a game goes on only when `--against` is given again.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO

from fifteentwo.arena.load_bot import start_bot
from fifteentwo.arena.subprocess_bot import NoAnswerError
from fifteentwo.bots.game_loop import Bot, BotError, as_move
from fifteentwo.bots.levels import LEVELS
from fifteentwo.bots.protocol import write_request
from fifteentwo.engine.actions import Move
from fifteentwo.engine.errors import CribbageError, quoted
from fifteentwo.engine.view import View
from fifteentwo.tables.table import Table


def read_bots(against: Iterable[str]) -> list[str]:
    """Returns the bots that were named. Commas divide them, except within a command."""
    lists = ([each] if each.startswith("cmd:") else each.split(",") for each in against)
    bots = [bot.strip() if is_own(bot) else bot.strip().lower() for named in lists for bot in named]
    for bot in bots:
        if bot and not is_own(bot) and bot not in LEVELS:
            raise CribbageError(
                f"there is no level {quoted(bot)}; try {', '.join(LEVELS)},"
                " or a bot of your own as module:callable or cmd:COMMAND"
            )
    return bots


def is_own(bot: str) -> bool:
    return ":" in bot


def named_again(table: Table, bots: list[str]) -> dict[str, str]:
    """Returns a bot for the name of each seat of a stored game that needs one.

    The bots may be named as they were at the start, levels and all. A level may also stand in.
    """
    names, given = sorted(table.seats[seat].name for seat in table.own_bot_seats), list(bots)
    for level in (seat.bot for seat in table.seats):
        if level in given and len(given) > 1:
            given.remove(level)
    if len(given) <= len(names) and bool(given) == bool(names):
        # As at the start, the last bot fills any seats that are left.
        return dict(zip(names, given + given[-1:] * len(names), strict=False))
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
        for name, spec in specs.items():
            log = stack.enter_context(log_path.open("a", encoding="utf-8", buffering=1))
            bot = stack.enter_context(start_bot(spec, timeout, scoring, log=log, isolated=True))
            players[name] = bot if isinstance(bot, str) else _checked(spec, bot, scoring, log)
        yield players


def _checked(spec: str, bot: Bot, scoring: str, log: IO[str]) -> Bot:
    def play(view: View) -> Move:
        try:
            return as_move(view, bot(view))
        except CribbageError as error:
            print(f"Failed: {error}\nThe request was {write_request(view, scoring)}", file=log)
            # The game may go on, and any other message could show the bot's cards.
            fault = error if isinstance(error, NoAnswerError) else "its answer was not a legal move"
            raise BotError(f"{spec} failed: {fault}. The details are in {log.name}") from error

    return play
