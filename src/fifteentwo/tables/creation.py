"""Making a table, and each of its games. This needs the clock, and new secrets."""

import secrets
import time
from collections.abc import Sequence
from datetime import date
from typing import Any

from msgspec.structs import replace

from fifteentwo.bots.levels import read_level
from fifteentwo.engine.events import Dealt
from fifteentwo.engine.result import Result
from fifteentwo.engine.rules import STANDARD, Rules, parse_rules
from fifteentwo.engine.shuffle import Key
from fifteentwo.record import check_name, check_names
from fifteentwo.tables import moves
from fifteentwo.tables.challenge import read_challenge
from fifteentwo.tables.daily import deal_for
from fifteentwo.tables.errors import TableError
from fifteentwo.tables.game_log import GameLog, Setup
from fifteentwo.tables.identity import new_secret
from fifteentwo.tables.match import Match, next_seating
from fifteentwo.tables.people import NAME_ALONE, Person
from fifteentwo.tables.scoreboard import Scoreboard, ScoreboardSetup
from fifteentwo.tables.seating import bot_name
from fifteentwo.tables.table import Plan, Seat, Table

_ID_BYTES = 9
_RANDOM_BITS = 21


def new_table(
    rules: Rules,
    seats: Sequence[Seat],
    *,
    match: Match | None = None,
    dealer: int | None = None,
    scores: Sequence[int] | None = None,
    local: bool = False,
    guided: bool = False,
    seed: int | None = None,
) -> Table:
    """Returns a table whose game has not started. The host sits first, and bots need no names."""
    seats = [replace(seat, player=number) for number, seat in enumerate(_named(rules, seats))]
    match = match or Match()
    log = _new_log(
        rules,
        seats,
        seed,
        dealer_chosen_by="cut" if dealer is None else "agreed",
        dealer=dealer,
        scores=None if scores is None else tuple(scores),
        scoring=match.scoring,
    )
    return Table(
        id=secrets.token_urlsafe(_ID_BYTES),
        seats=tuple(seats),
        log=log,
        invite_pass=new_secret(),
        watch_pass=new_secret(),
        match=match,
        local=local,
        guided=guided,
        seed=seed,
    )


def challenge_table(code: str, player: Person) -> Table:
    """Returns a table, already dealt, at which the player has a challenge's seat and cards."""
    terms = read_challenge(code).terms
    seats = [Seat(bot=level) for level in terms.bots]
    seats[terms.seat] = replace(_seat_for(player), excused=terms.excused)
    table = new_table(
        parse_rules(terms.rules),
        seats,
        match=Match(scoring=terms.scoring),
        dealer=terms.dealer,
        scores=terms.scores,
    )
    shuffle = {"secret": terms.key.secret, "nonces": terms.key.nonces, "bot_seed": terms.bot_seed}
    return moves.start(replace(table, host=terms.seat).with_setup(challenge=code, **shuffle))


def daily_table(day: date, player: Person, *, unmarked: bool = False) -> Table:
    """Returns a table at which the player has been dealt a date's deal."""
    deal = deal_for(day)
    seats = [_seat_for(player), Seat(bot="champion")]
    table = new_table(STANDARD, seats, dealer=deal.dealer, scores=deal.scores)
    shuffle = {"secret": deal.key.secret, "bot_seed": deal.bot_seed}
    return moves.start(table.with_setup(daily=day.isoformat(), unmarked=unmarked, **shuffle))


def _seat_for(player: Person) -> Seat:
    return Seat(name=player.name or NAME_ALONE, person=player.id)


def next_game(table: Table) -> Table:
    """Returns the table with a game not yet started: the match's next, or a new match's first."""
    if not table.log.over:
        raise TableError("this game is still being played")
    players = next_seating(table.setup.rules, [seat.player for seat in table.seats])
    return follow_plan(table, table.plan or Plan(table.setup.rules, table.match, players))


def follow_plan(table: Table, plan: Plan) -> Table:
    """Returns the table with a new game on these terms. New players or terms begin a new match."""
    by_player = {seat.player: replace(seat, missed_game=False) for seat in table.seats}
    staying = [each for each in plan.seats if isinstance(each, int)]
    if len(set(staying) & by_player.keys()) < len(staying):
        raise TableError("each player can have only one seat")
    seats = _named(plan.rules, [by_player[s] if isinstance(s, int) else s for s in plan.seats])
    same_players, dealer = len(staying) == len(seats) == len(table.seats), None
    if not same_players or plan.match != table.match or table.match_winners:
        table = replace(table, results=())
    elif table.log.over:
        first_deal = next(event for event in table.log.events if isinstance(event, Dealt))
        seat = table.match.next_dealer(Result.of(table.game), first_deal.dealer)
        dealer = staying.index(table.seats[seat].player)
    if not same_players:
        host = plan.seats.index(table.host)
        seats = [replace(seat, player=(n - host) % len(seats)) for n, seat in enumerate(seats)]
        table = replace(table, host=0)
    seed = None if table.seed is None else f"{table.seed}:{table.games_played}"
    start = {"dealer_chosen_by": "cut" if dealer is None else "match", "dealer": dealer}
    log = _new_log(plan.rules, seats, seed, table.setup.id, scoring=plan.match.scoring, **start)
    table = table.with_players(seats)
    return replace(table, log=log, match=plan.match, plan=None, wants_rematch=(), guided=False)


def new_scoreboard(names: Sequence[str], rules: Rules, match: Match) -> Scoreboard:
    if len(names) != rules.players:
        raise TableError(f"these rules are for {rules.players} players")
    setup = ScoreboardSetup(check_names(names), rules, match, date.today().isoformat())
    return Scoreboard.replay(secrets.token_urlsafe(_ID_BYTES), setup, ())


def _named(rules: Rules, seats: Sequence[Seat]) -> list[Seat]:
    """Returns the seats with their names checked, and a name for each bot that has none."""
    if len(seats) != rules.players:
        raise TableError(f"these rules are for {rules.players} players, not {len(seats)}")
    seats = [replace(seat, name=check_name(seat.name)) if seat.name else seat for seat in seats]
    check_names([seat.name for seat in seats if seat.name])
    for number, seat in enumerate(seats):
        if seat.bot:
            level = read_level(seat.bot)
            seats[number] = replace(seat, bot=level, name=seat.name or bot_name(level, seats))
    return seats


def new_game_id(last_id: int = 0) -> int:
    """Returns the time, so that games sort by age, and then random bits, so that none collide."""
    millisecond = max(time.time_ns() // 10**6, (last_id >> _RANDOM_BITS) + 1)
    return millisecond << _RANDOM_BITS | secrets.randbits(_RANDOM_BITS)


def _new_log(
    rules: Rules, seats: Sequence[Seat], seed: int | str | None, last_id: int = 0, **start: Any
) -> GameLog:
    if seed is None:
        secret, bot_seed = secrets.token_hex(32), secrets.token_hex(8)
    else:
        secret, bot_seed = Key.from_seed(seed).secret, f"bots:{seed}"
    setup = Setup(
        id=new_game_id(last_id),
        date=date.today().isoformat(),
        rules=rules,
        names=tuple(seat.name for seat in seats),
        bots=tuple(seat.bot for seat in seats),
        secret=secret,
        nonces=(None,) * rules.players,
        bot_seed=bot_seed,
        **start,
    )
    return GameLog.replay(setup)
