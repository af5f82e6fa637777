"""Tables and their store, as the terminal and the server use them."""

import random
import sqlite3
from contextlib import closing

import pytest

from fifteentwo.engine.actions import Resign
from fifteentwo.engine.errors import CribbageError
from fifteentwo.engine.legal import legal_moves
from fifteentwo.engine.rules import STANDARD, parse_rules
from fifteentwo.engine.state import Phase
from fifteentwo.record import read_record, verify, write_record
from fifteentwo.storage.errors import StoreError
from fifteentwo.storage.games import Store
from fifteentwo.tables import moves, seating, take_back
from fifteentwo.tables.creation import new_table, next_game
from fifteentwo.tables.errors import ConflictError
from fifteentwo.tables.identity import TERMINAL
from fifteentwo.tables.match import Match
from fifteentwo.tables.table import Seat
from support.games import every_kind_of_rules, random_action


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path) as opened:
        yield opened


def at_the_keyboard(rules=STANDARD, seed=1, **terms):
    seats = [Seat(name=name, person=TERMINAL) for name in ("Ann", "Bob", "Cal", "Dee")]
    return moves.start(new_table(rules, seats[: rules.players], local=True, seed=seed, **terms))


def moved(table, rng=random):
    return moves.move(table, random_action(table.game, None, rng))


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(every_kind_of_rules(8))))
def test_any_game_comes_back_from_the_store_as_it_was_and_verifies(store, seed, rules):
    rng = random.Random(seed)
    table = store.save(None, at_the_keyboard(rules, seed, match=Match(games=3)))
    for _ in range(2):
        while not table.log.over:
            after = moved(table, rng)
            if rng.random() < 0.02 and take_back.last_mover(after, [0]) == 0:
                after = take_back.ask(after, 0, beside=after.human_seats)
            if rng.random() < 0.05 or after.log.over:
                table = store.save(store.load(table.id), after)
                assert store.load(table.id) == table
            else:
                table = after
        assert verify(read_record(write_record(table.log.record()))).consistent
        table = store.save(table, moves.start(next_game(table)))


def test_a_take_back_never_reshuffles():
    table = at_the_keyboard()
    while not table.game.starter:
        before, table = table, moved(table)
    undone = take_back.ask(table, table.log.chosen_by[-2], beside=(0, 1))
    assert undone.game == before.game
    assert moved(undone).game.starter == table.game.starter
    while undone.game.deal < 2:
        undone = moved(undone)
    while table.game.deal < 2:
        table = moved(table)
    assert undone.game.hands == table.game.hands
    assert undone.log.record().headers["Practice"] == "yes"


def test_a_finished_game_cannot_be_taken_back_since_its_secret_is_out():
    table = moved(at_the_keyboard())
    assert "Secret" not in table.log.record([0]).headers
    table = moves.move(table, Resign(0))
    assert "Secret" in table.log.record([0]).headers
    with pytest.raises(CribbageError, match="no move to take back"):
        take_back.ask(table, 0)


def test_a_nonce_changes_the_deal_but_only_before_the_start():
    waiting = new_table(STANDARD, [Seat(name="Ann", person="a"), Seat(bot="club")], seed=1)
    plain = moves.start(waiting)
    stirred = moves.start(moves.give_nonce(waiting, 0, "ab" * 16))
    assert plain.game.hands != stirred.game.hands
    assert plain.setup.seal == stirred.setup.seal
    assert moves.give_nonce(plain, 0, "ab" * 16) == plain


def test_forced_cards_and_an_excused_seats_claims_are_made_for_it():
    table = at_the_keyboard(parse_rules("tournament"))
    table = moves.change_seat(
        seating.allow(table, 0, hints=False, excused=True), 0, play_forced=True
    )
    while not table.log.over:
        game = table.game
        if game.to_move == (0,):
            assert game.phase is not Phase.CLAIM
            assert len(legal_moves(game, 0)) > 1
        table = moved(table)


def test_automatic_counting_is_never_said_to_have_stopped_while_it_goes_on():
    seats = [Seat(name="Ann", person="a", excused=True), Seat(bot="club")]
    table = moves.start(new_table(parse_rules("tournament"), seats))
    with pytest.raises(CribbageError, match="keeps it to the end"):
        seating.allow(table, 0, hints=False, excused=False)


def test_a_request_to_take_back_outlasts_a_bots_move_but_not_a_persons():
    seats = [Seat(name="Ann", person="a"), Seat(name="Bob", person="b"), Seat(bot="club")]
    table = moves.start(new_table(parse_rules("players=3"), seats))
    ann, bob, bot = (legal_moves(table.game, seat)[0] for seat in range(3))
    table = moves.move(take_back.ask(moves.move(table, ann), 0), bot)
    assert table.take_back.waiting == (1,)
    table = moves.move(table, bob)
    assert (table.take_back, "Bob played on" in table.chat[-1].text) == (None, True)


def test_the_captaincy_passes_on_and_the_tally_follows_the_person():
    table = at_the_keyboard(parse_rules("captains"), match=Match(games=3, stake=1))
    table = next_game(moves.move(table, Resign(0)))
    assert table.setup.names == ("Bob", "Cal", "Ann")
    assert [each.stake for each in table.standings] == [1, 1, -2]
    assert table.setup.dealer_chosen_by == "match"


def test_of_two_programs_that_move_at_once_the_second_is_told(store):
    table = store.save(None, at_the_keyboard())
    first = store.save(table, moved(table))
    with pytest.raises(ConflictError):
        store.save(table, moved(table))
    assert store.load(table.id) == first


def test_the_terminal_resumes_only_a_game_that_is_its_own(store):
    mine = store.save(None, at_the_keyboard())
    apart = [Seat(name="Ann", person="a"), Seat(name="Bob", person="b")]
    store.save(None, moves.start(new_table(STANDARD, apart, local=True)))
    store.save(None, moves.start(new_table(STANDARD, [apart[0], Seat(bot="club")])))
    assert store.to_resume() == mine
    for record in store.records():
        assert write_record(record).count("? ? ? ? ? ?") == 2
    store.save(mine, moves.move(mine, Resign(0)))
    assert store.to_resume() is None


@pytest.mark.parametrize("damage", [b"", b"not a database" * 99, 5000])
def test_a_damaged_store_is_explained_and_left_alone(tmp_path, damage):
    with Store(tmp_path) as store:
        table = store.save(None, at_the_keyboard())
    damaged = store.path.read_bytes()[:damage] if isinstance(damage, int) else damage
    store.path.write_bytes(damaged)
    with pytest.raises(StoreError, match="is damaged"), Store(tmp_path) as reopened:
        reopened.load(table.id)
    assert store.path.read_bytes() == damaged


def test_a_store_from_a_newer_release_is_refused(store):
    with closing(sqlite3.connect(store.path)) as db:
        db.execute("PRAGMA user_version = 999")
    with pytest.raises(StoreError, match="newer"):
        Store(store.path.parent)
