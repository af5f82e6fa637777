"""Which actions are allowed, and why the others are not."""

from itertools import combinations

from fifteentwo.engine.actions import (
    Action,
    Chance,
    Claim,
    CutForDeal,
    Deal,
    Discard,
    Go,
    Move,
    Muggins,
    Play,
    Resign,
    TurnStarter,
)
from fifteentwo.engine.cards import DECK, UNSEEN, Card, Cards, check_one_deck
from fifteentwo.engine.claims import MAX_CLAIM
from fifteentwo.engine.errors import IllegalMoveError, UnseenCardError
from fifteentwo.engine.pegging import Pegging, playable
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.scoring import MAX_COUNT
from fifteentwo.engine.state import Game, Phase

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
    """The seat's choices among the cards that are known. It may always resign, too."""
    if seat not in game.to_move:
        return []
    return choices(game.rules, game.phase, game.pegging, seat, game.held[seat])


def choices(rules: Rules, phase: Phase, pegging: Pegging, seat: int, hand: Cards) -> list[Move]:
    """The moves of a seat whose turn it is, from nothing that it may not know."""
    if phase is Phase.DISCARD:
        return [Discard(seat, cards) for cards in combinations(hand, rules.discards)]
    if phase is Phase.PLAY:
        plays: list[Move] = [Play(seat, card) for card in playable(pegging, hand)]
        return plays or ([Go(seat)] if pegging.count + 10 > MAX_COUNT else [])
    if phase is Phase.CLAIM:
        return [Claim(seat, points) for points in range(MAX_CLAIM + 1)]
    return [Muggins(seat, False), Muggins(seat, True)]


def check(game: Game, action: Action) -> None:
    """Raise, with the reason, unless the action is allowed."""
    if isinstance(action, Resign) and game.phase is not Phase.OVER:
        return _require(action.seat in range(game.rules.players), "there is no such seat")
    _require(_PHASE_OF.get(type(action)) is game.phase, _NOT_NOW[game.phase])
    if isinstance(action, Chance):
        return _check_chance(game, action)
    if action.seat not in game.to_move:
        raise IllegalMoveError(
            "a discard is final" if isinstance(action, Discard) else "it is another player's turn"
        )
    match action:
        case Play(seat, card):
            _check_play(game, seat, card)
        case Discard(seat, cards):
            _check_discard(game, seat, cards)
        case Go(seat):
            _require(action in legal_moves(game, seat), "whoever can play must")
        case Claim(_, points):
            _require(0 <= points <= MAX_CLAIM, f"a claim is from 0 to {MAX_CLAIM}, not {points}")
    return None


def _check_chance(game: Game, action: Chance) -> None:
    rules = game.rules
    match action:
        case CutForDeal(cards):
            _require(len(cards) == rules.players, "each player cuts one card")
            _check_real(cards)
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
            _check_real(tuple(card for card in cards if card != UNSEEN))
        case TurnStarter(card, depth):
            if card == UNSEEN:
                raise UnseenCardError("the starter cannot be '?': every score depends on it")
            _check_real((*game.known_cards, card))
            stock = len(DECK) - rules.players * rules.dealt - rules.crib_fill
            _require(depth is None or 0 < depth < stock, f"a cut is 1 to {stock - 1} cards deep")


def _check_discard(game: Game, seat: int, cards: Cards) -> None:
    needed, left = game.rules.discards, list(game.held[seat])
    _require(len(cards) == needed, f"the crib takes {needed} from each hand, not {len(cards)}")
    for card in cards:
        if card not in left:
            check_one_deck(cards)
            raise IllegalMoveError(f"{card} is not in that hand")
        left.remove(card)


def _check_play(game: Game, seat: int, card: Card) -> None:
    if card == UNSEEN:
        raise UnseenCardError("a card played cannot be '?': the count depends on it")
    if card not in game.held[seat]:
        _require(UNSEEN in game.held[seat], f"{card} is not in that hand")
        _check_real((*game.known_cards, card))
        _require(card.pips >= game.pegging.floors[seat], f"{card} had to be played before the go")
    if (count := game.pegging.count + card.pips) > MAX_COUNT:
        raise IllegalMoveError(f"{card} would take the count to {count}, past {MAX_COUNT}")


def _check_real(cards: Cards) -> None:
    if len(_REAL.intersection(cards)) < len(cards):
        check_one_deck(cards)
        stray = next(card for card in cards if card not in _REAL)
        raise IllegalMoveError(f"{stray} needs a suit")


def _require(allowed: bool, reason: str) -> None:
    if not allowed:
        raise IllegalMoveError(reason)
