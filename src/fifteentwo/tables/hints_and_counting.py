"""The help that a seat may have in a game: a hint, and adding up the cards that it points to."""

from collections.abc import Set
from typing import NamedTuple

from fifteentwo.engine.cards import Card
from fifteentwo.engine.scoring import Combo
from fifteentwo.engine.state import Phase
from fifteentwo.engine.view import View, view_of
from fifteentwo.tables.errors import TableError
from fifteentwo.tables.permissions import require_shown_seat
from fifteentwo.tables.table import Table
from fifteentwo.tables.visitor import Visitor


def view_for_hint(table: Table, visitor: Visitor) -> View:
    """Returns the view that the coach may advise on, if the visitor is allowed hints."""
    seat = require_shown_seat(table, visitor)
    if table.setup.origin:
        raise TableError("a challenge or a daily deal is played without hints")
    if not table.seats[seat].hints:
        raise TableError("the host has not allowed you hints at this table")
    return view_of(table.game, seat)


class Found(NamedTuple):
    """What some cards of a hand score together."""

    combos: list[Combo]
    part_of: str | None
    """`run` or `flush`, if they would be one but for a longer one that holds them."""


def combos_of(table: Table, visitor: Visitor, cards: Set[Card]) -> Found:
    """Returns what exactly these cards score in the visitor's claim, and nothing of the rest."""
    game, seat = table.game, require_shown_seat(table, visitor)
    if not game.reckoning or game.phase is not Phase.CLAIM or seat not in game.to_move:
        raise TableError("you have nothing to count now")
    ranks, combos = {card.rank for card in cards}, game.reckoning.truth.combos
    scoring = [
        combo
        for combo in combos
        if cards == set(combo.cards)
        or (combo.kind == "pair" and len(ranks) == 1 and cards > set(combo.cards))
        or (combo.kind == "nobs" and cards == {*combo.cards, game.starter})
    ]
    would_be = {
        "run": len(cards) >= 3 and max(ranks) - min(ranks) + 1 == len(cards),
        "flush": len(cards) == game.rules.kept,
    }
    longer = (each.kind for each in combos if would_be.get(each.kind) and cards < set(each.cards))
    return Found(scoring, next(longer, None))
