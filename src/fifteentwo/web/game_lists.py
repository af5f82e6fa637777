"""A browser's games, in the words that Home and the page of games list them in."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from starlette.requests import Request

from fifteentwo.engine.result import Result
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.text.rule_labels import rules_label
from fifteentwo.engine.text.sentences import Players, listed, plural, say
from fifteentwo.storage.games import Listing
from fifteentwo.storage.members import Listed
from fifteentwo.tables.game_log import Setup
from fifteentwo.tables.table import TableInfo
from fifteentwo.web.people import ids_here, people_here
from fifteentwo.web.services import services

_MOST_TABLES = 500


class Urgency(IntEnum):
    """Home offers the table with the lowest."""

    KEEPING_OTHERS_WAITING = 0
    IN_PROGRESS = 1
    BETWEEN_GAMES = 2


class Side(NamedTuple):
    name: str
    score: int | None
    bot: str | None
    """Its level, if bots have the whole side."""


class TableRow(NamedTuple):
    id: str
    date: str
    rules: Rules
    rules_label: str
    sides: list[Side]
    action: str
    """The words on its button."""
    wanted: bool
    """Whether the next step is the reader's."""
    notes: list[str]
    has_open_seat: bool
    urgency: Urgency


class PastRow(NamedTuple):
    id: int
    table: str
    date: str
    rules_label: str
    sides: list[Side]
    winner: int
    won: bool
    verdict: str
    practice: bool


def table_rows(request: Request, which: Listed) -> list[TableRow]:
    """Returns the browser's tables, the one with the newest game first."""
    found = services(request).store.tables_of(*ids_here(request), listed=which, limit=_MOST_TABLES)
    shared = len(people_here(request)) > 1
    return [
        _table_row(info, listing, shared)
        for info, listing in found
        # The first migration could not tell a finished match from one that goes on.
        if listing.status.winner is None or info.match_goes_on or info.is_between_devices
    ]


def past_rows(request: Request, *, limit: int, before: int) -> list[PastRow]:
    found = services(request).store.listings(
        *ids_here(request), over=True, limit=limit, before=before
    )
    shared = len(people_here(request)) > 1
    return [_past_row(listing, shared) for listing in found]


def _label(setup: Setup) -> str:
    if setup.origin:
        return {"challenge": "A challenge", "daily": "A daily deal"}[setup.origin]
    return rules_label(setup.rules)


def _players(listing: Listing, names: Sequence[str], shared: bool) -> Players:
    """On a shared device "you" could mean anyone, so all who have a name are named."""
    alone = not shared and len(listing.seats) == 1
    return Players(listing.setup.rules, names, listing.seats[0] if alone else None)


def _sides(
    players: Players, bots: Sequence[str | None], scores: Sequence[int] | None
) -> list[Side]:
    sides = []
    for side in range(players.rules.sides):
        seats = [seat for seat, of in enumerate(players.rules.side_of) if of == side]
        name = listed([players.names[seat] or "An empty seat" for seat in seats])
        levels = {bots[seat] for seat in seats}
        level = levels.pop() if len(levels) == 1 else None
        sides.append(Side(name, scores[side] if scores else None, level))
    return sides


def _table_row(info: TableInfo, listing: Listing, shared: bool) -> TableRow:
    rules, status, mine = listing.setup.rules, listing.status, listing.seats
    players, over = _players(listing, info.shown_names, shared), status.winner is not None
    notes = [_match_position(info), _standing(info, players)]
    if over:
        asked = [seat for seat in info.wants_rematch if seat not in mine]
        wanted = not set(mine) & set(info.wants_rematch) and bool(asked or info.match_goes_on)
        action = "Next game" if wanted else "Open"
        if asked:
            notes.append(say("{} {is|are} ready to play again.", players.seats(*asked)))
    elif info.open_seats:
        wanted, action = False, "Invite"
        notes.append("Waiting for players.")
    else:
        mover = next((seat for seat in status.to_move if seat in mine), None)
        others = [seat for seat in status.to_move if seat in info.human_seats]
        wanted = mover is not None
        action = "Your turn" if wanted and mover == players.reader else "Carry on"
        if action != "Your turn" and others and info.is_between_devices:
            notes.append(say("Waiting for {}.", players.seats(*others)))
    if wanted and info.is_between_devices:
        urgency = Urgency.KEEPING_OTHERS_WAITING
    else:
        urgency = Urgency.BETWEEN_GAMES if over and not info.match_goes_on else Urgency.IN_PROGRESS
    scores = None if over or (info.open_seats and not any(status.scores)) else status.scores
    return TableRow(
        id=info.id,
        date=listing.setup.date,
        rules=rules,
        rules_label=_label(listing.setup),
        sides=_sides(players, [seat.bot for seat in info.seats], scores),
        action=action,
        wanted=wanted,
        notes=[note for note in notes if note],
        has_open_seat=bool(info.open_seats),
        urgency=urgency,
    )


def _match_position(info: TableInfo) -> str:
    return f"Game {len(info.results) + 1} of {info.match.games}." if info.match_goes_on else ""


def _standing(info: TableInfo, players: Players) -> str:
    """Returns who leads the match or the running tally, or "" before anyone has won a game."""
    by_wins = info.match.scoring == "wins"
    totals = [each.wins if by_wins else each.game_points for each in info.standings]
    if not (best := max(totals)):
        return ""
    if winners := info.match_winners:
        if any(seat.missed_game for seat in info.seats):
            return ""  # It was played by someone who has gone.
        tied = len(winners) == len(totals)
        return "The match was tied." if tied else say("{} won the match.", players.seats(*winners))
    amount = plural(best, "game" if by_wins else "game point")
    if min(totals) == best:
        return f"Level at {amount} each."
    leaders = [seat for seat, total in enumerate(totals) if total == best]
    if len({players.rules.side_of[seat] for seat in leaders}) > 1:
        return say("{} are level in the lead, with {} each.", players.seats(*leaders), amount)
    second = max(total for total in totals if total < best)
    return say("{} {leads|lead} by {} to {}.", players.seats(*leaders), amount, second)


def _past_row(listing: Listing, shared: bool) -> PastRow:
    setup, status = listing.setup, listing.status
    assert status.winner is not None
    players = _players(listing, setup.shown_names, shared)
    result = Result(setup.rules, status.scores, status.winner, status.resigned)
    return PastRow(
        id=setup.id,
        table=listing.table_id,
        date=setup.date,
        rules_label=_label(setup),
        sides=_sides(players, setup.bots, status.scores),
        winner=status.winner,
        won=any(setup.rules.side_of[seat] == status.winner for seat in listing.seats),
        verdict=_verdict(result, players),
        practice=status.practice and not setup.origin,
    )


def _verdict(result: Result, players: Players) -> str:
    """Returns such words as "You were skunked", or "Mum won when you resigned"."""
    rules, winners = result.rules, players.side(result.winner)
    if result.resigned is not None:
        return say("{} won when {} resigned", winners, players.seats(result.resigned))
    if players.reader is None or (mine := rules.side_of[players.reader]) == result.winner:
        skunks = max(map(result.skunks, range(rules.sides)))
        return say(("{} won", "{} won with a skunk", "{} won with a double skunk")[skunks], winners)
    lost = ("{} lost", "{} were skunked", "{} were double skunked")[result.skunks(mine)]
    return say(lost, players.side(mine))
