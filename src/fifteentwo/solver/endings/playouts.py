"""Compiled loops that peg many deals by the networks of `late_pegging.py`, and learn from them."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from fifteentwo.solver.endings import network
from fifteentwo.solver.endings.network import Networks, Scratch
from fifteentwo.strategy.compiling import as_int, compiled, inlined
from fifteentwo.strategy.solved import late_pegging
from fifteentwo.strategy.solved.graph import GO, OPENING, OVER, SLOT, Graph
from fifteentwo.strategy.solved.hands import DEALER, FITTING, OPTION, PONE, REST, SIZE, WITH, Array
from fifteentwo.strategy.solved.late_pegging import TOLERANCE, Outlook

# The chance of winning that a point counts as, so that decided games are played well.
_POINT = 0.001
_network_of: Callable[..., Any] = inlined(late_pegging.network_of)
_goal_of: Callable[..., tuple[Array, ...]] = inlined(late_pegging.goal_of)
_features_of: Callable[..., tuple[Array, ...]] = inlined(late_pegging.features_of)


class Player(NamedTuple):
    """How both seats peg."""

    graph: Graph
    policy: Array  # the solution for points
    outlook: Outlook
    networks: Networks


class Deals(NamedTuple):
    """Deals that are ready for the play. The axes are [deal, seat]."""

    hands: Array
    needs: Array
    shows: Array  # what each player expects their hand to score
    draws: Array  # [deal, seat, cards held] -> a random number from 0 to 1


class _Play(NamedTuple):
    position: int
    address: int
    hands: tuple[int, int]
    played: tuple[int, int]  # each as a hand
    pegged: tuple[int, int]


@inlined
def _start(player: Player, deals: Deals, deal: int) -> _Play:
    hands = as_int(deals.hands[deal, PONE]), as_int(deals.hands[deal, DEALER])
    return _Play(len(player.graph.mover) - 1, OPENING, hands, (0, 0), (0, 0))


@inlined
def _after(graph: Graph, play: _Play, option: int) -> _Play:
    """Returns the play after the mover takes an option, or says go if no card fits."""
    at, mover = play.position, graph.mover[play.position]
    hand, move = play.hands[mover], GO
    if FITTING[graph.room[at], hand]:
        hand, move = as_int(REST[hand, option]), as_int(OPTION[hand, option])
    played = as_int(WITH[play.played[mover], move])
    to_pone = as_int(graph.points[at, move]) * (1 if mover == PONE else -1)
    return _Play(
        as_int(graph.after[at, move]),
        play.address + graph.skip[at, move],
        (hand, play.hands[DEALER]) if mover == PONE else (play.hands[PONE], hand),
        (played, play.played[DEALER]) if mover == PONE else (play.played[PONE], played),
        (play.pegged[PONE] + max(to_pone, 0), play.pegged[DEALER] + max(-to_pone, 0)),
    )


@inlined
def _goal(player: Player, deals: Deals, deal: int, play: _Play) -> tuple[int, tuple[Array, ...]]:
    """Returns the mover's network, and their goal."""
    seat = as_int(player.graph.mover[play.position])
    needs = deals.needs[deal, seat] - play.pegged[seat]
    other_needs = deals.needs[deal, 1 - seat] - play.pegged[1 - seat]
    goal = _goal_of(needs, deals.shows[deal, seat], other_needs)
    return as_int(_network_of(seat, play.hands[seat])), goal


@inlined
def _features(player: Player, play: _Play, option: int) -> tuple[Array, ...]:
    at, seat = play.position, player.graph.mover[play.position]
    mix = as_int(player.policy[play.address + SLOT[player.graph.room[at], play.hands[seat]]])
    return _features_of(player.outlook, at, play.hands[seat], option, mix, play.played[1 - seat])


@inlined
def _options(graph: Graph, play: _Play) -> int:
    return as_int(FITTING[graph.room[play.position], play.hands[graph.mover[play.position]]])


@inlined
def _forced(graph: Graph, deals: Deals, deal: int, play: _Play) -> int:
    """Returns the option that the mover is sure to take, as in `Opponent`, or else -1."""
    at, seat = play.position, as_int(graph.mover[play.position])
    hand, greedy, most = play.hands[seat], 0, 0
    options = as_int(FITTING[graph.room[at], hand])
    for option in range(options):
        points = as_int(graph.points[at, OPTION[hand, option]])
        if points >= most:
            greedy, most = option, points
    if options < 2 or play.hands[1 - seat] == 0:
        return greedy
    return greedy if most >= max(deals.needs[deal, seat] - play.pegged[seat], 1) else -1


@compiled
def _choose(player: Player, deals: Deals, deal: int, play: _Play, work: Scratch) -> int:
    """Returns the option that the mover takes. If it had a choice, `work` has each one's worth."""
    forced = _forced(player.graph, deals, deal, play)
    if forced >= 0:
        return forced
    seat, options = player.graph.mover[play.position], _options(player.graph, play)
    network.start(player.networks, *_goal(player, deals, deal, play), work)
    best, total = -np.inf, 0.0
    for option in range(options):
        features = _features(player, play, option)
        best = max(best, network.evaluate(player.networks, features, option, work))
    for option in range(options):
        total += max(TOLERANCE + work.worth[option] - best, 0)
    draw = total * deals.draws[deal, seat, SIZE[play.hands[seat]]]
    for option in range(options):
        draw -= max(TOLERANCE + work.worth[option] - best, 0)
        if draw < 0:
            break
    return option


@inlined
def _goes_on(play: _Play, pone_limit: int, dealer_limit: int) -> bool:
    pone, dealer = play.pegged
    return play.position != OVER and pone < pone_limit and dealer < dealer_limit


@compiled
def _finish(
    player: Player, deals: Deals, deal: int, play: _Play, limits: tuple[int, int], work: Scratch
) -> _Play:
    """Plays on to the end, or until somebody has pegged as many as their limit."""
    while _goes_on(play, limits[PONE], limits[DEALER]):
        play = _after(player.graph, play, _choose(player, deals, deal, play, work))
    return play


@compiled
def peg(
    player: Player, deals: Deals, limits: tuple[int, int], work: Scratch, pegged: Array
) -> None:
    """Fills `pegged`, which is [deal, seat] -> points."""
    for deal in range(len(pegged)):
        play = _finish(player, deals, deal, _start(player, deals, deal), limits, work)
        pegged[deal, PONE], pegged[deal, DEALER] = play.pegged


@inlined
def _pones_result(deals: Deals, deal: int, play: _Play, chances: Array) -> float:
    """Returns pone's chance. `chances` is by the needs that are left before the crib."""
    pone = deals.needs[deal, PONE] - play.pegged[PONE]
    dealer = deals.needs[deal, DEALER] - play.pegged[DEALER]
    chance = 0.0
    if dealer > 0:
        shows = deals.shows
        chance = chances[max(pone - shows[deal, PONE], 0), max(dealer - shows[deal, DEALER], 0)]
    return chance + _POINT * (play.pegged[PONE] - play.pegged[DEALER])


@compiled
def learn(
    player: Player, deals: Deals, chances: Array, rate: float, work: Scratch, spare: Scratch
) -> None:
    """Plays each deal. At each choice, plays out every option, and trains on how each did.

    `work` holds the choice that is being trained, while the playouts use `spare`.
    """
    graph = player.graph
    for deal in range(len(deals.hands)):
        limits = as_int(deals.needs[deal, PONE]), as_int(deals.needs[deal, DEALER])
        play = _start(player, deals, deal)
        as_played = _finish(player, deals, deal, play, limits, spare)
        while _goes_on(play, limits[PONE], limits[DEALER]):
            taken = _choose(player, deals, deal, play, work)
            if _forced(graph, deals, deal, play) < 0:
                sign = 1 if graph.mover[play.position] == PONE else -1
                options = _options(graph, play)
                for option in range(options):
                    end = as_played
                    if option != taken:
                        instead = _after(graph, play, option)
                        end = _finish(player, deals, deal, instead, limits, spare)
                    work.results[option] = sign * _pones_result(deals, deal, end, chances)
                network.train(player.networks, options, rate, work)
            play = _after(graph, play, taken)
