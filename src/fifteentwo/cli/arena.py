"""`fifteentwo arena`: measure one bot against another."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING, Any, TextIO

import click

from fifteentwo.bots.levels import LEVELS
from fifteentwo.cli.console import say, say_json, say_table
from fifteentwo.cli.options import (
    completing,
    examples,
    json_option,
    rules_options,
    scoring_option,
    timeout_option,
)

if TYPE_CHECKING:
    from fifteentwo.arena import Tally


@click.command(
    "arena",
    epilog=examples(
        "fifteentwo arena club casual --games 4000",
        "fifteentwo arena champion expert --scoring acc",
        "fifteentwo arena champion club --rules home --set players=3",
        "fifteentwo arena mybot:choose club --records games.crib",
        "fifteentwo arena mybot:choose club --games 100 --decisions",
        "fifteentwo arena 'cmd:node bot.js' expert --scheduler tcp://127.0.0.1:8786",
    ),
)
@click.argument("a", shell_complete=completing(*LEVELS))
@click.argument("b", shell_complete=completing(*LEVELS))
@click.option("--games", type=int, default=1000, metavar="N", help="How many; 1000 by default.")
@click.option("--seed", type=int, default=0, metavar="N", help="Chooses the deals.")
@click.option(
    "--jobs", type=click.IntRange(1, 256), metavar="N", help="Processes; by default one a core."
)
@click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster instead.")
@timeout_option("a cmd: bot")
@click.option(
    "--records", type=click.File("w", "utf-8"), metavar="FILE", help="Save the games as records."
)
@click.option(
    "--decisions",
    is_flag=True,
    help="Have the coach grade A, and show its worst positions. Takes about half a second a game.",
)
@click.option(
    "--worst",
    type=click.Path(file_okay=False, writable=True, path_type=Path),
    metavar="FOLDER",
    help="As --decisions, and save the worst positions there as records.",
)
@scoring_option
@rules_options
@json_option
def command(
    games: int,
    jobs: int | None,
    scheduler: str | None,
    records: TextIO | None,
    decisions: bool,
    worst: Path | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Play bot A against bot B on duplicate deals.

    A bot is a level (novice, casual, club, expert or champion), a Python function as
    module:callable, or any program that speaks the line protocol as cmd:COMMAND. Each set of
    deals is played once from each side, with B on every side that A is not.
    """
    from fifteentwo.arena.duplicate import MatchSettings, play_match
    from fifteentwo.arena.executors import cluster, processes
    from fifteentwo.cli import arena_decisions
    from fifteentwo.cli.stopping import tidying_up
    from fifteentwo.strategy.evaluator import objective_for

    settings = MatchSettings(graded=decisions or worst is not None, **options)
    if worst:
        worst.mkdir(parents=True, exist_ok=True)
    # As with `python -m`, a bot's module may be in this folder.
    sys.path.append(str(Path.cwd()))
    with (
        tidying_up(),
        cluster(scheduler) if scheduler else processes(jobs) as executor,
        redirect_stdout(sys.stderr),  # A bot may print.
        _bar(games) as progress,
    ):
        tally, grades = play_match(settings, games, executor, records, progress)
    objective = objective_for(settings.rules, settings.scoring)
    if worst:
        arena_decisions.save_worst(grades, worst)
    if as_json:
        graded = (
            {"decisions": arena_decisions.as_json(grades, objective)} if settings.graded else {}
        )
        return say_json(_summary(tally) | graded)
    _report(tally, {bot: options[bot] for bot in "ab"})
    if settings.graded:
        arena_decisions.report(grades, objective, options["a"])
    if worst:
        say(f"\n# The worst positions are saved in {worst}")
    return None


@contextmanager
def _bar(games: int) -> Iterator[Callable[["Tally"], None]]:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(
        console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("Playing", total=games)
        yield lambda tally: bar.update(
            task, completed=tally.games, description=f"{tally.win_rate:.1%} of {tally.games:,}"
        )


def _summary(tally: "Tally") -> dict[str, object]:
    return {
        "games": tally.games,
        "win_rate": tally.win_rate,
        "interval": tally.interval,
        "par": tally.par,
        "game_points": tally.game_points,
        "game_points_interval": tally.game_points_interval,
        "skunks": {bot: tally.skunks[bot] for bot in "ab"},
        "points": {
            bot: {role: tally.points(bot, role) for role in ("dealer", "pone")} for bot in "ab"
        },
    }


def _report(tally: "Tally", names: dict[str, str]) -> None:
    say(f"{names['a']} won {tally} against {names['b']}.")
    if tally.rules.sides > 2:
        say(f"Among {tally.rules.sides} sides, an equal bot would win {tally.par:.1%}.")
    if tally.scoring != "wins":
        _report_game_points(tally)
    say(f"Skunks: {tally.skunks['a']:,} for, {tally.skunks['b']:,} against.\n")
    rows: list[tuple[object, ...]] = [("Points a deal", "pegging", "hand", "crib", "other", "all")]
    for role in ("dealer", "pone"):
        for bot, name in names.items():
            points = tally.points(bot, role).values()
            rows.append((f"{name} as {role}", *(f"{n:.2f}" for n in (*points, sum(points)))))
    say_table(rows, "<>>>>>")


def _report_game_points(tally: "Tally") -> None:
    from fifteentwo.coach.explain.skunks import NOT_COUNTED
    from fifteentwo.strategy.evaluator import objective_for

    low, high = tally.game_points_interval
    say(
        f"Game points: {tally.game_points:+z.3f} a game (95% interval {low:+z.3f} to {high:+z.3f})."
    )
    if not objective_for(tally.rules, tally.scoring).counts_skunks:
        say(NOT_COUNTED)
