"""Mutation testing: puts each fault into a copy of the engine, and checks that a test fails."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
FAULTS = {
    "the count may reach 32": ("pegging", "0 < card.pips <= room", "0 < card.pips <= room + 1"),
    "31 also scores the last card": ("pegging", "if pegging.count == MAX_COUNT:", "if False:"),
    "whoever played last says go": ("pegging", "if seat != last.seat:", "if True:"),
    "go is said again and again": ("pegging", " or seat in pegging.goes", ""),
    "every caller of go scores": ("pegging", '"caller" and not pegging.goes', '"caller"'),
    "the last to pass leads": ("pegging", "pegging.goes[0]", "pegging.goes[-1]"),
    "the dealer leads": ("pegging", "turn=(dealer + 1) % rules.players", "turn=dealer"),
    "the second count is not scored": ("pegging", "counts_ended > 0", "counts_ended > 1"),
    "a jack is worth 11": ("cards", "self.rank < 10 else", "self.rank < 12 else"),
    "two cards make a run": ("scoring", ">= 3:", ">= 2:"),
    "a run in the play may hold a pair": ("scoring", " and len(set(last)) == length", ""),
    "three of a kind pegs 4": ("scoring", "alike * (alike - 1)", "2 * (alike - 1)"),
    "a crib flush needs no starter": ("scoring", "rules.crib_flush if crib else ", ""),
    "a jack starter is nobs": ("scoring", "jack in hand", "jack in (*hand, starter)"),
    "the high card deals": ("step", "ranks.index(min(ranks))", "ranks.index(max(ranks))"),
    "a queen is his heels": ("step", "card.rank == JACK", "card.rank >= JACK"),
    "the dealer counts first": ("step", "seats_after(game.dealer)", "seats_after(game.pone)"),
    "the deal does not pass on": ("step", "dealer=game.pone", "dealer=game.dealer"),
    "points count after the win": ("points", "if game.winner is not None:", "if False:"),
    "one short of the target wins": ("points", "< rules.target else", "< rules.target - 1 else"),
    "the first to finish wins at lowball": (
        "points",
        "1 - side if game.rules.lowball else side",
        "side",
    ),
    "the stinkhole is two short": ("points", "== rules.target - 1", ">= rules.target - 2"),
    "a high claim is paid": ("claims", "min(award.points, points)", "points"),
    "a wrong call is free": ("claims", "WRONG_CALL = 2", "WRONG_CALL = 0"),
    "a skunk is 91 or less": ("rules", "self.target - 31", "self.target - 30"),
    "partners sit side by side": ("rules", "(0, 1, 0, 1)", "(0, 0, 1, 1)"),
    "the dealer gets the head start": ("state", "side_of[game.pone]", "side_of[dealer]"),
    "a seat sees pone's hand": ("view", "kept=game.hands[seat]", "kept=game.hands[game.pone]"),
    "the deal starts with the dealer": ("shuffle", "(seat - pone)", "(seat - game.dealer)"),
    "the winner deals next": ("../tables/match", "return min(seats", "return max(seats"),
}


def is_caught(module: str, original: str, broken: str) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "src/fifteentwo", Path(folder, "fifteentwo"))
        file = Path(folder, f"fifteentwo/engine/{module}.py")
        source = file.read_text("utf-8")
        assert original in source, f"{module}.py no longer has {original!r}"
        file.write_text(source.replace(original, broken, 1), "utf-8")
        tests = ("tests/tables/test_match.py", "tests/engine")
        command = [sys.executable, "-m", "pytest", "-x", "-p", "no:cacheprovider", *tests]
        env = {**os.environ, "PYTHONPATH": folder}
        return subprocess.run(command, cwd=ROOT, env=env, capture_output=True).returncode == 1


if __name__ == "__main__":
    assert not is_caught("cards", "", ""), "the tests fail on the unchanged engine"
    missed = [fault for fault, edit in FAULTS.items() if not is_caught(*edit)]
    print(f"{len(FAULTS) - len(missed)} of {len(FAULTS)} faults were caught", *missed, sep="\n")
    sys.exit(bool(missed))
