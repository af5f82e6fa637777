"""Hand-picked ends of games, where the best chance is not the most points. Seat 0 is pone."""

import random
from statistics import mean

import pytest

from fifteentwo.bots.moves import choose
from fifteentwo.engine.cards import DECK
from fifteentwo.engine.position import discard_view
from fifteentwo.engine.text.card_parser import parse_cards
from fifteentwo.engine.view import view_of
from fifteentwo.strategy.solved import opponent_rank_chances, rank, winning_chances
from support.games import Scene


def ranks(cards):
    return sorted(card.rank for card in cards)


def test_takes_a_sure_peg_out_that_is_poor_for_points():
    scene = Scene("AC 6H 8S QH / 3H QD", "3C 3S 8H KS / TC JC", starter="7H", scores=(118, 119))
    view = view_of(scene.play("8S").game, 1)
    best, *others = rank(view, to_win=True)
    assert (best.cards, best.win) == (parse_cards("8H"), 1)
    assert all(option.win < 1 for option in others)
    assert rank(view, to_win=False)[0].cards != best.cards
    assert {choose("champion", view, seed).card for seed in range(20)} == set(best.cards)


def test_keeps_the_sure_count_when_it_counts_first():
    view = discard_view(parse_cards("3D 5D 6C 6S 8D 9S"), dealer=False, scores=(113, 110))
    to_win, for_points = (rank(view, to_win=to_win)[0] for to_win in (True, False))
    assert ranks(to_win.cards) == [5, 8]  # 3 6 6 9 is eight with any starter
    assert ranks(for_points.cards) == [3, 8]
    assert to_win.win > 0.98


@pytest.mark.parametrize("dealer", [True, False])
def test_keeps_pegging_cards_when_only_pegging_can_win(dealer):
    view = discard_view(parse_cards("AC 3D 6H JS QC KD"), dealer=dealer, scores=(119, 119))
    to_win, for_points = (rank(view, to_win=to_win)[0] for to_win in (True, False))
    assert min(ranks(to_win.cards)) > 10
    assert max(ranks(for_points.cards)) < 10


def test_a_dealer_who_needs_one_cannot_lose_unless_pone_pegs_out():
    view = discard_view(parse_cards("5C 5D 6H 9S QC KD"), dealer=True, scores=(120, 60))
    options = rank(view, to_win=True)
    assert {option.win for option in options} == {1}
    assert [o.cards for o in options] == [o.cards for o in rank(view, to_win=False)]


def test_pone_counts_out_first_however_big_the_dealers_hand():
    scene = Scene("7C 7D 8H 8S / 2S KS", "5H 5S 5C JD / AD 9D", starter="5D", scores=(112, 100))
    options = rank(view_of(scene.play("8H 5H 8S 5S 5C").game, 0), to_win=True)
    assert options[0].win == 1


def stated_for_the_dealer(dealer, pone):
    """The dealer's chance by each seat's own figure at the discard, over many hands."""
    rng, means = random.Random(1), []
    hands = [tuple(rng.sample(DECK, 6)) for _ in range(150)]
    for dealing, scores in ((True, (dealer, pone)), (False, (pone, dealer))):
        views = [discard_view(hand, dealer=dealing, scores=scores) for hand in hands]
        means.append(mean(rank(view, to_win=True)[0].win for view in views))
    return means[0], 1 - means[1]


@pytest.mark.parametrize(
    ("dealer", "pone", "by_cfr"), [(120, 120, 0.648), (119, 118, 0.794), (117, 119, 0.223)]
)
def test_both_seats_agree_with_an_exact_solution(dealer, pone, by_cfr):
    assert stated_for_the_dealer(dealer, pone) == pytest.approx((by_cfr, by_cfr), abs=0.025)
    assert winning_chances()[121 - dealer, 121 - pone] == pytest.approx(by_cfr, abs=0.025)


def test_expects_a_dealer_who_must_peg_to_hold_small_cards():
    def small_cards(scores, scoring="wins"):
        scene = Scene("6C 7D 9H KS / 8S QH", "AC 2D 3H 4S / JH QD", starter="8C", scores=scores)
        return sum(opponent_rank_chances(view_of(scene.game, 0), scoring)[:4])

    for_points = small_cards((60, 60))
    assert small_cards((120, 120)) > for_points + 0.3
    # A point from the skunk line is the same race, but only if a skunk counts.
    assert small_cards((90, 120), "acc") == pytest.approx(small_cards((120, 120)))
    assert small_cards((90, 120)) == pytest.approx(for_points)


@pytest.mark.parametrize("played", [None, "", "8H 5H"])
def test_a_skunk_is_as_likely_as_a_loss_thirty_points_on(played):
    def best(pone, scoring):
        hands = "7C 7D 8H 2C / 2S KS", "5H 4S 9C JD / AD 9D"
        if played is None:
            view = discard_view(parse_cards("7C 7D 8H 2C 2S KS"), dealer=False, scores=(pone, 116))
        else:
            view = view_of(Scene(*hands, starter="QD", scores=(pone, 116)).play(played).game, 0)
        return rank(view, to_win=True, scoring=scoring)[0]

    to_win, for_game_points = best(114, "wins"), best(84, "acc")
    assert 0.05 < to_win.win < 0.97
    assert for_game_points.cards == to_win.cards
    assert for_game_points.skunked == pytest.approx(1 - to_win.win, abs=1e-4)
    assert for_game_points.game_points == pytest.approx(-2 - for_game_points.skunked, abs=1e-3)
