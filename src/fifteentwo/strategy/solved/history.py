"""Finds a seat's place in the graph from the cards played, and the solution's play there."""

import random
from typing import NamedTuple

from fifteentwo.engine.cards import Card
from fifteentwo.engine.view import View
from fifteentwo.strategy.counts import ranks_of
from fifteentwo.strategy.solved import data
from fifteentwo.strategy.solved.graph import GO, NINTHS, OPENING, SLOT
from fifteentwo.strategy.solved.hands import DEALER, NUMBER, OPTION, PONE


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


def solved_play(view: View, rng: random.Random) -> Card:
    """Draw a card from the solution's mix. The seat must have a choice of ranks."""
    graph, (position, address, _), hand = data.graph(), places(view)[-1], hand_of(view)
    if view.cards_left[1 - view.seat]:
        mix = NINTHS[data.table("policy")[address + SLOT.item(graph.room[position], hand)]]
        [rank] = rng.choices(OPTION[hand].tolist(), mix.tolist())
    else:
        _, rank = graph.run_out(position, hand)
    return max(card for card in view.hand if card.rank == rank + 1)
