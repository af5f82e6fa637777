import re

from playwright.sync_api import expect

from fifteentwo.coach.explain.board_position import par_holes
from support.browser import violations
from support.page import expect_address, press, press_enter, scores, wanted


def pick(page, field, *cards):
    press(page.get_by_role("group", name=field).get_by_role("button"))
    for card in cards:
        press(page.get_by_role("dialog").get_by_role("button", name=card, exact=True))


def ask(page, name):
    with page.expect_navigation():
        press(page.get_by_role("button", name=name))
    expect(page.locator("#verdict")).to_be_in_viewport()
    assert page.evaluate("scrollY") == 0
    assert violations(page) == []


def test_counting_a_hand_picked_from_the_deck(page):
    page.goto("/analyse")
    assert violations(page) == []
    press(page.get_by_role("link", name="Count a hand"))
    page.get_by_label("or type").fill("5h, ten of spades")
    pick(page, "The hand", "4 of clubs", "6 of clubs", "5 of clubs")
    expect(page.get_by_label("or type")).to_have_value("5H 10S 4C 6C 5C")
    ask(page, "Count it")
    expect(page.locator("#verdict")).to_have_text("16 points")


def test_the_deck_by_keyboard(desktop):
    desktop.goto("/analyse/count?rules=five-card")
    expect(desktop.locator(".place")).to_have_count(4)
    assert violations(desktop) == []
    desktop.get_by_role("button", name="Pick from the deck").press("Enter")
    desktop.get_by_role("button", name="ace of spades").focus()
    press_enter(desktop)
    for key in ("ArrowRight", "Space", "ArrowDown", "Enter", "ArrowLeft", "Enter"):
        desktop.keyboard.press(key)
    expect(desktop.get_by_label("or type")).to_have_value("AS 2S 2H AH")
    expect(desktop.get_by_role("button", name="Change ace of spades")).to_be_focused()


def test_ranking_discards(page, console_errors):
    page.goto("/analyse/discard")
    page.get_by_label("or type").fill("5H 5C 5D JS 2C 9D")
    page.get_by_label("My score").fill("40")
    press(page.get_by_role("button", name="Show the best throw"))
    expect(page.get_by_role("alert")).to_contain_text("Please give their score too")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    console_errors[:] = [error for error in console_errors if "400" not in error]
    page.get_by_label("Their score").fill("45")
    ask(page, "Show the best throw")
    expect(page.locator("#verdict")).to_have_text("Throw 2♣ 9♦")
    expect(page.get_by_role("img", name="5: 29; 6: 14 or 15")).to_be_visible()


def test_advice_in_the_play(page):
    page.goto("/analyse/peg?cards=KS+KH+2D+3S&thrown=9C+QD&starter=3D&crib=theirs")
    pick(page, "Played so far", "king of spades", "king of clubs")
    expect(page.get_by_role("button", name="9 of clubs", exact=True)).to_be_disabled()
    press(page.get_by_role("button", name="Done"))
    ask(page, "Show the best card")
    expect(page.locator("#verdict")).to_have_text("Play K♥")


def test_the_board_position_follows_the_score_and_the_crib(phone):
    position, holes = phone.locator("#board-position"), par_holes()
    phone.goto("/analyse/map?mine=0&theirs=0&crib=mine")
    expect(position).to_contain_text("no need to lean")
    for whose in ("My score", "Their score"):
        phone.get_by_label(whose).fill("80")
    for crib, mine, theirs, words in (
        ("Mine", holes.dealer, holes.pone, r"You are \d+ past .* \d+ short .* Lean to defence"),
        ("Theirs", holes.pone, holes.dealer, r"You are \d+ short .* \d+ past .* Lean to offence"),
    ):
        press(phone.get_by_role("radio", name=crib))
        expect(position).to_contain_text(re.compile(words))
        expect(phone.locator(".map .par.mine")).to_have_text(list(map(str, mine)))
        expect(phone.locator(".map .par.theirs")).to_have_text(list(map(str, theirs)))


def test_the_map_and_playing_from_it(page):
    page.goto("/analyse/map")
    expect(page.locator("#chance")).to_contain_text(re.compile(r"5[56]\.\d%"))
    won = page.locator(".map .tenth-9").evaluate("band => getComputedStyle(band).fill")
    red, green, _ = map(int, re.findall(r"\d+", won))
    assert green > 2 * red
    press(page.locator(".map .region").last)
    expect(page.locator("#chance")).to_contain_text(re.compile(r"100\.0% .* 9\d points.* 1\d"))
    page.get_by_label("My score").fill("100")
    page.get_by_label("Their score").fill("110")
    press(page.get_by_role("radio", name="Theirs"))
    expect_address(page, "mine=100&theirs=110&crib=theirs")
    assert violations(page) == []
    press(page.get_by_role("button", name="Play from here"))
    page.wait_for_url("**/t/*")
    assert (wanted(page), scores(page)) == ("discard", [100, 110])
    expect(page.locator("#action")).to_contain_text("Walter")
