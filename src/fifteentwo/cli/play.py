"""`fifteentwo play`."""

import shlex
import sys
from datetime import date
from typing import Any

import click
from click.core import ParameterSource

from fifteentwo.bots.levels import DEFAULT_LEVEL, LEVELS
from fifteentwo.cli.options import (
    completing,
    examples,
    preset_option,
    scoring_option,
    set_option,
    timeout_option,
)
from fifteentwo.engine.errors import CribbageError

_AS_SET_UP = "--resume goes on with a game as it was set up, so it takes no rules or players"


@click.command(
    "play",
    epilog=examples(
        "fifteentwo play",
        "fifteentwo play --against champion --games 3",
        "fifteentwo play --rules home --players Ann,Bob,club",
        "fifteentwo play --set counting=hands --set muggins=true",
        "fifteentwo play --against mybot:choose",
        "fifteentwo play --resume",
    ),
)
@click.option(
    "--against",
    multiple=True,
    metavar="BOT",
    shell_complete=completing(*LEVELS),
    help=f"One of {', '.join(LEVELS)}; or your own, as module:callable or cmd:COMMAND."
    f" Repeat it for more. [default: {DEFAULT_LEVEL}]",
)
@click.option(
    "--players",
    default="You",
    metavar="NAMES",
    help="The seats in order of play, with commas between. A level is a bot.",
)
@preset_option
@set_option
@click.option("--games", default=0, metavar="N", help="Play a match of N games.")
@scoring_option
@click.option("--stake", default=0, metavar="N", help="Tally a stake for each game point.")
@click.option("--alternate", is_flag=True, help="Pass the first deal round, not to the loser.")
@click.option("--dealer", metavar="NAME", help="Who deals first, in place of a cut.")
@click.option(
    "--excuse", multiple=True, metavar="NAME", help="Count this player's points for them."
)
@click.option("--cut-by-hand", is_flag=True, help="Choose where to cut for the starter.")
@click.option(
    "--seed",
    type=int,
    metavar="N",
    help="The same N gives the same deals.",
)
@click.option("--resume", is_flag=True, help="Go on with the last unfinished game.")
@click.option(
    "--pace",
    type=click.IntRange(0, 9999),
    default=600,
    metavar="MS",
    help="How many milliseconds a bot waits to play.",
)
@click.option("--plain", is_flag=True, help="Only lines of words, as a screen reader needs.")
@timeout_option("a bot of your own")
@click.pass_context
def command(
    ctx: click.Context,
    /,
    against: tuple[str, ...],
    resume: bool,
    pace: int,
    plain: bool,
    timeout: float,
    **setup: Any,
) -> None:
    """Play in this terminal, with bots or other people.

    Type help at any prompt. The game is saved after every move.
    """
    from rich.console import Console

    from fifteentwo.cli.stopping import tidying_up
    from fifteentwo.storage.daily_backups import back_up_if_due
    from fifteentwo.storage.games import Store
    from fifteentwo.terminal.display import Screen, Transcript
    from fifteentwo.terminal.new_table import table_from_options
    from fifteentwo.terminal.own_bots import named_again, own_bots, read_bots
    from fifteentwo.terminal.session import Session

    if resume and any(ctx.get_parameter_source(n) is not ParameterSource.DEFAULT for n in setup):
        ctx.fail(_AS_SET_UP)
    bots = read_bots(against)
    fresh, own = (None, {}) if resume else table_from_options(bots, **setup)
    console = Console(highlight=False)
    interactive = console.is_interactive and sys.stdin.isatty() and not plain
    display = (
        Screen(console, pace / 1000) if interactive else Transcript(console, draws_board=not plain)
    )
    with tidying_up(), Store() as store:
        back_up_if_due(store.path.parent, date.today())
        if (table := fresh or store.to_resume()) is None:
            raise CribbageError("there is no unfinished game; 'fifteentwo play' starts one")
        if resume and bots and not table.own_bot_seats:
            ctx.fail(_AS_SET_UP)
        own, log = named_again(table, bots) if resume else own, store.path.with_name("bot.log")
        if fresh and own:
            log.write_bytes(b"")
        with own_bots(own, timeout, table.setup.scoring, log) as players:
            session = Session(store, table if resume else store.save(None, table), display, players)
            again = [word for bot in own.values() for word in ("--against", bot)]
            if own and ctx.get_parameter_source("timeout") is not ParameterSource.DEFAULT:
                again += ["--timeout", f"{timeout:g}"]
            session.run(shlex.join(["fifteentwo", "play", "--resume", *again]))
