"""Looks up the solution's play: follows the cards played through the graph, to their address."""

from typing import NamedTuple

from fifteentwo.engine.cards import Card
from fifteentwo.engine.pegging import playable
from fifteentwo.engine.view import View
from fifteentwo.strategy.hand_tables import ranks_of
from fifteentwo.strategy.solved import data
from fifteentwo.strategy.solved.graph import GO, MIXES, OPENING, SLOT
from fifteentwo.strategy.solved.hands import DEALER, NUMBER, PONE, WITH, Array


class PlayHistory(NamedTuple):
    """The moves of the play so far, as the position and the address that they lead to."""

    position: int
    address: int
    pegged: tuple[int, int] = (0, 0)  # on the way here, by pone and by the dealer
    played: tuple[int, int] = (0, 0)  # their cards, each as a hand

    def after(self, move: int) -> "PlayHistory":
        graph = data.graph()
        at = self.position, move
        pone, dealer = self.pegged
        by_pone = graph.mover[self.position] == PONE
        points = graph.points.item(at) * (1 if by_pone else -1)
        pegged = pone + max(points, 0), dealer + max(-points, 0)
        pone, dealer = self.played
        played = (WITH.item(pone, move), dealer) if by_pone else (pone, WITH.item(dealer, move))
        address = self.address + graph.skip.item(at)
        return PlayHistory(graph.after.item(at), address, pegged, played)


def histories(view: View) -> list[PlayHistory]:
    """Returns the history before each card so far, and last, before the seat's next card."""
    graph = data.graph()
    history, found = PlayHistory(graph.start, OPENING), []
    plays = [(play.seat, play.card) for play in view.pegging.plays]
    # Goes are inferred from who plays what. Adding my lowest card finds those since the last play.
    for seat, card in [*plays, (view.seat, min(view.hand))]:
        mover = DEALER if seat == view.dealer else PONE
        while graph.mover[history.position] != mover or card.rank > graph.room[history.position]:
            history = history.after(GO)
        found.append(history)
        history = history.after(card.rank - 1)
    return found


def hand_of(view: View) -> int:
    """Returns the number of the hand that the seat still holds."""
    return NUMBER[tuple(sorted(ranks_of(view.hand)))]


def solved_mix(view: View, policy: Array | None = None) -> dict[Card, float]:
    """Returns how often the solution plays each card. Of a pair, it plays the higher suit."""
    cards = {card.rank: card for card in sorted(playable(view.pegging, view.hand))}
    if len(cards) == 1:
        return dict.fromkeys(cards.values(), 1.0)
    graph, (position, address, *_), hand = data.graph(), histories(view)[-1], hand_of(view)
    if not view.cards_left[1 - view.seat]:
        return {cards[graph.play_alone(position, hand)[1] + 1]: 1.0}
    policy = data.table("policy") if policy is None else policy
    mix = MIXES[policy[address + SLOT.item(graph.room[position], hand)]]
    return dict(zip(cards.values(), mix.tolist(), strict=False))
