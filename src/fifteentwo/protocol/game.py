"""A game as one seat sees it. This is enough to draw the whole table."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from fifteentwo.engine.events import CountKind


class GamePhase(StrEnum):
    """The engine's phases, and the two that come before them."""

    LOBBY = "lobby"
    SEALING = "sealing"
    """Waiting for the devices to send their nonces."""
    CUT = "cut"
    DEAL = "deal"
    DISCARD = "discard"
    STARTER = "starter"
    """Waiting for a cut by hand."""
    PLAY = "play"
    CLAIM = "claim"
    MUGGINS = "muggins"
    OVER = "over"


class SideScore(Struct, frozen=True):
    name: str
    score: int
    previous: int
    """The score before the side last pegged, where its rear peg is."""


class HandCard(Struct, frozen=True):
    card: str
    name: str
    why_not: str | None
    """Null if the card can be chosen."""


class PlayedCard(Struct, frozen=True):
    seat: int
    card: str
    count: int
    round: int
    """Which count of the deal it was played in, from 0."""


class _Ask(
    Struct, frozen=True, tag_field="kind", tag=lambda name: name.removeprefix("Ask").lower()
):
    """What the seat must do now."""


class AskDiscard(_Ask, frozen=True):
    cards: int
    """How many to throw."""


class AskPlay(_Ask, frozen=True):
    claims: bool = False
    """Whether the card's points must be claimed. The claim may be sent with it."""


class AskCut(_Ask, frozen=True):
    least: int
    """The fewest cards that may be lifted."""
    most: int


class AskClaim(_Ask, frozen=True):
    most: int


class AskMuggins(_Ask, frozen=True):
    pass


Ask = AskDiscard | AskPlay | AskCut | AskClaim | AskMuggins


class ClaimState(Struct, frozen=True):
    """What is being counted by hand, without its true count."""

    seat: int
    kind: CountKind
    cards: list[str]
    claimed: int | None
    among: list[str]
    """The cards that its combinations can be made from."""


class CountPhrase(Struct, frozen=True):
    """A part of a spoken count, such as "fifteen two", with its cards and the total so far."""

    words: str
    cards: list[str]
    total: int


class MugginsTaken(Struct, frozen=True):
    seat: int
    points: int


RowStatus = Literal["counted", "counting", "not_counted"]


class ShowRow(Struct, frozen=True):
    """A hand or the crib, face up. It has points only once it has been counted."""

    seat: int
    kind: CountKind
    cards: list[str]
    status: RowStatus
    claimed: int | None = None
    points: int | None = None
    """The true count."""
    pegged: int | None = None
    """Less than `points` after a short claim."""
    muggins: MugginsTaken | None = None
    words: str = ""
    phrases: list[CountPhrase] = []
    notes: list[str] = []
    """Why something that looks like a score is not one."""


class Show(Struct, frozen=True):
    deal: int
    dealer: int
    starter: str
    rows: list[ShowRow]


class LessonNote(Struct, frozen=True):
    key: str
    title: str
    text: str
    before: int | None = None
    """When it is due: before this index of the state's `events`, or after them all if it is their
    number. None if it is not due."""


class SidePoints(Struct, frozen=True):
    """Where a side's points came from. They add up to its score."""

    head_start: int
    pegging: int
    hands: int
    cribs: int
    muggins: int
    penalties: int


class GameResult(Struct, frozen=True):
    winner: int
    """The winning side."""
    resigned: int | None
    """The seat that resigned, if one did."""
    skunks: list[int]
    """By side: 1 if it was skunked, and 2 if double skunked."""
    points: list[SidePoints]
    """By side."""


class DealProof(Struct, frozen=True):
    dealer: int
    hands: list[list[str]]
    """By seat, as dealt."""
    crib: list[str]
    """The cards that were dealt straight to the crib."""
    starter: str | None = None
    depth: int | None = None
    """How many cards were lifted, in a cut by hand."""


class Proof(Struct, frozen=True):
    """What a page needs to shuffle every deck again for itself."""

    secret: str
    nonces: tuple[str | None, ...]
    """By seat. Null for a seat that sent none."""
    sealed: str
    """The text whose SHA-256 is the seal."""
    cut: list[str] | None
    """The cut for deal, by seat. Null if there was none."""
    deals: list[DealProof]


class LastMove(Struct, frozen=True):
    """The move that this device could take back."""

    seat: int
    number: int
    """That seat's move number, to send with the request."""
    what: str
    """All that would be undone, such as "the 5 of hearts, and the move made since"."""


class TakeBackAsked(Struct, frozen=True):
    seat: int
    waiting: tuple[int, ...]
    """The seats that have yet to agree."""
    what: str
    key: str


class GameState(Struct, frozen=True, kw_only=True):
    """The fields with defaults belong to a game at a table. A review needs none of them."""

    phase: GamePhase
    names: tuple[str, ...]
    """By seat, who played this game. Once it is over, the table's seats may change."""
    deal: int
    dealer: int | None
    """Null before the cut."""
    to_move: tuple[int, ...]
    sides: list[SideScore]
    cards_left: tuple[int, ...]
    """By seat."""
    crib_cards: int
    hand: list[HandCard]
    thrown: list[str]
    starter: str | None
    count: int
    round: int
    """Which count of the deal is being played, from 0."""
    plays: list[PlayedCard]
    calls: list[str]
    """By seat, the last thing said in the play."""
    ask: Ask | None
    """What this seat must do now, if anything."""
    claim: ClaimState | None
    show: Show | None
    """The last deal's show stays until this seat has discarded from the next."""
    id: str = "review"
    number: int | None = None
    """The seat's move number, to send with its next move."""
    match_game: int | None = None
    """Which game of the match this is, from 1. Null in a running tally."""
    practice: bool = False
    seal: str = ""
    wants_nonce: bool = False
    """Whether this device should now store the seal, and then send a nonce."""
    can_take_back: bool = False
    last_move: LastMove | None = None
    """The move that the device can ask to take back."""
    take_back: TakeBackAsked | None = None
    lessons: list[LessonNote] = []
    """In the guided game, every lesson reached so far."""
    result: GameResult | None = None
    proof: Proof | None = None
    """Null until the game is over."""
    origin: Literal["challenge", "daily"] | None = None
    """Where the shuffle came from, unless it was made for this game."""
    stopped: bool = False
    """Whether it is a daily deal that has been played out, with no winner."""
    unmarked: bool = False
    """Whether it is a daily deal that the player has tried before."""
    can_challenge: bool = False
    """Whether the game can be sent as a challenge."""
