"""The `state` message: a table as one visitor may know it."""

from collections.abc import Set
from functools import lru_cache, partial

from msgspec.structs import replace

from fifteentwo.coach.learn.lessons import lessons
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.text.narration import narrate
from fifteentwo.engine.text.rulebook import house_rules
from fifteentwo.engine.view import view_of
from fifteentwo.protocol.events import GameEvent
from fifteentwo.protocol.game import (
    AskPlay,
    GamePhase,
    GameState,
    LastMove,
    LessonNote,
    TakeBackAsked,
)
from fifteentwo.protocol.messages import State
from fifteentwo.protocol.table import (
    ChatLine,
    FormerPlayer,
    MatchState,
    RulesState,
    SeatState,
    TableState,
    You,
)
from fifteentwo.protocol.views.events import event_view
from fifteentwo.protocol.views.game import game_view
from fifteentwo.protocol.views.result import proof_view, result_view
from fifteentwo.tables.challenge import why_not_a_challenge
from fifteentwo.tables.changes import planned
from fifteentwo.tables.moves import claims_next_card, wants_nonce
from fifteentwo.tables.rematch import awaited
from fifteentwo.tables.table import Table
from fifteentwo.tables.take_back import describe, last_mover, request_key
from fifteentwo.tables.visitor import Role, Visitor


class StateBuilder:
    """Builds each visitor's state for one moment. What they all share is worked out once."""

    def __init__(self, table: Table, connected: Set[int], since: Table | None) -> None:
        """`since` is the table that the visitors last saw. Without one, they get the whole log."""
        self._table, self._public = table, _table_view(table, connected)
        self._events = table.events_since(since) if since else ()
        self._replaces_log = not (since and table.continues(since))
        self._narrations: dict[int | None, tuple[list[GameEvent], list[str] | None]] = {}

    def for_visitor(self, visitor: Visitor, role: Role, *, shared: bool) -> State:
        table, you = self._table, _you(self._table, visitor, role)
        public = replace(self._public, chat=_chat_view(table, you), shared=shared)
        missed = you.seats and all(table.seats[seat].missed_game for seat in you.seats)
        if missed or role not in (Role.PLAYER, Role.WATCHER):
            return State(you, public, game=None, events=[], log=None)
        # On a shared device, "you" could mean anyone.
        reader = you.seats[0] if len(you.seats) == 1 else None
        if reader not in self._narrations:
            self._narrations[reader] = self._narrate(reader)
        game = _game_at_table(table, you, len(self._events))
        return State(you, public, game, *self._narrations[reader])

    def _narrate(self, reader: int | None) -> tuple[list[GameEvent], list[str] | None]:
        """Returns the new events and, if the page needs it, the whole log."""
        setup = self._table.setup
        line = partial(narrate, rules=setup.rules, names=setup.shown_names, reader=reader)
        log = list(filter(None, map(line, self._table.log.events))) if self._replaces_log else None
        return [event_view(event, line(event)) for event in self._events], log


@lru_cache(maxsize=256)
def rules_view(rules: Rules) -> RulesState:
    return RulesState(
        text=str(rules),
        house=house_rules(rules),
        target=rules.target,
        direction=rules.direction,
        skunk_lines=rules.skunk_lines,
        discards=rules.discards,
        kept=rules.kept,
        counting=rules.counting,
        muggins=rules.muggins,
        lowball=rules.lowball,
    )


def _you(table: Table, visitor: Visitor, role: Role) -> You:
    seats = visitor.seats(table)
    held = [table.seats[seat] for seat in seats]
    offered = visitor.offered_seats(table) if role is Role.CLAIMANT else ()
    return You(
        role=role,
        seats=seats,
        people=tuple(seat.person for seat in held if seat.person),
        seat=visitor.shown_seat(table),
        host=visitor.is_host(table),
        offered=" and ".join(table.seats[seat].name for seat in offered) or None,
        play_forced=any(seat.play_forced for seat in held),
        cut_by_hand=any(seat.cut_by_hand for seat in held),
    )


def _game_at_table(table: Table, you: You, new_events: int) -> GameState:
    log, seat = table.log, you.seat
    game = game_view(log, log.setup.shown_names, seat)
    if seat is not None and isinstance(game.ask, AskPlay):
        game = replace(game, ask=AskPlay(claims_next_card(table, seat)))
    taught = []
    if table.guided and seat is not None:
        taught = lessons(view_of(log.game, seat), log.events, new_events)
    return replace(
        game,
        phase=GamePhase.LOBBY if not log.started and table.open_seats else game.phase,
        id=str(log.setup.id),
        number=None if seat is None else log.move_numbers[seat],
        match_game=len(table.results) + (not log.over) if table.match.games else None,
        practice=log.practice,
        seal=log.setup.seal,
        wants_nonce=wants_nonce(table, you.seats),
        last_move=(last_move := _last_move(table, you.seats)),
        can_take_back=last_move is not None,
        take_back=_take_back(table),
        lessons=[LessonNote(*lesson) for lesson in taught],
        result=result_view(log) if log.over else None,
        proof=proof_view(log) if log.over else None,
        origin=log.setup.origin,
        stopped=log.stopped,
        unmarked=log.setup.unmarked,
        can_challenge=bool(you.seats) and not why_not_a_challenge(log),
    )


def _chat_view(table: Table, you: You) -> tuple[ChatLine, ...]:
    reader = you.people[0] if len(you.people) == 1 else ""
    return tuple(
        ChatLine(line.number, line.name, line.by_reader.get(reader, line.text), line.is_change)
        for line in table.chat
        if you.role is Role.PLAYER or (you.role is Role.WATCHER and not line.name)
    )


def _take_back(table: Table) -> TakeBackAsked | None:
    if not (asked := table.take_back):
        return None
    what, key = describe(table, asked.seat), request_key(table, asked.seat)
    return TakeBackAsked(asked.seat, asked.waiting, what, key)


def _last_move(table: Table, seats: tuple[int, ...]) -> LastMove | None:
    if (seat := last_mover(table, seats)) is None:
        return None
    return LastMove(seat, table.log.move_numbers[seat], describe(table, seat))


def _table_view(table: Table, connected: Set[int]) -> TableState:
    rules, match, standings = table.setup.rules, table.match, table.standings
    seats = [
        SeatState(
            name=name,
            side=rules.side_of[number],
            bot=seat.bot,
            own_bot=number in table.own_bot_seats,
            open=not seat.name,
            connected=number in connected,
            host=table.is_host(number),
            hints=seat.hints,
            excused=seat.excused,
            tally=seat.tally,
            standing=standings[number] if match.games else None,
        )
        for number, (seat, name) in enumerate(zip(table.seats, table.shown_names, strict=True))
    ]
    played = len(table.results) if match.games else table.games_played
    return TableState(
        seats=seats,
        rules=rules_view(rules),
        id=table.id,
        match=MatchState(
            match.games, match.scoring, match.stake, played, table.match_winners, match.describe()
        ),
        rematch=table.wants_rematch,
        awaited=awaited(table) if table.log.over else (),
        changes=planned(table),
        seats_to_join=table.seats_to_join,
        seat_will_open=table.seat_will_open,
        former=[FormerPlayer(seat.name, seat.tally) for seat in table.former],
        guided=table.guided,
    )
