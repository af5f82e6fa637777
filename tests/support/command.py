"""Running `fifteentwo` in this process."""

import json

from click.testing import CliRunner

from fifteentwo.cli import main


def run(*args, typed=None, status=0):
    """What the command printed."""
    result = CliRunner().invoke(main, list(map(str, args)), input=typed, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.stdout


def objects(*args, **kwargs):
    """What the command printed with `--json`."""
    return [json.loads(line) for line in run(*args, "--json", **kwargs).splitlines()]


def refusal(*args, typed=None):
    """The one line with which the command refused bad input."""
    result = CliRunner().invoke(main, list(map(str, args)), input=typed, catch_exceptions=False)
    assert result.exit_code == 2, result.output
    (line,) = result.stderr.splitlines()
    return line
