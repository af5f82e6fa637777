"""Challenges and daily deals, through a real server's pages and sockets."""

import html
import re
from datetime import UTC, datetime, timedelta

import pytest

from fifteentwo.record import read_records, verify
from fifteentwo.storage.games import Store
from fifteentwo.storage.summaries import played_as
from fifteentwo.tables.challenge import read_challenge
from support.command import run
from support.server import Server
from support.table import resign

HTML = {"accept": "text/html"}
TODAY = datetime.now(UTC).date()


def page(device, path, **query):
    """Returns a page's text, once the coach has finished with it."""
    get = device.http.get
    while (
        got := get(path, params=query or None, headers=HTML, follow_redirects=True)
    ).status_code == 202:
        pass
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", got.text)).split())


def link_of(device, **query):
    words = page(device, f"/games/{device.game['id']}/challenge", **query)
    return re.search(r"http\S+/challenge/\w+", words)[0]


def challenges_listed(device):
    """Returns the path of each row on the Challenges page, by its words."""
    rows = re.findall(r'<a href="([^"]+)">\s*<b>(.*?)</b>', device.http.get("/challenge").text)
    return {words: path for path, words in rows}


def begin(device, path, **fields):
    answer = device.http.post(path, data=fields)
    assert answer.status_code == 303, answer.text
    return answer.headers["location"]


@pytest.fixture
def ann(device):
    """Has finished a short game against a bot."""
    ann = device()
    ann.new_table(name="Ann", level="novice", target=31)
    ann.play_out()
    return ann


def test_a_challenge_there_and_back(ann, device, server, tmp_path):
    link = link_of(ann)
    assert link.startswith("http://crib.example.org/challenge/1")
    assert "Only people who can reach" in page(ann, f"/games/{ann.game['id']}/challenge")
    code = link.rpartition("/")[2]
    assert "This is your own link" in page(ann, f"/challenge/{code}")

    bob = device()
    assert "A challenge from Ann" in page(bob, f"/challenge/{code[:50]}%0A{code[50:]}).")
    assert "Ann" not in page(bob, "/games") and "novice" not in page(bob, "/games")
    bob.visit(table := begin(bob, "/challenge", code=code, name="Bob"))
    game = bob.wait_for_turn()["game"]["id"]
    assert "You have begun this game" in page(bob, f"/challenge/{code}")
    assert begin(bob, "/challenge", code=code, name="Bob") == table
    assert challenges_listed(bob) == {"A challenge from Ann": table}

    # Until the game ends, nothing of Ann's is shown, and there is no help.
    bob.move()
    bob.wait_for_turn()
    for path in (f"/games/{game}/compare", f"/challenge/{code}/compare"):
        assert "once you have played these cards out" in page(bob, path)
    assert "still being played" in page(bob, f"/games/{game}/challenge")
    assert "without hints" in bob.reply("hint")["message"]
    assert "no move to take back" in bob.reply("take_back", **bob.moment)["message"]
    assert "own seats" in bob.reply("seat_bot", seat=1, level="club")["message"]
    assert "own seats" in bob.reply("allow", seat=0, hints=True)["message"]
    seen = "".join(bob.received) + bob.http.get(f"/games/{game}.crib").text
    assert code not in seen and ann.game["proof"]["secret"] not in seen

    bob.play_out()
    assert (
        bob.game["proof"] == ann.game["proof"]
        and bob.game["sides"][0]["score"] == ann.game["sides"][0]["score"]
    )
    assert "The very same game" in page(bob, f"/games/{game}/compare")
    assert "have both played" in page(bob, f"/challenge/{code}")

    back = link_of(bob).rpartition("/")[2]
    assert "You and Bob have both played" in page(ann, f"/challenge/{back}")
    assert "This is your own link" in page(bob, f"/challenge/{back}")
    elsewhere = device()
    assert "answers a challenge from Ann" in page(elsewhere, f"/challenge/{back}")
    for reader in (ann, elsewhere):
        assert "You Bob Chance of winning given up" in page(reader, f"/challenge/{back}/compare")
    assert challenges_listed(bob) == {"Your answer to Ann": f"/games/{game}/compare"}
    assert list(listed := challenges_listed(ann)) == ["An answer from Bob", "Your link to send"]
    assert "The very same game" in page(ann, listed["An answer from Bob"])
    assert challenges_listed(elsewhere) == {}
    assert "once you have played" in page(elsewhere, f"/challenge/{back}/compare", game=game)

    (tmp_path / "game.crib").write_text(bob.http.get(f"/games/{game}.crib").text, "utf-8")
    assert verify(*read_records((tmp_path / "game.crib").read_bytes())).consistent
    assert "came from a challenge link" in run("verify", tmp_path / "game.crib")
    with Store(server.home) as store:
        assert int(game) not in [each.id for each in played_as(store, "Bob")]
        assert int(ann.game["id"]) in [each.id for each in played_as(store, "Ann")]


def test_someone_else_on_the_senders_device_can_play_and_resign(ann):
    code = link_of(ann, name="<Granny>").rpartition("/")[2]
    assert read_challenge(code).games[0].name == "<Granny>"
    ann.visit(begin(ann, "/challenge", code=code, name="Cal"))
    ann.wait_for_turn()
    compared = page(ann, f"/games/{resign(ann)}/compare")
    assert "You resigned. <Granny> threw" in compared and "Nothing to compare" in compared
    assert re.search("with (your own|Pip’s) crib", compared)


def test_someone_else_can_play_the_cards_of_a_sender_who_has_no_name(device):
    sender = device()
    sender.new_table(level="novice", target=31)
    sender.play_out()
    code = link_of(sender).rpartition("/")[2]
    form = sender.http.get(f"/challenge/{code}").text
    hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="(\w+)"', form))
    assert begin(sender, "/challenge", **hidden, name="Cal").startswith("/t/")


def test_a_link_that_is_cut_short_or_is_no_link(ann):
    link = link_of(ann)
    assert "end of this link is missing" in page(ann, "/challenge", link=link[:-20])
    assert "not a challenge's link" in page(ann, "/challenge", link="https://example.org/")
    assert "your own link" in page(ann, "/challenge", link=f"Look!\n{link[:70]}\n{link[70:]}")
    assert ann.http.post("/challenge", data={"code": "1abc"}).status_code == 400


@pytest.mark.long
@pytest.mark.parametrize(
    ("options", "start", "words"),
    [
        ((), "http://127.0.0.1", "paste it into your own Fifteen Two"),
        (("--site-url", "example.org/crib/"), "https://example.org/crib/#/ch", "only a browser"),
    ],
)
def test_where_links_point(device, tmp_path, options, start, words):
    with Server(tmp_path, *options) as own:
        player = device(own)
        player.new_table(level="novice", target=31)
        player.play_out()
        assert link_of(player).startswith(start)
        assert words in page(player, f"/games/{player.game['id']}/challenge")


def test_todays_deal_is_marked_once_and_gives_no_card_away(device, server):
    dot = device()
    assert "start a streak" in page(dot, "/daily", today=TODAY)
    table = begin(dot, "/daily", today=TODAY, name="Dot")
    assert begin(dot, "/daily", today=TODAY, name="Dot", again="true") == table
    assert "Carry on" in page(dot, "/daily", today=TODAY)
    dot.visit(table)
    dot.play_out()
    assert not dot.game["unmarked"]
    assert f'"{TODAY}" hidden>Done<' in dot.http.get("/").text
    marks = dot.http.get(f"/games/{dot.game['id']}/marks", follow_redirects=True).url.params
    first = page(dot, "/daily", **marks, today=TODAY)
    assert "Your streak is 1 day" in first and "Your first try You threw" in first
    message = re.search("Fifteen Two, the deal for (.*) These lines", first)[1]
    assert re.fullmatch(
        r"\d+ \w+ \d+ Throw .( Pegging .{1,3})? \d of \d choices? right"
        rf" http://crib.example.org/daily\?day={TODAY}",
        message,
    )
    assert "Your turn" not in page(dot, "/") and "Carry on" not in page(dot, "/")
    with Store(server.home) as store:
        assert played_as(store, "Dot") == []

    dot.visit(begin(dot, "/daily", today=TODAY, name="Dot", again="true"))
    again = resign(dot)
    assert dot.game["unmarked"] and "is not marked" in page(dot, f"/games/{again}/marks")
    assert page(dot, "/daily", **marks, today=TODAY) == first

    # Someone else on the device has the same cards, and a try of their own.
    hand = next(state["game"]["hand"] for state in dot.states())
    assert "Play the deal" in page(dot, "/daily", today=TODAY, name="Eve")
    dot.visit(begin(dot, "/daily", today=TODAY, name="Eve"))
    assert [each["card"] for each in dot.game["hand"]] == [each["card"] for each in hand]
    resign(dot)
    resigned = page(dot, "/daily", today=TODAY)
    assert 'first-try" open' not in dot.http.get(f"/daily?today={TODAY}").text
    assert 'first-try" open' in dot.http.get(f"/daily?today={TODAY}&name=Dot").text
    assert "You resigned this deal" in resigned and "Play tomorrow’s to start a streak" in resigned


def test_earlier_days_add_nothing_to_a_streak_and_later_ones_are_refused(device):
    player, yesterday = device(), TODAY - timedelta(1)
    player.visit(begin(player, "/daily", today=TODAY, day=yesterday))
    player.play_out()
    shown = page(player, "/daily", today=TODAY)
    assert re.search(r"start a streak.* Yesterday \d of \d right", shown)
    for fields, why in [
        ({"today": TODAY, "day": TODAY + timedelta(1)}, "cannot be played until that day"),
        ({"today": TODAY, "day": "1999-01-01"}, "The first daily deal"),
        ({"today": TODAY, "day": "soon"}, "is not a date"),
        ({"today": TODAY + timedelta(2)}, "date on this device"),
    ]:
        assert why in player.http.post("/daily", data=fields).json()["problem"]


def test_the_date_is_the_players_own(device):
    """At any moment, it is another date at one end of the time zones."""
    now = datetime.now(UTC)
    for hours in (-11, 13):
        there, player = (now + timedelta(hours=hours)).date(), device()
        player.visit(begin(player, "/daily", today=there))
        assert player.game["origin"] == "daily"
        assert f'data-today="{there}"' in player.http.get(f"/daily?today={there}").text
