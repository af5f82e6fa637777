"""Who is at a table, and what lasts from one game to the next."""

import secrets
from hashlib import sha256

from msgspec import Struct, field

from fifteentwo.engine.match import Match, Result, Standing

TERMINAL = "terminal"
"""The holder of the seats that are played at this computer's keyboard."""


def new_secret() -> str:
    return secrets.token_urlsafe(18)


def fingerprint(secret: str) -> str:
    """What is stored in place of a secret."""
    return sha256(secret.encode(errors="replace")).hexdigest()


class Chair(Struct, frozen=True, kw_only=True):
    """A person or a bot. With no name, it is open to whoever is invited."""

    name: str = ""
    bot: str | None = None
    holder: str | None = None
    """The fingerprint of the device that plays it, or `TERMINAL`."""
    offer: str | None = None
    """The fingerprint of a pass that moves it to another device."""
    player: int = 0
    """Follows the person when the seats change between games."""
    hints: bool = False
    excused: bool = False
    play_forced: bool = False
    cut_by_hand: bool = False
    tally: Standing = field(default_factory=Standing)

    @property
    def is_host(self) -> bool:
        return self.player == 0


class Remark(Struct, frozen=True):
    """A line of chat or, with no name, the table's own notice."""

    number: int
    name: str | None
    text: str


class Request(Struct, frozen=True):
    """A seat asks to take its move back."""

    seat: int
    waiting: tuple[int, ...]


class Party(Struct, frozen=True, kw_only=True):
    chairs: tuple[Chair, ...]
    """In the order of play."""
    id: str = field(default_factory=lambda: secrets.token_urlsafe(9))
    invite: str = field(default_factory=new_secret)
    watch: str = field(default_factory=new_secret)
    match: Match = Match()
    results: tuple[Result, ...] = ()
    """The games of this match, if it is one that ends."""
    played: int = 0
    chat: tuple[Remark, ...] = ()
    rematch: tuple[int, ...] = ()
    take_back: Request | None = None
    local: bool = False
    """Made at this computer, so that its terminal may take it up."""
    guided: bool = False
    seed: int | None = None

    def seats_of(self, *holders: str) -> tuple[int, ...]:
        return tuple([seat for seat, chair in enumerate(self.chairs) if chair.holder in holders])

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, chair in enumerate(self.chairs) if not chair.bot)

    @property
    def open_seats(self) -> tuple[int, ...]:
        return tuple(seat for seat, chair in enumerate(self.chairs) if not chair.name)

    @property
    def at_this_keyboard(self) -> bool:
        """Whether the terminal may play it: made here, with nobody on a second device."""
        holders = {self.chairs[seat].holder for seat in self.people}
        return self.local and len(holders) == 1 and None not in holders

    @property
    def standings(self) -> list[Standing]:
        """By seat: in this match or, if it never ends, in all the table's games."""
        if not self.match.games:
            return [chair.tally for chair in self.chairs]
        by_player = self.match.standings(self.results, len(self.chairs))
        return [by_player[chair.player] for chair in self.chairs]

    @property
    def match_winners(self) -> list[int]:
        """The seats that have won the match, once it is over."""
        players = self.match.winners(self.results, len(self.chairs))
        return [seat for seat, chair in enumerate(self.chairs) if chair.player in players]
