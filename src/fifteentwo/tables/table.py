"""A table: its seats, its current game, and what lasts from one game to the next."""

from collections.abc import Sequence
from typing import Any, Self

from msgspec import Struct, field
from msgspec.structs import replace

from fifteentwo.engine.events import Event
from fifteentwo.engine.result import Result
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.state import Game
from fifteentwo.engine.text.sentences import Players, say
from fifteentwo.tables.bot_names import shown_names
from fifteentwo.tables.game_log import GameLog, Setup
from fifteentwo.tables.identity import OWN_BOT, TERMINAL
from fifteentwo.tables.match import Match, Standing

CHAT_LINES_KEPT = 30


class Seat(Struct, frozen=True, kw_only=True):
    """A person or a bot. With no name, the seat is open to whoever is invited."""

    name: str = field(default="", name="name")
    bot: str | None = field(default=None, name="bot")
    """The bot's level."""
    person: str | None = field(default=None, name="holder")
    """The id of the person who holds the seat."""
    beside_host: bool = field(default=False, name="beside")
    """Whether they were seated to pass and play, on the host's device."""
    transfer_pass: str | None = field(default=None, name="offer")
    """The fingerprint of a one-use pass to the seat, for a player who has lost their device."""
    lost_person: str | None = field(default=None, name="lost")
    """Until that pass is used, the id that their past games at this table are under."""
    missed_game: bool = field(default=False, name="missed")
    """Whether they sat down after the game that is on the table had ended."""
    player: int = field(default=0, name="player")
    """Its place in the match. The number stays with it when the order of play changes."""
    hints: bool = field(default=False, name="hints")
    excused: bool = field(default=False, name="excused")
    """Whether its points are counted for it, when the others count by hand."""
    play_forced: bool = field(default=False, name="play_forced")
    cut_by_hand: bool = field(default=False, name="cut_by_hand")
    tally: Standing = field(default_factory=Standing, name="tally")
    """Over all of their games at this table."""

    @property
    def occupant(self) -> tuple[str | None, str]:
        """Tells one person from another. All who play in the terminal have the same id."""
        person = self.person or self.lost_person
        return person, self.name if person in (TERMINAL, OWN_BOT) else ""


class ChatLine(Struct, frozen=True):
    """What a person said or, with no name, a notice from the table."""

    number: int = field(name="number")
    name: str | None = field(name="name")
    text: str = field(name="text")
    is_change: bool = field(default=False, name="change")
    """Whether it says that the host has changed the next game."""
    by_reader: dict[str, str] = field(default_factory=dict, name="readers")
    """For each person whom a notice names, its text with "you" for them."""


class PendingTakeBack(Struct, frozen=True):
    """A seat's request to take back its move, and the seats that have yet to agree."""

    seat: int = field(name="seat")
    waiting: tuple[int, ...] = field(name="waiting")


class Plan(Struct, frozen=True):
    """The terms of a table's next game."""

    rules: Rules = field(name="rules")
    match: Match = field(name="match")
    seats: tuple[int | Seat, ...] = field(name="seats")
    """In the order of play: the `player` number of one who stays, or else a new seat."""


class TableInfo(Struct, frozen=True, kw_only=True):
    """All of a table but its game: what lasts from one game to the next."""

    id: str = field(name="id")
    seats: tuple[Seat, ...] = field(name="chairs")
    """In the order of play."""
    host: int = field(default=0, name="host")
    """The host's `player` number."""
    former: tuple[Seat, ...] = field(default=(), name="former")
    """People who have left, with the tallies that they get back if they return."""
    plan: Plan | None = field(default=None, name="plan")
    """What the host has changed, for when everyone has asked for the next game."""
    invite_pass: str = field(name="invite")
    watch_pass: str = field(name="watch")
    match: Match = field(default=Match(), name="match")
    results: tuple[Result, ...] = field(default=(), name="results")
    """The finished games of this match. A running tally keeps none."""
    games_played: int = field(default=0, name="played")
    chat: tuple[ChatLine, ...] = field(default=(), name="chat")
    wants_rematch: tuple[int, ...] = field(default=(), name="rematch")
    """The seats that have asked for the next game."""
    take_back: PendingTakeBack | None = field(default=None, name="take_back")
    local: bool = field(default=False, name="local")
    """Whether it was made at this computer, so that the terminal may resume it."""
    guided: bool = field(default=False, name="guided")
    seed: int | None = field(default=None, name="seed")
    recent_requests: tuple[str, ...] = field(default=(), name="done")
    """The latest requests that changed it, so that none is carried out twice: see `repeats.py`."""

    @property
    def human_seats(self) -> tuple[int, ...]:
        """The seats that no bot plays."""
        return tuple(n for n, s in enumerate(self.seats) if not s.bot and s.person != OWN_BOT)

    @property
    def own_bot_seats(self) -> tuple[int, ...]:
        """The seats of bots that are not levels, for which the table waits as for a person."""
        return tuple(number for number, seat in enumerate(self.seats) if seat.person == OWN_BOT)

    @property
    def open_seats(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if not seat.name)

    @property
    def seats_to_join(self) -> tuple[int, ...]:
        """The open seats that the next game has too."""
        plan = self.plan
        return tuple(n for n in self.open_seats if not plan or self.seats[n].player in plan.seats)

    @property
    def planned_seats(self) -> tuple[Seat, ...]:
        """The new seats that the next game will have."""
        return (
            tuple(each for each in self.plan.seats if isinstance(each, Seat)) if self.plan else ()
        )

    @property
    def seat_will_open(self) -> bool:
        """Whether the next game has a new seat for whoever is invited."""
        return any(not (seat.name or seat.bot) for seat in self.planned_seats)

    @property
    def terminal_may_play(self) -> bool:
        """Whether it was made at this computer, and all of its people share one device."""
        held = all(self.seats[seat].person for seat in self.human_seats)
        waits = bool(self.human_seats or self.own_bot_seats)
        return self.local and held and waits and not self.is_between_devices

    @property
    def is_between_devices(self) -> bool:
        """Whether it has a seat for someone other than the host and those who pass and play."""
        seats = [self.seats[seat] for seat in self.human_seats]
        return len({seat.person for seat in seats if not seat.beside_host}) > 1

    @property
    def shown_names(self) -> tuple[str, ...]:
        return shown_names([seat.name for seat in self.seats], [seat.bot for seat in self.seats])

    @property
    def host_seat(self) -> int:
        return next(number for number, seat in enumerate(self.seats) if seat.player == self.host)

    @property
    def host_name(self) -> str:
        return self.seats[self.host_seat].name

    def is_host(self, seat: int) -> bool:
        return self.seats[seat].player == self.host

    @property
    def standings(self) -> list[Standing]:
        """By seat: in this match or, for a running tally, over all of the table's games."""
        if not self.match.games:
            return [seat.tally for seat in self.seats]
        by_player = self.match.standings(self.results, len(self.seats))
        return [by_player[seat.player] for seat in self.seats]

    @property
    def match_winners(self) -> list[int]:
        """The seats that have won the match, once it is over."""
        players = self.match.winners(self.results, len(self.seats))
        return [number for number, seat in enumerate(self.seats) if seat.player in players]

    @property
    def match_goes_on(self) -> bool:
        return bool(self.match.games) and not self.match_winners

    def with_players(self, seats: Sequence[Seat]) -> Self:
        """Replaces the seats. Whoever goes keeps their tally, and whoever returns has it again."""
        staying = {seat.occupant for seat in seats}
        going = (
            Seat(name=seat.name, person=seat.person or seat.lost_person, tally=seat.tally)
            for seat in self.seats
            if (seat.person or seat.lost_person) and seat.occupant not in staying
        )
        return replace(self, seats=tuple(seats), former=(*self.former, *going))._join_tallies()

    def with_new_id(self, old: str, new: str) -> Self:
        """Gives all that one person has at the table to another."""

        def moved(seat: Seat) -> Seat:
            return replace(seat, person=new) if seat.person == old else seat

        if plan := self.plan:
            seats = (moved(each) if isinstance(each, Seat) else each for each in plan.seats)
            plan = replace(plan, seats=tuple(seats))
        now, former = (tuple(map(moved, each)) for each in (self.seats, self.former))
        return replace(self, seats=now, former=former, plan=plan)._join_tallies()

    def _join_tallies(self) -> Self:
        """Leaves each person with one tally: on their seat, if they have one."""
        seats = list(self.seats)
        for gone in self.former:
            same = [number for number, seat in enumerate(seats) if seat.occupant == gone.occupant]
            if same:
                seats[same[0]] = replace(seats[same[0]], tally=seats[same[0]].tally + gone.tally)
            elif gone.tally != Standing():
                seats.append(gone)
        count = len(self.seats)
        return replace(self, seats=tuple(seats[:count]), former=tuple(seats[count:]))


class Table(TableInfo, frozen=True, kw_only=True):
    log: GameLog
    """The game being played, or else the last one."""
    version: int = 0
    """How many times it has been saved."""

    @property
    def game(self) -> Game:
        return self.log.game

    @property
    def setup(self) -> Setup:
        return self.log.setup

    def with_seat(self, seat: int, **changes: Any) -> Self:
        seats = list(self.seats)
        seats[seat] = replace(seats[seat], **changes)
        return replace(self, seats=tuple(seats))

    def with_setup(self, **changes: Any) -> Self:
        return replace(self, log=GameLog.replay(replace(self.setup, **changes), self.log.entries))

    def with_chat(self, text: str, name: str | None = None, **more: Any) -> Self:
        line = ChatLine(self.chat[-1].number + 1 if self.chat else 1, name, text, **more)
        return replace(self, chat=(*self.chat, line)[-CHAT_LINES_KEPT:])

    def with_notice(self, template: str, *values: int | str, is_change: bool = False) -> Self:
        """Adds a line from the table, worded by `say`. A number among the values is a seat."""

        def as_read_by(reader: int | None) -> str:
            players = Players(self.setup.rules, self.shown_names, reader)
            return say(template, *(players.seats(v) if isinstance(v, int) else v for v in values))

        named = {self.seats[seat].person: seat for seat in values if isinstance(seat, int)}
        by_reader = {person: as_read_by(seat) for person, seat in named.items() if person}
        return self.with_chat(as_read_by(None), is_change=is_change, by_reader=by_reader)

    def continues(self, before: "Table") -> bool:
        """Checks that this is the same game as `before`, with nothing taken back since."""
        return self.setup.id == before.setup.id and self.log.undone == before.log.undone

    def events_since(self, before: "Table") -> tuple[Event, ...]:
        """Returns the events to show someone who last saw `before`. A take-back has none."""
        if self.continues(before):
            return self.log.events[len(before.log.events) :]
        return () if self.setup.id == before.setup.id else self.log.events
