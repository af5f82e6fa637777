"""Two taps at once on buttons that make or change a game."""

import asyncio
from datetime import date

import pytest

from fifteentwo.engine.actions import Resign
from fifteentwo.engine.rules import parse_rules
from fifteentwo.offline.runtime import OfflineRuntime
from fifteentwo.storage.games import Store
from fifteentwo.storage.people import users_of
from fifteentwo.tables import moves
from fifteentwo.tables.challenge import MAX_LINK, write_challenge
from fifteentwo.tables.creation import new_table
from fifteentwo.tables.identity import TERMINAL
from fifteentwo.tables.table import Seat
from support.challenges import play_randomly


def challenge_form():
    seats = [Seat(name="Ann", person="ann"), Seat(bot="club")]
    sent = play_randomly(new_table(parse_rules("target=31"), seats, seed=1), 1)
    return f"code={write_challenge(sent.log, 'Ann', MAX_LINK)}"


def daily_form():
    return f"today={date.today()}"


@pytest.fixture
def phone(device, monkeypatch):
    """Another request may run while this one's commit waits, as on a server."""
    commit = OfflineRuntime.commit

    async def commit_later(runtime, write):
        await asyncio.sleep(0)
        await commit(runtime, write)

    monkeypatch.setattr(OfflineRuntime, "commit", commit_later)
    return device("phone")


def double_tap(phone, path, form):
    """Returns the id of the table that both taps lead to."""
    answers = phone.ask_at_once(*[("POST", path, form.encode())] * 2)
    [location] = {dict(answer.headers)["location"] for answer in answers}
    return location.removeprefix("/app/t/")


@pytest.mark.parametrize(("path", "form"), [("/daily", daily_form), ("/challenge", challenge_form)])
def test_a_double_tap_makes_one_person_and_one_game(phone, path, form):
    double_tap(phone, path, form())
    with Store(phone.folder) as store:
        assert (len(users_of(store, TERMINAL)), len(list(store.records()))) == (1, 1)


def test_a_double_tap_on_play_it_again_makes_one_more_game(phone):
    first = double_tap(phone, "/daily", daily_form())
    with Store(phone.folder) as store:
        table = store.load(first)
        store.save(table, moves.move(table, Resign(0)))
    assert double_tap(phone, "/daily", f"{daily_form()}&again=true") != first


def test_a_double_tap_makes_one_entered_game(phone):
    first = double_tap(phone, "/entered", "name=Ann&dealer=0")
    assert double_tap(phone, "/entered", "name=Ann&dealer=1") != first


def test_of_two_windows_that_tap_an_entered_game_at_once_the_second_is_told(phone):
    path = double_tap(phone, "/entered", "name=Ann&dealer=0").removeprefix("/app")
    taps = [("POST", f"{path}/taps", b"number=0&tap=rank:" + rank) for rank in (b"5", b"K")]
    assert [answer.status for answer in phone.ask_at_once(*taps)] == [200, 409]


@pytest.mark.parametrize(
    ("action", "form"), [("taps", b"number=0&tap=rank:5"), ("setup", b"dealer=1")]
)
def test_a_change_at_the_same_moment_does_not_bring_a_deleted_game_back(phone, action, form):
    path = double_tap(phone, "/entered", "name=Ann&dealer=0").removeprefix("/app")
    phone.ask_at_once(("POST", f"{path}/delete", b""), ("POST", f"{path}/{action}", form))
    assert phone.ask("GET", path).status == 404
