"""The product as others get it: installed outside the checkout, on an awkward computer."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from support.client import Device
from support.server import Server

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src/fifteentwo"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, **options)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    return done


def files_in(package):
    files = (path for path in package.rglob("*") if "__pycache__" not in path.parts)
    return {path.relative_to(package) for path in files if path.is_file()}


def make_read_only(package):
    """Permissions do not bind root, so also put a file where each cache would go."""
    for folder in {file.parent for file in package.rglob("*.py")}:
        shutil.rmtree(folder / "__pycache__", ignore_errors=True)
        (folder / "__pycache__").touch(0o444)


def check_install(environment, home, monkeypatch):
    [package] = environment.glob("**/site-packages/fifteentwo")
    assert files_in(package) == files_in(PACKAGE)
    make_read_only(package)
    command = environment / "bin/fifteentwo"
    with monkeypatch.context() as patch:
        patch.chdir(home)
        for name in ("FIFTEENTWO_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "PYTHONPATH"):
            patch.delenv(name, raising=False)
        patch.setenv("HOME", str(home))
        patch.setenv("PYTHONIOENCODING", "cp437")
        game = run(command, "play", "--against", "champion", "--seed", "1", input=b"auto\n" * 999)
        assert game.stderr == b""
        record = run(command, "export", "--last").stdout
        assert (
            121 in json.loads(run(command, "replay", "-", "--json", input=record).stdout)["scores"]
        )
        assert list(home.rglob("games.sqlite3"))
        with Server(home / "table", program=[command]) as server:
            device = Device(server)
            assert device.http.get("/static/site.js").status_code == 200
            device.new_table(level="champion", target=31)
            assert device.play_out()["game"]["result"]
            device.close()


def test_the_wheel_and_the_git_url_install_and_play(tmp_path, monkeypatch):
    dist, environment, home = tmp_path / "dist", tmp_path / "env", tmp_path / "José María"
    home.mkdir()
    # This builds the wheel from the source archive, and so tests both.
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", dist, ROOT)
    [wheel], [archive] = dist.glob("*.whl"), dist.glob("*.tar.gz")
    assert max(wheel.stat().st_size, archive.stat().st_size) < 8_000_000

    run(sys.executable, "-m", "venv", "--without-pip", environment)
    pip = (sys.executable, "-m", "pip", "--python", environment / "bin/python")
    run(*pip, "install", "--no-compile", wheel)
    check_install(environment, home, monkeypatch)

    # A repository of the files as they stand, so that this holds before they are committed.
    git = ("git", "--git-dir", tmp_path / "repo/.git", "--work-tree", ROOT)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    run("git", "init", tmp_path / "repo")
    run(*git, "add", "--all")
    run(*git, *author, "commit", "--no-gpg-sign", "--message", "All of it")
    run(*pip, "uninstall", "--yes", "fifteentwo")
    shutil.rmtree(next(environment.glob("**/site-packages")) / "fifteentwo", ignore_errors=True)
    run(*pip, "install", "--no-compile", f"git+{(tmp_path / 'repo').as_uri()}")
    check_install(environment, home, monkeypatch)
