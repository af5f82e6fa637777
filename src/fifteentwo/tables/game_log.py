"""One game at a table: how it was set up, and the log of moves that is stored for it."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, Self

from msgspec import Struct, field
from msgspec.structs import replace

from fifteentwo.engine.actions import Action
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.shuffle import Key
from fifteentwo.engine.state import Game, Phase, new_game
from fifteentwo.record import Record, as_seen_by, scoring_headers, seal_headers
from fifteentwo.tables.bot_names import shown_names
from fifteentwo.tables.history import History


class Setup(Struct, frozen=True, kw_only=True):
    """Everything about a game except its moves. Names, bots and nonces are by seat."""

    id: int = field(name="id")
    date: str = field(name="date")
    rules: Rules = field(name="rules")
    names: tuple[str, ...] = field(name="names")
    bots: tuple[str | None, ...] = field(name="bots")
    secret: str = field(name="secret")
    nonces: tuple[str | None, ...] = field(name="nonces")
    bot_seed: str = field(name="bot_seed")
    dealer_chosen_by: str = field(default="cut", name="first")
    """For the first deal: `cut`, `agreed` or `match`."""
    dealer: int | None = field(default=None, name="dealer")
    scores: tuple[int, ...] | None = field(default=None, name="scores")
    excused: tuple[int, ...] = field(default=(), name="excused")
    vacated: tuple[tuple[int, str | None], ...] = field(default=(), name="vacated")
    """Each seat that was given up after the deal, and by which person. None is a bot."""
    scoring: str = field(default="wins", name="scoring")
    """What bots, hints and the review play for: its match's scoring, unless 1.0.0 began it."""
    challenge: str | None = field(default=None, name="challenge")
    """The code of the link that gave it its cards. No page is sent this during the game."""
    daily: str | None = field(default=None, name="daily")
    """The date whose deal it is."""
    unmarked: bool = field(default=False, name="unmarked")
    """Whether it is a daily deal that the player has tried before."""

    @property
    def origin(self) -> Literal["challenge", "daily"] | None:
        """Where its shuffle came from, unless that was made for this game."""
        return "challenge" if self.challenge else "daily" if self.daily else None

    @property
    def record_names(self) -> tuple[str, ...]:
        return tuple(name or f"Seat {seat + 1}" for seat, name in enumerate(self.names))

    @property
    def shown_names(self) -> tuple[str, ...]:
        return shown_names(self.names, self.bots)

    @property
    def key(self) -> Key:
        return Key(self.secret, self.nonces)

    @property
    def seal(self) -> str:
        return self.key.seal(self.rules, self.dealer)

    @property
    def start(self) -> Game:
        return new_game(self.rules, dealer=self.dealer, scores=self.scores, excused=self.excused)


class Undo(Struct, frozen=True):
    """Takes back every action after the first `keep`."""

    keep: int = field(name="keep")


class Entry(NamedTuple):
    """A line of the log. `by` is the seat that chose it, or None if it was automatic."""

    by: int | None
    action: Action | Undo


class GameLog(History, frozen=True, kw_only=True):
    setup: Setup
    entries: tuple[Entry, ...] = ()
    """Only ever added to. Unlike `actions`, it keeps the moves that were taken back."""
    move_numbers: tuple[int, ...] = ()
    """By seat. Each rises with the seat's moves and with any take-back, and is never used twice."""
    chosen_by: tuple[int | None, ...] = ()
    """The seat that chose each of `actions`, or None if it was automatic."""

    @classmethod
    def replay(cls, setup: Setup, entries: Iterable[Entry] = ()) -> Self:
        entries, start = tuple(entries), setup.start
        kept: list[tuple[int | None, Action]] = []
        for by, action in entries:
            if isinstance(action, Undo):
                del kept[action.keep :]
            else:
                kept.append((by, action))
        log = cls(game=start, rear_pegs=start.scores, setup=setup)
        for by, action in kept:
            log = log.then(action, by)
        numbers = (
            sum(by == seat or isinstance(action, Undo) for by, action in entries)
            for seat in range(setup.rules.players)
        )
        return replace(log, entries=entries, move_numbers=tuple(numbers))

    def then(self, action: Action, by: int | None = None) -> Self:
        return replace(
            super().then(action),
            entries=(*self.entries, Entry(by, action)),
            move_numbers=tuple([n + (seat == by) for seat, n in enumerate(self.move_numbers)]),
            chosen_by=(*self.chosen_by, by),
        )

    def undo(self, seat: int) -> Self:
        """Returns the game as it was before the seat's last choice."""
        keep = max(index for index, by in enumerate(self.chosen_by) if by == seat)
        return self.replay(self.setup, (*self.entries, Entry(seat, Undo(keep))))

    @property
    def started(self) -> bool:
        """Whether the nonces are fixed and the cards are dealt."""
        return bool(self.entries)

    @property
    def under_way(self) -> bool:
        return self.started and not self.over

    @property
    def undone(self) -> int:
        """How many entries are take-backs, or were taken back."""
        return len(self.entries) - len(self.actions)

    @property
    def practice(self) -> bool:
        return self.undone > 0 or self.setup.scores is not None or bool(self.setup.origin)

    @property
    def stopped(self) -> bool:
        """Whether it is a daily deal that has been played out, and left nobody at the target."""
        return bool(self.setup.daily and self.game.deal) and self.game.phase is Phase.DEAL

    def record(self, seats: Sequence[int] = ()) -> Record:
        """Returns the whole game once it is over; until then, only what `seats` may see."""
        setup = self.setup
        seal = seal_headers(setup.key, setup.start, setup.dealer_chosen_by)
        headers = {"Date": setup.date, **scoring_headers(setup.scoring), **seal}
        if self.practice:
            headers["Practice"] = "yes"
        if setup.origin:
            headers["Shuffle"] = setup.origin
        record = Record(setup.record_names, setup.start, self.actions, headers)
        return record if self.over else as_seen_by(record, seats)
