"""Hides from a record the cards that some of its players did not see."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from fifteentwo.engine.actions import Action, Deal, Discard, Go, Skip
from fifteentwo.engine.cards import UNSEEN, Card, Cards
from fifteentwo.engine.events import Played, Shown
from fifteentwo.engine.state import Game, Phase
from fifteentwo.engine.step import apply
from fifteentwo.record.game import Record, steps

_PUBLIC_HEADERS = ("Date", "Seal", "Nonces", "First", "Practice", "Scoring", "Shuffle")


def as_seen_by(record: Record, seats: Iterable[int]) -> Record:
    """Returns the record with `?` for every card that these seats have not seen.

    With no seats, it is a spectator's record. Only headers known to reveal no card are kept.
    """
    seats = frozenset(seats)
    all_steps = list(steps(record))
    # By deal and seat, where the crib's seat is None. Cards without suits may repeat.
    shown = defaultdict[tuple[int, int | None], list[Card]](list)
    for step in all_steps:
        for event in step.events:
            if isinstance(event, Played):
                shown[step.after.deal, event.seat].append(event.card)
            elif isinstance(event, Shown):
                owner = event.seat if event.kind == "hand" else None
                shown[step.after.deal, owner] = list(event.cards)
    last_of = {step.after.deal: step.after for step in all_steps}

    game = record.start
    actions: list[Action] = []
    for _, action, real, _ in all_steps:
        if isinstance(action, Deal):
            action = _deal(action, last_of[real.deal], seats, shown)
        elif isinstance(action, Discard) and action.seat not in seats:
            action = Discard(action.seat, (UNSEEN,) * len(action.cards))
        elif isinstance(action, Skip):
            # These hands were never laid face up, and their totals would tell of their cards.
            action = replace(action, awards=())
        if not isinstance(action, Go):
            actions.append(action)
            game, _ = apply(game, action)
        # The engine said go for hands that it could see. Now they must say it themselves.
        while _is_behind(game, real):
            actions.append(Go(game.to_move[0]))
            game, _ = apply(game, actions[-1])
    headers = {name: text for name, text in record.headers.items() if name in _PUBLIC_HEADERS}
    return replace(record, actions=tuple(actions), headers=headers)


def _deal(
    deal: Deal,
    end: Game,
    seats: Collection[int],
    shown: Mapping[tuple[int, int | None], list[Card]],
) -> Deal:
    """Returns the deal with its hidden cards as `?`. `end` is the game where the deal stopped."""

    def seen(cards: Iterable[Card], length: int) -> Cards:
        known = sorted(cards)
        return (*known, *(UNSEEN,) * (length - len(known)))

    hands = tuple(
        hand if seat in seats else seen(shown[end.deal, seat], len(hand))
        for seat, hand in enumerate(deal.hands)
    )
    mine = Counter(card for seat in seats for card in end.thrown[seat])
    others = (Counter(shown[end.deal, None]) - mine).elements()
    return Deal(hands, seen(others, end.rules.crib_fill))


def _is_behind(game: Game, real: Game) -> bool:
    """Checks whether the redacted game needs a go to catch up with the real one."""
    return game.phase is Phase.PLAY and (real.phase, real.pegging) != (game.phase, game.pegging)
