"""What every command has in common."""

import os
import subprocess
import sys

import click
import pytest
from click.testing import CliRunner

from fifteentwo.cli import COMMANDS, main, serve
from support.command import refusal, run

NAMES = [name for names in COMMANDS.values() for name in names]
COMMAND = [sys.executable, "-m", "fifteentwo"]


@pytest.mark.parametrize("name", NAMES)
def test_every_command_is_listed_and_has_examples(name):
    assert f"  {name} " in run("--help")
    assert "fifteentwo " in run(name, "--help").partition("Examples:")[2]


def test_version():
    assert run("--version").startswith("Fifteen Two 1.")


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["cuont"], "try 'fifteentwo count'"),
        (["count", "--colour"], "--colour"),
        (["--lan", "count", "555J5"], "--lan goes alone"),
        (["replay", "two\nlines\x1b[2J"], "two lines [2J"),
    ],
)
def test_a_mistake_gets_one_line(args, words):
    assert words in refusal(*args)


def test_with_no_command_it_serves_and_opens_the_browser(monkeypatch):
    calls = []
    monkeypatch.setattr(serve.command, "callback", lambda **given: calls.append(given))
    run()
    run("--lan", "--port", 9000)
    assert [(call["open_browser"], call["lan"]) for call in calls] == [(True, False), (True, True)]
    assert calls[1]["port"] == 9000


def test_ctrl_c_is_quiet(monkeypatch):
    def interrupted(**_):
        raise KeyboardInterrupt

    monkeypatch.setattr(serve.command, "callback", interrupted)
    result = CliRunner().invoke(main, ["serve"])
    assert (result.exit_code, result.output.strip()) == (130, "")


@pytest.mark.parametrize(("words", "offered"), [("cou", "count"), ("play --rules fi", "five-card")])
def test_shell_completion(words, offered):
    asking = {"COMP_WORDS": f"fifteentwo {words}", "COMP_CWORD": str(len(words.split()))}
    result = CliRunner().invoke(main, env={"_FIFTEENTWO_COMPLETE": "bash_complete", **asking})
    assert result.stdout.split() == [f"plain,{offered}"]


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_follows_no_color(no_color, coloured):
    result = CliRunner().invoke(main, ["count", "555J5"], color=True, env={"NO_COLOR": no_color})
    assert (click.unstyle(result.stdout) != result.stdout) == coloured


def test_a_console_without_suits_gets_letters():
    env = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    printed = subprocess.check_output([*COMMAND, "count", "5H5C5SJD10D"], env=env)
    assert printed.startswith(b"5H 5C 5S JD with the starter 10D: 21 points")


def test_a_closed_pipe_is_quiet():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "count", "-"], **pipes) as process:
        process.stdout.close()
        process.stdin.write(b"555J5\n" * 100)
        process.stdin.close()
        assert process.stderr.read() == b""


def test_counting_a_hand_loads_nothing_heavy():
    timed = [sys.executable, "-X", "importtime", *COMMAND[1:], "count", "555J5"]
    lines = subprocess.run(timed, capture_output=True, text=True, check=True).stderr.splitlines()
    loaded = {line.split()[-1] for line in lines}
    assert "click" in loaded
    assert not loaded & {"numpy", "rich", "importlib.metadata", "ftfy", "sqlite3"}


def test_an_early_end_of_a_file_is_not_taken_for_ctrl_d(monkeypatch, tmp_path):
    def cut_short(*_):
        raise EOFError("no data left")

    monkeypatch.setenv("FIFTEENTWO_HOME", str(tmp_path))
    monkeypatch.setattr("fifteentwo.terminal.session.choose", cut_short)
    assert "ended too soon (no data left)" in refusal("play", typed="auto\n" * 9)
