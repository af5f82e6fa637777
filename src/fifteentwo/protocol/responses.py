"""The JSON that the HTTP routes answer with. Programs may rely on these keys, so they only grow."""

from msgspec import UNSET, Struct, UnsetType

from fifteentwo.protocol.game import GameState
from fifteentwo.protocol.table import TableState


class Problem(Struct, frozen=True):
    """Why a request was refused, or why some rules cannot go together."""

    problem: str


class RulesInWords(Struct, frozen=True):
    options: dict[str, str]
    preset: str | None
    """The preset that these rules are, if any."""
    partners: bool
    words: dict[str, list[str]]
    """The sentences under each heading of the rules."""
    house: list[str]
    problem: None = None


class FieldSizes(Struct, frozen=True):
    """How many cards each kind of field in the analyser takes."""

    show: int
    dealt: int
    kept: int
    thrown: int
    starter: int
    played: int


class ParsedCards(Struct, frozen=True):
    cards: list[str]
    sizes: FieldSizes


class GamesToReview(Struct, frozen=True):
    waiting: int


class GamesKept(Struct, frozen=True):
    """What the offline site has on this device, or in a saved copy."""

    games: int
    boards: int


class GamesRestored(GamesKept, frozen=True):
    added: int
    """How many of the games and boards were new here, or had been played further."""
    left_out: int
    """How many of them were not taken, since they have been played differently on this device."""
    items: int = 0
    """How many other things were new here or had changed, such as the drills' questions."""


class PersonLink(Struct, frozen=True):
    """A person's new private link."""

    url: str
    qr: str
    """An image, as a `data:` URL."""


class LinkOwner(Struct, frozen=True):
    """Whose private link it is."""

    name: str
    """Empty if they have never given one."""
    here: bool
    """Whether they use this device already."""


class ReviewUnfinished(Struct, frozen=True):
    """How many deals have been graded so far, and what they show. The page asks again."""

    done: int
    of: int
    so_far: str
    games: list[str] | UnsetType = UNSET


class GradedMove(Struct, frozen=True):
    cards: list[str]
    grade: str
    cost: str
    why: str
    cost_in_words: str
    """A sentence that gives the cost with its unit."""
    grade_label: str = ""
    """The grade as the page prints it."""


class GradedDecision(Struct, frozen=True):
    setting: str
    """Where in the game the decision came."""
    did: str
    """A sentence that says what the player did."""
    instead: str
    """A sentence that says what was best."""
    skunk: str | None
    """A note, if a skunk was at stake and the grade does not count it."""
    made: GradedMove
    options: list[GradedMove]
    """Best first, so that the page can grade another try by itself. A claim has none."""


class ReviewStep(Struct, frozen=True):
    """The game before a deal, at one of the seat's turns, or at its end."""

    step: int
    line: str
    level: float | None
    """The chance of winning, or the lead in points over the other sides' average."""
    game: GameState
    decision: GradedDecision | None
    lead: int
    """The lead in points over the best opponent."""


class FinalScore(Struct, frozen=True):
    name: str
    score: int


class LedgerRow(Struct, frozen=True):
    label: str
    figure: str
    inset: bool
    """Whether the row is indented, as a part of another."""


class GameReview(Struct, frozen=True):
    seat: int
    players: tuple[str, ...]
    sides: list[FinalScore]
    in_points: bool
    sentence: str
    """The summary of the game."""
    findings: list[str]
    """What the ledger shows, in sentences."""
    notes: list[str]
    ledger: list[LedgerRow]
    """The table of luck and errors."""
    costliest: list[int]
    """Indexes into `moments`."""
    table: TableState
    moments: list[ReviewStep]
    games: list[str] | UnsetType = UNSET
    """For a typed record, the players of each game in it."""
    ledger_unit: str = ""
    """What the ledger's figures stand for, in words."""
    score: str = ""
    """The score where the record stops, in words that say if it is an estimate."""
    estimated: bool = False
    """Whether any score in the game is an estimate, so that a graph of it would mislead."""
