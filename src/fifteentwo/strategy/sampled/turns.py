"""Whose turn follows a card, and what the goes pay, as the engine's `move_on` says."""

from collections.abc import Sequence
from enum import IntEnum
from functools import partial
from typing import NamedTuple

from fifteentwo.engine.events import Award, CountEnded, Played
from fifteentwo.engine.pegging import Pegging, is_scored, move_on
from fifteentwo.engine.points import counts
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.scoring import MAX_COUNT
from fifteentwo.strategy.counts import BARE
from fifteentwo.strategy.sampled import piles
from fifteentwo.strategy.sampled.machine import Machine

HOLDINGS = ((), (BARE[12],), (BARE[0],))
"""All that matters of a hand on a count of 30: it is empty, stuck, or able to play."""


class Turn(NamedTuple):
    """The play without its cards, and what was paid on the way to it."""

    seat: int | None
    goes: tuple[int, ...] = ()
    counts_ended: int = 0
    fresh: bool = True
    paid: tuple[int, ...] = (0,) * 8


class Fact(IntEnum):
    """The facts about a turn."""

    SEAT = 0
    SIDE = 1
    PLAYING = 2
    SCORED = 3
    APPEAL = 4
    """Which of a pile's kinds of appeal the seat goes by."""
    SAME_PILE = 5
    PAID = 6
    """What each of four sides was paid; and next, what it would be paid in the stinkhole."""
    PAID_IN_STINKHOLE = 10


def turns(rules: Rules) -> Machine[Turn]:
    """A move is what a card left behind: each seat's holding in base 3, doubled, and 1 for 31."""
    moves = 2 * len(HOLDINGS) ** rules.players
    return Machine(Turn(None), moves, partial(_follow, rules), partial(_facts, rules), tuple)


def appeal_fact(rules: Rules, seat: int, counts_ended: int) -> piles.Fact:
    if not is_scored(rules, Pegging(seat, (), counts_ended=counts_ended)):
        return piles.Fact.UNSCORED
    partner_next = rules.side_of[rules.seats_after(seat)[0]] == rules.side_of[seat]
    return piles.Fact.BEFORE_PARTNER if partner_next else piles.Fact.BEFORE_OPPONENT


def _follow(rules: Rules, turn: Turn, move: int) -> Turn:
    if turn.seat is None:
        return Turn(None)
    holdings, thirty_one = divmod(move, 2)
    held = [HOLDINGS[holdings // 3**seat % 3] for seat in range(rules.players)]
    count = MAX_COUNT - 1 + thirty_one
    last = Played(turn.seat, BARE[0], count)
    laid = Pegging(turn.seat, (1,) * len(held), (last,), (), count, turn.goes, turn.counts_ended)
    after, events = move_on(rules, laid, held)
    # Without a limit on counts, only the first differs from the rest.
    ended = after.counts_ended if rules.counts else min(after.counts_ended, 1)
    fresh = any(isinstance(event, CountEnded) for event in events)
    awards = [event for event in events if isinstance(event, Award)]
    allowed = [award for award in awards if counts(rules, rules.target - 1, award)]
    return Turn(after.turn, after.goes, ended, fresh, (*_by_side(awards), *_by_side(allowed)))


def _by_side(awards: Sequence[Award]) -> list[int]:
    points = [0] * 4
    for award in awards:
        points[award.side] += award.points
    return points


def _facts(rules: Rules, turn: Turn) -> list[int]:
    seat, playing = turn.seat or 0, turn.seat is not None
    appeal = appeal_fact(rules, seat, turn.counts_ended)
    scored = playing and appeal is not piles.Fact.UNSCORED
    return [seat, rules.side_of[seat], playing, scored, appeal, not turn.fresh, *turn.paid]
