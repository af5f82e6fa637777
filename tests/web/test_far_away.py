"""A server that is closed to strangers, behind a stand-in for Tailscale Funnel."""

import re
import socket
import threading
from contextlib import suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer
from types import SimpleNamespace

import pytest

from support.client import play_out_together
from support.command import objects
from support.server import Server, patched

NAME = "kitchen.tail1234.ts.net"
PUBLIC = f"https://{NAME}"
FEW_FROM_AN_ADDRESS = "import fifteentwo.server.rate_limits as r; r.TABLES_PER_ADDRESS = (3, 0)"
STARTS = "/tables /analyse/map /challenge /daily /board /learn/round /entered /people".split()  # noqa: SIM905


class Funnel(StreamRequestHandler):
    """Does to a request what `reverseProxy` does in Tailscale's ipn/ipnlocal/serve.go.

    It keeps `Host`, replaces the `X-Forwarded` headers, and passes on a WebSocket. Tailscale's
    issue 18651 reports that a WebSocket loses its query, so it does here too.
    """

    rbufsize = 0

    def handle(self):
        head = b"".join(iter(self.rfile.readline, b"\r\n")).decode()
        head = re.sub(r"(?im)^(host|x-forwarded-\w+|origin):.*\n", "", head)
        if "upgrade: websocket" in head.lower():
            head = re.sub(r"\?\S*", "", head, count=1)
        else:
            head = re.sub(r"(?im)^connection:.*\n", "", head) + "Connection: close\r\n"
        added = {"Host": NAME, "Origin": PUBLIC, "X-Forwarded-Host": NAME}
        added |= {"X-Forwarded-Proto": "https", "X-Forwarded-For": self.server.visitor}
        head += "".join(f"{name}: {value}\r\n" for name, value in added.items())
        with socket.create_connection(("127.0.0.1", self.server.behind.port)) as onward:
            onward.sendall(f"{head}\r\n".encode())
            threading.Thread(target=relay, args=[self.request, onward], daemon=True).start()
            relay(onward, self.request)


def relay(source, to):
    with suppress(OSError):
        while data := source.recv(65536):
            # The tests' leg is plain HTTP, over which a client would keep back a secure cookie.
            to.sendall(data.replace(b"; Secure", b""))
        to.shutdown(socket.SHUT_WR)


@pytest.fixture(scope="module")
def closed(tmp_path_factory):
    options = ("--public-url", PUBLIC, "--invite-only")
    with Server(
        tmp_path_factory.mktemp("home"), *options, program=patched(FEW_FROM_AN_ADDRESS)
    ) as server:
        yield server


@pytest.fixture
def funnel(closed, monkeypatch):
    monkeypatch.setenv("FIFTEENTWO_HOME", str(closed.home))
    with ThreadingTCPServer(("127.0.0.1", 0), Funnel) as proxy:
        proxy.behind, proxy.visitor, proxy.daemon_threads = closed, "", True
        threading.Thread(target=proxy.serve_forever, args=[0.01]).start()
        yield proxy
        proxy.shutdown()


@pytest.fixture
def arrive(device, funnel):
    def from_address(address):
        funnel.visitor = address
        arrived = device(SimpleNamespace(url=f"http://127.0.0.1:{funnel.server_address[1]}"))
        arrived.http.get("/")
        return arrived

    return from_address


def invitation(*options):
    return objects("invite", "--public-url", PUBLIC, *options)[0]["link"]


def accept(device, link):
    return device.http.post("/invitation", data={"link": link}).status_code


def starts_a_table(device):
    return device.http.post("/tables").status_code


def test_a_stranger_starts_nothing_but_may_be_invited_to_a_table(arrive):
    ann, bob = arrive("192.0.2.1"), arrive("192.0.2.1")
    assert {bob.http.post(path).status_code for path in (*STARTS, "/tables%0A")} == {403}
    page = bob.http.post("/tables", headers={"Accept": "text/html"}, follow_redirects=True)
    assert "Only people with an invitation" in page.text
    assert [accept(bob, wrong) for wrong in ("", "#", invitation()[:-1], "é")] == [403] * 4

    assert accept(ann, f" ({invitation()}).") == 303
    ann.new_table(name="Ann", seat1="friend", target=31)
    link = ann.reply("link", to="invite")["url"]
    assert link.startswith(f"{PUBLIC}/t/")
    assert "That link is to a table" in bob.http.post("/invitation", data={"link": link}).text
    assert "this device can start games" in ann.http.get("/invitation").text
    bob.visit(link)
    bob.send("join", name="Bob")
    bob.until(lambda each: each.game)
    play_out_together([ann, bob])
    assert bob.game["result"] and starts_a_table(bob) == 403


def test_an_invitation_follows_a_person_to_a_new_device_until_it_is_replaced(arrive):
    phone, laptop, old = arrive("192.0.2.2"), arrive("192.0.2.2"), invitation()
    accept(phone, old)
    phone.new_table(name="Gran")
    link = objects("link", "Gran", "--public-url", PUBLIC)[0]["link"]
    laptop.http.post("/people/link", data={"secret": link.partition("#")[2]})
    assert starts_a_table(laptop) == 303
    new = invitation("--replace")
    assert (starts_a_table(phone), starts_a_table(laptop), accept(phone, old)) == (403, 403, 403)
    assert (accept(phone, new), starts_a_table(phone)) == (303, 303)


def test_each_visitor_is_limited_by_their_own_address_and_not_the_tunnels(arrive):
    for address in ("192.0.2.3", "192.0.2.4"):
        visitor = arrive(address)
        accept(visitor, invitation())
        assert [starts_a_table(visitor) for _ in range(4)] == [303, 303, 303, 429]
