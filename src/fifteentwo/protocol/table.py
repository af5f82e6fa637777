"""A table as one visitor sees it: its seats, rules and match, and the visitor's place at it."""

from msgspec import Struct, field

from fifteentwo.tables.match import Standing
from fifteentwo.tables.visitor import Role


class You(Struct, frozen=True):
    role: Role
    seats: tuple[int, ...]
    """The seats that this device holds."""
    people: tuple[str, ...]
    """The id of the person in each of those seats."""
    seat: int | None
    """The seat whose cards are shown. Null for a watcher, and while the cards are covered."""
    host: bool
    offered: str | None
    """For a claimant, the name on the seat that their link offers."""
    play_forced: bool
    cut_by_hand: bool


class SeatState(Struct, frozen=True):
    name: str
    side: int
    bot: str | None = None
    """The bot's level. Null for a person."""
    own_bot: bool = False
    """Whether it is a user's own bot, which has no level and moves only in the terminal."""
    open: bool = False
    connected: bool = True
    host: bool = False
    hints: bool = False
    excused: bool = False
    """Whether the seat is counted automatically, even if the rules say by hand."""
    tally: Standing = field(default_factory=Standing)
    """Over all of the table's games."""
    standing: Standing | None = None
    """In this match. Null for a running tally."""


class FormerPlayer(Struct, frozen=True):
    name: str
    tally: Standing


class RulesState(Struct, frozen=True):
    text: str
    house: list[str]
    """A sentence for each rule that is not standard."""
    target: int
    direction: str
    skunk_lines: tuple[int, ...]
    discards: int
    kept: int
    counting: str
    muggins: bool
    lowball: bool


class MatchState(Struct, frozen=True):
    games: int = 0
    """0 for a running tally."""
    scoring: str = "wins"
    stake: int = 0
    played: int = 0
    winners: list[int] = []
    """The seats that have won the match, once it is over."""
    terms: str = ""
    """In words, such as "Best of 3."."""


class ChatLine(Struct, frozen=True):
    """What a person said or, with no name, a notice from the table."""

    number: int
    name: str | None
    text: str
    change: bool
    """Whether it says that the host has changed the next game."""


class TableState(Struct, frozen=True):
    seats: list[SeatState]
    rules: RulesState
    id: str = "review"
    match: MatchState = field(default_factory=MatchState)
    rematch: tuple[int, ...] = ()
    """The seats that have asked for the next game."""
    awaited: tuple[int, ...] = ()
    """Once a game is over, the seats that must still ask before the next is dealt."""
    changes: list[str] = []
    """A sentence for each way in which the host has made the next game differ from this one."""
    seats_to_join: tuple[int, ...] = ()
    seat_will_open: bool = False
    former: list[FormerPlayer] = []
    guided: bool = False
    chat: tuple[ChatLine, ...] = ()
    """A watcher gets only the table's own notices."""
    shared: bool = False
    """Whether a link could work on another device."""
