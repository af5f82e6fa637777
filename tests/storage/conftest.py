import pytest

from support.store_files import add_game


@pytest.fixture
def home(tmp_path, monkeypatch):
    """The data folder of the commands that a test runs. It has three short games."""
    monkeypatch.setenv("FIFTEENTWO_HOME", str(folder := tmp_path / "home"))
    for seed in range(3):
        add_game(folder, seed)
    return folder
