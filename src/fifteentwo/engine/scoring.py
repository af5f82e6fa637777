"""The one scorer. Totals, spoken counts, highlights and muggins all read its combinations."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, groupby, product
from operator import attrgetter
from typing import NamedTuple

from fifteentwo.engine.cards import JACK, NO_SUIT, UNSEEN, Card, Cards
from fifteentwo.engine.errors import UnseenCardError
from fifteentwo.engine.rules import STANDARD, Rules

MAX_COUNT = 31


class Combo(NamedTuple):
    """Cards that score together: a fifteen, thirty_one, pair, run, flush or nobs."""

    kind: str
    cards: Cards
    points: int


Combos = tuple[Combo, ...]


def total(combos: Iterable[Combo]) -> int:
    return sum(combo.points for combo in combos)


def score_hand(
    hand: Sequence[Card], starter: Card, rules: Rules = STANDARD, *, crib: bool = False
) -> Combos:
    """Everything that a hand or crib scores in the show, in the order it is spoken."""
    cards = sorted((*hand, starter))
    if UNSEEN in cards:
        raise UnseenCardError(f"a {'crib' if crib else 'hand'} with a '?' cannot be counted")
    ranks = [tuple(same) for _, same in groupby(cards, attrgetter("rank"))]
    return (
        *(Combo("fifteen", fifteen, 2) for fifteen in _adding_to(15, cards)),
        *(Combo("pair", pair, 2) for same in ranks for pair in combinations(same, 2)),
        *_runs(ranks),
        *score_flush(hand, starter, rules.crib_flush if crib else rules.hand_flush),
        *_nobs(hand, starter, rules.nobs),
    )


def score_flush(hand: Sequence[Card], starter: Card, rule: str) -> Combos:
    suit = hand[0].suit
    if rule == "none" or suit == NO_SUIT or any(card.suit != suit for card in hand):
        return ()
    if starter.suit == suit:
        return (Combo("flush", (*hand, starter), len(hand) + 1),)
    return (Combo("flush", tuple(hand), len(hand)),) if rule == "hand" else ()


def score_play(pile: Cards, rules: Rules = STANDARD) -> Combos:
    """What the last card of `pile`, the cards of one count, pegs."""
    card, count = pile[-1], sum([card.pips for card in pile])
    combos = []
    if rules.play_fifteens == "any":
        others = _adding_to(15 - card.pips, pile[:-1])
        combos += [Combo("fifteen", (*cards, card), 2) for cards in others]
    elif count == 15:
        combos.append(Combo("fifteen", pile, 2))
    if count == MAX_COUNT:
        combos.append(Combo("thirty_one", pile, 2))
    alike = 1
    while alike < len(pile) and pile[-alike - 1].rank == card.rank:
        alike += 1
    if alike > 1:
        combos.append(Combo("pair", pile[-alike:], alike * (alike - 1)))
    for length in range(len(pile), 2, -1):
        ranks = {card.rank for card in pile[-length:]}
        if len(ranks) == length == max(ranks) - min(ranks) + 1:
            combos.append(Combo("run", pile[-length:], length))
            break
    return tuple(combos)


def _adding_to(goal: int, cards: Sequence[Card]) -> list[Cards]:
    sets: list[tuple[int, Cards]] = [(0, ())]
    for card in cards:
        pips = card.pips
        sets += [(sum_ + pips, (*some, card)) for sum_, some in sets if sum_ + pips <= goal]
    return [some for sum_, some in sets if sum_ == goal]


def _runs(ranks: list[Cards]) -> Iterator[Combo]:
    # Along consecutive ranks, the rank less its place in the list stays the same.
    for _, stretch in groupby(enumerate(ranks), lambda placed: placed[1][0].rank - placed[0]):
        steps = [same for _, same in stretch]
        if len(steps) >= 3:
            yield from (Combo("run", run, len(run)) for run in product(*steps))


def _nobs(hand: Sequence[Card], starter: Card, points: int) -> Combos:
    jack = Card(JACK, starter.suit)
    if points and starter.suit != NO_SUIT and jack in hand:
        return (Combo("nobs", (jack,), points),)
    return ()
