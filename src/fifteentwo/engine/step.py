"""Applies an action to a game. Each helper appends what happens to its `events` argument."""

from fifteentwo.engine import claims
from fifteentwo.engine.actions import (
    Action,
    Claim,
    CutForDeal,
    Deal,
    Discard,
    Go,
    Muggins,
    Play,
    Resign,
    Skip,
    TurnStarter,
)
from fifteentwo.engine.cards import JACK, UNSEEN, Card, Cards, without
from fifteentwo.engine.events import (
    Award,
    AwardKind,
    Counted,
    CutMade,
    Dealt,
    Discarded,
    Event,
    Resigned,
    Shown,
    StarterTurned,
)
from fifteentwo.engine.legal import check
from fifteentwo.engine.pegging import Pegging, cannot_play, is_scored, lay, move_on, open_play
from fifteentwo.engine.points import apply_events, end_game, reach_target
from fifteentwo.engine.scoring import score_hand, total
from fifteentwo.engine.state import Game, Phase, with_first_dealer


def apply(game: Game, action: Action) -> tuple[Game, list[Event]]:
    """Returns the game after an action and all that follows without a choice, and the events."""
    check(game, action)
    events: list[Event] = []
    match action:
        case Play():
            game = _play(game, action.seat, action.card, events)
        case Discard():
            game = _discard(game, action.seat, action.cards, events)
        case Deal():
            game = _deal(game, action.hands, action.crib, events)
        case TurnStarter():
            game = _turn_starter(game, action.card, events)
        case CutForDeal():
            game = _cut_for_deal(game, action.cards, events)
        case Go():
            game = _continue_play(game, *cannot_play(game.rules, game.pegging, game.held), events)
        case Claim() | Muggins():
            game = _claim_or_answer(game, action, events)
        case Resign(seat):
            game = _resign(game, seat, events)
        case Skip():
            game = _skip(game, action, events)
    return game, events


def to_be_shown(game: Game) -> list[Shown]:
    """Returns the hands and crib that have not been counted, in the order of the show."""
    seats = game.rules.seats_after(game.dealer)
    hands = [Shown(seat, "hand", game.hands[seat]) for seat in seats]
    return [*hands, Shown(game.dealer, "crib", game.crib)][len(game.show) :]


def _cut_for_deal(game: Game, cards: Cards, events: list[Event]) -> Game:
    ranks = [card.rank for card in cards]
    dealer = ranks.index(min(ranks)) if ranks.count(min(ranks)) == 1 else None
    events.append(CutMade(cards, dealer))
    return game if dealer is None else with_first_dealer(game, dealer)


def _deal(game: Game, hands: tuple[Cards, ...], crib: Cards, events: list[Event]) -> Game:
    hands = tuple([tuple(sorted(hand)) for hand in hands])
    events.append(Dealt(game.deal + 1, game.dealer))
    return game.but(
        phase=Phase.DISCARD,
        deal=game.deal + 1,
        hands=hands,
        held=hands,
        thrown=((),) * len(hands),
        from_deck=crib,
        starter=None,
        pegging=open_play(game.rules, game.dealer),
        show=(),
    )


def _discard(game: Game, seat: int, cards: Cards, events: list[Event]) -> Game:
    hands = _replaced(game.hands, seat, without(game.hands[seat], *cards))
    thrown = _replaced(game.thrown, seat, tuple(sorted(cards)))
    events.append(Discarded(seat))
    phase = Phase.STARTER if all(thrown) else Phase.DISCARD
    return game.but(phase=phase, hands=hands, held=hands, thrown=thrown)


def _turn_starter(game: Game, card: Card, events: list[Event]) -> Game:
    rules, dealer = game.rules, game.dealer
    turned: list[Event] = [StarterTurned(card)]
    if card.rank == JACK:
        turned.append(Award(dealer, rules.side_of[dealer], rules.heels, AwardKind.HEELS, (card,)))
    return apply_events(game.but(phase=Phase.PLAY, starter=card), turned, events)


def _play(game: Game, seat: int, card: Card, events: list[Event]) -> Game:
    if card not in game.held[seat]:
        game = _reveal(game, seat, card)
    assert game.starter
    pegging, awards = lay(game.rules, game.pegging, seat, card, game.starter)
    held = _replaced(game.held, seat, without(game.held[seat], card))
    events.append(pegging.plays[-1])
    if claims.must_claim(game, seat, "card") and is_scored(game.rules, pegging):
        combos = tuple(combo for award in awards for combo in award.combos)
        counted = Counted(seat, "card", (card,), combos)
        return claims.await_claim(game.but(pegging=pegging, held=held), counted, awards)
    following, new_events = move_on(game.rules, pegging, held)
    if not awards and not new_events:  # Most cards score nothing, and only pass the turn on.
        return game.but(pegging=following, held=held)
    return _continue_play(
        game.but(pegging=pegging, held=held), following, [*awards, *new_events], events
    )


def _reveal(game: Game, seat: int, card: Card) -> Game:
    """Replaces one of the seat's unseen cards with this card."""

    def revealed(hands: tuple[Cards, ...]) -> tuple[Cards, ...]:
        return _replaced(hands, seat, tuple(sorted((*without(hands[seat], UNSEEN), card))))

    return game.but(hands=revealed(game.hands), held=revealed(game.held))


def _continue_play(
    game: Game, pegging: Pegging, new_events: list[Event], events: list[Event]
) -> Game:
    """Pegs the awards in `new_events`, and goes on to the next turn or to the show."""
    game = apply_events(game, new_events, events)
    if game.winner is not None:
        return game
    game = game.but(phase=Phase.PLAY, pegging=pegging)
    return game if pegging.turn is not None else _show(game, events)


def _show(game: Game, events: list[Event]) -> Game:
    """Counts the remaining hands and the crib, until one needs a claim or wins the game.

    The show also stops at an unseen card, and only a `Skip` can then go on.
    """
    assert game.starter
    rules, starter = game.rules, game.starter
    for shown in to_be_shown(game):
        if game.winner is not None:
            break
        seat, kind, cards = shown.seat, shown.kind, shown.cards
        if UNSEEN in (*cards, starter):
            return game.but(phase=Phase.PLAY)
        combos = score_hand(cards, starter, rules, crib=kind == "crib")
        counted = Counted(seat, kind, cards, combos)
        award = Award(seat, rules.side_of[seat], total(combos), AwardKind(kind), cards, combos)
        events.append(shown)
        if claims.must_claim(game, seat, kind):
            return claims.await_claim(game, counted, [award])
        game = apply_events(game.but(show=(*game.show, counted)), (counted, award), events)
    return game.but(phase=Phase.DEAL, dealer=game.pone) if game.winner is None else game


def _claim_or_answer(game: Game, action: Claim | Muggins, events: list[Event]) -> Game:
    pending = game.reckoning
    assert pending
    if isinstance(action, Claim):
        game = claims.claim(game, pending, action.points, events)
    else:
        game = claims.answer(game, pending, action.call, events)
    if game.reckoning:
        return game
    if pending.truth.kind == "card":
        return _continue_play(game, *move_on(game.rules, game.pegging, game.held), events)
    return _show(game, events)


def _resign(game: Game, seat: int, events: list[Event]) -> Game:
    rules = game.rules
    if game.reckoning and game.phase is Phase.MUGGINS:
        # A claim that has been made stands.
        game = apply_events(game, game.reckoning.awards, events)
    events.append(Resigned(seat))
    sides = [rules.side_of[rival] for rival in rules.rivals(seat)]
    return end_game(game.but(resigned=seat), max(sides, key=game.scores.__getitem__), events)


def _skip(game: Game, skip: Skip, events: list[Event]) -> Game:
    events += skip.awards
    game = game.but(
        phase=Phase.DEAL,
        scores=skip.scores,
        dealer=skip.dealer,
        show=game.show if game.phase is Phase.DEAL else (),
        held=((),) * game.rules.players,
        pegging=Pegging(None, game.pegging.floors, game.pegging.plays),
        reckoning=None,
        winner=None,
    )
    if game.rules.target in skip.scores:
        return reach_target(game, skip.scores.index(game.rules.target), events)
    return game


def _replaced(by_seat: tuple[Cards, ...], seat: int, cards: Cards) -> tuple[Cards, ...]:
    return (*by_seat[:seat], cards, *by_seat[seat + 1 :])
