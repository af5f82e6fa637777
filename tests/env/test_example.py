"""The bot that `examples/learner.py` trains."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLE = Path(__file__).parents[2] / "examples/learner.py"


def run(folder, *arguments):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE, text=True).stdout


def win_rate(folder, *options):
    printed = run(folder, shutil.copy(EXAMPLE, folder), *options)
    return float(re.search(r"Against novice, it wins ([\d.]+)%", printed)[1])


def test_a_few_steps_teach_it_something_and_the_arena_takes_it(tmp_path):
    untrained = win_rate(tmp_path, "--steps", 0, "--games", 40)
    assert win_rate(tmp_path, "--steps", 150, "--games", 40) > untrained + 15
    match = "arena", "learner:choose", "novice", "--games", 2, "--jobs", 1
    assert "learner:choose won" in run(tmp_path, "-m", "fifteentwo", *match)


@pytest.mark.long
def test_it_beats_novice(tmp_path):
    assert win_rate(tmp_path) >= 60
