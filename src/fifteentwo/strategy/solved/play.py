"""What each card is worth in the play: sets the search up from a seat's view, and runs it."""

import numpy as np

from fifteentwo.engine.cards import Cards
from fifteentwo.engine.pegging import playable
from fifteentwo.engine.view import View
from fifteentwo.strategy.counts import hand_points, unseen_cards
from fifteentwo.strategy.option import Option
from fifteentwo.strategy.solved import data
from fifteentwo.strategy.solved.belief import SHOWS, Belief, adding
from fifteentwo.strategy.solved.board import Race
from fifteentwo.strategy.solved.hands import (
    FITTING,
    KEPT,
    PONE,
    REST,
    Array,
    number_of,
    numbers,
    show_table,
)
from fifteentwo.strategy.solved.history import Place, hand_of, places
from fifteentwo.strategy.solved.search import DEEPEST, END, GUESS, Line, Search, expect, likelihoods

GREEDY = 0.15  # how likely the opponent is to be one who takes the most points on offer
STRAY = 0.02  # how often anybody plays a card at random, so that no play is thought impossible
_NEGLIGIBLE = 1e-5  # guesses less likely than this are dropped
_MOST_PEGGED = 36
_EXTRAS = 7  # a flush and nobs add from 0 to 6
_STACK = 32  # guesses that one can turn into along a line, and more
_FAR = 1000  # points needed, when the score is to be ignored


def judge_plays(view: View, *, to_win: bool) -> list[Option]:
    assert view.starter
    graph, race, path = data.graph(), Race.of(view), places(view)
    played = tuple(play.card for play in view.pegging.plays if play.seat != view.seat)
    belief = Belief(1 - race.me, unseen_cards(view))
    keeps, weights, flush = belief.keeps(played)
    needs = race.needs if to_win else (_FAR, _FAR)
    search = Search(
        race.me,
        needs[race.me],
        needs[1 - race.me],
        data.table("policy"),
        show_table()[keeps, view.starter.rank - 1],
        _extras(view, played, flush / weights.clip(1e-30), belief.nobs(played, view.starter)),
        _chances(view, race, belief) * np.float32(to_win),
        _first_guesses(weights, KEPT - len(played), graph.hands[path[-1].position, 1 - race.me, 0]),
        np.empty((DEEPEST, 14), np.int64),
    )
    _weigh_plays(view, search, path, played)
    guesses = _likely(search.guesses)
    search = search._replace(guesses=np.empty(len(guesses) * _STACK, GUESS))
    search.guesses[: len(guesses)] = guesses

    worth, hand, place = {}, hand_of(view), path[-1]
    for option, rank in enumerate(
        sorted({card.rank for card in playable(view.pegging, view.hand)})
    ):
        pegged = graph.points.item(place.position, rank - 1)
        line = Line(*place.after(rank - 1)[:2], REST.item(hand, option), pegged, 0, 0)
        worth[rank] = expect(graph, search, line, 0, len(guesses))
    return [
        Option((card,), worth[card.rank][1], worth[card.rank][0] if to_win else None)
        for card in playable(view.pegging, view.hand)
    ]


def _extras(view: View, played: Cards, flush: Array, nobs: Array) -> Array:
    """[keep, points] -> the chance that a flush and nobs add so many to their hand."""
    assert view.starter
    points = KEPT + (bool(played) and played[0].suit == view.starter.suit)
    extras = np.zeros((len(flush), _EXTRAS))
    for start, chance in ((0, 1 - flush), (points, flush)):
        extras[:, start], extras[:, start + 1] = chance * (1 - nobs), chance * nobs
    return extras


def _chances(view: View, race: Race, belief: Belief) -> Array:
    """[what I peg, what they peg and show] -> my chance, with my hand and the crib counted."""
    assert view.starter
    hand = hand_points(view.rules, [view.kept], (view.starter,)).item()
    crib = belief.crib([view.thrown], (view.starter,), turned=True)[0, 0]
    mine, theirs = hand + _MOST_PEGGED, _MOST_PEGGED + SHOWS + _EXTRAS
    pone, dealer = (mine, theirs) if race.me == PONE else (theirs, mine)
    chances = race.mine(race.after_show(pone, dealer + SHOWS - 1) @ adding(crib, dealer).T)
    return np.ascontiguousarray((chances if race.me == PONE else chances.T)[hand:])


def _first_guesses(weights: Array, held: int, lowest: int) -> Array:
    """Each hand that their goes leave possible, in each style."""
    hands = numbers(held)
    [possible] = np.nonzero(weights * (hands >= lowest))
    guesses = np.empty((2, len(possible)), GUESS)
    guesses["hand"], guesses["keep"], guesses["greedy"] = hands[possible], possible, [[0], [1]]
    guesses["weight"] = np.outer([1 - GREEDY, GREEDY], weights[possible])
    return guesses.ravel()


def _weigh_plays(view: View, search: Search, path: list[Place], played: Cards) -> None:
    """Bayes' rule, in place: weigh each guess by how likely it was to play as they did."""
    graph, guesses = data.graph(), search.guesses
    then, found = guesses.copy(), np.empty(len(guesses))
    for play, place in reversed(list(zip(view.pegging.plays, path, strict=False))):
        rank = play.card.rank - 1
        if play.seat != view.seat:
            since = path[-1].pegged[1 - search.me] - place.pegged[1 - search.me]
            then["hand"] = number_of(np.array([rank]), then["hand"])
            likelihoods(
                graph, search._replace(guesses=then), Line(*place[:2], 1, 0, -since, 0), rank, found
            )
            options = FITTING[graph.room[place.position], then["hand"]]
            guesses["weight"] *= (1 - STRAY) * found + STRAY / options


def _likely(guesses: Array) -> Array:
    """The guesses worth searching, as one list whose weights add up to one."""
    guesses = guesses[guesses["weight"] > _NEGLIGIBLE * guesses["weight"].sum()]
    guesses["weight"] /= guesses["weight"].sum()
    guesses["next"] = np.arange(1, len(guesses) + 1)
    guesses["next"][-1] = END
    return guesses
