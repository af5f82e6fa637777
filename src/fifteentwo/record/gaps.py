"""Ending a deal that was not written down in full. Points that are not known are estimated."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

from fifteentwo.engine.actions import Skip
from fifteentwo.engine.cards import KING, UNSEEN, Card
from fifteentwo.engine.events import Award, AwardKind, Counted, Shown
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.scoring import score_hand, total
from fifteentwo.engine.state import Game, Phase
from fifteentwo.engine.text.sentences import listed
from fifteentwo.record.builder import RecordBuilder
from fifteentwo.record.lines import RecordLine
from fifteentwo.record.totals import Totals, possible_totals, uncounted, whole_show


class _Usual(NamedTuple):
    pone_pegging: int
    dealer_pegging: int
    hand: int
    crib: int


def _usual(rules: Rules) -> _Usual:
    """Returns the mean points in a deal between club bots, under these or similar rules."""
    if rules.lowball:
        return _Usual(1, 2, 3, 6)
    if rules.kept != 4:
        return _Usual(1, 2, 5, 5) if rules.kept == 3 else _Usual(3, 4, 13, 8)
    return _Usual(2, 3, 7 if rules.discards == 1 else 8, 5)


class _Gain(NamedTuple):
    seat: int
    points: int
    estimated: bool = False
    award: Award | None = None
    """For a known count that the engine did not reach."""


def end_deal(builder: RecordBuilder, line: RecordLine, totals: Totals | None = None) -> None:
    """Skips whatever is missing from the deal, and counts its hands at the totals given."""
    game, rules, totals = builder.game, builder.game.rules, totals or {}
    won_by_estimate = builder.estimated and game.rules.target in game.scores and not builder.skipped
    if not (totals or won_by_estimate or game.phase in (Phase.DISCARD, Phase.STARTER, Phase.PLAY)):
        return
    _check_totals(builder, totals)
    scores, estimated, awards = list(builder.scores_when_dealt), builder.estimated, []
    for gain in _gains(builder, totals):
        estimated |= gain.estimated
        side = rules.side_of[gain.seat]
        # An estimate never decides who won.
        scores[side] = min(scores[side] + gain.points, rules.target - estimated)
        awards += [gain.award] if gain.award and gain.points else []
        if scores[side] == rules.target:
            break
    builder.skip(line, Skip(tuple(scores), builder.next_dealer, estimated, tuple(awards)))


def _check_totals(builder: RecordBuilder, totals: Totals) -> None:
    for hand in whole_show(builder.game):
        if not (given := totals.get((hand.seat, hand.kind))):
            continue
        possible = sorted(possible_totals(builder.game, hand))
        if given.points not in possible:
            others = f"; it is {listed(list(map(str, possible)), 'or')}" * (len(possible) < 7)
            whose = f"{builder.players[hand.seat]}'s {hand.kind}"
            raise given.line.illegal(f"{whose} cannot count {given.points}{others}")


def _gains(builder: RecordBuilder, totals: Totals) -> Iterator[_Gain]:
    """Yields all the points of the deal, in the order in which they were pegged."""
    game, rules = builder.game, builder.game.rules
    corrected = set()  # The counts that lacked a flush or nobs, for want of suits.
    for event in builder.events_of_deal:
        if isinstance(event, Counted) and (given := totals.get((event.seat, event.kind))):
            if given.points != total(event.combos):
                corrected.add((event.seat, event.kind))
                yield _Gain(event.seat, given.points)
        elif isinstance(event, Award) and (event.seat, event.kind) not in corrected:
            yield _Gain(event.seat, event.points)
    usual = _usual(rules)
    if game.starter in (None, UNSEEN):
        yield _Gain(game.dealer, 0, estimated=True)  # It may have been a jack.
    if game.pegging.turn is not None:
        for seat, held in enumerate(game.held):
            points = usual.dealer_pegging if seat == game.dealer else usual.pone_pegging
            yield _Gain(seat, round(points * min(len(held) / rules.kept, 1)), estimated=True)
    for hand in uncounted(game):
        given = totals.get((hand.seat, hand.kind))
        points, known = (given.points, True) if given else _count(game, hand, usual)
        award = Award(hand.seat, rules.side_of[hand.seat], points, AwardKind(hand.kind))
        yield _Gain(hand.seat, points, not known, award if known else None)


def _count(game: Game, hand: Shown, usual: _Usual) -> tuple[int, bool]:
    """Returns the points of a hand or crib, and whether they are known and not estimated."""
    crib, starter = hand.kind == "crib", game.starter or UNSEEN
    if UNSEEN in hand.cards:
        return usual.crib if crib else usual.hand, False
    starters = map(Card, range(1, KING + 1)) if starter == UNSEEN else [starter]
    counts = (total(score_hand(hand.cards, each, game.rules, crib=crib)) for each in starters)
    return round(fmean(counts)), starter != UNSEEN
