"""The options and help that several commands have in common."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from fifteentwo.engine.result import GAME_POINTS, read_scoring
from fifteentwo.engine.rules import OPTIONS, PRESETS, parse_rules

json_option = click.option(
    "--json", "as_json", is_flag=True, help="Print one JSON object a line, for programs."
)


def examples(*lines: str) -> str:
    """Returns a command's `epilog`, which lists these examples."""
    return "\b\nExamples:\n" + "\n".join(f"  {line}" for line in lines)


def completing(*words: str) -> Callable[[click.Context, click.Parameter, str], list[str]]:
    """Returns a `shell_complete` callback that offers these words."""
    return lambda _ctx, _param, typed: [word for word in words if word.startswith(typed)]


preset_option = click.option(
    "--rules",
    "preset",
    default="standard",
    metavar="PRESET",
    shell_complete=completing(*PRESETS),
    help=f"One of {', '.join(PRESETS)}.",
)
set_option = click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="OPTION=VALUE",
    shell_complete=completing(*(f"{name}=" for name in OPTIONS)),
    help="Change one rule; 'fifteentwo rules' lists them. May be repeated.",
)


scoring_option = click.option(
    "--scoring",
    default="wins",
    metavar="|".join(GAME_POINTS),
    callback=lambda _context, _parameter, typed: read_scoring(typed),
    shell_complete=completing(*GAME_POINTS),
    help="What is played for: wins; 2 a win and 3 a skunk; or 1, 2 and 4 for a double skunk.",
)


def timeout_option(whose: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return click.option(
        "--timeout",
        type=click.FloatRange(0.01, 86_400),
        default=10,
        metavar="SECONDS",
        help=f"How long {whose} has for a move; 10 by default.",
    )


def rules_options(function: Callable[..., None]) -> Callable[..., None]:
    """Adds `--rules` and `--set`, which reach the command as one argument, `rules`."""

    @preset_option
    @set_option
    @wraps(function)
    def with_rules(*args: Any, preset: str, settings: tuple[str, ...], **kwargs: Any) -> None:
        function(*args, rules=parse_rules(" ".join((preset, *settings))), **kwargs)

    return with_rules
