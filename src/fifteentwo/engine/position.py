"""Rebuilds a position from the cards that one player can see, and infers the goes."""

from collections.abc import Iterable, Sequence

from fifteentwo.engine.actions import Deal
from fifteentwo.engine.cards import (
    JACK,
    KING,
    NO_SUIT,
    UNSEEN,
    Card,
    Cards,
    check_one_deck,
    without,
)
from fifteentwo.engine.errors import CardError, IllegalMoveError
from fifteentwo.engine.pegging import Pegging, cannot_play, lay, may_say_go, move_on
from fifteentwo.engine.rules import STANDARD, Rules
from fifteentwo.engine.scoring import MAX_COUNT, score_hand, total
from fifteentwo.engine.state import Game, Phase, new_game
from fifteentwo.engine.step import apply
from fifteentwo.engine.view import View, played_by_others, view_of


def discard_view(
    cards: Cards, rules: Rules = STANDARD, *, dealer: bool, scores: Sequence[int] | None = None
) -> View:
    """Returns the view of seat 0 after it was dealt these cards, as dealer or as pone.

    `scores` are mine, and then each other side's in the order of play. If any card is a bare
    rank, all suits are ignored.
    """
    check_one_deck(cards)
    start = new_game(rules, dealer=0 if dealer else rules.players - 1, scores=scores)
    return build_view(start, 0, _drop_suits_if_any_bare(cards)[0])


def play_view(
    kept: Cards,
    thrown: Cards,
    starter: Card,
    played: Cards,
    rules: Rules,
    *,
    dealer: bool,
    scores: Sequence[int] | None = None,
) -> View:
    """Returns the view of seat 0 as it is about to play. Who played each card is inferred.

    `kept` is the whole hand, played or not. `scores` are mine, and then each other side's, as
    they stand now. If any card is a bare rank, all suits are ignored.
    """
    kept, thrown, (starter,), played = _drop_suits_if_any_bare(kept, thrown, (starter,), played)
    start = new_game(rules, dealer=0 if dealer else _dealer_of(kept, played, rules), scores=scores)
    view = build_view(start, 0, kept, thrown, starter, [(None, card) for card in played])
    if not view.to_move or not view.hand:
        raise IllegalMoveError("after those cards, you have nothing more to play")
    if view.to_move != (0,):
        raise IllegalMoveError("it is their turn, so add the card that they play")
    return view


def build_view(
    start: Game,
    seat: int,
    kept: Cards,
    thrown: Cards = (),
    starter: Card | None = None,
    plays: Iterable[tuple[int | None, Card]] = (),
) -> View:
    """Returns a seat's view part-way through the next deal of `start`, with the scores unchanged.

    With no starter the seat has yet to discard, and `kept` is all that it was dealt. Each play is
    a seat (None to infer it) and its card. After the last, any unseen hand on turn that may have
    said go is taken to have said it.
    """
    rules = start.rules
    deal = Deal(((UNSEEN,) * rules.dealt,) * rules.players, (UNSEEN,) * rules.crib_fill)
    kept = tuple(sorted(kept))
    view = view_of(apply(start, deal)[0], seat)._replace(
        hand=kept, kept=kept, thrown=thrown, starter=starter
    )
    _check_sizes(view)
    if starter:
        view = _after_plays(view, starter, plays)
    check_one_deck((*kept, *thrown, starter or UNSEEN, *played_by_others(view)))
    return view


def said_go(
    pegging: Pegging,
    held: Sequence[Cards],
    next_card: Card | None,
    *,
    played_by: int | None = None,
    marked: bool = False,
) -> bool:
    """Infers whether the seat on turn said go before `next_card`, which is None after the last.

    `played_by` is the seat that played that card, if it is known, and `marked` is whether a go
    was reported here. Only a hand with unseen cards needs this: the engine says go for the rest.
    """
    seat = pegging.turn
    if seat is None or UNSEEN not in held[seat] or not may_say_go(pegging, held[seat]):
        return False
    if next_card is None:
        return marked
    if pegging.count + next_card.pips > MAX_COUNT:
        return True
    if played_by is not None:
        return played_by != seat
    in_a_known_hand = any(next_card in hand for hand in held)
    not_theirs = marked or in_a_known_hand or next_card.pips < pegging.floors[seat]
    # A go from whoever played last would end the count, although the next card still fits.
    return not_theirs and seat != pegging.plays[-1].seat


def with_stand_ins(view: View) -> View:
    """Returns the view with ranks in place of a starter or discards that were not written down.

    The discards are the highest ranks not in sight. The starter gives the hand its median count.
    """
    if UNSEEN not in (*view.thrown, view.starter) or UNSEEN in view.kept:
        return view
    theirs = played_by_others(view)
    seen = [card.rank for card in (*view.kept, *view.thrown, view.starter or UNSEEN, *theirs)]
    # A jack is left out, since it would score heels.
    ranks = sorted((rank for rank in range(KING, 0, -1) if rank != JACK), key=seen.count)
    spare = [Card(rank) for rank in ranks if seen.count(rank) < 4]
    thrown = tuple(spare.pop(0) if card == UNSEEN else card for card in view.thrown)
    if view.starter != UNSEEN:
        return view._replace(thrown=thrown)
    spare.sort(key=lambda card: total(score_hand(view.kept, card, view.rules)))
    return view._replace(thrown=thrown, starter=spare[len(spare) // 2])


def _drop_suits_if_any_bare(*groups: Cards) -> Sequence[Cards]:
    if any(card.suit == NO_SUIT for cards in groups for card in cards):
        return [tuple(Card(card.rank) for card in cards) for cards in groups]
    return groups


def _dealer_of(kept: Cards, played: Cards, rules: Rules) -> int:
    """Returns the dealer's seat, from how many cards were played before seat 0's first."""
    before_me = next((at for at, card in enumerate(played) if card in kept), len(played))
    return rules.players - 1 - min(before_me, rules.players - 2)


def _check_sizes(view: View) -> None:
    rules, kept, thrown = view.rules, len(view.kept), len(view.thrown)
    if not view.starter and kept != rules.dealt:
        raise CardError(f"these rules deal {rules.dealt} cards, and you gave {kept}")
    if view.starter and kept != rules.kept:
        raise CardError(
            f"a hand has {rules.kept} cards, with any that you have played, and you gave {kept}"
        )
    if view.starter and thrown != rules.discards:
        raise CardError(f"you throw {rules.discards} to the crib, and you gave {thrown}")


def _after_plays(view: View, starter: Card, plays: Iterable[tuple[int | None, Card]]) -> View:
    """Replays the play. `apply` would add the points again."""
    rules, me, pegging = view.rules, view.seat, view.pegging
    held = [view.kept if seat == me else (UNSEEN,) * rules.kept for seat in range(rules.players)]
    for played_by, card in plays:
        while said_go(pegging, held, card, played_by=played_by):
            _check_inferred_go(pegging, me, held[me], card)
            pegging, _ = cannot_play(rules, pegging, held)
        seat = _player_of(pegging, me, held[me], card)
        if played_by not in (None, seat):
            raise IllegalMoveError(f"{card} was played out of turn")
        held[seat] = without(held[seat], card if seat == me else UNSEEN)
        pegging, _ = move_on(rules, lay(rules, pegging, seat, card, starter)[0], held)
    while said_go(pegging, held, None, marked=True):
        pegging, _ = cannot_play(rules, pegging, held)
    return view._replace(
        phase=Phase.PLAY,
        hand=held[me],
        pegging=pegging,
        cards_left=tuple(map(len, held)),
        to_move=() if pegging.turn is None else (pegging.turn,),
    )


def _check_inferred_go(pegging: Pegging, me: int, hand: Cards, card: Card) -> None:
    """Refuses a go that is inferred from an ambiguous card, or from one that nobody can hold."""
    if card in hand and card.suit == NO_SUIT and pegging.count + card.pips <= MAX_COUNT:
        raise CardError(
            f"the {card} laid on {pegging.count} could be theirs, or yours after their go;"
            " give every card its suit"
        )
    if card not in hand and card.pips < min(pegging.floors[:me] + pegging.floors[me + 1 :]):
        raise IllegalMoveError(f"{card} had to be played before the go")


def _player_of(pegging: Pegging, me: int, hand: Cards, card: Card) -> int:
    """Returns the seat on turn, after checking that it can have played the card."""
    seat, count = pegging.turn, pegging.count
    when = f"on {count}" if count else "to lead"
    if seat is None:
        raise IllegalMoveError(f"the play is over before {card}")
    if seat == me and card not in hand:
        raise IllegalMoveError(f"it was your turn {when}, and {card} is not in your hand")
    if seat != me and card in hand and card.suit != NO_SUIT:
        raise IllegalMoveError(f"it was their turn {when}, and {card} is yours")
    if count + card.pips > MAX_COUNT:
        raise IllegalMoveError(f"{card} would take the count past {MAX_COUNT}")
    if card.pips < pegging.floors[seat]:
        raise IllegalMoveError(f"{card} had to be played before the go")
    return seat
