"""The game as it is drawn for someone at a keyboard."""

import io
import itertools

import pytest
from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from fifteentwo.engine.actions import Resign
from fifteentwo.engine.rules import parse_rules
from fifteentwo.storage.games import Store
from fifteentwo.tables import moves
from fifteentwo.tables.creation import new_table
from fifteentwo.tables.identity import TERMINAL
from fifteentwo.tables.table import Seat
from fifteentwo.terminal.board import board
from fifteentwo.terminal.display import Screen
from fifteentwo.terminal.session import Session

CLEAR = "\x1b[2J"


class Keyboard:
    def __init__(self, answers):
        self.answers = iter(answers)

    def isatty(self):
        return False

    def readline(self, _limit):
        answer = next(self.answers, None)
        if answer is None:
            raise KeyboardInterrupt
        return answer + "\n"


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path) as store:
        yield store


@pytest.fixture
def frames(store, monkeypatch):
    """Play at 80×24, press Ctrl-C when the answers run out, and give each screen's text."""

    def play(answers, names=("You",), rules="standard"):
        rules = parse_rules(rules)
        seats = [Seat(name=name, person=TERMINAL) for name in names]
        seats += [Seat(bot="novice")] * (rules.players - len(names))
        table = store.save(None, new_table(rules, seats, local=True, seed=1))
        console = Console(file=io.StringIO(), force_terminal=True, width=80, height=24, _environ={})
        monkeypatch.setattr("sys.stdin", Keyboard(answers))
        Session(store, table, Screen(console, pace=0), {}).run("fifteentwo play --resume")
        drawn = console.file.getvalue().replace("\x1b[?1049l", CLEAR).split(CLEAR)[1:]
        return [Text.from_ansi(frame.replace("\x1b[H", "")).plain for frame in drawn]

    return play


@pytest.mark.parametrize(
    ("rules", "names"),
    [
        ("target=31", ["You"]),
        ("players=3", ["W" * 24]),
        ("seven-card players=4 partners=no target=361 counting=hands muggins", ["李" * 24]),
    ],
)
def test_every_screen_fits_80_by_24_with_its_board(frames, rules, names):
    *screens, _ = frames(["hint", *["auto"] * 4] * 5, names, rules)
    for screen in screens:
        rows = screen.split("\n")
        assert len(rows) < 24
        assert max(map(cell_len, rows)) <= 80
        assert screen.startswith("╭─ Fifteen Two")


def test_the_show_waits_to_be_read(frames):
    *screens, last = frames(["auto"] * 5)
    assert "Press Enter for the next deal." in screens[-1]
    assert all(words in screens[-1] for words in ("Novice's hand", "Your hand", "Your crib"))
    assert "Deal 2" not in screens[-1]
    assert "The game is saved." in last


def test_the_result_stays_once_the_screen_has_gone(frames):
    *screens, last = frames(itertools.repeat("auto"), rules="target=31")
    assert "Play again?" in screens[-1]
    assert " won!" in last
    assert "saved" not in last


def test_playing_again_keeps_a_tally(frames):
    *_, last = frames(["resign", "yes", "yes", "resign", "yes", ""])
    assert "Novice: won 2" in last


def test_a_hand_is_covered_until_its_player_is_alone(frames):
    answers = ["undo", "hint", "", "a 3", "log", "", "", "2 2", "", "10"]
    screens = frames(answers, ["Ann", "Bob"])
    seen = [
        "".join(name for name, card in (("A", "Q♠"), ("B", "8♣")) if card in s) for s in screens
    ]
    assert seen == ["", "", "", "B", "", "", "", "A", "", "B", "", ""]
    assert "Ann: press Enter when only you can see the screen." in screens[4]


def test_long_pages_are_turned(frames):
    first, rules, more, back, _ = frames(["rules", "", ""], rules="home")
    assert "Press Enter for more." in rules
    assert "His nobs scores nothing." in " ".join((rules + more).split())
    assert back == first


def test_a_move_made_in_another_window_is_followed(frames, store):
    def answers():
        table = store.to_resume()
        store.save(table, moves.move(table, Resign(0)))
        yield "2 2"

    *_, screen, last = frames(answers())
    assert "The game has moved on in another window." in screen
    assert "Novice won!" in last


def test_pegs_stand_in_their_holes():
    rows = [row.plain for row in board(parse_rules(), (121, 7), (90, 0), "", 80)]
    lanes = [row[4:-1].replace("S", " ").split() for row in rows if "·" in row]
    assert lanes[1][:2] == ["□·····", "·■···"]
    assert (lanes[2][5], lanes[2][-1], lanes[3][-1]) == ("····○", "●", "*")
    assert rows[4].index("S") == rows[4].index("○") + 1
