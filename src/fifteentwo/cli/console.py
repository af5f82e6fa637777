"""Printing on any console, including one that cannot show a suit or has no colour."""

import codecs
import io
import json
import os
import sys
from collections.abc import Sequence

import click

_PLAIN = {
    **dict(zip("♣♦♥♠–—−‘’“”•×→", "CDHS---''\"\"*x>", strict=True)),
    **dict(zip("·●■▲◆○□△◇▮─│╭╮╰╯", ".OXVZoxvz#-|++++", strict=True)),
    **{"…": "...", "±": "+/-"},
}


def prepare_streams() -> None:
    """Print `5H` where the console has no `♥`, and read on past bytes that are not text."""
    codecs.register_error("plain", _plain)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "plain"), (sys.stderr, "plain")):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != errors:
            stream.reconfigure(errors=errors)


def _plain(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    missing = error.object[error.start : error.end]
    return "".join(_PLAIN.get(char, "?") for char in missing), error.end


def say(text: str = "") -> None:
    """Print for people. Any `click.style` is dropped in a pipe, and under NO_COLOR."""
    click.echo(text, sys.stdout, color=False if os.environ.get("NO_COLOR") else None)


def say_json(value: object) -> None:
    """Print for programs: one object on one line, in ASCII."""
    say(json.dumps(value))


def say_table(rows: Sequence[Sequence[object]], align: str) -> None:
    """Print columns. `align` has a `<` or a `>` for each."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        say("  ".join(map("{:{}{}}".format, row, align, widths)).rstrip())
