"""A browser that is killed, a second tab, a full quota, a damaged store, and a new phone."""

import json
import random

import pytest
from playwright.sync_api import expect

from fifteentwo.engine.rules import parse_rules
from support.page import games_of, hand, move, play_until, position, press, sit_down, wanted
from support.site import AUTOPLAY, Phone
from support.stored import store_game

_REPORT_EACH_LOG = """() => {
  const lines = document.querySelector("#log-lines");
  const report = () => console.log(JSON.stringify([...lines.children].map((li) => li.textContent)));
  new MutationObserver(report).observe(lines, { childList: true });
  report();
}"""
_OVERWRITE = """async ([byte, start, end]) => {
  const [{ name }] = await indexedDB.databases();
  const open = indexedDB.open(name);
  await new Promise((resolve) => (open.onsuccess = resolve));
  const transaction = open.result.transaction("blocks", "readwrite");
  const blocks = transaction.objectStore("blocks");
  blocks.get(0).onsuccess = ({ target }) => blocks.put(target.result.fill(byte, start, end), 0);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}"""


def log(page):
    wanted(page)
    return page.locator("#log-lines li").all_text_contents()


@pytest.mark.parametrize("kills", [2, pytest.param(20, marks=pytest.mark.long)])
def test_killing_the_browser_loses_no_move_that_was_shown(phone, kills):
    moments, page = random.Random(kills), phone.open()
    for _ in range(kills):
        if "/t/" not in page.url or wanted(page) == "over":
            sit_down(page, level="casual", target=361)
        table, begun_with, shown = page.url, len(log(page)), []
        page.on("console", lambda message, shown=shown: shown.append(message.text))
        page.evaluate(_REPORT_EACH_LOG)
        page.window.evaluate(f"{AUTOPLAY}; void autoplay.finish()")
        page.wait_for_function(f"() => document.querySelectorAll('#log-lines li')[{begun_with}]")
        page.window.wait_for_timeout(moments.uniform(0, 800))
        phone.kill()

        last_shown = json.loads(shown[-1])
        page = phone.start().open(table)
        assert len(last_shown) > begun_with
        assert log(page)[: len(last_shown)] == last_shown


@pytest.mark.long
def test_a_second_tab_takes_over_and_the_first_can_take_the_games_back(phone):
    first = sit_down(phone.open(), level="novice", dealer=1)
    play_until(first, "play")
    before, table = position(first), first.url
    second = phone.open(table)
    expect(first.window.get_by_text("is open in another window")).to_be_visible()
    wanted(second)
    assert position(second) == before
    move(second)
    played = log(second)

    press(first.window.get_by_role("button", name="Play here instead"))
    expect(second.window.get_by_text("is open in another window")).to_be_visible()
    first.wait_until_started()
    assert log(first) == played


@pytest.mark.long
def test_a_tab_that_slept_through_the_takeover_cannot_overwrite_the_games(phone):
    phone.context.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    first = sit_down(phone.open(), level="novice", dealer=1)
    play_until(first, "play")
    second = phone.open(first.url)
    move(second)
    played = log(second)

    press(hand(first).last)
    expect(first.window.get_by_text("is open in another window")).to_be_visible()
    second.reload()
    assert log(second) == played


@pytest.mark.long
def test_a_full_quota_refuses_the_move_and_says_so(phone, host):
    page = sit_down(phone.open(), level="novice", dealer=1)
    play_until(page, "play")
    before, table = log(page), page.url

    # Chromium looks at the quota only now and then, but always after it starts.
    context = phone.restart().context
    devtools = context.new_cdp_session(context.new_page())
    origin = {"origin": f"http://127.0.0.1:{host.port}"}
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    page = phone.open(table)
    wanted(page)
    press(hand(page).first)
    expect(page.locator("#notice")).to_contain_text("no room left, so that was not saved")
    assert (log(page), hand(page).count()) == (before, 4)

    devtools.send("Storage.overrideQuotaForOrigin", origin)
    move(page)
    played = log(page)
    page.reload()
    assert log(page) == played != before


@pytest.mark.long
def test_games_from_a_newer_release_are_not_called_damaged(phone):
    page = phone.open()
    page.window.evaluate(_OVERWRITE, [99, 63, 64])
    page.window.reload()
    expect(page.window.get_by_text("Your games need a newer Fifteen Two")).to_be_visible()


@pytest.mark.long
def test_saving_the_games_and_restoring_them_on_a_new_phone(phone, playwright, host, tmp_path):
    page = phone.open()
    with games_of(page, host) as (home, _):
        for seed in range(9):
            store_game(home, seed, parse_rules("target=31"))
    play_until(sit_down(page, level="novice"), "play")
    before, table = position(page), page.url
    page.goto("/")
    expect(page.get_by_text("It is time to keep a copy")).to_be_visible()
    with page.expect_download() as download:
        press(page.get_by_role("link", name="Save my games"))
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)
    expect(page.get_by_text("It is time to keep a copy")).to_be_hidden()
    expect(page.get_by_text("in your Downloads")).to_be_visible()

    with Phone(playwright, host, tmp_path / "new phone") as new_phone:
        page = sit_down(new_phone.open(), level="club")
        page.goto("/device")
        (damaged := tmp_path / "damaged").write_bytes(saved.read_bytes()[:-9000])
        for file, told in ((damaged, "is damaged"), (saved, "Restored 10 games")):
            with page.window.expect_file_chooser() as chooser:
                press(page.get_by_role("button", name="Restore"))
            chooser.value.set_files(file)
            expect(page.locator("#restored")).to_contain_text(told)
        page = new_phone.restart().open()
        page.goto("/games")
        expect(page.locator(".resume > li")).to_have_count(2)
        expect(page.locator(".history > li")).to_have_count(9)
        page.goto(table)
        wanted(page)
        assert position(page) == before


@pytest.mark.long
@pytest.mark.parametrize(
    "damage", [[7, 0, 100], [0, 12288, 16384]], ids=["the header", "the list of games"]
)
def test_a_damaged_store_is_erased_only_after_it_has_been_saved(phone, damage):
    page = sit_down(phone.open(), level="novice")
    page.goto("/")
    page.window.evaluate(_OVERWRITE, damage)
    window = page.window
    window.reload()
    expect(window.get_by_text("games cannot be opened")).to_be_visible()
    erase = window.get_by_role("button", name="Erase them here")
    expect(erase).to_be_hidden()
    with window.expect_download() as download:
        press(window.get_by_role("button", name="Save them to a file"))
    assert b"novice" in download.value.path().read_bytes()
    press(erase)
    page.wait_until_started()
    expect(page.get_by_role("button", name="Play")).to_be_visible()
