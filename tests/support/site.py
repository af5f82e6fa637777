"""The offline site on a static host, and a page of it that tests drive as they do a server's."""

import json
import re
import threading
import time
from base64 import b64encode
from contextlib import suppress
from datetime import timedelta
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlencode

import psutil

from support.browser import LAUNCH, PHONE
from support.server import PATIENCE

BUILT = Path(__file__).parents[2] / "site"
SUB_PATH = "/family/crib"
AUTOPLAY = Path(__file__).with_name("autoplay.js").read_text(encoding="utf-8")

_INSTANT = """localStorage["fifteentwo.settings"] = '{"speed": "instant"}'"""
_COUNT_CACHED = """async (words) => {
  const keys = await (await caches.open((await caches.keys())[0])).keys();
  return keys.filter(({ url }) => url.includes(words)).length;
}"""
_ADDRESS_NAMES_THE_PAGE = """(app) => {
  const shown = document.querySelector("iframe#app")?.contentWindow.location.href;
  return !shown || shown === app + (location.hash.slice(1) || "/");
}"""
_FETCH = """async ([url, request]) => {
  const response = await fetch(url, request);
  const bytes = [...new Uint8Array(await response.arrayBuffer())];
  return { url: response.url, status: response.status, bytes };
}"""

_RESTORE = """async ([url, data]) => {
  const response = await fetch(url, { method: "POST", body: Uint8Array.fromBase64(data) });
  if (!response.ok) throw new Error(await response.text());
}"""

# Pyodide reads the date and time from `Date.now`, and its timers from `performance.now`.
_SET_CLOCK_AHEAD = """(milliseconds) => {
  globalThis.realNow ??= Date.now;
  Date.now = () => realNow() + milliseconds;
}"""


class StaticHost:
    """Serves a folder under a sub-path, with no rewrites and no headers of ours."""

    def __init__(self, folder=BUILT):
        assert (folder / "release.json").exists(), "Build the site first: make site"
        self.folder, self.port = folder, 0
        self.asked = []
        self.broken = lambda path: False
        """Says which files stop half-way."""

    def start(self):
        self._http = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Handler, self))
        self.port = self._http.server_port
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}/"
        threading.Thread(target=self._http.serve_forever, daemon=True).start()
        return self

    def stop(self):
        self._http.shutdown()
        self._http.server_close()

    def page_in(self, window):
        return SitePage(window, self.url)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=host.folder)

    def translate_path(self, path):
        self.host.asked.append(path.split("?")[0])
        inside = path.startswith(f"{SUB_PATH}/")
        return super().translate_path(path.removeprefix(SUB_PATH) if inside else "/outside")

    def copyfile(self, source, output):
        data = source.read()
        output.write(data[: len(data) // 2] if self.host.broken(self.path.split("?")[0]) else data)

    def log_message(self, *_):
        pass


class Phone:
    """A browser with a profile on disk, which can be restarted or killed."""

    def __init__(self, playwright, host, profile):
        self._playwright, self.host, self._profile = playwright, host, profile

    def start(self, **options):
        launch = self._playwright.chromium.launch_persistent_context
        self.context = launch(self._profile, **LAUNCH, **PHONE, **options)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.context.add_init_script(_INSTANT)
        return self

    def open(self, address="/"):
        """Opens the site in a new tab."""
        page = self.host.page_in(self.context.new_page())
        page.goto(address)
        return page

    def restart(self, **options):
        self.context.close()
        return self.start(**options)

    def processes(self):
        ours = f"--user-data-dir={self._profile}"
        for process in psutil.Process().children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                if ours in process.cmdline():
                    return [process, *process.children(recursive=True)]
        raise AssertionError("The browser is not running.")

    def kill(self):
        with self.context.expect_event("close"):
            for process in self.processes():
                with suppress(psutil.NoSuchProcess):
                    process.kill()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.context.close()


class SitePage:
    """Stands in for a Playwright page. What is on the page is looked for in the frame."""

    _OF_THE_WINDOW = frozenset(
        {"add_init_script", "clock", "close", "context", "expect_download", "keyboard", "on"}
        | {"screenshot", "set_viewport_size", "touchscreen", "viewport_size"}
    )

    def __init__(self, window, site):
        self.window, self.site = window, site
        self.request = SimpleNamespace(get=self._fetch, post=self._post)
        self._ahead = timedelta()

    def __getattr__(self, name):
        if name == "locator" or name.startswith("get_by_"):
            # These outlast a reload, which replaces the frame.
            return getattr(self.window.frame_locator("iframe#app"), name)
        return getattr(self.window if name in self._OF_THE_WINDOW else self.frame, name)

    @property
    def frame(self):
        if not self.window.url.startswith(self.site):
            self.goto("/")
        return self.window.frame("app")

    def goto(self, address):
        """Takes a path of the application, or an address that it gave."""
        path = self._path(address)
        if self.window.url.startswith(self.site):
            self.frame.goto(f"{self.site}app{path}")
        else:
            self.window.goto(self.site if path == "/" else f"{self.site}#{path}")
            self.wait_until_started()

    def reload(self):
        # A page can be read a moment before it has loaded and the address has followed it.
        self.window.wait_for_function(_ADDRESS_NAMES_THE_PAGE, arg=f"{self.site}app")
        self.window.reload()
        self.wait_until_started()

    def go_back(self):
        self.window.evaluate("history.back()")

    def wait_until_started(self):
        self.window.locator("iframe#app").wait_for()

    def wait_until_cached(self, words, copies=1):
        deadline = time.monotonic() + PATIENCE
        while self.window.evaluate(_COUNT_CACHED, words) < copies:
            assert time.monotonic() < deadline, f"{words} was never cached"
            self.window.wait_for_timeout(20)

    def restore(self, data):
        """Sends a saved file as the page's Restore button does."""
        self.frame.evaluate(_RESTORE, [f"{self.site}app/device/restore", b64encode(data).decode()])

    def move_clock(self, **how_far):
        """Moves Python's clock on, for as long as this tab is open: `move_clock(days=1)`.

        Playwright's own `clock` does not reach a worker. The page's scripts keep the real time.
        """
        self._ahead += timedelta(**how_far)
        for worker in self.window.workers:
            self._set_clock(worker)
        # A reload starts a new worker.
        self.window.on("worker", self._set_clock)

    def _set_clock(self, worker):
        worker.evaluate(_SET_CLOCK_AHEAD, self._ahead / timedelta(milliseconds=1))

    def _path(self, address):
        return re.sub(f"^(http://[^/]+)?{SUB_PATH}/app", "", address)

    def _post(self, path, form):
        return self._fetch(path, method="POST", body=urlencode(form))

    def _fetch(self, path, **request):
        answer = self.frame.evaluate(_FETCH, [f"{self.site}app{self._path(path)}", request])
        text = bytes(answer["bytes"]).decode(errors="replace")
        return SimpleNamespace(
            url=answer["url"],
            ok=answer["status"] == 200,
            text=lambda: text,
            json=lambda: json.loads(text),
        )
