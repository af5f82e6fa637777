"""A challenge's link, and a date's deal, mean the same in every release.

The files in `challenge-1/` never change. Each is a game, with the link that was made from it. Their
bots moved at random, so only the link can make a bot repeat those moves.
"""

from datetime import date
from hashlib import sha256
from pathlib import Path

import pytest

from fifteentwo.engine.cards import spaced
from fifteentwo.record import load_records, replay, steps
from fifteentwo.tables.challenge import read_challenge, tidy_code
from fifteentwo.tables.creation import challenge_table, daily_table
from fifteentwo.tables.daily import DEALS_FILE
from fifteentwo.tables.people import Person
from support.challenges import repeat_moves

PLAYER = Person("cal", "Cal")


def frozen(name):
    [record] = load_records(str(Path(__file__).with_name("challenge-1") / f"{name}.crib"))
    return tidy_code(record.headers["Link"]), record


def deals_of(record):
    """Each deal as it ended: every hand, throw, card played, claim and score."""
    return {step.after.deal: step.after for step in steps(record)}


@pytest.mark.parametrize(
    ("name", "senders"),
    [
        ("sent", [("Ann", True)]),
        ("sent-back", [("Bob", False), ("Ann", True)]),
        ("counted-and-resigned", [("Zoë", False)]),
    ],
)
def test_a_link_of_version_1_gives_the_same_game(name, senders):
    code, record = frozen(name)
    challenge = read_challenge(code)
    assert [(game.name, game.took_back) for game in challenge.games] == senders
    assert deals_of(challenge.records[0]) == deals_of(record)
    again = repeat_moves(challenge_table(code, PLAYER), record.actions)
    assert again.game == replay(record).game


def test_a_date_keeps_its_deal():
    first_two_years = "\n".join(DEALS_FILE.read_text("ascii").splitlines()[:730])
    assert sha256(first_two_years.encode()).hexdigest()[:16] == "d798941bd1235f45"
    game = daily_table(date(2027, 1, 15), PLAYER).game
    assert (spaced(game.hands[0]), game.scores, game.dealer) == ("2♦ 3♥ 3♠ 5♣ 10♥ Q♦", (32, 28), 1)
