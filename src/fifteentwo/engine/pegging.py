"""The play: laying cards, saying go, and ending a count.

Nothing here knows the scores, so a search can run the play alone.
"""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from fifteentwo.engine.cards import Card, Cards
from fifteentwo.engine.events import Award, AwardKind, CountEnded, Event, Played, SaidGo
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.scoring import MAX_COUNT, Combos, score_flush, score_play, total

# There are few distinct values, and a cache lookup is faster than constructing one.
_played = cache(Played)


class Pegging(NamedTuple):
    """The play so far. All of it is public."""

    turn: int | None
    """The seat to play; None once the play is over."""
    floors: tuple[int, ...]
    """The fewest pips that each seat's cards can have, as its goes have shown."""
    plays: tuple[Played, ...] = ()
    pile: Cards = ()
    """The cards of this count."""
    count: int = 0  # type: ignore[assignment]  # The field's name hides tuple.count.
    goes: tuple[int, ...] = ()
    """The seats that have said go in this count, in order."""
    counts_ended: int = 0


def open_play(rules: Rules, dealer: int) -> Pegging:
    return Pegging(turn=(dealer + 1) % rules.players, floors=(1,) * rules.players)


def playable(pegging: Pegging, hand: Cards) -> list[Card]:
    """Returns the cards of `hand` that are known not to take the count past 31."""
    room = MAX_COUNT - pegging.count
    return [card for card in hand if 0 < card.pips <= room]


def may_say_go(pegging: Pegging, hand: Cards) -> bool:
    """Checks that no known card of `hand` fits, and that the count is too high for some card."""
    return pegging.count + 10 > MAX_COUNT and not playable(pegging, hand)


def is_scored(rules: Rules, pegging: Pegging) -> bool:
    """Checks whether the current count scores. Under some rules the first does not."""
    return rules.first_count_scores or pegging.counts_ended > 0


def as_pegged(rules: Rules, card: Card) -> Card:
    """Returns a played card without its suit, unless the rules give that a meaning."""
    return card if rules.play_flush else Card(card.rank)


def lay(
    rules: Rules, pegging: Pegging, seat: int, card: Card, starter: Card
) -> tuple[Pegging, list[Award]]:
    """Returns the play after a legal card, and the card's awards. Call `move_on` next."""
    _, floors, plays, pile, count, goes, counts_ended = pegging
    pile, count = (*pile, card), count + card.pips
    plays = (*plays, _played(seat, card, count))
    laid = Pegging(seat, floors, plays, pile, count, goes, counts_ended)
    if not is_scored(rules, pegging):
        return laid, []
    combos = score_play(pile, rules)
    if rules.play_flush:
        hand = [play.card for play in plays if play.seat == seat]
        if len(hand) == rules.kept:
            combos += score_flush(hand, starter, rules.hand_flush)
    return laid, _awards_by_kind(rules, seat, combos) if combos else []


def move_on(rules: Rules, pegging: Pegging, held: Sequence[Cards]) -> tuple[Pegging, list[Event]]:
    """Passes the turn to the next seat that can play, after a card and any claim for it."""
    events: list[Event] = []
    if pegging.goes:
        last = pegging.plays[-1]
        events += _award(
            rules, pegging, last.seat, rules.after_go, AwardKind.AFTER_GO, (last.card,)
        )
    if pegging.count == MAX_COUNT:
        return _end_count(rules, pegging, held, events)
    return _find_player(rules, pegging, held, events)


def cannot_play(
    rules: Rules, pegging: Pegging, held: Sequence[Cards]
) -> tuple[Pegging, list[Event]]:
    """Passes the turn on from a seat that says that none of its unseen cards fits."""
    assert pegging.turn is not None
    return _find_player(rules, _raise_floor(pegging, pegging.turn), held, [])


def _awards_by_kind(rules: Rules, seat: int, combos: Combos) -> list[Award]:
    awards = []
    for kind, group in groupby(combos, attrgetter("kind")):
        same = tuple(group)
        cards = tuple({card: None for combo in same for card in combo.cards})
        awards.append(Award(seat, rules.side_of[seat], total(same), AwardKind(kind), cards, same))
    return awards


def _find_player(
    rules: Rules, pegging: Pegging, held: Sequence[Cards], events: list[Event]
) -> tuple[Pegging, list[Event]]:
    """Finds the next seat that can play, saying go for the others, or else ends the count."""
    last, room = pegging.plays[-1], MAX_COUNT - pegging.count
    for seat in rules.seats_after(last.seat):
        if not held[seat] or seat in pegging.goes:
            continue
        # Unseen cards have no pips, and may fit unless the seat has shown that they do not.
        if pegging.floors[seat] <= room and min(held[seat]).pips <= room:
            return Pegging(seat, *pegging[1:]), events
        pegging = _raise_floor(pegging, seat)
        if seat != last.seat:
            events += [SaidGo(seat), *_go_awards(rules, pegging, seat)]
            pegging = pegging._replace(goes=(*pegging.goes, seat))
    events += _award(rules, pegging, last.seat, rules.last_card, AwardKind.LAST_CARD, (last.card,))
    return _end_count(rules, pegging, held, events)


def _raise_floor(pegging: Pegging, seat: int) -> Pegging:
    """Records that every card that the seat holds is too big for the current count."""
    floors = list(pegging.floors)
    floors[seat] = max(floors[seat], MAX_COUNT - pegging.count + 1)
    return Pegging(pegging.turn, tuple(floors), *pegging[2:])


def _go_awards(rules: Rules, pegging: Pegging, seat: int) -> list[Award]:
    scorers = []
    if rules.go_points == "opponents":
        scorers = rules.rivals(seat)
    elif rules.go_points == "caller" and not pegging.goes:
        scorers = [seat]
    return [
        award for scorer in scorers for award in _award(rules, pegging, scorer, 1, AwardKind.GO)
    ]


def _end_count(
    rules: Rules, pegging: Pegging, held: Sequence[Cards], events: list[Event]
) -> tuple[Pegging, list[Event]]:
    ended = pegging.counts_ended + 1
    if ended == rules.counts:
        leader = None
    elif rules.lead_after_go == "first_passer" and pegging.goes:
        leader = pegging.goes[0]
    else:
        seats = rules.seats_after(pegging.plays[-1].seat)
        leader = next((seat for seat in seats if held[seat]), None)
    fresh = Pegging(leader, pegging.floors, pegging.plays, counts_ended=ended)
    return fresh, [*events, CountEnded(pegging.count)]


def _award(
    rules: Rules, pegging: Pegging, seat: int, points: int, kind: AwardKind, cards: Cards = ()
) -> list[Award]:
    scores = points and is_scored(rules, pegging)
    return [Award(seat, rules.side_of[seat], points, kind, cards)] if scores else []
