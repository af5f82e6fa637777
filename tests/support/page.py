"""Playing at the table's page as a person would, and checking how it is laid out."""

import re
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from fifteentwo.engine.rules import STANDARD
from fifteentwo.storage.files import FILE_NAME
from fifteentwo.storage.games import Store
from fifteentwo.tables import moves
from fifteentwo.tables.creation import new_table
from fifteentwo.tables.identity import TERMINAL, fingerprint
from fifteentwo.tables.table import Seat
from support.browser import MOVE_AWAY, PHONE
from support.site import SitePage
from support.stored import person_on

SIZES = [(390, 660), (360, 640), (844, 390), (820, 1180), (1280, 800)]

LAYOUT_FAULTS = Path(__file__).with_name("layout.js").read_text(encoding="utf-8").rstrip(";\n")

_POSITION = """() => {
  const table = document.querySelector("crib-table");
  const cards = [...table.querySelectorAll("playing-card")].map((card) => card.ariaLabel);
  const { stage, ask } = table.firstChild.dataset;
  return JSON.stringify([stage, ask, table.innerText, cards]);
}"""

_WANTED = """() => {
  const felt = document.querySelector('#game:not([hidden]) .felt:not([aria-busy])');
  if (!felt || document.querySelector("#connection").textContent) return null;
  if (felt.dataset.stage === "result") return "over";
  return felt.dataset.ask ?? (felt.querySelector("#action:not(.idle)") && "button");
}"""

# For each thing wanted, something that only doing it can change.
_PROGRESS = """(kind) => ({
  discard: document.querySelector(".felt").dataset.ask ?? "",
  button: document.querySelector("#action").textContent,
  claim: document.querySelector("#action").dataset.purpose,
}[kind] ?? document.querySelectorAll("#log-lines li").length)"""


def sit_down(page, **fields):
    """Make a table as the form would, and open it."""
    made = page.request.post("/tables", form=fields)
    assert made.ok and "/t/" in made.url, made.text()
    page.goto(made.url)
    return page


@contextmanager
def games_of(page, host):
    """Gives a folder and a device. Games stored there for that device become this page's."""
    if isinstance(page, SitePage):
        with TemporaryDirectory() as folder:
            yield Path(folder), TERMINAL
            page.restore(Path(folder, FILE_NAME).read_bytes())
    else:
        page.request.get("/")
        cookies = {each["name"]: each["value"] for each in page.context.cookies()}
        yield Path(host.home), fingerprint(cookies["fifteentwo"])


def sit_down_to_seed(page, host, seed, rules=STANDARD, *, name="You", level="casual", **start):
    """Open a table against bots whose every deal is known, which no form can make."""
    with games_of(page, host) as (home, device), Store(home) as store:
        seats = [Seat(name=name, person=person_on(home, device), hints=True)]
        seats += [Seat(bot=level)] * (rules.players - 1)
        table = store.save(None, new_table(rules, seats, seed=seed, **start))
        store.save(table, moves.start(table))
    page.goto(f"/t/{table.id}")
    return page


def expect_address(page, pattern):
    page.wait_for_function("(pattern) => location.href.match(pattern)", arg=pattern)


def position(page):
    """Everything on the table, to compare one moment with another."""
    return page.evaluate(_POSITION)


def wanted(page, *, wait=True):
    """What the table wants: a kind of move, a press of the "button", or nothing as it is "over"."""
    return page.wait_for_function(_WANTED).json_value() if wait else page.evaluate(_WANTED)


def hand(page):
    return page.get_by_role("group", name="Your hand").get_by_role("button")


def scores(page):
    return [int(points) for points in page.locator(".score .points").all_text_contents()]


def press(target):
    """A tap on the phone, and a click elsewhere. It is never the second half of a double tap."""
    target.tap() if target.page.viewport_size == PHONE["viewport"] else target.click()


def double_tap(target, gap=0.2, *, taps=2, between=lambda: None):
    """Taps a control on a touch screen and, `gap` seconds later, whatever is then in its place."""
    target.evaluate(MOVE_AWAY)
    target.scroll_into_view_if_needed()
    box, window = target.bounding_box(), target.page
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    screen, start = window.context.new_cdp_session(window), time.time()
    for number in range(taps):
        # Each touch carries its time, as a real one does, so a busy machine cannot widen the gap.
        when = start + number * gap
        window.wait_for_timeout(max(when - time.time(), 0) * 1000)
        for kind, points in (("touchStart", [point]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": points, "timestamp": when}
            screen.send("Input.dispatchTouchEvent", touch)
        between()
    screen.detach()


def press_enter(page):
    """Enter, as a press of its own and not the second half of a double one."""
    page.evaluate(MOVE_AWAY)
    page.keyboard.press("Enter")


def press_action(page):
    # Playwright would wait for this by itself, but in longer steps.
    page.wait_for_function("() => !document.querySelector('#action').ariaDisabled")
    press(page.locator("#action"))


def choose_discards(page):
    for place in range(_discards(page)):
        press(hand(page).nth(place))


def choose_from_menu(page, name):
    press(page.get_by_role("button", name="Menu"))
    press(page.locator("#menu").get_by_role("button", name=name))


def by_touch(page, kind):
    if kind == "play":
        press(hand(page).and_(page.locator(":not([aria-disabled])")).first)
        return
    if kind == "discard":
        choose_discards(page)
    elif kind == "claim":
        press(page.get_by_role("button", name="No points"))
    press_action(page)


def by_keyboard(page, kind):
    if kind == "play":
        allowed = hand(page).evaluate_all("cards => cards.map((card) => !card.ariaDisabled)")
        page.keyboard.press(str(allowed.index(True) + 1))
    elif kind == "discard":
        for place in range(_discards(page)):
            page.keyboard.press(str(place + 1))
    elif kind == "claim":
        page.keyboard.press("0")
    press_enter(page)


def move(page, how=by_touch):
    """Do the one thing that the table wants, and wait for its effect. Returns what that was."""
    kind = wanted(page)
    assert kind != "over", "the game has ended"
    before = page.evaluate(_PROGRESS, kind)
    how(page, kind)
    page.wait_for_function(f"([kind, was]) => ({_PROGRESS})(kind) !== was", arg=[kind, before])
    return kind


def play_until(page, *kinds, how=by_touch):
    while wanted(page) not in kinds:
        move(page, how)


def play_out(page, how=by_touch):
    play_until(page, "over", how=how)
    expect(page.locator("#action")).to_have_text(re.compile("Rematch|Next game"))


def layout_faults(page):
    """Whatever on the table scrolls, overlaps or is cut off: `assert layout_faults(page) == []`."""
    return page.evaluate(LAYOUT_FAULTS)


def _discards(page):
    return 2 if "two cards" in page.locator(".line").inner_text() else 1
