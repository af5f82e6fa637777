"""Expectimax over the rest of the play, against every hand that the opponent may hold.

Each *guess* is one hand of theirs, with a style of play and a weight. At their turn the guesses
are dealt out among the cards that they would play. At mine they stay together, since I cannot tell
them apart, and I take the best card. Lists of guesses are linked through one array, used as a stack.
"""

from typing import NamedTuple

import numpy as np

from fifteentwo.strategy.solved.compiling import compiled, inlined
from fifteentwo.strategy.solved.graph import GO, MIXES, OVER, SLOT, Graph
from fifteentwo.strategy.solved.hands import FIRST, FITTING, OPTION, REST, Array

GUESS = np.dtype(
    [("hand", "i2"), ("keep", "i2"), ("greedy", "i4"), ("weight", "f4"), ("next", "i4")]
)
END = -1  # of a list of guesses
DEEPEST = 16  # eight cards and the goes between them
_POINT = 1e-7  # a point's worth beside the chance of winning: just enough to settle a tie


class Search(NamedTuple):
    me: int
    my_needs: int
    their_needs: int
    policy: Array
    shows: Array  # [keep] -> what their hand scores without flush or nobs
    extras: Array  # [keep, points] -> the chance that flush and nobs add so many
    chances: Array  # [what I peg, what they peg and show] -> my chance, if nobody pegs out
    guesses: Array
    lists: Array  # [depth, move] -> the first guess that makes the move


class Line(NamedTuple):
    """A line of play, from the position being judged."""

    position: int
    address: int
    hand: int
    mine: int  # the points pegged along it
    theirs: int
    depth: int


@inlined
def _move(hand: int, options: int, option: int) -> tuple[int, int]:
    """The move and the hand that it leaves. With no options, the one move is to say go."""
    if options == 0:
        return GO, np.int64(hand)
    return np.int64(OPTION[hand, option]), np.int64(REST[hand, option])


@inlined
def _step(graph: Graph, search: Search, line: Line, move: int, hand: int) -> Line:
    at = line.position
    points = graph.points[at, move] * (1 if graph.mover[at] == search.me else -1)
    return Line(
        np.int64(graph.after[at, move]),
        line.address + graph.skip[at, move],
        hand,
        line.mine + (points > 0) * points,
        line.theirs - (points < 0) * points,
        line.depth + 1,
    )


@inlined
def _ended(search: Search, line: Line) -> bool:
    out = (line.mine >= search.my_needs) | (line.theirs >= search.their_needs)
    return out | (line.position == OVER)


@inlined
def _share(graph: Graph, search: Search, line: Line, hand: int, greedy: int, option: int) -> float:
    """How often they play an option. Anybody pegs out when they can, whatever their style."""
    at, room = line.position, graph.room[line.position]
    options, most, keenest = FITTING[room, hand], -1, 0
    if options == 1:
        return 1.0
    for each in range(options):
        if graph.points[at, OPTION[hand, each]] >= most:
            most, keenest = graph.points[at, OPTION[hand, each]], each
    if greedy or line.hand == 0 or line.theirs + most >= search.their_needs:
        return 1.0 * (option == keenest)
    return 1.0 * MIXES[search.policy[line.address + SLOT[room, hand]], option]


@compiled
def likelihoods(graph: Graph, search: Search, line: Line, rank: int, found: Array) -> None:
    """How likely each guess was to play a rank that it held."""
    for number in range(len(found)):
        guess, option = search.guesses[number], 0
        while OPTION[guess.hand, option] != rank:
            option += 1
        found[number] = _share(graph, search, line, guess.hand, guess.greedy, option)


@inlined
def _deal_out(graph: Graph, search: Search, line: Line, number: int, top: int) -> int:
    """Make a list of guesses for each of their moves, from `top` up. Returns the new top."""
    for move in range(GO + 1):
        search.lists[line.depth, move] = END
    while number != END:
        guess = search.guesses[number]
        options = FITTING[graph.room[line.position], guess.hand]
        for option in range(options + (options == 0)):
            share = (
                _share(graph, search, line, guess.hand, guess.greedy, option) if options else 1.0
            )
            if share > 0:
                new = search.guesses[top]
                move, new.hand = _move(guess.hand, options, option)
                new.keep, new.greedy, new.weight = guess.keep, guess.greedy, guess.weight * share
                new.next, search.lists[line.depth, move] = search.lists[line.depth, move], top
                top += 1
        number = guess.next
    return top


@inlined
def _finish(graph: Graph, search: Search, line: Line, hand: int, keep: int) -> tuple[float, int]:
    """Play any last card each, and count the show. Gives my chance, and my lead in pegging."""
    while not _ended(search, line):
        my_turn = graph.mover[line.position] == search.me
        held = line.hand if my_turn else hand
        move, rest = _move(held, FITTING[graph.room[line.position], held], 0)
        line = _step(graph, search, line, move, rest if my_turn else line.hand)
    chance = 1.0 * (line.mine >= search.my_needs)
    if line.mine < search.my_needs and line.theirs < search.their_needs:
        theirs = line.theirs + search.shows[keep]
        for extra in range(search.extras.shape[1]):
            chance += search.extras[keep, extra] * search.chances[line.mine, theirs + extra]
    return chance, line.mine - line.theirs


@inlined
def _settle(graph: Graph, search: Search, line: Line, number: int) -> tuple[float, float]:
    chance = lead = 0.0
    while number != END:
        guess = search.guesses[number]
        won, pegged = _finish(graph, search, line, guess.hand, guess.keep)
        chance, lead = chance + guess.weight * won, lead + guess.weight * pegged
        number = guess.next
    return chance, lead


@compiled
def expect(graph: Graph, search: Search, line: Line, first: int, top: int) -> tuple[float, float]:
    """My chance and my lead in pegging, each summed by weight over a list of guesses."""
    at, chance, lead = line.position, 0.0, 0.0
    if _ended(search, line) or (line.hand < FIRST[2] and search.guesses[first].hand < FIRST[2]):
        return _settle(graph, search, line, first)
    if graph.mover[at] == search.me:
        options, chance = FITTING[graph.room[at], line.hand], -1.0
        for option in range(options + (options == 0)):
            move, rest = _move(line.hand, options, option)
            below = _step(graph, search, line, move, rest)
            won, pegged = expect(graph, search, below, first, top)
            if won + _POINT * pegged > chance + _POINT * lead:
                chance, lead = won, pegged
    else:
        top = _deal_out(graph, search, line, first, top)
        for move in range(GO + 1):
            if search.lists[line.depth, move] != END:
                below = _step(graph, search, line, move, line.hand)
                won, pegged = expect(graph, search, below, search.lists[line.depth, move], top)
                chance, lead = chance + won, lead + pegged
    return chance, lead
