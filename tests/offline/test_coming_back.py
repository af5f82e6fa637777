"""A challenge and today's deal, between a server and the offline site."""

import re
import time

import pytest
from playwright.sync_api import expect

from support.browser import LAUNCH, PHONE, violations
from support.page import hand, move, play_until, press, press_action, sit_down, wanted
from support.server import PATIENCE, Server

pytestmark = pytest.mark.long
DAY = 24 * 3600


@pytest.fixture
def on_server(playwright, host, tmp_path):
    """A page in another browser, at a server whose links point to the offline site."""
    with Server(tmp_path / "home", "--site-url", host.url) as server:
        browser = playwright.chromium.launch(**LAUNCH)
        page = browser.new_page(**PHONE, base_url=server.url)
        page.set_default_timeout(PATIENCE * 1000)
        page.add_init_script("""localStorage["fifteentwo.settings"] = '{"speed": "instant"}'""")
        yield page
        browser.close()


def moves_made(page):
    return page.locator("#log-lines li").all_text_contents()


def link_in(page):
    return re.search(r"http\S+", page.get_by_label("The message with the link").input_value())[0]


def play_the_days_deal(page):
    """Returns the cards dealt, all that happened, and the lines to send, less their link."""
    press(page.get_by_role("button", name="Play the deal"))
    wanted(page)
    dealt = hand(page).evaluate_all("cards => cards.map((card) => card.ariaLabel)")
    while (wanted(page), page.locator("#action").text_content())[1] != "See your marks":
        move(page)
    log = moves_made(page)
    press_action(page)
    return dealt, log, page.get_by_label("Your marks, to send").input_value().splitlines()[:3]


def test_a_challenge_from_a_server_is_played_on_a_first_visit_to_the_site(on_server, phone, host):
    ann = sit_down(on_server, name="Ann", level="champion", target="45")
    play_until(ann, "over")
    anns_game = moves_made(ann)
    press(ann.get_by_role("link", name="Challenge a friend"))
    link = link_in(ann)
    assert link.startswith(f"{host.url}#/challenge/") and len(link) < 1000
    assert violations(ann) == []

    bob = host.page_in(phone.context.new_page())
    bob.window.goto(f"{link}.")
    expect(bob.get_by_role("heading", name="A challenge from Ann")).to_be_visible()
    bob.get_by_label("Your name").fill("Bob")
    press(bob.get_by_role("button", name="Play these cards"))
    play_until(bob, "over")
    # A person and a bot throw at the same time, so either may be first in the log.
    assert sorted(moves_made(bob)) == sorted(anns_game)
    press(bob.get_by_role("button", name="Compare the games"))
    expect(bob.get_by_role("heading", name="The very same game")).to_be_visible()
    assert violations(bob) == []

    press(bob.get_by_role("link", name="Send your game back"))
    first = link_in(bob)
    assert first.startswith(f"{host.url}#/challenge/")
    bob.get_by_label("Your name").fill("Bobby")
    expect(bob.get_by_label("The message with the link")).not_to_have_value(re.compile(first))
    ann.goto("/challenge")
    ann.get_by_label("Paste the link").fill(link_in(bob))
    press(ann.get_by_role("button", name="Open it"))
    press(ann.get_by_role("link", name="Compare the games"))
    expect(ann.get_by_role("columnheader", name="Bobby").first).to_be_visible()


def test_todays_deal_is_the_same_on_both_and_a_streak_is_kept(on_server, phone):
    page = phone.open("/daily")
    on_server.goto("/daily")
    assert play_the_days_deal(page) == play_the_days_deal(on_server)
    expect(page.locator("#streak")).to_have_text("Your streak is 1 day.")
    assert violations(page) == []

    def go_on_to(days, by):
        page.move_clock(days=by)
        page.clock.set_system_time(time.time() + days * DAY)
        page.goto("/daily")

    go_on_to(1, by=1)
    expect(page.locator("#streak")).to_have_text("Your streak is 1 day.")
    play_the_days_deal(page)
    page.window.wait_for_url(re.compile("#/daily"))  # The address follows once the page has loaded.
    page.reload()
    expect(page.locator("#streak")).to_have_text("Your streak is 2 days.")
    expect(page.get_by_label("Your marks, to send")).to_have_value(re.compile("2 days running"))

    go_on_to(3, by=2)
    press(page.get_by_role("link", name="Yesterday"))
    expect(page.get_by_role("heading", name="Yesterday’s deal")).to_be_visible()
    play_the_days_deal(page)
    expect(page.locator("#streak")).to_contain_text("to start a streak")
