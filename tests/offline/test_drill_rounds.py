"""Rounds of drills, through the application's routes."""

import json
import re
from datetime import date, timedelta
from urllib.parse import urlencode

import pytest

from fifteentwo.coach.explain.analyser import rank_moves
from fifteentwo.engine.rules import parse_rules
from fifteentwo.storage.drills import LATEST, ROUNDS, SCHEDULES
from fifteentwo.storage.games import Store
from fifteentwo.storage.items import Items
from fifteentwo.storage.people import Device, save_person, users_of
from fifteentwo.tables.identity import TERMINAL
from fifteentwo.tables.people import Person
from fifteentwo.web import due_drills
from fifteentwo.web.routes import drill_round
from support.records import as_taps
from support.stored import store_game


class Player:
    """Someone at a device. They know the best move, since they look in its store."""

    def __init__(self, device, person=""):
        self.device, self.person = device, person

    def page(self, path):
        response = self.device.ask("GET", path)
        assert response.status == 200
        return response.body.decode()

    def due(self):
        return int(re.search(r'data-due="(\d+)"', self.page(f"/learn?person={self.person}"))[1])

    def start(self):
        started = self.device.ask("POST", f"/learn/round?person={self.person}")
        self.path, _, number = goes_to(started).rpartition("/")
        return int(number)

    def stored(self):
        with Store(self.device.folder) as store:
            return ROUNDS.load(store, LATEST, self.person or users_of(store, TERMINAL)[0].id)

    def request(self, number, *, right):
        """Opens a question, and returns the request that gives its best or its worst move."""
        self.page(f"{self.path}/{number}")
        position = self.stored().questions[number - 1].position
        move = rank_moves(position.view, scoring=position.scoring)[0 if right else -1]
        body = urlencode([("card", card.code) for card in move.option.cards])
        return "POST", f"{self.path}/{number}", body.encode()

    def catch_up(self):
        while json.loads(self.device.ask("POST", "/progress/catch-up").body)["waiting"]:
            pass

    def play(self, miss=(), last=10):
        for number in range(self.start(), last + 1):
            self.device.ask(*self.request(number, right=number not in miss))
        return self.stored().questions


def goes_to(response):
    assert response.status == 303, response.body
    return dict(response.headers)["location"].removeprefix("/app")


@pytest.fixture
def player(device):
    return Player(device("phone"))


@pytest.fixture
def wait(monkeypatch):
    """Moves the date on by some days."""

    class Later(date):
        day_now = date.today()

        @classmethod
        def today(cls):
            return cls.day_now

    def move_on(days):
        Later.day_now += timedelta(days)

    for module in (due_drills, drill_round):
        monkeypatch.setattr(module, "date", Later)
    return move_on


def test_a_newcomer_gets_ten_varied_questions_and_a_score(player, wait):
    assert player.due() == 0
    questions = player.play()
    assert len({question.position for question in questions}) == 10
    assert len({question.kind for question in questions}) >= 6
    assert "You got 10 of 10 right" in player.page(f"{player.path}/11")
    wait(400)
    assert player.due() == 0


def test_missed_questions_come_back_tomorrow_and_bring_new_ones_of_their_kind(player, wait):
    first = player.play(miss=(2, 7))
    assert "You got 8 of 10 right" in player.page(f"{player.path}/11")
    assert "will come back tomorrow" in player.page(f"{player.path}/2")
    kinds = {player.stored().answers[index].kind for index in (1, 6)}
    assert player.due() == 0
    wait(1)
    assert player.due() == 2
    second = player.play(miss=(1,), last=4)
    assert {each.position for each in second[:2]} == {first[1].position, first[6].position}
    assert second[2].source == "new" and second[2].kind in kinds
    assert player.due() == 0
    wait(1)
    assert player.due() == 1


def test_a_round_has_new_positions_however_many_are_due(player, wait):
    player.play(miss=range(11))
    wait(1)
    assert player.due() == 10
    assert [each.source for each in player.play()].count("new") == 2
    assert player.due() == 2


def test_only_the_first_answer_counts(player):
    starts = player.device.ask_at_once(*[("POST", "/learn/round", b"")] * 2)
    assert len({goes_to(each) for each in starts}) == 1
    player.start()
    opened = player.device.ask_at_once(*[("GET", f"{player.path}/1", b"")] * 2)
    assert opened[0].body == opened[1].body
    wrong, right = (player.request(1, right=each) for each in (False, True))
    player.device.ask_at_once(wrong, right)
    player.page(f"{player.path}/2")
    assert goes_to(player.device.ask(*right)) == f"{player.path}/1"
    assert [answer.right for answer in player.stored().answers] == [False]
    assert "It is better to" in player.page(f"{player.path}/1")
    assert "Go on from question 2" in player.page("/learn") and player.start() == 2


def test_a_wrong_address_or_wrong_cards_lose_nothing(player):
    player.start()
    _, path, _ = player.request(1, right=True)
    for body in (b"", b"card=AS&card=2S&card=3S"):
        assert 'role="alert">Choose' in player.page(goes_to(player.device.ask("POST", path, body)))
    assert "zz" in json.loads(player.device.ask("POST", path, b"card=zz").body)["problem"]
    for number in (0, 2, 11):
        assert goes_to(player.device.ask("GET", f"{player.path}/{number}")) == path
    for method in ("GET", "POST"):
        assert goes_to(player.device.ask(method, "/learn/round/other/1")) == "/learn"
    assert not player.stored().answers


def test_mistakes_in_games_fall_due_five_a_day_for_the_person_who_made_them(player, wait):
    folder = player.device.folder
    store_game(folder, 1, me="novice")
    with Store(folder) as store:
        store.commit([save_person(Person(name, name), Device(TERMINAL)) for name in ("Ann", "Bob")])
    ann, bob = Player(player.device, "Ann"), Player(player.device, "Bob")
    assert "mistakes from 1 more game," in ann.page("/learn")
    player.catch_up()
    assert (ann.due(), bob.due()) == (5, 0)
    sources = [each.source for each in ann.play(last=7)]
    assert sources == ["game"] * 4 + ["new", "game", "new"]
    assert "In your game, you " in ann.page(f"{ann.path}/1")
    assert [each.source for each in bob.play(miss=(1,), last=1)] == ["new"]
    assert (ann.due(), ann.start(), bob.start()) == (0, 8, 2)
    wait(1)
    assert ann.due() > 1 == bob.due()


def test_a_mistake_under_other_rules_is_asked_under_them(player):
    store_game(player.device.folder, 2, parse_rules("players=3 target=31"), me="novice")
    player.catch_up()
    questions = player.play(last=5)
    assert [questions[index].position.rules.players for index in (0, 4)] == [3, 2]


@pytest.mark.parametrize(
    ("deal", "mistake"),
    [
        ("2 9 K Q 5 5 7", "threw 5 and 5"),
        ("2 9 K suit:H Q 5 suit:S 5 7", "threw 5♠ and 5"),
        ("4 5 K Q slot:6 7 ask:play play:5 back", "played 5"),
    ],
)
def test_the_mistakes_in_an_entered_game_are_drilled_once_it_counts(player, wait, deal, mistake):
    path = goes_to(player.device.ask("POST", "/entered", b"dealer=1&score0=60&score1=60"))

    def tap(words):
        for each in as_taps(words):
            number = re.search(r'data-number="(\d+)"', player.page(path))[1]
            form = urlencode({"tap": each, "number": number}).encode()
            assert player.device.ask("POST", f"{path}/taps", form).status == 200, each
        player.catch_up()

    tap(f"{deal} ask:winner won:1 score:100")
    assert player.due() == 0
    tap("count:yes")
    assert player.due() == 1 and "Past mistake 1 of 1" in player.page("/learn/mistakes")
    player.play(miss=(1,), last=2)
    assert f"In your game, you {mistake}." in player.page(f"{player.path}/1")
    player.device.ask("POST", f"{path}/delete")
    wait(1)
    assert player.due() == 1


def test_a_copy_with_only_drills_is_restored(player, device, wait):
    player.play(miss=(1,), last=1)
    new = Player(device("new"))
    restored = [new.device.restore(player.device.save())["items"] for _ in range(2)]
    wait(1)
    assert (restored, new.due(), new.start()) == ([3, 0], 1, 2)


@pytest.mark.parametrize(
    "write",
    [
        lambda person: Items(SCHEDULES.name, str).save(person, "key", "not a schedule"),
        lambda person: Items("daily", str).save(person, "2026-03-01", "not an attempt"),
        lambda person: (
            lambda db: db.execute("INSERT INTO items VALUES (?, 'any', 'key', 1, '{')", [person])
        ),
    ],
)
def test_a_copy_with_a_damaged_item_is_refused(player, device, write):
    player.start()
    with Store(player.device.folder) as store:
        store.commit([write(users_of(store, TERMINAL)[0].id)])
    assert "is damaged" in device("new").restore(player.device.save())["problem"]
