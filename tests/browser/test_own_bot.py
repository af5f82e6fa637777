"""A game against a user's own bot, begun in the terminal and opened in the browser."""

from playwright.sync_api import expect

from support.browser import PHONE
from support.command import run
from support.page import play_out, play_until, press
from support.server import Server

BOT = "open('imported', 'w').close()\ndef low(view): return view.moves[0]\n"


def test_the_page_never_starts_the_bot_and_offers_another(browser, tmp_path, monkeypatch):
    monkeypatch.setenv("FIFTEENTWO_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mybot.py").write_text(BOT)
    run("play", "--seed", 1, "--set", "target=31", "--against", "mybot:low", typed="auto\n")
    (tmp_path / "imported").unlink()
    with Server(tmp_path) as server, browser.new_context(**PHONE, base_url=server.url) as context:
        page = context.new_page()
        page.add_init_script("""localStorage["fifteentwo.settings"] = '{"speed": "instant"}'""")
        page.goto("/")
        press(page.get_by_role("link", name="Your turn"))
        play_until(page, "play")
        press(page.get_by_role("group", name="Your hand").get_by_role("button").first)
        expect(page.locator("#notice")).to_contain_text("fifteentwo play --resume --against BOT")
        expect(page.locator("body")).not_to_contain_text("away", use_inner_text=True)
        press(page.get_by_role("button", name="Choose another bot"))
        press(page.get_by_role("button", name="Pip"))
        press(page.get_by_role("button", name="Seat Pip"))
        play_out(page)
    assert not (tmp_path / "imported").exists()
