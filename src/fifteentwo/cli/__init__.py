"""The `fifteentwo` command. Each subcommand is a module here that exports `command`."""

import atexit
import gc
import sys
from importlib import import_module
from typing import Any, NoReturn

import click

from fifteentwo.cli.console import prepare_streams
from fifteentwo.cli.options import examples
from fifteentwo.engine.errors import CribbageError, quoted

COMMANDS = {
    "Play": ("play", "serve", "invite", "link", "rules"),
    "Count and study": ("count", "peg", "discard", "advise", "review", "stats"),
    "Records": ("replay", "verify", "export"),
    "Stored games": ("backup", "restore", "import"),
    "Bots": ("arena", "bot", "solve"),
}
BAD_INPUT, INTERRUPTED = 2, 130


class _Commands(click.Group):
    """Imports only the command that is run, and reports any bad input in one line."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for names in COMMANDS.values() for name in names]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        names = self.list_commands(ctx)
        if cmd_name in names:
            return _load(cmd_name)
        if ctx.resilient_parsing:
            return None
        from difflib import get_close_matches

        near = get_close_matches(cmd_name.lower(), names, n=1) or ["--help"]
        raise click.UsageError(
            f"there is no command {quoted(cmd_name)}; try 'fifteentwo {near[0]}'"
        )

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, names in COMMANDS.items():
            with formatter.section(heading):
                formatter.write_dl([(f"{n:8}", _load(n).get_short_help_str(66)) for n in names])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        # Click would take this for Ctrl-D.
        except EOFError as error:
            raise CribbageError(f"a file or a connection ended too soon ({error})") from error

    def main(self, *args: Any, **kwargs: Any) -> NoReturn:
        # Collecting garbage on the way out would be a tenth of the time that `count` takes.
        atexit.register(gc.freeze)
        prepare_streams()
        kwargs["standalone_mode"] = False
        try:
            status: int | None = super().main(*args, **kwargs)
        except click.Abort:
            status = INTERRUPTED
        except click.ClickException as error:
            status = _report_error(error.format_message())
        except CribbageError as error:
            status = _report_error(str(error))
        except OSError as error:
            status = _report_error(
                f"{error.filename}: {error.strerror}" if error.filename else str(error)
            )
        sys.exit(status or 0)


def _load(name: str) -> click.Command:
    module = "import_games" if name == "import" else name
    command: click.Command = import_module(f"{__name__}.{module}").command
    return command


def _report_error(reason: str) -> int:
    printable = "".join(char if char.isprintable() else " " for char in reason)
    click.echo(f"fifteentwo: {' '.join(printable.split())}", err=True)
    return BAD_INPUT


@click.group(
    "fifteentwo",
    cls=_Commands,
    invoke_without_command=True,
    subcommand_metavar="[COMMAND]",
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog=examples(
        "fifteentwo                       # play in the browser",
        "fifteentwo --lan                 # and on every phone in the house",
        "fifteentwo play                  # play in this terminal",
        "fifteentwo count 5H 5C 5S JD 5D  # settle an argument",
    ),
)
@click.option("--lan", is_flag=True, default=None, help="Let others on your network join.")
@click.option("--public-url", metavar="URL", help="The address that a TLS proxy serves it at.")
@click.option("--site-url", metavar="URL", help="The offline site that challenge links point to.")
@click.option("--invite-only", is_flag=True, default=None, help="Close it to strangers.")
@click.option("--host", metavar="HOST", help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="The port to listen on.")
@click.version_option(package_name="fifteentwo", message="Fifteen Two %(version)s")
@click.pass_context
def main(ctx: click.Context, /, **serve_options: object) -> None:
    """Fifteen Two: cribbage. With no command, it opens a table in your browser."""
    given = {name: value for name, value in serve_options.items() if value is not None}
    if ctx.invoked_subcommand is None:
        ctx.invoke(_load("serve"), open_browser=True, **given)
    elif given:
        flag = "--" + next(iter(given)).replace("_", "-")
        ctx.fail(f"{flag} goes alone, or after the command: 'fifteentwo serve {flag}'")
