"""From the command to a page that can be played, and the size of the table's first load."""

import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from support.browser import PHONE, chromium
from support.page import sit_down, wanted
from support.server import Server

RUNS = 7
INSTANT = """localStorage["fifteentwo.settings"] = '{"speed": "instant"}'"""
LOADS = """() => ["navigation", "resource"]
  .flatMap((type) => performance.getEntriesByType(type))
  .map((entry) => entry.transferSize)"""


def new_page(browser, server):
    """In a browser that is already open, with nothing cached."""
    context = browser.new_context(**PHONE, base_url=server.url)
    context.add_init_script(INSTANT)
    return context.new_page()


def start_up(browser):
    """Seconds from the command until Play is offered, and until cards are in hand after it."""
    with tempfile.TemporaryDirectory() as home:
        server = Server(home)
        page = new_page(browser, server)
        start = time.perf_counter()
        with server:
            page.goto("/")
            play = page.get_by_role("button", name="Play")
            play.wait_for()
            offered = time.perf_counter() - start
            play.click()
            wanted(page)
            dealt = time.perf_counter() - start
            page.context.close()
    return offered, dealt


def first_load(browser):
    """The bytes of each response, with its headers, up to cards in hand."""
    with tempfile.TemporaryDirectory() as home, Server(home) as server:
        page = sit_down(new_page(browser, server))
        wanted(page)
        page.wait_for_load_state("networkidle")
        sizes = page.evaluate(LOADS)
        page.context.close()
    return sizes


def main():
    with chromium() as browser:
        runs = [start_up(browser) for _ in range(RUNS)]
        sizes = first_load(browser)
    offered, dealt = map(statistics.median, zip(*runs, strict=True))
    print(f"command to the home page with Play: {offered:.2f} s (target: under 1.5 s)")
    print(f"command to cards in hand, with the click: {dealt:.2f} s")
    print(f"the table's first load: {sum(sizes) / 1000:.0f} kB (target: under 150 kB)")
    print(f"in {len(sizes)} responses")


if __name__ == "__main__":
    main()
