"""Whole games against bots, from the first tap to the result."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from fifteentwo.record import read_record, replay
from support.browser import DESKTOP, PHONE
from support.page import (
    by_keyboard,
    by_touch,
    choose_from_menu,
    hand,
    move,
    play_out,
    play_until,
    press,
    press_enter,
    scores,
    sit_down,
    wanted,
)

COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => taps++)"


def assert_agrees_with_its_record(page):
    text = page.request.get(page.locator("#record").get_attribute("href")).text()
    game = replay(read_record(text)).game
    assert game.winner is not None
    assert scores(page) == list(game.scores)
    return game


def test_one_tap_deals_and_no_deal_takes_more_than_nine(phone):
    phone.goto("/")
    press(phone.get_by_role("button", name="Play"))
    expect(hand(phone)).to_have_count(6)
    phone.evaluate(COUNT_TAPS)
    taps = []
    while (kind := wanted(phone)) != "over":
        if kind == "discard":
            taps.append(phone.evaluate("taps"))
        move(phone)
    taps.append(phone.evaluate("taps"))

    per_deal = [after - before for before, after in pairwise(taps)]
    assert max(per_deal) == 8
    assert max(assert_agrees_with_its_record(phone).scores) == 121


def test_a_game_and_its_rematch_by_keyboard_alone(visitor):
    page = sit_down(visitor(DESKTOP), target=31, level="novice", games=3)
    play_out(page, by_keyboard)
    assert_agrees_with_its_record(page)
    expect(page.locator(".result")).to_contain_text("Game 1 of 3")

    press_enter(page)
    expect(hand(page)).to_have_count(6)
    assert scores(page) == [0, 0]
    page.keyboard.press("h")
    expect(hand(page).and_(page.locator("[aria-pressed=true]"))).to_have_count(2)
    press_enter(page)
    expect(hand(page)).to_have_count(4)


@pytest.mark.parametrize(
    "rules",
    [
        "players=3",
        "players=4",
        "home players=3",
        "parlour",
        "counting=hands muggins",
        "tournament muggins",
    ],
)
def test_a_game_under_other_rules(visitor, rules):
    page = sit_down(visitor(PHONE, show="club"), preset=f"{rules} target=31", level="casual")
    # Claiming every card takes many presses, and keys need not wait out a double tap.
    play_out(page, by_keyboard if "tournament" in rules else by_touch)
    assert assert_agrees_with_its_record(page).rules.target == 31


def test_pass_and_play_covers_each_hand_until_its_player_asks(phone):
    sit_down(phone, name="Ann", seat1="here", name1="Bob", dealer=1)
    held = {}
    for name in ("Ann", "Bob"):
        expect(phone.locator("#action")).to_have_text(f"I am {name}")
        expect(phone.locator("playing-card[card]")).to_have_count(0)
        move(phone)
        held[name] = {card.get_attribute("aria-label") for card in hand(phone).all()}
        move(phone)
    assert len(held["Ann"] | held["Bob"]) == 12

    play_until(phone, "play")
    choose_from_menu(phone, "Cover my cards")
    expect(hand(phone)).to_have_count(0)


def test_resigning_asks_first_and_goes_into_the_history(phone):
    wanted(sit_down(phone, level="novice"))
    choose_from_menu(phone, "Resign")
    press(phone.get_by_role("dialog").get_by_role("button", name="Resign"))
    expect(phone.locator(".result")).to_contain_text("You resigned")

    phone.goto("/games")
    expect(phone.locator(".history")).to_contain_text("won when you resigned")
    press(phone.locator(".history").get_by_role("link").first)
    with phone.expect_download() as download:
        press(phone.get_by_role("link", name="Download the record"))
    assert "Resigned: You" in download.value.path().read_text(encoding="utf-8")
