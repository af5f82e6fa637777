"""The list of daily deals, a table that stops after one, and the streak."""

from datetime import date, timedelta

import pytest

from fifteentwo.engine.actions import Discard, Resign
from fifteentwo.tables import moves
from fifteentwo.tables.creation import daily_table, next_game
from fifteentwo.tables.daily import DEALS_FILE, FIRST_DAY, Attempt, deal_for, streak
from fifteentwo.tables.errors import TableError
from fifteentwo.tables.next_step import next_step
from fifteentwo.tables.people import Person
from support.challenges import play_randomly

ANN = Person("ann", "Ann")
DAYS = [FIRST_DAY + timedelta(n) for n in range(len(DEALS_FILE.read_text().splitlines()))]


def test_every_day_has_its_own_deal_and_a_legal_throw_for_the_champion():
    for day in DAYS:
        table = daily_table(day, ANN)
        throw = next_step(table, {0})
        assert throw == Discard(1, deal_for(day).champion_throws)
        moves.move(table, throw)
    assert len({deal_for(day).number for day in DAYS}) == len(DAYS) >= 730
    assert deal_for(DAYS[-1] + timedelta(1)) == deal_for(FIRST_DAY)


def test_the_table_stops_after_one_deal_and_nobody_cuts_by_hand():
    table = play_randomly(daily_table(FIRST_DAY, ANN).with_seat(0, cut_by_hand=True), 1)
    assert (table.game.deal, table.log.stopped, len(table.game.show)) == (1, True, 3)
    assert table.game.starter == deal_for(FIRST_DAY).key.deck(1)[12]
    assert next_step(table, {0}) is None
    with pytest.raises(TableError, match="has been played"):
        moves.move(table, Resign(0))


def test_a_rematch_is_an_ordinary_game():
    resigned = moves.move(daily_table(FIRST_DAY, ANN), Resign(0))
    one, other = next_game(resigned).setup, next_game(resigned).setup
    assert (one.origin, one.scores) == (None, None)
    assert one.secret != other.secret


def test_a_streak_is_of_days_played_out_on_the_day():
    today, played = date(2027, 3, 1), Attempt(1, on_the_day=True, choices=())

    def days_running(*attempts):
        by_day = {today - timedelta(n): each for n, each in enumerate(attempts) if each}
        return streak(by_day, today)

    assert days_running() == 0
    assert days_running(played, played, played, None, played) == 3
    assert days_running(None, played, played) == 2
    assert days_running(None, None, played) == 0
    for other in (Attempt(1, False, ()), Attempt(1, True), Attempt(1, True, (), resigned=True)):
        assert days_running(played, other, played) == 1


def test_resigning_todays_deal_ends_a_streak_at_once():
    today = date(2026, 3, 2)
    attempts = {today - timedelta(1): Attempt(1, True, ())}
    assert streak(attempts, today) == 1
    assert streak(attempts | {today: Attempt(2, True, (), resigned=True)}, today) == 0
