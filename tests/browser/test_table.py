"""The table's details, on deals that are known."""

import re

import pytest
from playwright.sync_api import expect

from fifteentwo.engine.counting import count
from fifteentwo.engine.rules import parse_rules
from support.browser import DESKTOP, PHONE, on_a_server_only, violations
from support.page import (
    by_keyboard,
    choose_from_menu,
    hand,
    layout_faults,
    move,
    play_out,
    play_until,
    press,
    press_action,
    scores,
    sit_down,
    sit_down_to_seed,
    wanted,
)

SEED = 10


def cards_in(locator):
    return locator.locator("playing-card").evaluate_all(
        "cards => cards.map((card) => card.getAttribute('card'))"
    )


def test_a_card_that_cannot_be_played_says_why(phone, host):
    sit_down_to_seed(phone, host, SEED, dealer=0)
    barred = phone.locator(".hand .unplayable").first
    while not barred.count():
        move(phone)
        wanted(phone)
    expect(barred).to_have_attribute("aria-disabled", "true")
    expect(barred).to_have_accessible_name(re.compile(r"^\w+ of (clubs|diamonds|hearts|spades)$"))
    held = hand(phone).count()
    barred.tap(force=True)
    expect(phone.locator(".line")).to_contain_text("the count may not pass 31")
    expect(hand(phone)).to_have_count(held)
    expect(phone.locator("#announcements")).to_contain_text("Barney played")


def test_the_show_is_counted_out_and_a_tap_finishes_it(visitor, host):
    page = sit_down_to_seed(visitor(DESKTOP), host, SEED, dealer=0)
    while wanted(page) != "play" or hand(page).count() > 1:
        move(page, by_keyboard)
    choose_from_menu(page, "Settings")
    page.get_by_label("Normal").first.check()
    page.keyboard.press("Escape")
    # From here, time passes only when the test says so.
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 60"))
    hand(page).click()
    expect(page.locator(".felt")).to_have_attribute("aria-busy", "true")
    for _ in range(100):
        if page.locator("show-row .lifted").count():
            break
        page.clock.run_for(300)
    expect(page.locator("show-row .lifted").first).to_be_attached()
    expect(page.locator("show-row")).to_have_count(1)
    expect(page.locator("#action")).to_have_text("Tap to skip ahead")

    page.locator(".scores").click()
    expect(page.locator("#action")).to_have_text("Next deal")
    page.clock.run_for(60_000)
    rows = page.locator("show-row").all()
    assert len(rows) == 3
    for row, crib in zip(rows, (False, False, True), strict=True):
        true = count(" ".join(cards_in(row)), crib=crib)
        expect(row.locator(".total")).to_have_text(str(true.points))


def test_counting_by_tapping_combinations_shows_what_was_missed(phone, host):
    sit_down_to_seed(phone, host, SEED, parse_rules("counting=hands"), dealer=1)
    play_until(phone, "claim")
    counter = phone.locator(".counter")
    true = count(" ".join(cards_in(counter)))
    first = true.combos[0]
    assert true.points > first.points
    for said in (f"That makes {first.points}.", "You have counted those already."):
        for card in first.cards:
            press(counter.locator(f"[value='{card.code}']"))
        press(phone.get_by_role("button", name="Add these"))
        expect(counter).to_contain_text(said)
    assert violations(phone) == []

    before = scores(phone)[0]
    press_action(phone)
    expect(phone.locator("show-row").first).to_contain_text(f"Missed {true.points - first.points}")
    assert scores(phone)[0] == before + first.points
    wanted(phone)
    press(phone.get_by_role("button", name="How your hand was counted"))
    reasons = phone.get_by_role("dialog").get_by_role("listitem")
    expect(reasons.first).not_to_contain_text("missed")
    expect(reasons.last).to_contain_text("missed")


def test_cutting_by_hand_and_forced_cards_follow_the_settings(visitor, host):
    page = sit_down_to_seed(visitor(PHONE, cut="hand", forced="play"), host, SEED, dealer=1)
    play_until(page, "cut")
    page.get_by_role("slider", name="Cards to lift").fill("17")
    assert violations(page) == []
    move(page)
    while (kind := wanted(page)) == "play":
        assert hand(page).and_(page.locator(":not([aria-disabled])")).count() > 1
        move(page)
    assert kind == "button"
    assert "Cut: 17" in page.request.get(page.locator("#record").get_attribute("href")).text()


@pytest.mark.site_sample
def test_a_hint_chooses_cards_and_a_take_back_returns_the_cards(phone, host):
    sit_down_to_seed(phone, host, SEED, dealer=1)
    wanted(phone)
    dealt = cards_in(phone.locator(".hand"))
    press(phone.get_by_role("button", name="Hint"))
    expect(phone.locator("#notice")).to_contain_text("Throw")
    assert layout_faults(phone) == []
    press_action(phone)
    expect(hand(phone)).to_have_count(4)
    expect(phone.locator("#notice")).to_be_empty()

    choose_from_menu(phone, "Take back")
    press(phone.get_by_role("dialog").get_by_role("button", name="Take back"))
    expect(hand(phone)).to_have_count(6)
    assert cards_in(phone.locator(".hand")) == dealt


def test_the_guide_teaches_one_thing_at_a_time_and_can_be_left(phone):
    phone.goto("/")
    press(phone.get_by_role("button", name="Teach me cribbage"))
    lesson = phone.locator("#notice p")
    first = lesson.inner_text()
    assert violations(phone) == layout_faults(phone) == []
    expect(phone.locator("crib-table crib-board")).to_be_visible()
    press(phone.get_by_role("button", name="Got it"))
    phone.reload()
    expect(lesson).not_to_have_text(first)
    for answer, notes in (("Cancel", 1), ("Stop the notes", 0)):
        press(phone.get_by_role("button", name="Leave the guide"))
        press(phone.get_by_role("dialog").get_by_role("button", name=answer))
        expect(lesson).to_have_count(notes)


FORGERIES = {
    "": "A fair deal.",
    "receipt.seen['1:1'] = receipt.seen['1:0']": "deal 1 is not the one that was sealed",
    "receipt.nonce = '0'.repeat(32)": "random number was left out",
    "receipt.seal = '0'.repeat(64)": "the secret does not match your seal",
}


def test_the_page_deals_the_game_again_against_its_receipt(phone):
    sit_down(phone, level="novice", players=3, scores="118-118-118")
    play_out(phone, by_keyboard)
    for forgery, verdict in FORGERIES.items():
        phone.evaluate(f"""() => {{
          const [receipt] = JSON.parse(localStorage["fifteentwo.receipts"]);
          {forgery};
          localStorage["fifteentwo.receipts"] = JSON.stringify([receipt]);
        }}""")
        press(phone.get_by_role("button", name="Check the deals"))
        expect(phone.get_by_role("dialog")).to_contain_text(verdict)
        phone.keyboard.press("Escape")


def test_an_old_game_has_its_own_page_and_its_deals_can_still_be_checked(phone):
    sit_down(phone, level="novice")
    wanted(phone)
    first = phone.locator("#record").get_attribute("href").removesuffix(".crib")
    choose_from_menu(phone, "Resign")
    press(phone.get_by_role("dialog").get_by_role("button", name="Resign"))
    expect(phone.locator(".result")).to_be_visible()
    press_action(phone)
    expect(hand(phone)).to_have_count(6)
    # Forty more games go by.
    phone.evaluate("""() => {
      const later = Array.from({ length: 40 }, (_, n) => ({ game: `${n}`, seal: "", seen: {} }));
      const key = "fifteentwo.receipts";
      localStorage[key] = JSON.stringify([...JSON.parse(localStorage[key]), ...later]);
    }""")
    phone.reload()
    phone.wait_for_function("() => JSON.parse(localStorage['fifteentwo.receipts']).length <= 30")

    phone.goto("/games" + first.rpartition("/games")[2] + "/table")
    expect(phone.locator(".result")).to_contain_text("You resigned")
    expect(phone.get_by_role("link", name="The full review")).to_be_visible()
    assert violations(phone) == []
    for verdict in ("A fair deal.", "this device has no notes from the game"):
        press(phone.get_by_role("button", name="Check the deals"))
        expect(phone.get_by_role("dialog")).to_contain_text(verdict)
        phone.keyboard.press("Escape")
        phone.evaluate("() => void indexedDB.deleteDatabase('fifteentwo.receipts')")
    press(phone.get_by_role("link", name="Go to this table"))
    expect(hand(phone)).to_have_count(6)


@on_a_server_only
def test_resigning_warns_of_a_skunk_only_when_it_would_be_one(phone):
    for score, warning in ((60, "a double skunk"), (61, "as a skunk"), (91, "91 points.Resign")):
        wanted(sit_down(phone, level="novice", scores=f"{score}-100"))
        choose_from_menu(phone, "Resign")
        expect(phone.get_by_role("dialog")).to_contain_text(warning)


@on_a_server_only
def test_a_box_that_is_refused_goes_back_and_the_other_still_works(phone):
    sit_down(phone, level="novice", counting="hands")
    wanted(phone)

    def boxes():
        choose_from_menu(phone, "Players")
        press(phone.get_by_role("button", name="Change your seat"))
        return phone.get_by_label("Count automatically"), phone.get_by_label("Allow hints")

    boxes()[0].check()
    expect(phone.locator("#players")).to_contain_text("counted automatically")
    phone.reload()
    choose_from_menu(phone, "Resign")
    press(phone.get_by_role("dialog").get_by_role("button", name="Resign"))
    expect(phone.locator(".result")).to_be_visible()
    press_action(phone)
    expect(hand(phone)).to_have_count(6)

    automatic, hints = boxes()
    press(automatic)
    expect(phone.get_by_role("alert")).to_contain_text("keeps it to the end")
    press(phone.get_by_role("button", name="OK"))
    hints.uncheck()
    expect(phone.locator("#hint")).to_be_hidden()
    expect(automatic).to_be_checked()
    expect(hints).not_to_be_checked()


@pytest.mark.parametrize(
    ("device", "theme"),
    [(PHONE, "light"), (DESKTOP, "dark")],
)
def test_axe_finds_nothing_in_any_phase_or_dialog(visitor, host, device, theme):
    page = sit_down_to_seed(visitor(device, theme=theme), host, SEED, dealer=0, scores=(110, 110))
    for phase in ("discard", "play", "button", "over"):
        play_until(page, phase)
        assert violations(page) == []
    for opener in ("Enlarge the board", "Menu", "Check the deals"):
        press(page.get_by_role("button", name=opener))
        expect(page.get_by_role("dialog")).to_be_visible()
        assert violations(page) == []
        page.keyboard.press("Escape")
    press(page.locator(".line"))
    expect(page.get_by_text("Deal 1:")).to_be_visible()
    assert violations(page) == []
