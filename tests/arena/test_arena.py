import io
import shlex
import signal
import subprocess
import sys
from dataclasses import dataclass

import psutil
import pytest

from fifteentwo.arena import ForfeitError, Tally, duel
from fifteentwo.engine.actions import Deal
from fifteentwo.engine.errors import CribbageError
from fifteentwo.engine.rules import STANDARD, parse_rules
from fifteentwo.record import read_records, replay
from support.command import objects, refusal, run
from support.server import PATIENCE

QUICK = parse_rules(target=31)
PYTHON = shlex.quote(sys.executable)
LOWEST = """
import json, sys
for line in sys.stdin:
    print(json.dumps({"cards": json.loads(line)["legal_moves"][0]}), flush=True)
"""


def lowest(view):
    return view.moves[0]


def program(source):
    return f"cmd:{PYTHON} -c {shlex.quote(source)}"


@pytest.mark.parametrize(
    "name", ["standard", "players=3", "players=4", "home players=4", "captains"]
)
def test_a_bot_is_exactly_level_with_itself(name):
    rules = parse_rules(name)
    tally = duel(lowest, lowest, 7, rules)
    assert tally.games == {2: 8, 3: 9, 4: 8}[rules.sides]
    assert tally.win_rate == tally.par == 1 / rules.sides
    assert tally.points("a", "dealer") == pytest.approx(tally.points("b", "dealer"))


def test_the_records_bear_out_the_tally():
    tally = duel("club", lowest, 12, records=(file := io.StringIO()))
    records = read_records(file.getvalue())
    assert [r.players for r in records[:2]] == [("A club 1", "B bot 2"), ("B bot 1", "A club 2")]
    assert [record.start.dealer for record in records[:4]] == [0, 0, 1, 1]
    deals = [next(a for a in record.actions if isinstance(a, Deal)) for record in records]
    assert [set(d.hands[0]) for d in deals[::2]] == [set(d.hands[0]) for d in deals[1::2]]

    ends = [replay(record).game for record in records]
    won = [game for number, game in enumerate(ends) if game.winner == number % 2]
    assert tally.win_rate == len(won) / 12
    assert tally.skunks["a"] == sum(min(game.scores) <= 90 for game in won) > 0
    dealer, pone = tally.points("a", "dealer"), tally.points("a", "pone")
    assert (pone["crib"], pone["other"]) == (0, 0)
    assert (
        6 < dealer["hand"] < 10 and 3 < dealer["crib"] < 6 and dealer["pegging"] > pone["pegging"]
    )


def test_a_bot_may_be_an_object_that_cannot_be_hashed():
    @dataclass
    class Nth:
        place: int

        def __call__(self, view):
            return view.moves[self.place]

    assert duel(Nth(0), lowest, 2, QUICK, records=io.StringIO()).win_rate == 0.5


def test_the_interval_comes_from_the_rounds():
    swingy, steady = (Tally(STANDARD, rounds * 500) for rounds in ([2, 0], [1, 1]))
    assert swingy.interval == pytest.approx((0.469, 0.531), abs=0.001)
    assert steady.interval == pytest.approx((0.5, 0.5), abs=0.002)
    assert Tally(STANDARD, [2, 2, 2]).interval[0] < 0.6


def test_a_seed_gives_the_same_match_here_in_processes_and_on_a_cluster_until_it_dies():
    from distributed import LocalCluster

    match = ["arena", "novice", "casual", "--games", 44, "--set", "target=31", "--seed", 3]
    here = objects(*match, "--jobs", 1)
    assert here != objects(*match, "--jobs", 1, "--seed", 4)
    assert here == objects(*match, "--jobs", 2)
    with LocalCluster(
        n_workers=1,
        threads_per_worker=2,
        host="127.0.0.1",
        scheduler_port=0,
        dashboard_address=None,
    ) as dask:
        assert here == objects(*match, "--scheduler", dask.scheduler_address)

        dask.scheduler.allowed_failures = 0
        match[1] = program("import os; os.kill(os.getppid(), 9)")
        assert "workers died" in refusal(*match, "--scheduler", dask.scheduler_address)


@pytest.mark.parametrize("rules", [QUICK, parse_rules("players=3 target=31")], ids=str)
def test_a_program_plays_as_the_same_bot_does_in_python(rules):
    assert duel(program(LOWEST), "novice", 6, rules) == duel(lowest, "novice", 6, rules)


def test_a_level_plays_other_rules_through_the_protocol():
    rules = parse_rules("home players=3 target=31 counting=all")
    outside = f"cmd:{PYTHON} -m fifteentwo bot club"
    assert duel(outside, "casual", 6, rules, timeout=60) == duel("club", "casual", 6, rules)


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("pass", "stopped without answering"),
        ("input(); print('thinking...')", "cannot read 'thinking...'"),
        ("input(); print('{\"cards\": []}')", "asked to throw 2"),
        ('input(); print(\'{"cards": ["5X"]}\')', "'5X' is not a card"),
        ("input()\nwhile True: print('x' * 1000, end='')", "at most 10,000"),
    ],
)
def test_a_program_that_misbehaves_forfeits(source, fault):
    with pytest.raises(ForfeitError, match=fault) as forfeit:
        duel("novice", program(source), 2)
    assert 'The request was {"ask": "discard", "hand": ["' in str(forfeit.value)


def test_a_program_that_hangs_forfeits_and_is_ended():
    before = psutil.Process().children()
    with pytest.raises(ForfeitError, match=r"no answer in 0\.2 seconds"):
        duel(program("import time; time.sleep(600)"), "novice", 2, timeout=0.2)
    assert set(psutil.Process().children()) <= set(before)


def test_a_function_in_this_folder_plays_and_forfeits_if_it_raises(tmp_path, monkeypatch):
    (tmp_path / "my_bots.py").write_text(
        "def low(v): return print('hm') or v.moves[0]\ndef bad(v): return 1 / 0\n"
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    report = run(
        "arena", "my_bots:low", "my_bots.py:low", "--games", 2, "--jobs", 1, "--records", "g.crib"
    )
    assert "my_bots:low won 50.0% of 2 games" in report and "my_bots:low as pone" in report
    assert "hm" not in report and len(objects("replay", "g.crib")) == 2
    message = refusal("arena", "novice", "my_bots:bad", "--jobs", 1, "--records", "g.crib")
    assert (
        "my_bots:bad forfeits: it raised ZeroDivisionError" in message and "my_bots.py:2" in message
    )
    assert len(objects("replay", "g.crib")) == 2


@pytest.mark.parametrize(
    ("bot", "games", "reason"),
    [
        ("master", 2, "no bot 'master'; try novice"),
        ("no_such_module:play", 2, "No module named"),
        ("math:pi", 2, "not a function"),
        ("cmd:", 2, "needs a command"),
        ("cmd:no-such-program-here", 2, "cannot start"),
        ("cmd:say 'oops", 2, "closing quotation"),
        ("club", 0, "1 to 1,000,000 games"),
    ],
)
def test_a_match_that_cannot_be_played_is_refused(bot, games, reason):
    with pytest.raises(CribbageError, match=reason):
        duel(bot, "novice", games)


def test_a_bot_that_takes_its_worker_down_is_reported(tmp_path, monkeypatch):
    (tmp_path / "crash.py").write_text("import os\ndef bot(view): os._exit(1)\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert "a worker died" in refusal("arena", "crash:bot", "novice", "--games", 2, "--jobs", 2)


@pytest.mark.parametrize(("jobs", "number"), [(1, signal.SIGTERM), (2, signal.SIGTERM), (2, 9)])
def test_no_worker_or_outside_bot_outlives_the_match(jobs, number):
    slow = program("import sys, time; input(); print('asked', file=sys.stderr); time.sleep(999)")
    match = ["arena", slow, "novice", "--games", "2", "--timeout", "999", "--jobs", str(jobs)]
    command = [sys.executable, "-m", "fifteentwo", *match]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as arena:
        assert arena.stderr.readline() == b"asked\n"
        started = psutil.Process(arena.pid).children(recursive=True)
        arena.send_signal(number)
        assert psutil.wait_procs(started, PATIENCE)[1] == []
    assert arena.returncode == -number
