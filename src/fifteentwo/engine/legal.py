"""Which actions are allowed, and why the others are not."""

from functools import cache
from itertools import combinations

from fifteentwo.engine.actions import (
    Action,
    ChanceAction,
    Claim,
    CutForDeal,
    Deal,
    Discard,
    Go,
    Move,
    Muggins,
    Play,
    Resign,
    Skip,
    TurnStarter,
)
from fifteentwo.engine.cards import DECK, NO_SUIT, UNSEEN, Card, Cards, check_one_deck
from fifteentwo.engine.claims import MAX_CLAIM
from fifteentwo.engine.errors import IllegalMoveError, UnseenCardError
from fifteentwo.engine.pegging import Pegging, may_say_go, playable
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.scoring import MAX_COUNT
from fifteentwo.engine.state import Game, Phase

# There are few distinct values, and a cache lookup is faster than constructing one.
_play = cache(Play)
_REAL = frozenset(DECK)
_PHASE_OF = {
    CutForDeal: Phase.CUT,
    Deal: Phase.DEAL,
    Discard: Phase.DISCARD,
    TurnStarter: Phase.STARTER,
    Play: Phase.PLAY,
    Go: Phase.PLAY,
    Claim: Phase.CLAIM,
    Muggins: Phase.MUGGINS,
}
_ANOTHERS_TURN = "it is another player's turn"
_CLAIMS = f"a claim is from 0 to {MAX_CLAIM}"
_NOT_NOW = {
    Phase.CUT: "the cut for deal comes first",
    Phase.DEAL: "the cards have not been dealt",
    Phase.DISCARD: "the crib is still waiting for discards",
    Phase.STARTER: "the starter has not been turned",
    Phase.PLAY: "it is time to play a card",
    Phase.CLAIM: "there are points to be claimed first",
    Phase.MUGGINS: "a claim is waiting for a call of muggins, or a pass",
    Phase.OVER: "the game is over",
}


def legal_moves(game: Game, seat: int) -> list[Move]:
    """Returns the seat's legal moves with its known cards. It may also resign at any time."""
    if seat not in game.to_move:
        return []
    return choices(game.rules, game.phase, game.pegging, seat, game.held[seat])


def choices(rules: Rules, phase: Phase, pegging: Pegging, seat: int, hand: Cards) -> list[Move]:
    """Returns the moves of the seat on turn, using only what that seat may know."""
    if phase is Phase.PLAY:
        plays: list[Move] = [_play(seat, card) for card in playable(pegging, hand)]
        return plays or ([Go(seat)] if may_say_go(pegging, hand) else [])
    if phase is Phase.DISCARD:
        return [Discard(seat, cards) for cards in combinations(hand, rules.discards)]
    if phase is Phase.CLAIM:
        return [Claim(seat, points) for points in range(MAX_CLAIM + 1)]
    return [Muggins(seat, False), Muggins(seat, True)]


def check(game: Game, action: Action) -> None:
    """Raises an error that gives the reason, unless the action is allowed."""
    if _PHASE_OF.get(type(action)) is not game.phase and not isinstance(action, Skip):
        _require(isinstance(action, Resign) and game.winner is None, _NOT_NOW[game.phase])
    match action:
        case Play():
            _check_play(game, action.seat, action.card)
        case Discard():
            _check_discard(game, action.seat, action.cards)
        case CutForDeal() | Deal() | TurnStarter():
            _check_chance(game, action)
        case Skip():
            _check_skip(game, action)
        case Resign():
            _require(action.seat in range(game.rules.players), "there is no such seat")
        case _:
            _require(action.seat in game.to_move, _ANOTHERS_TURN)
            reason = "whoever can play must" if isinstance(action, Go) else _CLAIMS
            _require(action in legal_moves(game, action.seat), reason)


def _check_chance(game: Game, action: ChanceAction) -> None:
    rules = game.rules
    match action:
        case CutForDeal(cards):
            _require(len(cards) == rules.players, "each player cuts one card")
            _require(UNSEEN not in cards, "a card cut for deal cannot be '?'")
            _check_deck(cards)
        case Deal(hands, crib):
            _require(len(hands) == rules.players, f"{rules.players} hands must be dealt")
            for hand in hands:
                _require(
                    len(hand) == rules.dealt, f"a hand is dealt {rules.dealt}, not {len(hand)}"
                )
            cards = sum(hands, crib)
            room = min(rules.crib_size, rules.crib_fill + cards.count(UNSEEN))
            _require(
                rules.crib_fill <= len(crib) <= room,
                f"the deck gives the crib {rules.crib_fill} under these rules, not {len(crib)}",
            )
            _check_deck(cards)
        case TurnStarter(card, depth):
            _check_deck((*game.known_cards, card))
            stock = rules.stock
            _require(depth is None or 0 < depth < stock, f"a cut is 1 to {stock - 1} cards deep")


def _check_discard(game: Game, seat: int, cards: Cards) -> None:
    _require(seat in game.to_move, "a discard is final")
    needed, left = game.rules.discards, list(game.held[seat])
    _require(len(cards) == needed, f"the crib takes {needed} from each hand, not {len(cards)}")
    for card in cards:
        if card not in left:
            check_one_deck(cards)
            raise IllegalMoveError(f"{card} is not in that hand")
        left.remove(card)


def _check_play(game: Game, seat: int, card: Card) -> None:
    _require(seat == game.pegging.turn, _ANOTHERS_TURN)
    if card == UNSEEN:
        raise UnseenCardError("a card played cannot be '?': the count depends on it")
    if card not in game.held[seat]:
        _require(UNSEEN in game.held[seat], f"{card} is not in that hand")
        _check_deck((*game.known_cards, card))
        _require(card.pips >= game.pegging.floors[seat], f"{card} had to be played before the go")
    if (count := game.pegging.count + card.pips) > MAX_COUNT:
        raise IllegalMoveError(f"{card} would take the count to {count}, past {MAX_COUNT}")


def _check_skip(game: Game, skip: Skip) -> None:
    rules, scores = game.rules, skip.scores
    _require(game.phase is not Phase.CUT and game.resigned is None, _NOT_NOW[game.phase])
    _require(skip.dealer in range(rules.players), "there is no such seat")
    _require(len(scores) == rules.sides, f"{rules.sides} sides need {rules.sides} scores")
    _require(0 <= min(scores) <= max(scores) <= rules.target, f"a score is 0 to {rules.target}")
    _require(scores.count(rules.target) <= 1, f"only one side can reach {rules.target}")


def _check_deck(cards: Cards) -> None:
    """Checks that the cards can come from one deck. They may be unseen, or have no suit."""
    if len(_REAL.intersection(cards)) < len(cards):
        check_one_deck(cards)
        check_real_cards(tuple([card for card in cards if card.suit != NO_SUIT]))


def check_real_cards(cards: Cards) -> None:
    """Checks that these are different cards of one deck, each with its suit."""
    if len(_REAL.intersection(cards)) < len(cards):
        check_one_deck(cards)
        stray = next(card for card in cards if card not in _REAL)
        raise IllegalMoveError(f"{stray} needs a suit")


def _require(allowed: bool, reason: str) -> None:
    if not allowed:
        raise IllegalMoveError(reason)
