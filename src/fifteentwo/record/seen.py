"""A record as some of its players saw the game."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from fifteentwo.engine.actions import Action, Deal, Discard, Go
from fifteentwo.engine.cards import UNSEEN, Card, Cards
from fifteentwo.engine.events import Played, Shown
from fifteentwo.engine.state import Game, Phase
from fifteentwo.engine.step import apply
from fifteentwo.record.game import Record, steps

_PUBLIC_HEADERS = ("Date", "Seal", "Nonces", "First", "Practice")


def as_seen_by(record: Record, seats: Iterable[int]) -> Record:
    """The record with `?` for every card that these seats have not seen; with none, a watcher's.

    Of the headers, it keeps only those known to tell nothing of the cards.
    """
    seats = frozenset(seats)
    walk = list(steps(record))
    shown: dict[int, set[Card]] = {}
    for step in walk:
        cards = shown.setdefault(step.after.deal, set())
        cards.update(event.card for event in step.events if isinstance(event, Played))
        cards.update(*(event.cards for event in step.events if isinstance(event, Shown)))
    last_of = {step.after.deal: step.after for step in walk}

    game = record.start
    actions: list[Action] = []
    for _, action, real, _ in walk:
        if isinstance(action, Deal):
            action = _deal(action, last_of[real.deal], seats, shown[real.deal])
        elif isinstance(action, Discard) and action.seat not in seats:
            action = Discard(action.seat, (UNSEEN,) * len(action.cards))
        if not isinstance(action, Go):
            actions.append(action)
            game, _ = apply(game, action)
        # The engine said go for hands that it could see. Now they must say it themselves.
        while _is_behind(game, real):
            actions.append(Go(game.to_move[0]))
            game, _ = apply(game, actions[-1])
    headers = {name: text for name, text in record.headers.items() if name in _PUBLIC_HEADERS}
    return replace(record, actions=tuple(actions), headers=headers)


def _deal(deal: Deal, end: Game, seats: Collection[int], shown: set[Card]) -> Deal:
    """`end` is where the deal stopped."""

    def seen(cards: Iterable[Card], length: int) -> Cards:
        known = sorted(shown.intersection(cards))
        return (*known, *(UNSEEN,) * (length - len(known)))

    hands = tuple(
        hand if seat in seats else seen(end.hands[seat], len(hand))
        for seat, hand in enumerate(deal.hands)
    )
    mine = {card for seat in seats for card in end.thrown[seat]}
    return Deal(hands, seen(set(end.crib) - mine, end.rules.crib_fill))


def _is_behind(game: Game, real: Game) -> bool:
    return game.phase is Phase.PLAY and (real.phase, real.pegging) != (game.phase, game.pegging)
