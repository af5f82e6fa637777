"""Pushes, as a stand-in service receives them."""

import json
import re
import time
from contextlib import closing

import pytest
from py_vapid import Vapid, b64urldecode

from fifteentwo.engine.rules import parse_rules
from fifteentwo.server.notifications.push_services import is_known
from fifteentwo.tables import moves
from fifteentwo.tables.creation import new_table
from fifteentwo.tables.table import Seat
from fifteentwo.tables.turn_notices import turn_notices
from support.client import play_out_together
from support.push_service import AWAY_SECONDS, HANG, PROGRAM, PushService
from support.server import Server, eventually

SHARED = ("--public-url", "http://crib.example.org")


@pytest.fixture(scope="module")
def pushing(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with (home / "log").open("w") as log, Server(home, *SHARED, program=PROGRAM, log=log) as server:
        yield server
    assert "Traceback" not in (home / "log").read_text()


@pytest.fixture
def service():
    with closing(PushService()) as running:
        yield running


@pytest.fixture
def table(friends, pushing, service):
    """Ann deals, and Bob has notifications on. Both have yet to throw."""
    ann, bob = friends(at=pushing, dealer=0, target=31)
    assert bob.http.post("/notifications/on", data=service.subscription).status_code == 204
    return ann, bob


def page_data(device, name):
    return re.search(f'data-{name}="(.*?)"', device.http.get("/notifications").text)[1]


def nothing_comes(service):
    time.sleep(3 * AWAY_SECONDS)
    return service.pushes.empty()


def throw_and_leave(ann, bob):
    """Makes it Bob's next turn, to lead, while he is away."""
    bob.reconnect()
    bob.move()
    bob.hang_up()
    ann.catch_up()
    ann.move()


def test_someone_who_is_away_is_told_once_a_turn_and_of_no_card(table, service, pushing):
    ann, bob = table
    assert nothing_comes(service)
    bob.hang_up()
    headers, message = service.next()
    assert message == {"title": "Your turn, Bob", "body": "Cribbage with Ann.", "table": bob.table}
    assert (headers["Content-Encoding"], headers["Urgency"]) == ("aes128gcm", "high")
    assert int(headers["TTL"]) > 3600 and re.fullmatch(r"[\w-]{1,32}", headers["Topic"])
    token, key = re.fullmatch(r"vapid t=(.*),k=(.*)", headers["Authorization"]).groups()
    claims = json.loads(b64urldecode(token.split(".")[1].encode()))
    assert Vapid.verify(headers["Authorization"]) and key == page_data(bob, "key")
    assert (claims["aud"], claims["sub"]) == (service.origin, "https://crib.example.org")

    pushing.kill()
    pushing.start()
    ann.reconnect()
    bob.reconnect()
    bob.hang_up()
    assert nothing_comes(service)
    throw_and_leave(ann, bob)
    assert service.next().message == message


def test_a_hidden_page_is_away_and_a_rematch_is_told(table, service):
    ann, bob = table
    play_out_together(table)
    bob.send("visible", visible=False)
    assert nothing_comes(service)
    ann.send("rematch")
    assert service.next().message["body"] == "Ann would like to play again."


def test_one_person_with_two_seats_is_told_once():
    seats = [Seat(name=name, person=who) for name, who in zip("ABC", "xyx", strict=True)]
    table = moves.start(new_table(parse_rules("players=3"), seats, seed=1, dealer=0))
    assert sorted(notice.person for notice in turn_notices(table, set())) == ["x", "y"]


def test_a_device_that_turns_them_off_gets_none(table, service):
    _, bob = table
    bob.http.post("/notifications/off")
    bob.hang_up()
    assert nothing_comes(service)


@pytest.mark.parametrize("status", [404, 410])
def test_an_expired_subscription_is_dropped(table, service, status):
    _, bob = table
    assert page_data(bob, "endpoint") == service.subscription["endpoint"]
    service.answers = [(status, {})]
    bob.hang_up()
    eventually(lambda: page_data(bob, "endpoint") == "")


@pytest.mark.parametrize("status", [307, 403, 413])
def test_a_refusal_is_not_repeated_or_followed_and_the_next_turn_is_tried(table, service, status):
    service.answers = [(status, {"Location": service.subscription["endpoint"]})]
    table[1].hang_up()
    service.next()
    assert nothing_comes(service)
    throw_and_leave(*table)
    assert service.next()


def test_a_service_that_limits_the_rate_is_asked_again_when_it_says(table, service):
    service.answers = [(429, {"Retry-After": "1"}), *[(429, {"Retry-After": "0"})] * 9]
    started = time.monotonic()
    table[1].hang_up()
    assert service.next().message == service.next().message == service.next().message
    assert time.monotonic() - started > 1 and nothing_comes(service)


def test_play_goes_on_while_a_service_hangs_and_it_is_not_asked_again(table, service, pushing):
    ann, bob = table
    service.answers = [HANG]
    bob.hang_up()
    service.next()
    assert ann.move()["game"]["thrown"]
    eventually(lambda: "did not answer" in (pushing.home / "log").read_text())
    assert nothing_comes(service)


def test_only_a_player_may_subscribe_and_only_with_sound_keys(table, device, pushing, service):
    stranger = device(pushing).http.post("/notifications/on", data=service.subscription)
    assert stranger.status_code == 403
    for key in ("", "x", "A" * 87):
        sent = table[1].http.post("/notifications/on", data=service.subscription | {"p256dh": key})
        assert (sent.status_code, "cannot be read" in sent.text) == (400, True)


def test_an_ordinary_server_refuses_an_unknown_service(device, service):
    ann = device()
    ann.new_table()
    refused = ann.http.post("/notifications/on", data=service.subscription)
    assert (refused.status_code, "does not know" in refused.text) == (400, True)


@pytest.mark.parametrize(
    ("endpoint", "known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/abc", True),
        ("https://web.push.apple.com/abc", True),
        ("https://wns2-db5p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://example.org\\.push.apple.com/a", False),
        ("https://example.org/.push.apple.com/a", False),
        ("https://web.push.apple.com/a\r\nHost: example.org", False),
        ("https://web.push.apple.com/" + "a" * 3000, False),
    ],
)
def test_the_known_services(endpoint, known):
    assert is_known(endpoint) == known
