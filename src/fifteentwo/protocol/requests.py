"""What a person can ask for. `tables/permissions.py` applies the requests that change a table."""

import re
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct, field

from fifteentwo.engine import actions
from fifteentwo.engine.cards import codes

SeatNumber = Annotated[int, Meta(ge=0, le=3)]
CardCodes = Annotated[list[Annotated[str, Meta(max_length=3)]], Meta(min_length=1, max_length=13)]
LinkKind = Literal["invite", "watch"]


def snake_case(name: str) -> str:
    return re.sub(r"(?<=.)([A-Z])", r"_\1", name).lower()


class Request(Struct, tag=snake_case, frozen=True):
    """In JSON, a request's `type` is its class's name in snake case."""


class Ticket(Struct, frozen=True):
    """What a page adds to any request. One that has an id is answered by `done` or `error`."""

    id: Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")] | None = None
    """Random, and the same each time that the request is sent."""
    age: float = 0
    """The seconds since the player asked."""


class Numbered(Request, frozen=True):
    """A request for one moment of one game, so that sending it twice is harmless."""

    game: str
    number: int
    """The seat's move number."""
    seat: SeatNumber | None = None
    """On a shared device, whose cards were on the screen. A new connection covers them."""


class Move(Numbered, frozen=True):
    """One of: cards to throw or play, a claim, an answer to muggins, or the depth of a cut.

    A card to play may come with its claim.
    """

    cards: CardCodes | None = None
    claim: int | None = None
    call: bool | None = None
    depth: int | None = None

    @classmethod
    def of(cls, move: actions.Move, game: str, number: int) -> Self:
        match move:
            case actions.Discard(_, cards):
                return cls(game, number, cards=codes(cards))
            case actions.Play(_, card):
                return cls(game, number, cards=[card.code])
            case actions.Claim(_, points):
                return cls(game, number, claim=points)
        assert isinstance(move, actions.Muggins)
        return cls(game, number, call=move.call)


class Resign(Numbered, frozen=True):
    """Gives up the game."""


class TakeBack(Numbered, frozen=True):
    """Asks to take back the device's last move. The number is that of the seat that made it."""


class Consent(Request, frozen=True):
    """Answers another seat's request to take back a move."""

    agree: bool
    key: str | None = None
    """That of the request which was on the screen."""


class Nonce(Request, frozen=True):
    """Adds the device's own randomness to the shuffle."""

    game: str
    nonce: Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]


class Rematch(Request, frozen=True):
    """Asks for the next game."""

    read: int | None = None
    """The number of the last chat line on the page, so that nobody agrees to a change unseen."""


class Chat(Request, frozen=True):
    text: str
    seat: SeatNumber | None = None
    """On a shared device, who is writing."""


class Prefer(Request, frozen=True):
    """Sets the device's preferences, for each of its seats."""

    play_forced: bool
    cut_by_hand: bool


class LeaveGuide(Request, frozen=True):
    """Stops the guided game's lessons."""


class Join(Request, frozen=True):
    """Takes an open seat, with the invite."""

    name: str
    seat: SeatNumber | None = None


class TakeSeat(Request, frozen=True):
    """Takes a seat that was reissued, with its pass."""


class Rename(Request, frozen=True):
    seat: SeatNumber
    name: str


class Leave(Request, frozen=True):
    """Gives up one of the device's seats."""

    seat: SeatNumber


class HostRequest(Request, frozen=True):
    """Something that only the host may ask."""


class SeatChange(HostRequest, frozen=True):
    """Something that the host does to whoever is in a seat."""

    seat: SeatNumber
    shown: str | None = None
    """The name that the host saw in the seat. If someone else has it now, this is refused."""


class ReissueSeat(SeatChange, frozen=True, kw_only=True):
    """Takes a seat from its player's devices. The application makes the secret."""

    secret: str


class ReplacePass(HostRequest, frozen=True):
    """Ends the invite or the watchers' link. The application makes the new one's secret."""

    to: LinkKind
    secret: str


class OpenSeat(SeatChange, frozen=True):
    """Takes a seat from its person or bot, for someone new."""


class SeatBot(SeatChange, frozen=True, kw_only=True):
    level: str


class MakeHost(SeatChange, frozen=True):
    """Hands the table to the person in a seat."""


class Allow(HostRequest, frozen=True):
    """Allows a seat hints, or automatic counting. What is left out stays as it is."""

    seat: SeatNumber
    hints: bool | None = None
    excused: bool | None = None


# These ask for an answer, and `web/live/commands.py` gives it.


class Hello(Request, frozen=True):
    """Comes first, and is answered by a state with the whole log."""

    link_pass: str | None = field(default=None, name="pass")


class Hint(Request, frozen=True):
    """Asks the coach for the best move."""


class Combo(Request, frozen=True):
    """While claiming, asks what exactly these cards score."""

    cards: CardCodes


class Look(Request, frozen=True):
    """In pass and play, uncovers one of this device's seats or, with null, covers it."""

    seat: SeatNumber | None


class Visible(Request, frozen=True):
    """Says whether the page is on the screen. Until it does, it is taken to be."""

    visible: bool


class Link(Request, frozen=True):
    """Asks for a link: to join, or to watch."""

    to: LinkKind
    replace: bool = False
    """For the host: makes a new one, so that the old one stops working."""


class Reissue(Request, frozen=True):
    """For the host: takes a seat from its player's devices, and asks for a link to it."""

    seat: SeatNumber
    shown: str | None = None


PageRequest = (
    Hint
    | Combo
    | Look
    | Visible
    | Link
    | Reissue
    | Move
    | Resign
    | TakeBack
    | Consent
    | Nonce
    | Rematch
    | Chat
    | Prefer
    | LeaveGuide
    | Join
    | TakeSeat
    | SeatBot
    | Allow
    | OpenSeat
    | MakeHost
    | Rename
    | Leave
)
"""All that a page may send after `Hello`. msgspec refuses everything else."""
