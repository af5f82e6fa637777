"""Expectimax over the rest of the play, against every hand that the opponent may hold.

A *guess* is one hand of theirs, with a weight for each style in which they may play it: by the
solution, or greedily. At their turn the guesses are dealt out among the cards that they would
play. At mine the guesses stay together, since I cannot tell them apart, and I take the best card.
Lists of guesses are linked through one array, which is used as a stack.
"""

from typing import NamedTuple

import numpy as np

from fifteentwo.strategy.solved.compiling import as_int, compiled, inlined
from fifteentwo.strategy.solved.graph import GO, MIXES, OVER, SLOT, Graph
from fifteentwo.strategy.solved.hands import COPIES, FIRST, FITTING, OPTION, REST, Array

GUESS = np.dtype(
    [("hand", "u2"), ("show", "u2"), ("solved", "f4"), ("greedy", "f4"), ("next", "i4")]
)
SHOW = np.dtype([("points", "u4"), ("flush", "f4"), ("nobs", "f4")])  # two of them are chances
END = -1  # of a list of guesses
_POINT = 1e-7  # a point's worth beside the chance of winning: just enough to settle a tie


class Search(NamedTuple):
    me: int
    my_needs: int
    their_needs: int
    policy: Array
    chances: Array  # [what I peg, what they peg and show] -> my chance, if nobody pegs out
    flush: int  # what a flush of theirs would score
    shows: Array  # what each of their possible keeps will score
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


@compiled
def expect(graph: Graph, search: Search, line: Line, first: int, top: int) -> tuple[float, float]:
    """My chance and my lead in pegging, each summed by weight over the list from `first`."""
    if _ended(search, line) or (line.hand < FIRST[2] and search.guesses[first].hand < FIRST[2]):
        return _settle(graph, search, line, first)
    if graph.mover[line.position] == search.me:
        options, chance, lead = FITTING[graph.room[line.position], line.hand], -1.0, 0.0
        for option in range(options + (options == 0)):
            move, rest = _move(line.hand, options, option)
            won, pegged = expect(graph, search, _step(graph, search, line, move, rest), first, top)
            if won + _POINT * pegged > chance + _POINT * lead:
                chance, lead = won, pegged
        return chance, lead
    top, chance, lead = _deal_out(graph, search, line, first, top), 0.0, 0.0
    for move in range(GO + 1):
        if search.lists[line.depth, move] != END:
            below = _step(graph, search, line, move, line.hand)
            won, pegged = expect(graph, search, below, search.lists[line.depth, move], top)
            chance, lead = chance + won, lead + pegged
    return chance, lead


@compiled
def witness(graph: Graph, search: Search, line: Line, rank: int, held: Array, stray: float) -> None:
    """Bayes' rule: weigh each guess by how likely it was to play a card from what it `held`."""
    for number in range(len(held)):
        guess, hand, option = search.guesses[number], held[number], 0
        while OPTION[hand, option] != rank:
            option += 1
        options = FITTING[graph.room[line.position], hand]
        keenest = _keenest(graph, line, hand, options)
        share = _solved_share(graph, search, line, hand, options, option, keenest)
        alike = COPIES[hand, rank]  # from a pair, the card seen is only half of the rank's share
        guess.solved *= ((1 - stray) * share + stray / options) / alike
        guess.greedy *= ((1 - stray) * (option == keenest) + stray / options) / alike


@inlined
def _deal_out(graph: Graph, search: Search, line: Line, number: int, top: int) -> int:
    """Make a list of guesses for each of their moves, from `top` up. Returns the new top."""
    for move in range(GO + 1):
        search.lists[line.depth, move] = END
    while number != END:
        guess = search.guesses[number]
        options = FITTING[graph.room[line.position], guess.hand]
        keenest = _keenest(graph, line, guess.hand, options)
        for option in range(options + (options == 0)):
            share = _solved_share(graph, search, line, guess.hand, options, option, keenest)
            new = search.guesses[top]
            new.solved, new.greedy = guess.solved * share, guess.greedy * (option == keenest)
            if new.solved + new.greedy > 0:
                move, new.hand = _move(guess.hand, options, option)
                new.show, new.next = guess.show, search.lists[line.depth, move]
                search.lists[line.depth, move] = top
                top += 1
        number = guess.next
    return top


@inlined
def _keenest(graph: Graph, line: Line, hand: int, options: int) -> int:
    """The greedy option: the most points now, and then the highest card."""
    most = keenest = 0
    for option in range(options):
        points = graph.points[line.position, OPTION[hand, option]]
        if points >= most:
            most, keenest = points, option
    return keenest


@inlined
def _solved_share(
    graph: Graph, search: Search, line: Line, hand: int, options: int, option: int, keenest: int
) -> float:
    """How often the solution takes an option, but that anybody pegs out when they can.

    It stores no choices for when I have no cards, and greed is nearly always right then.
    """
    most = graph.points[line.position, OPTION[hand, keenest]]
    if options <= 1 or line.hand == 0 or line.theirs + most >= search.their_needs:
        return 1.0 * (option == keenest)
    choice = line.address + SLOT[graph.room[line.position], hand]
    return np.float64(MIXES[search.policy[choice], option])


@inlined
def _settle(graph: Graph, search: Search, start: Line, number: int) -> tuple[float, float]:
    """With no choices left, play any last card each, and count the show."""
    chance = lead = 0.0
    while number != END:
        guess, line = search.guesses[number], start
        while not _ended(search, line):
            my_turn = graph.mover[line.position] == search.me
            hand = line.hand if my_turn else guess.hand
            move, rest = _move(hand, FITTING[graph.room[line.position], hand], 0)
            line = _step(graph, search, line, move, rest if my_turn else line.hand)
        chance += (guess.solved + guess.greedy) * _outcome(search, line, guess.show)
        lead += (guess.solved + guess.greedy) * (line.mine - line.theirs)
        number = guess.next
    return chance, lead


@inlined
def _outcome(search: Search, line: Line, keep: int) -> float:
    """My chance when the play is over."""
    if line.mine >= search.my_needs or line.theirs >= search.their_needs:
        return 1.0 * (line.mine >= search.my_needs)
    show, chance = search.shows[keep], 0.0
    for extra, share in ((0, 1.0 - show.flush), (search.flush, 1.0 * show.flush)):
        theirs = line.theirs + show.points + extra
        chance += share * (1 - show.nobs) * search.chances[line.mine, theirs]
        chance += share * show.nobs * search.chances[line.mine, theirs + 1]
    return chance


@inlined
def _move(hand: int, options: int, option: int) -> tuple[int, int]:
    """The move and the hand that it leaves. With no options, the one move is to say go."""
    if options == 0:
        return GO, as_int(hand)
    return as_int(OPTION[hand, option]), as_int(REST[hand, option])


@inlined
def _step(graph: Graph, search: Search, line: Line, move: int, hand: int) -> Line:
    at = line.position
    points = graph.points[at, move] * (1 if graph.mover[at] == search.me else -1)
    return Line(
        as_int(graph.after[at, move]),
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
