"""Today's deal: which deal a date has, what is kept of a person's attempt, and their streak.

The deals are a shipped list, which `scripts/choose_daily_deals.py` made. Nothing is weighed here,
so a date has the same deal on every machine and in every release.
"""

from collections.abc import Mapping
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import NamedTuple, Self

from msgspec import Struct, field

from fifteentwo.coach.review.choices import Choice
from fifteentwo.engine.cards import Cards, codes
from fifteentwo.engine.shuffle import Key
from fifteentwo.engine.text.card_parser import parse_cards

FIRST_DAY = date(2026, 1, 1)
DEALS_FILE = Path(__file__).with_name("daily_deals.txt")
PLAYER, CHAMPION = 0, 1
"""Their seats."""


class DailyDeal(NamedTuple):
    number: int
    """Which of the script's candidates it was. The cards follow from this."""
    dealer: int
    scores: tuple[int, int]
    champion_throws: Cards
    """Fixed here, so that everyone has the same crib and pegs against the same cards."""

    @property
    def key(self) -> Key:
        return Key.from_seed(f"daily:{self.number}")

    @property
    def bot_seed(self) -> str:
        return f"bots:daily:{self.number}"

    @classmethod
    def parse(cls, line: str) -> Self:
        number, dealer, mine, theirs, thrown = line.split(maxsplit=4)
        return cls(int(number), int(dealer), (int(mine), int(theirs)), parse_cards(thrown))

    def __str__(self) -> str:
        parts = (self.number, self.dealer, *self.scores, *codes(self.champion_throws))
        return " ".join(map(str, parts))


class Attempt(Struct, frozen=True):
    """A person's first game at one day's deal."""

    game: int = field(name="game")
    on_the_day: bool = field(name="on_the_day")
    """Whether it was begun on the deal's own date."""
    choices: tuple[Choice, ...] | None = field(default=None, name="choices")
    """None until it has been played and marked."""
    resigned: bool = field(default=False, name="resigned")

    @property
    def good_choices(self) -> int:
        return sum(not choice.is_error for choice in self.choices or ())

    @property
    def counts_for_streak(self) -> bool:
        return self.on_the_day and self.choices is not None and not self.resigned


def deal_for(day: date) -> DailyDeal:
    """Returns the date's deal. After the last one, the list starts again."""
    lines = _lines()
    return DailyDeal.parse(lines[(day - FIRST_DAY).days % len(lines)])


def streak(attempts: Mapping[date, Attempt], today: date) -> int:
    """Returns how many days running were played on the day, up to today or else yesterday.

    Once today's deal is resigned, nothing can continue the streak, so it has ended.
    """
    if today in attempts and attempts[today].resigned:
        return 0
    played = {day for day, attempt in attempts.items() if attempt.counts_for_streak}
    last = today if today in played else today - timedelta(1)
    return next(days for days in range(len(played) + 1) if last - timedelta(days) not in played)


@cache
def _lines() -> list[str]:
    return DEALS_FILE.read_text("ascii").splitlines()
