"""The totals of hands and cribs that were not seen in full."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from fifteentwo.engine.cards import JACK, KING, NO_SUIT, UNSEEN, Card, Cards
from fifteentwo.engine.events import Shown
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.scoring import score_hand, total
from fifteentwo.engine.state import Game, Phase
from fifteentwo.engine.step import to_be_shown
from fifteentwo.record.lines import RecordLine


class Total(NamedTuple):
    line: RecordLine
    points: int


Totals = dict[tuple[int, str], Total]
"""By a seat, and its `hand` or `crib`."""


def uncounted(game: Game) -> Iterator[Shown]:
    """Yields the hands and crib that are still to be counted. Before a discard they are unseen."""
    rules = game.rules
    for hand in () if game.phase is Phase.DEAL else to_be_shown(game):
        if hand.kind == "crib":
            cards = hand.cards + (UNSEEN,) * (rules.crib_size - len(hand.cards))
        else:
            cards = hand.cards if game.thrown[hand.seat] else (UNSEEN,) * rules.kept
        yield Shown(hand.seat, hand.kind, cards)


def whole_show(game: Game) -> list[Shown]:
    """Returns every hand and the crib, counted or not."""
    return [*(Shown(each.seat, each.kind, each.cards) for each in game.show), *uncounted(game)]


def possible_totals(game: Game, hand: Shown) -> frozenset[int]:
    """Returns all that a hand or crib can count, whatever its unknown cards and suits were."""
    seen = tuple(sorted(card.rank for card in game.known_cards))
    return _totals(game.rules, hand.cards, game.starter or UNSEEN, seen, hand.kind == "crib")


@lru_cache(maxsize=256)
def _totals(
    rules: Rules, cards: Cards, starter: Card, seen: tuple[int, ...], crib: bool
) -> frozenset[int]:
    if all(card.suit != NO_SUIT for card in (*cards, starter)):
        return frozenset([total(score_hand(cards, starter, rules, crib=crib))])
    known, copies = tuple(card for card in cards if card != UNSEEN), Counter(seen)
    ranks, totals = [Card(rank) for rank in range(1, KING + 1)], set[int]()
    for drawn, turned in product(
        combinations_with_replacement(ranks, len(cards) - len(known)),
        ranks if starter == UNSEEN else [starter],
    ):
        new = (*drawn, turned) if starter == UNSEEN else drawn
        if all(copies[card.rank] + new.count(card) <= 4 for card in new):
            by_rank = _points_by_rank(tuple(sorted(card.rank for card in (*known, *drawn, turned))))
            totals.update(by_rank + more for more in _by_suit(rules, known + drawn, turned, crib))
    return frozenset(totals)


@lru_cache(maxsize=8192)
def _points_by_rank(ranks: tuple[int, ...]) -> int:
    *hand, starter = map(Card, ranks)
    return total(score_hand(hand, starter))


def _by_suit(rules: Rules, hand: Cards, starter: Card, crib: bool) -> Iterator[int]:
    """Yields the points for a flush and nobs that the missing suits could add."""
    ranks = {card.rank for card in hand}
    suits = {card.suit for card in hand} - {NO_SUIT}
    rule = rules.crib_flush if crib else rules.hand_flush
    nobs = rules.nobs * (JACK in ranks and starter.rank != JACK)
    yield 0
    jacks = {card.suit for card in hand if card.rank == JACK}
    if starter.suit == NO_SUIT or jacks & {starter.suit, NO_SUIT}:
        yield nobs
    if len(ranks) == len(hand) and len(suits) <= 1 and rule != "none":
        yield len(hand) * (rule == "hand")
        if starter.rank not in ranks and len((suits | {starter.suit}) - {NO_SUIT}) <= 1:
            yield len(hand) + 1 + nobs
