"""The offline site, after `make site`: `python benchmarks/offline.py [chromium | slow | webkit]`.

`slow` is Chromium with all its processes stopped for three quarters of the time, which slows
Python's worker as much as the page. `webkit` needs `xvfb-run`.
"""

import gzip
import shutil
import statistics
import sys
import tempfile
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright
from store import fill

from fifteentwo.storage.files import FILE_NAME

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.site import AUTOPLAY, BUILT, Phone, StaticHost

VISITS = 7
STORED_GAMES = 1000

FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
RESTORE = f"""(await document.querySelector("#app").contentWindow.fetch("device/restore", {{
  method: "POST",
  body: await (await fetch("{FILE_NAME}", {{ cache: "no-store" }})).arrayBuffer(),
}})).json()"""
# A player looks at their first cards for a few seconds, while the champion is loaded.
LOOK_AT_THE_CARDS = "await new Promise((resolve) => setTimeout(resolve, 3000))"


class Chromium:
    """Like `support.other_browsers.Tab`, but each visit begins with a restart of the browser."""

    def __init__(self, phone):
        self._phone, self.processes = phone, []

    def goto(self, url):
        if url == "about:blank":
            self.processes = []
            self._window = self._phone.restart().context.new_page()
            self.processes = self._phone.processes()
        else:
            self._window.goto(url, wait_until="commit")

    def evaluate(self, expression):
        return self._window.evaluate(f"async () => {{ {AUTOPLAY}; return {expression} }}")


@contextmanager
def chromium(host, folder):
    with sync_playwright() as playwright, Phone(playwright, host, folder / "profile") as phone:
        yield Chromium(phone)


@contextmanager
def slow(host, folder):
    done = threading.Event()

    def stop_and_go(tab):
        while not done.is_set():
            processes = tab.processes
            for change, seconds in (("suspend", 0.012), ("resume", 0.004)):
                for process in processes:
                    with suppress(psutil.NoSuchProcess):
                        getattr(process, change)()
                time.sleep(seconds)

    with chromium(host, folder) as tab:
        threading.Thread(target=stop_and_go, args=[tab]).start()
        try:
            yield tab
        finally:
            done.set()


def webkit(*_):
    from support.other_browsers import webkit

    return webkit()


def visit(tab, host):
    tab.goto("about:blank")
    time.sleep(1)
    tab.goto(host.url)


def report(what, milliseconds, target):
    ordered = sorted(milliseconds)
    middle, high = statistics.median(ordered), ordered[int(0.99 * len(ordered))]
    print(f"{what}: median {middle:.0f} ms, 99th percentile {high:.0f} ms,", end=" ")
    print(f"of {len(ordered)} ({target})", flush=True)


def measure(tab, host):
    visit(tab, host)
    home = tab.evaluate("await autoplay.started()")
    print(f"first visit: something to read in {tab.evaluate(FIRST_PAINT):.0f} ms", end=" ")
    print(f"(target: 500), and Home in {home:.0f} ms")

    began = time.perf_counter()
    assert tab.evaluate(RESTORE)["added"] == STORED_GAMES
    print(f"restoring {STORED_GAMES:,} games: {time.perf_counter() - began:.0f} s")

    cards, saves, answers, reviews = [], [], [], []
    for _ in range(VISITS):
        visit(tab, host)
        cards.append(tab.evaluate("await autoplay.deal('champion')"))
        tab.evaluate(LOOK_AT_THE_CARDS)
        times = tab.evaluate("await autoplay.finishAndTime()")
        saves += times["saves"]
        answers += times["answers"]
        reviews.append(tab.evaluate("await autoplay.review()"))
    hasty = []
    for _ in range(VISITS):
        visit(tab, host)
        tab.evaluate("await autoplay.deal('champion')")
        hasty.append(tab.evaluate("await autoplay.throwAtOnce()"))
    report("a later visit, to cards in hand", cards, "target: 3,000")
    report("the champion's answer", answers, "target: 500 at the 99th percentile")
    report("its first of a visit, if the player throws at once", hasty, "no target")
    report("a review's first result", [each["first"] for each in reviews], "target: 2,000")
    report("the whole review", [each["whole"] for each in reviews], "no target")
    report("saving a move", saves, "target: 50")


def main(browser="chromium"):
    files = [file.read_bytes() for file in BUILT.rglob("*") if file.is_file()]
    packed = sum(min(len(data), len(gzip.compress(data))) for data in files)
    print(f"the site: {sum(map(len, files)) / 1e6:.2f} MB (target: under 15),", end=" ")
    print(f"or {packed / 1e6:.2f} MB from a host that compresses")
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(BUILT, Path(scratch, "site"))
        fill(folder, STORED_GAMES)
        launch = {"chromium": chromium, "slow": slow, "webkit": webkit}[browser]
        with StaticHost(folder) as host, launch(host, Path(scratch)) as tab:
            measure(tab, host)


if __name__ == "__main__":
    main(*sys.argv[1:])
