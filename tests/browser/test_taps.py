"""The rule for taps: a double tap's second half does nothing that the player did not see."""

from itertools import cycle
from random import Random

import pytest
from playwright.sync_api import expect

from fifteentwo.engine.rules import parse_rules
from fifteentwo.storage.games import Store
from fifteentwo.tables import moves
from fifteentwo.tables.creation import new_table
from fifteentwo.tables.table import Seat
from support.browser import DESKTOP, PHONE, on_a_server_only
from support.page import (
    by_touch,
    choose_from_menu,
    double_tap,
    expect_address,
    games_of,
    hand,
    move,
    play_until,
    press,
    scores,
    sit_down_to_seed,
    wanted,
)
from support.stored import person_on

GAPS = [milliseconds / 1000 for milliseconds in range(50, 501, 50)]
GAMES = {
    "against a bot": ("standard", Seat(bot="casual")),
    "counting by hand": ("counting=hands muggins", Seat(bot="casual")),
    "pass and play": ("standard", None),
}


def open_game(page, host, game, seed, **start):
    rules, bot = GAMES[game]
    with games_of(page, host) as (home, device), Store(home) as store:
        person = person_on(home, device)
        seats = [Seat(name="Ann", person=person), bot or Seat(name="Bob", person=person)]
        table = store.save(None, new_table(parse_rules(rules), seats, seed=seed, dealer=0, **start))
        store.save(table, moves.start(table))
    page.goto(f"/t/{table.id}")
    return page


def play(page, tap):
    """Plays to the result. Gives all that the player faced at each step, and the game's record."""

    def how(page, kind):
        if kind == "play":
            tap(hand(page).and_(page.locator(":not([aria-disabled])")).first)
            return
        if kind == "discard":
            for place in (0, 3):
                tap(hand(page).nth(place))
        if kind == "claim":
            for place in (0, 1):
                tap(page.locator(".counter .card-button").nth(place))
            tap(page.locator(".counter .add"))
            expect(page.locator(".counter [aria-pressed=true]")).to_have_count(0)
            if page.locator("#action.idle").count():
                tap(page.get_by_role("button", name="No points"))
        expect(page.locator("#action:not(.idle)")).to_be_visible(timeout=5000)
        tap(page.locator("#action"))

    faced = []
    while True:
        kind = wanted(page)
        assert page.locator("dialog[open], .notice").all_inner_texts() == []
        cards = hand(page).evaluate_all("cards => cards.map((card) => card.ariaLabel)")
        faced.append((kind, cards, scores(page), page.locator("#action").inner_text()))
        if kind == "over":
            break
        move(page, how)
    record = page.request.get(page.locator("#record").get_attribute("href")).text()
    return faced, record[record.index("\n\n") :]


@on_a_server_only
@pytest.mark.parametrize(
    ("game", "speed", "start"),
    [
        ("counting by hand", "instant", (112, 108)),
        *(pytest.param(game, "instant", None, marks=pytest.mark.long) for game in GAMES),
        pytest.param("against a bot", "fast", (70, 70), marks=pytest.mark.long),
    ],
)
def test_a_game_with_every_tap_doubled_is_the_same_game(visitor, host, game, speed, start):
    gaps = cycle(Random(game).sample(GAPS, len(GAPS)))
    page = visitor(PHONE, speed=speed)
    single = play(open_game(page, host, game, 1, scores=start), press)
    doubled = play(
        open_game(page, host, game, 1, scores=start), lambda it: double_tap(it, next(gaps))
    )
    assert doubled == single


@on_a_server_only
def test_skipping_ahead_twice_leaves_the_next_question_unanswered(phone, host):
    open_game(phone, host, "counting by hand", 1)
    play_until(phone, "claim")
    phone.evaluate(
        "async () => (await import('/static/parts/settings.js')).change({speed: 'slow'})"
    )
    by_touch(phone, "claim")
    expect(phone.locator("#action")).to_have_text("Tap to skip ahead")
    double_tap(phone.locator("#action"), 0.4)
    assert wanted(phone) == "claim"
    by_touch(phone, "claim")
    expect(phone.locator("#action")).to_have_text("Tap to skip ahead")
    double_tap(phone.locator("#action"), 0.4)
    expect(phone.locator("#action")).to_have_text("Next deal")


@on_a_server_only
def test_a_doubled_tap_on_next_deal_leaves_the_next_players_cards_covered(phone, host):
    open_game(phone, host, "pass and play", 1)
    while wanted(phone) != "button" or phone.locator("#action").inner_text() != "Next deal":
        move(phone)
    double_tap(phone.locator("#action"), 0.36)
    # The server answers in order, so the cards would have turned up before this link came.
    choose_from_menu(phone, "Invite watchers")
    expect(phone.get_by_role("dialog")).to_contain_text("--lan")
    expect(phone.locator("#action")).to_contain_text("I am ")
    expect(hand(phone)).to_have_count(0)


@on_a_server_only
def test_a_dialog_that_opens_or_closes_under_the_finger_ignores_the_second_half(phone, host):
    wanted(sit_down_to_seed(phone, host, 1, dealer=0))
    double_tap(phone.get_by_role("button", name="Menu"), 0.5)
    expect(phone.locator("dialog[open]")).to_have_id("menu")
    double_tap(phone.locator("#menu").get_by_role("button", name="Resign"))
    double_tap(phone.get_by_role("dialog").get_by_role("button", name="Cancel"))
    expect(phone.locator("dialog[open]")).to_have_count(0)

    # The first tap is on the backdrop, and the second on the card that was behind it.
    press(phone.get_by_role("button", name="Enlarge the board"))
    phone.evaluate("document.querySelector('dialog[open]').style.height = '20vh'")
    double_tap(hand(phone).first)
    expect(phone.locator("dialog[open]")).to_have_count(0)
    expect(phone.locator(".hand [aria-pressed=true]")).to_have_count(0)


@on_a_server_only
def test_a_double_click_or_a_doubled_or_held_enter_acts_once(visitor, host):
    page = sit_down_to_seed(visitor(DESKTOP), host, 1, dealer=0, scores=(110, 110))
    assert wanted(page) == "discard"
    hand(page).first.dblclick()
    expect(hand(page).first).to_have_attribute("aria-pressed", "true")
    press(hand(page).first)
    play_until(page, "button")
    page.locator("#action").focus()
    page.evaluate("""() => addEventListener("click", () => (window.clicks ??= []).push(1))""")
    page.keyboard.down("Enter")
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    page.keyboard.press("Enter")
    expect(page.locator("#action")).to_have_text("Rematch")
    assert page.evaluate("clicks.length") == 1


@on_a_server_only
def test_play_makes_one_table_however_it_is_doubled(phone):
    posts, held = [], []
    phone.on("request", lambda request: request.method == "POST" and posts.append(request))
    phone.goto("/")
    phone.route("**/tables", lambda route: held.append(route), times=1)
    phone.evaluate("""() => {
      const play = document.querySelector("form[action$=tables] .primary");
      play.click();
      setTimeout(() => play.click(), 50);
    }""")
    phone.wait_for_timeout(200)
    assert len(posts) == 1
    held[0].continue_()
    expect(hand(phone)).to_have_count(6)


def test_the_second_half_does_not_reach_the_next_page(phone):
    phone.goto("/more")
    phone.add_init_script("addEventListener('click', () => (window.clicked = true))")
    link = phone.get_by_role("link", name="Rules").first

    def drawn():
        expect_address(phone, "/rules$")
        expect(phone.get_by_role("heading", level=1)).to_be_visible()

    double_tap(link, 0.5, between=drawn)
    assert phone.evaluate("[location.pathname.endsWith('/rules'), window.clicked]") == [True, None]


@on_a_server_only
def test_a_second_half_that_the_phone_misplaces_raises_no_card(phone):
    # The clock stands still, so the two taps are close together however slow the machine.
    phone.add_init_script("Date.now = () => 0")
    phone.goto("/learn/discard?question=1")
    card = phone.get_by_role("checkbox").first
    box = card.bounding_box()
    phone.touchscreen.tap(200, 550)
    phone.reload()
    phone.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    assert not card.is_checked()
    press(card)
    assert card.is_checked()
