import random
import re
from dataclasses import replace

import pytest

from fifteentwo.engine.actions import CutForDeal, Deal, TurnStarter
from fifteentwo.engine.cards import DECK
from fifteentwo.engine.errors import CribbageError
from fifteentwo.engine.rules import parse_rules
from fifteentwo.engine.shuffle import Key, from_the_deck
from fifteentwo.engine.state import new_game
from fifteentwo.engine.step import apply
from fifteentwo.record import (
    Receipt,
    Record,
    RecordError,
    as_seen_by,
    read_record,
    replay,
    seal_headers,
    verify,
    write_record,
)
from support.games import every_kind_of_rules, random_action
from support.records import NAMES, random_record

THREE = parse_rules("players=3")
NONCE = "ab" * 16
KEY = Key("01" * 32, (NONCE, None, "cd" * 16))


def one_deal(key=KEY, dealer=None, depth=None):
    """A game of three, as far as its starter."""
    start = game = new_game(THREE, dealer=dealer)
    actions, rng = [], random.Random(0)
    while game.starter is None:
        chance = not game.to_move
        action = from_the_deck(game, key, depth) if chance else random_action(game, key, rng)
        actions.append(action)
        game, _ = apply(game, action)
    headers = seal_headers(key, start, "cut" if dealer is None else "agreed")
    return Record(NAMES[:3], start, tuple(actions), headers)


def with_headers(record, **headers):
    return replace(record, headers={**record.headers, **headers})


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(every_kind_of_rules(6))))
def test_every_finished_game_is_consistent(seed, rules):
    record = read_record(write_record(random_record(rules, seed, resigning=seed % 4 == 0)))
    assert verify(record) == (None, False)
    assert verify(with_headers(as_seen_by(record, [0]), **record.headers)).consistent


def test_a_receipt_witnesses_the_game():
    record = one_deal(dealer=1, depth=17)
    seal = record.headers["Seal"]
    for receipt in (f"{seal}:{NONCE}", f" {seal.upper()} : {NONCE}\n", seal, Receipt(seal, NONCE)):
        assert verify(read_record(write_record(record)), receipt) == (None, True)
    assert verify(record, f"{seal}:{'00' * 16}") == (None, False)


@pytest.mark.parametrize(
    "forged", [KEY._replace(secret="02" * 32), KEY._replace(nonces=("ee" * 16, None, None))]
)
def test_a_resealed_forgery_is_consistent_but_not_witnessed(forged):
    receipt = Receipt(one_deal().headers["Seal"], NONCE)
    assert verify(one_deal(forged), receipt) == (None, False)


def test_any_card_swapped_for_an_undealt_one_is_found():
    record = one_deal()
    head, deal = write_record(record).split("Dealer")
    known = replay(record).game.known_cards
    undealt = next(card for card in DECK if card not in known)
    assert len(known) == 17
    for card in known:
        forged = read_record(f"{head}Dealer{deal.replace(card.code, undealt.code)}")
        verdict = verify(forged, record.headers["Seal"])
        assert str(undealt) in verdict.fault
        assert not verdict.witnessed


def test_an_unseen_hand_cannot_play_a_card_that_it_was_not_dealt():
    record = one_deal()
    game = replay(record).game
    text = write_record(with_headers(as_seen_by(record, []), **record.headers))
    assert verify(read_record(f"{text}Play: {game.hands[game.pone][0].code}")).consistent
    assert not verify(read_record(f"{text}Play: {game.hands[game.dealer][0].code}")).consistent


def changed(record, kind, **changes):
    actions = (replace(a, **changes) if isinstance(a, kind) else a for a in record.actions)
    return replace(record, actions=tuple(actions))


def test_the_cut_for_deal_is_checked_whether_written_or_not():
    record = one_deal()
    cut = record.actions[0].cards
    assert "cut for deal" in verify(changed(record, CutForDeal, cards=cut[::-1])).fault
    dealer = replay(record).game.dealer
    assert verify(read_record(re.sub("Cut for deal.*", "", write_record(record)))).consistent
    other = with_headers(one_deal(dealer=(dealer + 1) % 3), **record.headers)
    assert f"first deal to {NAMES[dealer]}" in verify(other).fault


def test_the_depth_of_a_cut_picks_the_starter():
    assert "the starter is" in verify(changed(one_deal(depth=9), TurnStarter, depth=10)).fault


def test_hands_cannot_change_seats():
    record = one_deal()
    record = replace(record, actions=record.actions[:2])
    assert not verify(changed(record, Deal, hands=record.actions[1].hands[::-1])).consistent


@pytest.mark.parametrize(
    "headers",
    [{"Secret": "02" * 32}, {"Seal": "0" * 64}, {"First": "agreed"}, {"Nonces": f"{NONCE}, -, -"}],
)
def test_changed_headers_are_found(headers):
    assert not verify(with_headers(one_deal(), **headers)).consistent


def test_changed_rules_break_the_seal():
    text = write_record(one_deal()).replace("players=3", "players=3, nobs=0")
    assert "seal" in verify(read_record(text)).fault


def test_a_forger_cannot_add_a_nonce():
    assert "Nonces" in verify(one_deal(KEY._replace(nonces=(*KEY.nonces, NONCE)))).fault


def test_what_cannot_be_checked_is_refused():
    with pytest.raises(RecordError, match="no Secret"):
        verify(as_seen_by(one_deal(), [0]))
    with pytest.raises(CribbageError, match="not a receipt"):
        verify(one_deal(), "abc")
