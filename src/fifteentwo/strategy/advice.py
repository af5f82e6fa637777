"""The champion's evaluation: the one door for hints, the analyser and the coach."""

from collections.abc import Sequence

from fifteentwo.engine.actions import Deal
from fifteentwo.engine.cards import NO_SUIT, UNSEEN, Card, Cards, check_one_deck
from fifteentwo.engine.errors import CardError, IllegalMoveError, UnseenCardError
from fifteentwo.engine.rules import STANDARD, Rules
from fifteentwo.engine.state import Phase, new_game
from fifteentwo.engine.step import apply
from fifteentwo.engine.view import View, view_of
from fifteentwo.strategy import sampled, solved
from fifteentwo.strategy.option import Option


def advise(view: View, *, to_win: bool = True) -> list[Option]:
    """Every discard or play that is open to the seat, best first.

    The same view always gets the same answer. Without `to_win`, the score is ignored.
    """
    if view.phase not in (Phase.DISCARD, Phase.PLAY) or view.seat not in view.to_move:
        raise IllegalMoveError("that seat has no card to throw or play now")
    if UNSEEN in (*view.hand, *view.thrown):
        raise UnseenCardError("a move cannot be judged while that player's own cards have a '?'")
    if solved.covers(view.rules):
        return solved.rank(view, to_win=to_win)
    return sampled.rank(view, to_win=to_win)


def discard_view(
    cards: Cards, rules: Rules = STANDARD, *, dealer: bool, scores: Sequence[int] | None = None
) -> View:
    """The view of a seat that was dealt these cards, as dealer or as pone.

    `scores` are mine, and then each other side's in the order of play. If any card is a bare
    rank, suits do not matter.
    """
    if len(cards) != rules.dealt:
        raise CardError(f"these rules deal {rules.dealt} cards, and that is {len(cards)}")
    check_one_deck(cards)
    if any(card.suit == NO_SUIT for card in cards):
        cards = tuple(Card(card.rank) for card in cards)
    game = new_game(rules, dealer=0 if dealer else rules.players - 1, scores=scores)
    dealt = Deal(((UNSEEN,) * rules.dealt,) * rules.players, (UNSEEN,) * rules.crib_fill)
    hand = tuple(sorted(cards))
    return view_of(apply(game, dealt)[0], 0)._replace(hand=hand, kept=hand)
