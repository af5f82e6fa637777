"""The always-on server of the manual: our service's command, behind Caddy with our Caddyfile."""

import os
import re
import shlex
import subprocess
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from support.browser import LAN_NAME, PHONE, on_a_server_only, violations
from support.friends import finish, join, take_link
from support.page import press
from support.server import Server, eventually, free_port

HOSTING = Path(__file__).parents[2] / "docs/hosting"
pytestmark = [on_a_server_only, pytest.mark.long]
# These keep Caddy on loopback, with a certificate of its own that it installs nowhere.
ON_LOOPBACK = """{{
    admin off
    default_bind 127.0.0.1
    http_port {}
    https_port {}
    local_certs
    skip_install_trust
}}
"""


@pytest.fixture
def hosted(tmp_path):
    """Yields the public address, the invitation that the server printed, and the port for HTTP."""
    plain, secure, log = free_port(), free_port(), tmp_path / "log"
    service = (HOSTING / "fifteentwo.service").read_text()
    service = service.replace("crib.example.org", f"{LAN_NAME}:{secure}")
    options = shlex.split(re.search(r"ExecStart=\S+ serve (.*)", service)[1])
    with log.open("w") as file, Server(tmp_path / "home", *options, log=file) as server:
        shipped = (HOSTING / "Caddyfile").read_text().replace("crib.example.org", LAN_NAME)
        config = ON_LOOPBACK.format(plain, secure) + shipped.replace("1502", str(server.port))
        (tmp_path / "Caddyfile").write_text(config)
        env = {"PATH": os.environ["PATH"], "HOME": str(tmp_path)}
        with subprocess.Popen(["caddy", "run"], cwd=tmp_path, env=env, stderr=file) as caddy:
            try:
                eventually(lambda: "certificate obtained" in log.read_text())
                link = re.search(r"https://\S+/invitation#\S+", log.read_text())[0]
                yield f"https://{LAN_NAME}:{secure}", link, plain
            finally:
                caddy.terminate()


def test_a_whole_game_between_two_browsers(hosted, visitor):
    url, invitation, plain = hosted
    over_http = httpx.get(f"http://127.0.0.1:{plain}/", headers={"Host": LAN_NAME}, trust_env=False)
    assert over_http.headers["location"].startswith(f"https://{LAN_NAME}")

    ann, bob = (visitor(PHONE | {"ignore_https_errors": True}, url) for _ in range(2))
    ann.goto("/")
    press(ann.get_by_role("button", name="Play", exact=True))
    expect(ann.get_by_text("Only people with an invitation")).to_be_visible()
    assert violations(ann) == []
    ann.goto(invitation)
    expect(ann.get_by_text("You have been invited")).to_be_visible()
    press(ann.get_by_role("button", name="Accept the invitation"))
    expect(ann.get_by_text("this device can start games")).to_be_visible()

    ann.goto("/new?seat1=friend&preset=target=61")
    ann.locator("#name").fill("Ann")
    press(ann.get_by_role("button", name="Start"))
    press(ann.get_by_role("button", name="Invite", exact=True))
    bob.goto(take_link(ann))
    finish([ann, join(bob, "Bob")])
    expect(bob.get_by_role("button", name="Rematch")).to_be_visible()
    assert [c["secure"] for c in bob.context.cookies() if c["name"] == "fifteentwo"] == [True]
