"""What each card is worth in the play: sets the search up from a seat's view, and runs it."""

from functools import lru_cache

import numpy as np

from fifteentwo.engine.cards import Card, Cards
from fifteentwo.engine.pegging import playable
from fifteentwo.engine.scoring import score_hand, total
from fifteentwo.engine.view import View
from fifteentwo.strategy.counts import unseen_cards
from fifteentwo.strategy.option import Option
from fifteentwo.strategy.solved import data
from fifteentwo.strategy.solved.belief import SHOWS, Belief, adding
from fifteentwo.strategy.solved.board import Race, settled
from fifteentwo.strategy.solved.graph import DEEPEST, GO
from fifteentwo.strategy.solved.hands import (
    COPIES,
    KEPT,
    PONE,
    REST,
    WITH,
    Array,
    numbers,
    show_table,
)
from fifteentwo.strategy.solved.history import Place, hand_of, places
from fifteentwo.strategy.solved.search import END, GUESS, SHOW, Line, Search, expect, witness

GREEDY = 0.1  # how likely the opponent is to be one who takes the most points on offer
STRAY = 0.02  # how often anybody plays a card at random, so that no play is thought impossible
LIGHTEST = 1 / 2000  # guesses lighter than this are thinned out
_MOST_PEGGED = 32  # more than a player can peg in a deal
_MOST_SHOWN = SHOWS + 6  # a flush and nobs are added to any hand, possible or not
_STACK = 32  # more guesses than one can turn into along a line
_FAR = 1000  # the points needed, when the score is to be ignored


def judge_plays(view: View, *, to_win: bool) -> list[Option]:
    graph, path, hand = data.graph(), places(view), hand_of(view)
    search = _search(view, path, to_win)
    guesses = _thinned(search.guesses)
    search = search._replace(guesses=np.empty(len(guesses) * _STACK, GUESS))
    search.guesses[: len(guesses)] = guesses

    worth, cards = {}, playable(view.pegging, view.hand)
    for option, rank in enumerate(sorted({card.rank for card in cards})):
        position, address, _ = path[-1].after(rank - 1)
        pegged = graph.points.item(path[-1].position, rank - 1)
        line = Line(position, address, REST.item(hand, option), pegged, 0, 0)
        chance, lead = expect(graph, search, line, 0, len(guesses))
        worth[rank] = lead, settled(chance) if to_win else None
    return [Option((card,), *worth[card.rank]) for card in cards]


def read_hand(view: View) -> Array:
    guesses = _search(view, places(view), to_win=True).guesses
    weights = guesses["solved"] + guesses["greedy"].astype(float)
    return np.asarray(weights @ (COPIES[guesses["hand"]] > 0) / weights.sum())


def _search(view: View, path: list[Place], to_win: bool) -> Search:
    """The search, with a guess for each hand that they may hold, weighed by all they have done."""
    assert view.starter
    race, unseen = Race.of(view), unseen_cards(view)
    played = tuple(play.card for play in view.pegging.plays if play.seat != view.seat)
    not_mine = tuple(sorted((*unseen, *played, view.starter)))
    chances = _chances(race, *_my_show(race.me, view.kept, view.thrown, view.starter, not_mine))
    needs = race.needs if to_win else (_FAR, _FAR)
    search = Search(
        race.me,
        needs[race.me],
        needs[1 - race.me],
        data.table("policy"),
        chances if to_win else np.zeros_like(chances),
        KEPT + (bool(played) and played[0].suit == view.starter.suit),
        *_guesses(Belief(1 - race.me, unseen), played, view.starter),
        np.empty((DEEPEST, GO + 1), np.int64),
    )
    _witness(view, search, path)
    return search


def _guesses(belief: Belief, played: Cards, starter: Card) -> tuple[Array, Array]:
    """What each hand that they may hold will show, and how likely they were to keep it."""
    keeps, weights, flush = belief.keeps(played)
    shows, guesses = np.empty(len(keeps), SHOW), np.empty(len(keeps), GUESS)
    shows["points"] = show_table()[keeps, starter.rank - 1]
    shows["flush"], shows["nobs"] = flush, belief.nobs(played, starter)
    guesses["hand"], guesses["show"] = numbers(KEPT - len(played)), np.arange(len(keeps))
    guesses["solved"], guesses["greedy"] = (1 - GREEDY) * weights, GREEDY * weights
    return shows, guesses


def _witness(view: View, search: Search, path: list[Place]) -> None:
    """Drop the hands that a go rules out. Then go back through their plays, taking each back."""
    them, held = 1 - search.me, search.guesses["hand"].astype(np.int16)
    ruled_out = held < data.graph().hands[path[-1].position, them, 0]
    search.guesses["solved"][ruled_out] = search.guesses["greedy"][ruled_out] = 0
    for play, place in reversed(list(zip(view.pegging.plays, path, strict=False))):
        if play.seat != view.seat:
            held = WITH[held, play.card.rank - 1]
            since = path[-1].pegged[them] - place.pegged[them]
            line = Line(place.position, place.address, hand_of(view), 0, -since, 0)
            witness(data.graph(), search, line, play.card.rank - 1, held, STRAY)


def _chances(race: Race, hand: int, crib: Array) -> Array:
    """[what I peg, what they peg and show] -> my chance, with my hand and the crib counted."""
    mine, theirs = hand + _MOST_PEGGED, _MOST_PEGGED + _MOST_SHOWN
    pone, dealer = (mine, theirs) if race.me == PONE else (theirs, mine)
    chances = race.mine(race.after_show(pone, dealer + SHOWS - 1) @ adding(crib, dealer).T)
    return np.ascontiguousarray((chances if race.me == PONE else chances.T)[hand:])


@lru_cache(maxsize=64)
def _my_show(
    me: int, kept: Cards, thrown: Cards, starter: Card, not_mine: Cards
) -> tuple[int, Array]:
    """My hand's points and the crib's spread, which stay the same all through the play."""
    [[crib]] = Belief(1 - me, not_mine).crib([thrown], (starter,))
    return total(score_hand(kept, starter)), crib


def _thinned(guesses: Array) -> Array:
    """One list whose weights add up to one. Each run of light guesses gives way to one of them."""
    weights = guesses["solved"] + guesses["greedy"].astype(float)
    shares = weights / weights.sum()
    light = np.where(shares < LIGHTEST, shares / LIGHTEST, 0)
    chosen = np.diff(np.rint(light.cumsum()), prepend=0)
    shares = np.where(shares < LIGHTEST, chosen * LIGHTEST, shares)
    [kept] = shares.nonzero()
    guesses = np.asarray(guesses[kept])
    scale = shares[kept] / shares.sum() / weights[kept]
    guesses["solved"] *= scale
    guesses["greedy"] *= scale
    guesses["next"] = np.arange(1, len(guesses) + 1)
    guesses["next"][-1] = END
    return guesses
