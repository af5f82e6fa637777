"""Finds a seat's place in the graph from the cards played, and the solution's play there."""

from typing import NamedTuple

from fifteentwo.engine.cards import Card
from fifteentwo.engine.pegging import playable
from fifteentwo.engine.view import View
from fifteentwo.strategy.counts import ranks_of
from fifteentwo.strategy.solved import data
from fifteentwo.strategy.solved.graph import GO, MIXES, OPENING, SLOT
from fifteentwo.strategy.solved.hands import DEALER, NUMBER, PONE


class Place(NamedTuple):
    position: int
    address: int
    pegged: tuple[int, int] = (0, 0)  # on the way here, by pone and by the dealer

    def after(self, move: int) -> "Place":
        graph = data.graph()
        at = self.position, move
        pone, dealer = self.pegged
        points = graph.points.item(at) * (1 if graph.mover[self.position] == PONE else -1)
        pegged = pone + max(points, 0), dealer + max(-points, 0)
        return Place(graph.after.item(at), self.address + graph.skip.item(at), pegged)


def places(view: View) -> list[Place]:
    """Where each card so far was played from, and last, where the seat now has to play."""
    graph = data.graph()
    place, found = Place(graph.start, OPENING), []
    plays = [(play.seat, play.card) for play in view.pegging.plays]
    # My lowest card stands for the play to come. Goes follow from who plays what.
    for seat, card in [*plays, (view.seat, min(view.hand))]:
        mover = DEALER if seat == view.dealer else PONE
        while graph.mover[place.position] != mover or card.rank > graph.room[place.position]:
            place = place.after(GO)
        found.append(place)
        place = place.after(card.rank - 1)
    return found


def hand_of(view: View) -> int:
    return NUMBER[tuple(sorted(ranks_of(view.hand)))]


def solved_mix(view: View) -> dict[Card, float]:
    """How often the solution plays each card. Of two alike, it plays the higher suit."""
    cards = {card.rank: card for card in sorted(playable(view.pegging, view.hand))}
    if len(cards) == 1:
        return dict.fromkeys(cards.values(), 1.0)
    graph, (position, address, _), hand = data.graph(), places(view)[-1], hand_of(view)
    if not view.cards_left[1 - view.seat]:
        return {cards[graph.run_out(position, hand)[1] + 1]: 1.0}
    mix = MIXES[data.table("policy")[address + SLOT.item(graph.room[position], hand)]]
    return dict(zip(cards.values(), mix.tolist(), strict=False))
