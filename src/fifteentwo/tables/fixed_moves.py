"""The bots' moves that a challenge or a daily deal fixes, however a later release's bots play."""

from collections.abc import Hashable
from datetime import date
from functools import lru_cache

from fifteentwo.engine.actions import Discard, Move
from fifteentwo.engine.pegging import as_pegged
from fifteentwo.engine.state import Phase
from fifteentwo.engine.view import View, view_of
from fifteentwo.record import steps
from fifteentwo.tables.challenge import read_challenge
from fifteentwo.tables.daily import deal_for
from fifteentwo.tables.game_log import Setup


def fixed_move(setup: Setup, view: View) -> Move | None:
    """Returns the move that the bot must make, or None if it is to choose one.

    In a challenge, it repeats its move wherever it sees what it saw in the sender's game.
    """
    if setup.challenge:
        return _bot_moves(setup.challenge).get(_position(view))
    if setup.daily and view.phase is Phase.DISCARD:
        return Discard(view.seat, deal_for(date.fromisoformat(setup.daily)).champion_throws)
    return None


@lru_cache(maxsize=64)
def _bot_moves(code: str) -> dict[Hashable, Move]:
    terms, _, records = read_challenge(code)
    return {
        _position(view_of(before, action.seat)): action
        for record in reversed(records)
        for before, action, _, _ in steps(record)
        if isinstance(action, Move) and action.seat != terms.seat
    }


def _position(view: View) -> Hashable:
    """Returns what the seat knows, less who has thrown already and the suits that were played."""
    plays = tuple((play.seat, as_pegged(view.rules, play.card)) for play in view.pegging.plays)
    claim = view.claim
    if claim and claim.kind == "card":
        claim = claim._replace(cards=())  # It is among the plays.
    return view.seat, view.deal, view.phase, view.scores, view.hand, plays, claim
