import pytest

from fifteentwo.engine.rules import parse_rules
from support.stored import store_game


@pytest.fixture
def home(tmp_path, monkeypatch):
    """The data folder of the commands that a test runs. It has three short games."""
    monkeypatch.setenv("FIFTEENTWO_HOME", str(folder := tmp_path / "home"))
    for seed in range(3):
        store_game(folder, seed, parse_rules("target=31"), against="casual")
    return folder
