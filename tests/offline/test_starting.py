"""The first visit, later visits with no connection, addresses, and updates."""

import json
import re
import shutil
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from support.browser import violations
from support.page import hand, play_out, press, sit_down, wanted
from support.site import BUILT, SUB_PATH, StaticHost

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"
_NO_ROOM_IN_THE_CACHE = """
  Cache.prototype.put = () => Promise.reject(new DOMException("", "QuotaExceededError"))"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_after_one_visit_it_all_works_with_the_host_gone(phone, host):
    page = phone.open()
    expect(page.window.get_by_text("Ready to play, with or without a connection")).to_be_visible()
    assert all(path.startswith(f"{SUB_PATH}/") for path in host.asked)
    host.stop()
    page = phone.restart().open()

    page.get_by_label("Champion").check()
    press(button(page, "Play"))
    play_out(page)
    press(page.get_by_role("link", name="The full review"))
    expect(page.get_by_role("heading", name="Luck and errors")).to_be_visible()

    press(page.get_by_role("link", name="More", exact=True))
    press(page.get_by_role("link", name="Keep score with real cards"))
    page.get_by_label("Your name").fill("Ann")
    press(button(page, "Set up the board"))
    press(button(page.get_by_role("region", name="Ann"), "+2"))
    expect(page.locator(".pad .score")).to_have_text(["2", "0"])


@pytest.mark.long
@pytest.mark.parametrize("closed", [True, False])
def test_the_notice_that_it_is_ready_can_be_closed_or_goes_by_itself(phone, closed):
    window = phone.open().window
    notice = window.get_by_text("Ready to play, with or without a connection")
    expect(notice).to_be_visible()
    if closed:
        press(button(window, "Close"))
        assert notice.count() == 0
    expect(notice).to_have_count(0, timeout=30_000)
    expect(button(window, "Close")).to_have_count(0)


@pytest.mark.long
def test_a_download_that_is_cut_short_goes_on_from_the_files_that_it_has(phone, host):
    host.broken = lambda path: "numpy" in path
    window = phone.context.new_page()
    window.goto(host.url)
    expect(window.get_by_text("Waiting for a connection")).to_be_visible()
    expect(window.locator("#amount")).to_have_text(re.compile(r"[\d.]+ of 1\d\.\d MB"))
    assert violations(window) == []

    phone.restart()
    host.broken = lambda path: False
    host.asked.clear()
    expect(button(phone.open(), "Play")).to_be_visible()
    fetched = {path for path in host.asked if "/python/" in path}
    assert fetched == {f"{SUB_PATH}/python/numpy.tar.bin"}


@pytest.mark.long
def test_the_address_the_title_and_back_follow_the_page(phone, host):
    page = phone.open("/rules?preset=five-card")
    expect(page.get_by_text("The first to 61 wins")).to_be_visible()
    press(page.get_by_role("link", name="Learn", exact=True))
    expect(page.window).to_have_url(f"{host.url}#/learn")
    expect(page.window).to_have_title("Learn · Fifteen Two")
    page.reload()
    expect(button(page, "Play a guided game")).to_be_visible()
    page.go_back()
    expect(page.window).to_have_url(f"{host.url}#/rules?preset=five-card")
    expect(page.get_by_text("The first to 61 wins")).to_be_visible()

    # As when a link inside the game is opened in a new tab.
    page.window.goto(f"{host.url}app/analyse/count?cards=5H+5C+5S+JD+5D")
    page.wait_until_started()
    expect(page.locator("#verdict")).to_have_text("29 points")
    page.window.goto(f"{host.url}#/t/elsewhere")
    expect(page.get_by_text("That game is not on this device")).to_be_visible()
    page.window.goto(f"{host.url}app/rules.json")
    expect(button(page, "Play")).to_be_visible()


def test_a_page_runs_no_script_that_is_written_into_it(phone):
    page = phone.open()
    script = "Object.assign(document.createElement('script'), { text: 'ran = 1' })"
    page.evaluate(f"document.body.append({script})")
    assert not page.evaluate("'ran' in window")


def test_nothing_is_offered_that_needs_a_server(phone):
    page = phone.open("/new?seat1=friend")
    expect(page.get_by_text("Everyone plays on this device")).to_be_visible()
    expect(page.locator("[value=friend]")).to_have_count(0)
    press(button(page, "Start"))
    wanted(page)
    press(button(page, "Menu"))
    expect(page.locator("#menu")).to_contain_text("To watch or play from another device")
    expect(page.get_by_role("button", name=re.compile("Invite|Move to|Chat"))).to_have_count(0)


@pytest.mark.long
def test_an_iphone_is_told_why_and_how_to_install(phone):
    context = phone.restart(user_agent=IPHONE).context
    context.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })")
    page = phone.open()
    expect(page.get_by_text("your games can be erased")).to_be_visible()
    assert violations(page) == []
    press(page.get_by_role("link", name="Show me how"))
    expect(page.get_by_role("listitem").filter(has_text="Add to Home Screen")).to_be_in_viewport()
    assert violations(page) == []

    context.add_init_script("navigator.standalone = true")
    page = phone.open()
    expect(page.get_by_role("link", name="Bring them here")).to_be_visible()
    expect(page.get_by_role("link", name="Show me how")).to_be_hidden()
    expect(button(page, "Play")).to_be_in_viewport(ratio=1)
    press(button(page, "Not now"))
    page.goto("/")
    expect(button(page, "Play")).to_be_visible()
    expect(page.get_by_role("link", name="Bring them here")).to_be_hidden()


@pytest.mark.parametrize(
    ("lack", "told"),
    [
        ("delete window.WebAssembly", "This browser is too old"),
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "is not secure"),
        ("delete Navigator.prototype.serviceWorker", "This window cannot keep your games"),
        ("navigator.storage.getDirectory = () => Promise.reject()", "looks like a private window"),
    ],
)
def test_a_browser_that_cannot_keep_or_run_it_is_told_before_any_download(phone, host, lack, told):
    phone.context.add_init_script(lack)
    window = phone.context.new_page()
    window.goto(host.url)
    expect(window.get_by_role("heading", name=told)).to_be_visible()
    assert violations(window) == []
    assert [path for path in host.asked if "/python/" in path] == []


def publish(folder, version, additions):
    """Publishes the built site, with some text added to the end of some files."""
    release = json.loads((BUILT / "release.json").read_text())
    for path, text in additions.items():
        data = (BUILT / path).read_bytes() + text.encode()
        (folder / path).write_bytes(data)
        release["files"][path] |= {"hash": sha256(data).hexdigest(), "size": len(data)}
    (folder / "release.json").write_text(json.dumps(release | {"version": version}))


def publish_update(folder, files):
    """Adds a rule to each style sheet, which a page can be asked for."""
    rules = {f"app/static/css/{name}.css": f":root {{ --{name}: new }}" for name in files}
    publish(folder, "later", rules)


def updated(page, files):
    style = "(name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`)"
    return [name for name in files if page.evaluate(style, name) == "new"]


@pytest.mark.long
def test_an_update_is_applied_whole_and_between_games(phone, tmp_path):
    files = ["board", "cards"]
    with StaticHost(shutil.copytree(BUILT, tmp_path / "site")) as host:
        phone.host = host
        table = sit_down(phone.open(), level="novice").url
        publish_update(host.folder, files)
        host.broken = lambda path: path.endswith("cards.css")
        page = phone.restart().open()
        page.wait_until_cached("board.css", copies=2)
        page = phone.restart().open()
        assert updated(page, files) == []

        host.broken = lambda path: False
        page = phone.restart().open(table)
        page.wait_until_cached("/next")
        page.reload()
        expect(hand(page)).to_have_count(6)
        assert updated(page, files) == []

    press(button(page, "Menu"))
    with page.window.expect_event("load"):
        press(page.locator("#menu").get_by_role("link", name="Home"))
    page.wait_until_started()
    assert updated(page, files) == files
    expect(page.get_by_role("link", name="Your turn")).to_be_visible()


@pytest.mark.long
def test_a_release_that_cannot_start_is_replaced_by_the_next(phone, tmp_path):
    with StaticHost(shutil.copytree(BUILT, tmp_path / "site")) as host:
        publish(host.folder, "broken", {"worker/main.js": "throw new Error('a mistake')"})
        window = phone.context.new_page()
        window.goto(f"{host.url}#/rules")
        expect(window.get_by_text("Fifteen Two has stopped")).to_be_visible()
        publish(host.folder, "mended", {"worker/main.js": ""})
        press(window.get_by_role("button", name="Try again"))
        expect(host.page_in(window).get_by_text("The first to 121 wins")).to_be_visible()


@pytest.mark.long
def test_an_update_that_there_is_no_room_to_apply_keeps_nobody_from_their_games(phone, tmp_path):
    with StaticHost(shutil.copytree(BUILT, tmp_path / "site")) as host:
        phone.host = host
        page = phone.open("/rules")
        publish_update(host.folder, ["board"])
        page.reload()
        page.wait_until_cached("/next")
    phone.restart().context.add_init_script(_NO_ROOM_IN_THE_CACHE)
    page = phone.open()
    press(page.get_by_role("link", name="More", exact=True))
    expect(page.get_by_role("link", name="Save or restore them")).to_be_visible()
    assert updated(page, ["board"]) == []
