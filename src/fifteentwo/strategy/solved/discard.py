"""What each discard is worth, in points and in the chance of winning."""

from math import prod

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from fifteentwo.engine.cards import JACK, Cards
from fifteentwo.engine.rules import STANDARD
from fifteentwo.engine.view import View
from fifteentwo.strategy.hand_tables import hand_points, splits, unseen_cards
from fifteentwo.strategy.option import Option
from fifteentwo.strategy.solved import data, endings
from fifteentwo.strategy.solved.endings import ENOUGH, PONE_OUT, SHORT, Pegs
from fifteentwo.strategy.solved.hands import (
    DEALER,
    KEEPS,
    KEPT_AT,
    PONE,
    Array,
    number_of,
    ranks_and_suits,
)
from fifteentwo.strategy.solved.hidden_cards import SHOWS, HiddenCards, addition_matrix
from fifteentwo.strategy.solved.races import Races
from fifteentwo.strategy.solved.win_chances import BoardPosition, winning_chances

_POINTS = np.arange(SHOWS)
_DIGITS = 5  # of a chance, so that discards tie in a decided game and points rank them


def evaluate_discards(view: View, races: Races | None) -> list[Option]:
    """Returns an option for each of the 15 discards, in no special order.

    Without `races`, the score is ignored.
    """
    board, starters = BoardPosition.of(view), unseen_cards(view)
    throws, kept = splits(view.rules, view.hand)
    keeps = number_of(ranks_and_suits(view.hand)[0, KEPT_AT]) - KEEPS.start
    ending = races.leading()[1] if races else None
    hidden = HiddenCards(endings.shipped().discard_bias(ending, 1 - board.me), starters)

    hands, cribs = hand_points(view.rules, kept, starters), hidden.crib(throws, starters)
    hand, crib = hands.mean(axis=1), cribs.mean(axis=1) @ _POINTS
    pegging = data.table("pegging")[board.me, keeps]
    points = hand + pegging + (crib if board.me == DEALER else -crib)

    figures: list[dict[str, float]] = [{}] * len(throws)
    if races:
        shows = _shows(board.me, hands, hidden.hand(starters), cribs)
        chances = _race_chances(races, keeps, starters, *shows)
        figures = [races.figures(each, _DIGITS) for each in chances.T]
    parts = np.array([points, hand, crib, pegging]).T.tolist()
    return [
        Option(throw, points, hand=hand, crib=crib, pegging=pegging, **each)
        for throw, (points, hand, crib, pegging), each in zip(throws, parts, figures, strict=True)
    ]


def _race_chances(races: Races, keeps: Array, starters: Cards, pone: Array, dealer: Array) -> Array:
    """Returns [race, keep] -> my chance, given the distributions of the two shows.

    Jacks are handled apart from other starters, since heels scores before anything else.
    """
    jacks = np.array([starter.rank == JACK for starter in starters])
    tables, chances = endings.shipped(), np.zeros((len(races.boards), len(keeps)))
    for turned, heels in ((~jacks, 0), (jacks, STANDARD.heels)):
        shows = pone[:, turned].transpose(0, 2, 1) @ dealer[:, turned] / len(starters)
        for chance, board, stake in zip(chances, races.boards.values(), races.stakes, strict=True):
            if board.dealer_needs > heels:
                after = board._replace(dealer_needs=board.dealer_needs - heels)
                if stake and (ending := tables.at(after)) is not None:
                    pegs = tables.pegs(ending, board.me, keeps)
                else:
                    pegs = tables.pegs_for_points(after, keeps)
                chance += pones_chance(after, pegs, shows, winning_chances())
    return races.game.my_chance(chances)


def _shows(me: int, hands: Array, theirs: Array, cribs: Array) -> tuple[Array, Array]:
    """Returns [discard, starter] -> the distribution of pone's show, and of the dealer's.

    The dealer's includes the crib.
    """
    if me == PONE:
        dealer = cribs.transpose(1, 0, 2) @ addition_matrix(theirs, SHOWS)
        return np.eye(SHOWS, dtype=np.float32)[hands], dealer.transpose(1, 0, 2)
    dealer = np.zeros((*hands.shape, 2 * SHOWS - 1), np.float32)
    np.put_along_axis(dealer, hands[..., None] + _POINTS, cribs, axis=2)
    return theirs[None], dealer


def pones_chance(board: BoardPosition, pegs: Pegs, shows: Array, chances: Array) -> Array:
    """Returns pone's chance with each keep.

    `shows` is [keep, pone's, dealer's] -> probability, and `chances` the table for later deals.
    """
    pone = min(board.pone_needs, pegs.limits[PONE])
    dealer = min(board.dealer_needs, pegs.limits[DEALER])
    totals = pegs.outcomes[..., :PONE_OUT].reshape(2, -1, *pegs.limits)
    pegs_out = pegs.outcomes[..., PONE_OUT] + totals[..., pone:, :].sum(axis=(2, 3))
    neither = totals[..., :pone, :dealer].reshape(2, -1, pone * dealer)

    short, enough = np.split(shows, [board.pone_needs], axis=1)
    after = _chances_after_deal(board, chances, short.shape[1:], (pone, dealer))
    by_pegging = (short.transpose(1, 0, 2) @ after).sum(axis=0)
    if_short = pegs_out[SHORT] * short.sum(axis=(1, 2)) + (by_pegging * neither[SHORT]).sum(axis=1)
    if_enough = (pegs_out[ENOUGH] + neither[ENOUGH].sum(axis=1)) * enough.sum(axis=(1, 2))
    return np.asarray(if_short + if_enough)


def _chances_after_deal(
    board: BoardPosition, chances: Array, shows: tuple[int, ...], pegs: tuple[int, int]
) -> Array:
    """Returns [pone's show, dealer's show, what both peg] -> pone's chance.

    The windows are taken one axis at a time, so that the large result is a view and not a copy.
    """
    after = board.after_show(
        chances, shows[PONE] + pegs[PONE] - 1, shows[DEALER] + pegs[DEALER] - 1
    )
    after = sliding_window_view(after, pegs[DEALER], axis=1).transpose(1, 0, 2)
    after = sliding_window_view(after.reshape(shows[DEALER], -1), prod(pegs), axis=1)
    return after[:, :: pegs[DEALER]].transpose(1, 0, 2)
