"""The table that the options of `fifteentwo play` ask for."""

import re
from typing import Any

from fifteentwo.bots.levels import DEFAULT_LEVEL, LEVELS
from fifteentwo.engine.errors import CribbageError, quoted
from fifteentwo.engine.rules import parse_rules
from fifteentwo.record import check_name
from fifteentwo.record.lines import find_seat
from fifteentwo.tables.creation import new_table
from fifteentwo.tables.identity import OWN_BOT, TERMINAL
from fifteentwo.tables.match import Match
from fifteentwo.tables.table import Seat, Table
from fifteentwo.terminal.own_bots import is_own


def table_from_options(
    bots: list[str],
    *,
    players: str,
    preset: str,
    settings: tuple[str, ...],
    dealer: str | None,
    excuse: tuple[str, ...],
    cut_by_hand: bool,
    seed: int | None,
    **match: Any,
) -> tuple[Table, dict[str, str]]:
    """Returns the table and, by the name of each seat that it needs one for, the user's own bot."""

    def seat_for(name: str) -> Seat:
        if name.lower() in LEVELS:
            return Seat(bot=name)
        return Seat(name=name, person=TERMINAL, hints=True, cut_by_hand=cut_by_hand)

    seats = [seat_for(check_name(name)) for name in re.split("[,;]", players)]
    players_named = len(seats) + len(bots)
    how_many = [f"players={players_named}"] if players_named > 2 else []
    rules = parse_rules(" ".join((preset, *how_many, *settings)))
    spare = bots[-1] if bots else seats[-1].bot or DEFAULT_LEVEL
    own: dict[str, str] = {}
    for bot in [*bots, *[spare] * (rules.players - players_named)]:
        if is_own(bot):
            name = f"Your bot {len(own) + 1}" if own else "Your bot"
            own[name] = bot
            seats.append(Seat(name=name, person=OWN_BOT))
        else:
            seats.append(Seat(bot=bot))
    # Bots get their names as they sit down, and the options may name them.
    seated = new_table(rules, seats)
    for name in excuse:
        seated = seated.with_seat(_seat(name, seated), excused=True)
    table = new_table(
        rules,
        seated.seats,
        match=Match(**match),
        dealer=None if dealer is None else _seat(dealer, seated),
        local=True,
        seed=seed,
    )
    return table, own


def _seat(name: str, table: Table) -> int:
    names = table.setup.names
    if (seat := find_seat(name, names)) is None:
        raise CribbageError(f"nobody is called {quoted(name)}; the players are {', '.join(names)}")
    return seat
