"""A real server and a real Chromium, for the tests, screenshots and benchmarks of the page."""

import os
import shutil
import socket
import subprocess
import sysconfig
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
from playwright.sync_api import expect, sync_playwright

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
COMMAND = shutil.which("fifteentwo", path=sysconfig.get_path("scripts"))

# Chromium sends this name to loopback, yet treats it as any other insecure host.
LAN_NAME = "kitchen.local"

PHONE = {"viewport": {"width": 390, "height": 660}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

# Only a failing test waits this long, so it can allow for a busy machine.
PATIENCE = 60
expect.set_options(timeout=PATIENCE * 1000)


class Server:
    """`fifteentwo serve` in a process of its own, which a test may kill and start again."""

    def __init__(self, home, *options):
        self.home = home
        self.options = options
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"

    def start(self):
        self.process = subprocess.Popen(
            [COMMAND, "serve", "--port", str(self.port), *self.options],
            env={**os.environ, "FIFTEENTWO_HOME": str(self.home)},
            stdout=subprocess.DEVNULL,
        )
        deadline = time.monotonic() + PATIENCE
        with httpx.Client(trust_env=False) as client:
            while self.process.poll() is None and time.monotonic() < deadline:
                try:
                    client.get(f"{self.url}/healthz").raise_for_status()
                except httpx.TransportError:
                    time.sleep(0.02)
                else:
                    return self
        self.kill()
        raise RuntimeError("The server did not start.")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()


@contextmanager
def chromium():
    """The Chromium on PATH, or else Playwright's own."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
            args=[f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1", "--no-proxy-server"],
        )
        yield browser
        browser.close()


def violations(page):
    """What axe finds wrong with the page as it stands: `assert violations(page) == []`."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
    found = page.evaluate("async () => (await axe.run({resultTypes: ['violations']})).violations")
    return [f"{rule['id']}: {node['html']}" for rule in found for node in rule["nodes"]]
