"""Records for tests: one typed by hand, and random ones."""

from fifteentwo.engine.shuffle import Key
from fifteentwo.record import Record, seal_headers
from support.games import random_steps

NAMES = ("Ann", "Bob", "Cal", "Dee")
CLUB_NIGHT = """\
Players: Ann, Bob
Rules: standard, target=61
Scores: 12, 20

Dealer: Bob
Ann: 5H 5C 6D JS / 2C KD
Bob: 9C TD 4S 4H / 7H 8H
Starter: 5D
Play: 6D 9C JS 4S 5H TD 5C 4H
"""
FROM_MEMORY = """\
Players: Ann, Bob
Scores: 70, 62

Dealer: Bob
Ann: 5 5 6 J / 2 K
Starter: 5
Play: 6 9 J 4 go 5 10 5 4
Crib: 6 points

Dealer: Ann
Ann: A 2 9 K / 7 8
Bob: 12 points
Starter: 4

Dealer: Bob
Ann: 3 4 4 Q
Play: 4 J 3 8 4 go 7 Q 6
Scores: 101, 110

Dealer: Ann
Ann: 6 7 8 8 9 K / 9 K
Starter: 2
Scores: 108, 121
"""
# Ann cannot win. She breaks up 4 4 5 6, which would have taken her past the skunk line.
SKUNKED = """\
Players: Ann, Bob
Scoring: acc
Scores: 80, 113

Dealer: Bob
Ann: 2C 4H 6D KD / 5H 4C
Bob: 9C TD 4S AH / 7H 8H
Starter: 5D
Play: 6D 9C KD 4S 2C TD 4H AH
"""


def random_record(rules, seed, *, resigning=False):
    """A whole game of random moves, sealed with the key of its seed."""
    walk = list(random_steps(rules, seed, resigning=resigning))
    start, actions = walk[0][0], tuple(action for _, action, _, _ in walk)
    headers = seal_headers(Key.from_seed(seed), start, "cut")
    return Record(NAMES[: rules.players], start, actions, headers)


def as_taps(words):
    """The taps that enter a game, where a rank alone stands for the tap on that rank."""
    return [f"rank:{word}" if len(word) == 1 else word for word in words.split()]
