"""`fifteentwo play`."""

import re
import sys
from datetime import date
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from fifteentwo.bots.levels import DEFAULT_LEVEL, LEVELS
from fifteentwo.cli.options import completing, examples, preset_option, scoring_option, set_option
from fifteentwo.engine.errors import CribbageError, quoted
from fifteentwo.engine.rules import parse_rules

if TYPE_CHECKING:
    from fifteentwo.tables.table import Table


@click.command(
    "play",
    epilog=examples(
        "fifteentwo play",
        "fifteentwo play --against champion --games 3",
        "fifteentwo play --rules home --players Ann,Bob,club",
        "fifteentwo play --set counting=hands --set muggins=true",
        "fifteentwo play --resume",
    ),
)
@click.option(
    "--against",
    multiple=True,
    metavar="LEVEL",
    shell_complete=completing(*LEVELS),
    help=f"A bot: {', '.join(LEVELS)}. Repeat it for more. [default: {DEFAULT_LEVEL}]",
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
@click.pass_context
def command(ctx: click.Context, /, resume: bool, pace: int, plain: bool, **setup: Any) -> None:
    """Play in this terminal, with bots or other people.

    Type help at any prompt. The game is saved after every move.
    """
    from rich.console import Console

    from fifteentwo.cli.stopping import tidying_up
    from fifteentwo.storage.daily_backups import back_up_if_due
    from fifteentwo.storage.games import Store
    from fifteentwo.terminal.display import Screen, Transcript
    from fifteentwo.terminal.session import Session

    if resume and any(ctx.get_parameter_source(n) is not ParameterSource.DEFAULT for n in setup):
        ctx.fail("--resume goes on with a game as it was set up, so it takes no rules or players")
    fresh = None if resume else _new_table(**setup)
    console = Console(highlight=False)
    interactive = console.is_interactive and sys.stdin.isatty() and not plain
    display = (
        Screen(console, pace / 1000) if interactive else Transcript(console, draws_board=not plain)
    )
    with tidying_up(), Store() as store:
        back_up_if_due(store.path.parent, date.today())
        table = store.save(None, fresh) if fresh else store.to_resume()
        if table is None:
            raise CribbageError("there is no unfinished game; 'fifteentwo play' starts one")
        Session(store, table, display).run()


def _new_table(
    *,
    players: str,
    against: tuple[str, ...],
    preset: str,
    settings: tuple[str, ...],
    dealer: str | None,
    excuse: tuple[str, ...],
    cut_by_hand: bool,
    seed: int | None,
    **match: Any,
) -> "Table":
    from fifteentwo.record import check_name
    from fifteentwo.tables.creation import new_table
    from fifteentwo.tables.identity import TERMINAL
    from fifteentwo.tables.match import Match
    from fifteentwo.tables.table import Seat

    def seat_for(name: str) -> Seat:
        if name.lower() in LEVELS:
            return Seat(bot=name)
        return Seat(name=name, person=TERMINAL, hints=True, cut_by_hand=cut_by_hand)

    seats = [seat_for(check_name(name)) for name in re.split("[,;]", players)]
    seats += [Seat(bot=level) for levels in against for level in levels.split(",")]
    how_many = [f"players={len(seats)}"] if len(seats) > 2 else []
    rules = parse_rules(" ".join((preset, *how_many, *settings)))
    seats += [Seat(bot=seats[-1].bot or DEFAULT_LEVEL)] * (rules.players - len(seats))
    # Bots get their names as they sit down, and the options may name them.
    seated = new_table(rules, seats)
    for name in excuse:
        seated = seated.with_seat(_seat(name, seated), excused=True)
    return new_table(
        rules,
        seated.seats,
        match=Match(**match),
        dealer=None if dealer is None else _seat(dealer, seated),
        local=True,
        seed=seed,
    )


def _seat(name: str, table: "Table") -> int:
    from fifteentwo.record.lines import find_seat

    names = table.setup.names
    if (seat := find_seat(name, names)) is None:
        raise CribbageError(f"nobody is called {quoted(name)}; the players are {', '.join(names)}")
    return seat
