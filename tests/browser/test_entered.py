"""Entering last night's game by tapping, on a phone."""

import pytest
from playwright.sync_api import expect

from fifteentwo.record import read_record, replay
from support.browser import PHONE, on_a_server_only, violations
from support.page import double_tap, hand, press_action

SMALL_PHONE = {**PHONE, "viewport": {"width": 360, "height": 640}}
NAMES = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
# The cards kept, those thrown, the starter, and the score after the deal.
GAME = [
    ("556J2K5", 16, 15),
    ("A29K784", 28, 25),
    ("344Q9K7", 36, 44),
    ("67889K2", 62, 52),
    ("5TJQA83", 73, 66),
    ("2349QKT", 88, 79),
    ("789TA3K", 95, 97),
    ("45662Q9", 114, 105),
]
LAST_DEAL = "A23JKK8"
TOO_SMALL = """(main) => [...main.querySelectorAll("a, button, summary, label, input:not(label *)")]
  .filter((each) => each.checkVisibility())
  .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => each.outerHTML)"""
FITS = "document.documentElement.scrollWidth <= visualViewport.width"


class Finger:
    """Counts its taps, and measures every target on the page after each."""

    def __init__(self, page):
        self.page, self.taps = page, 0

    def tap(self, *names, role="button"):
        for name in names:
            self.page.get_by_role(role, name=name, exact=name != "Score now").last.tap()
            self.taps += 1
            expect(self.page.locator("#entry:not([aria-busy])")).to_be_visible()
            assert self.page.locator("main").evaluate(TOO_SMALL) == []

    def cards(self, ranks):
        self.tap(*(NAMES.get(rank, rank) for rank in ranks))


def start(page):
    page.goto("/entered")
    assert page.locator("main").evaluate(TOO_SMALL) == []
    # Enter must not choose the dealer.
    page.get_by_label("Your opponent").press("Enter")
    finger = Finger(page)
    finger.tap("They did")
    page.wait_for_load_state()
    expect(page.get_by_text("Opponent’s crib")).to_be_visible()
    return finger


def shown(page):
    return page.locator(".slots playing-card").evaluate_all(
        "cards => cards.map((card) => card.getAttribute('card')).join(' ')"
    )


@pytest.mark.long
def test_nine_deals_take_under_150_taps_on_large_targets(visitor):
    page = visitor(SMALL_PHONE)
    finger = start(page)
    for cards, mine, theirs in GAME:
        finger.cards(cards)
        finger.tap("Score now", str(mine), str(theirs), "Next deal")
    finger.cards(LAST_DEAL)
    finger.tap("Game over", "I did", "112")
    finger.tap("Count it towards my level", role="checkbox")
    assert finger.taps < 150

    page.get_by_text("Change, save or delete").tap()
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save as a record").tap()
    game = replay(read_record(saved.value.path().read_bytes())).game
    assert (game.deal, game.scores) == (9, (121, 112))
    page.get_by_role("link", name="Review it").tap()
    expect(page.locator(".sentence")).to_contain_text("You won")
    page.get_by_text("What the coach assumed").tap()
    expect(page.get_by_text("of the pegging is missing from every deal")).to_be_visible()
    expect(page.get_by_text("Every decision (9)")).to_be_visible()
    page.goto("/progress")
    expect(page.get_by_role("heading", name="Your level:")).to_be_visible()


def test_a_half_entered_deal_is_kept_corrected_reviewed_and_deleted(visitor):
    page = visitor(SMALL_PHONE)
    finger = start(page)
    finger.cards("5555")
    expect(page.locator(".keys").get_by_role("button", name="5")).to_be_disabled()
    finger.tap("Undo", "jack", "hearts")
    page.reload()
    assert shown(page) == "5 5 5 JH"
    page.goto("/entered")
    page.get_by_role("link", name="Carry on").tap()
    finger.cards("2K7")
    assert violations(page) == []
    double_tap(page.get_by_role("button", name="Next deal"))
    expect(page.get_by_role("heading", name="Deal 2")).to_be_visible()
    assert shown(page) == ""
    finger.tap("Deal 1", "king", "queen")
    assert shown(page) == "5 5 5 JH 2 Q 7"
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.evaluate(FITS)

    page.get_by_role("link", name="Review so far").tap()
    page.get_by_text("What the coach assumed").tap()
    expect(page.get_by_text("Suits are missing from the deal")).to_be_visible()
    page.get_by_role("link", name="Step through the game").tap()
    for name in ("Next", "Try again"):
        page.get_by_role("button", name=name).tap()
    fives = hand(page).and_(page.get_by_label("5", exact=True))
    expect(fives).to_have_count(3)
    for five in fives.all()[1:]:
        five.tap()
    press_action(page)
    expect(page.locator("#note .grade")).to_have_text("A blunder")
    expect(page.locator(".hand [data-chosen]")).to_have_count(2)
    page.get_by_role("link", name="The review").tap()
    page.get_by_role("link", name="Back to the cards").tap()
    page.get_by_text("Change, save or delete").tap()
    page.get_by_role("button", name="Delete this game").tap()
    page.get_by_role("dialog").get_by_role("button", name="Delete this game").tap()
    expect(page.get_by_text("Tap in the cards that you remember")).to_be_visible()


@on_a_server_only
def test_quick_taps_all_count_and_one_that_is_lost_says_so(visitor, console_errors):
    page = visitor(SMALL_PHONE)
    start(page)
    page.evaluate("""() => [..."34456"].forEach((rank) =>
      document.querySelector(`[data-tap="rank:${rank}"]`).click())""")
    expect(page.locator(".slots playing-card")).to_have_count(5)
    assert shown(page) == "3 4 4 5 6"
    page.route("**/taps", lambda route: route.abort())
    page.get_by_role("button", name="king").tap()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    console_errors[:] = [error for error in console_errors if "ERR_FAILED" not in error]
