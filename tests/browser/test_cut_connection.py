"""The connection is cut at each kind of request, which must then be carried out exactly once."""

import json
from contextlib import ExitStack, closing
from typing import get_args

import pytest
from playwright.sync_api import expect

from fifteentwo.protocol.requests import PageRequest
from fifteentwo.storage.games import Store
from support.browser import on_a_server_only
from support.client import Device
from support.page import (
    choose_discards,
    choose_from_menu,
    double_tap,
    hand,
    press,
    press_action,
    press_enter,
    sit_down,
    wanted,
)
from support.server import PATIENCE, Server

pytestmark = on_a_server_only

PUBLIC = "http://crib.example.org"
KINDS = [kind.__struct_config__.tag for kind in get_args(PageRequest)]
REPLIES = {"hint": "hint", "combo": "combo", "link": "link", "reissue": "link"}
CHANGE_NOTHING = {"hint", "combo", "look", "visible"}

# The table's own connection, with nothing of the rest of its page. It is told that the network is
# back as soon as it is cut, so that it does not wait to reconnect.
SEND = """async ([address, request, patience]) => {
  document.body.innerHTML = '<p id="connection"></p>';
  history.replaceState(null, "", address);
  const { Connection } = await import("/static/table-page/connection.js");
  const [heard, said, status] = [[], [], document.querySelector("#connection")];
  const connection = new Connection((message) => {
    if (message.type !== "state") heard.push(message.code ?? message.type);
    if (message.code === "stranger") connection.stop();
  });
  const watcher = new MutationObserver(() => {
    said.push(status.textContent);
    if (status.textContent.includes("Not sent yet")) dispatchEvent(new Event("online"));
  });
  watcher.observe(status, { childList: true });
  const givingUp = new Promise((resolve) => setTimeout(resolve, patience * 1000));
  const done = await Promise.race([connection.send(request), givingUp]);
  watcher.disconnect();
  connection.stop();
  return { done, heard, said };
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with Server(home, "--public-url", PUBLIC) as running:
        yield running


class Cutter:
    """Relays the page's socket. It loses the first request sent, and the answer to the second."""

    def __init__(self, page, at_each_cut):
        self.sent = 0
        self._at_each_cut = at_each_cut
        page.route_web_socket("**/socket", self._connect)

    def _connect(self, page_end):
        server_end, losing = page_end.connect_to_server(), False

        def cut():
            self._at_each_cut()
            page_end.close()
            server_end.close()

        def from_page(text):
            nonlocal losing
            if json.loads(text)["type"] != "hello":
                self.sent += 1
                losing = self.sent == 2
                if self.sent == 1:
                    cut()
                    return
            server_end.send(text)

        def from_server(text):
            if not losing:
                page_end.send(text)
            elif json.loads(text)["type"] in ("done", "error"):
                cut()

        page_end.on_message(from_page)
        server_end.on_message(from_server)


def prepare(kind, new_device):
    """Gives a device at a table where nothing happens by itself, and a request that it may make."""
    ann, bob = new_device(), new_device()
    if kind == "nonce":
        made = ann.http.post("/tables", data={"seat1": "friend"})
        ann.table, ann.secret = made.headers["location"].rsplit("/", 1)[1], ""
        ann.open_socket()
        ann.send("hello")
        return ann, {"game": json.loads(ann.socket.recv())["game"]["id"], "nonce": "0" * 32}
    if kind == "leave_guide":
        ann.new_table(guided="true")
        ann.until(lambda _: ann.game["to_move"] == [0])
        return ann, {}
    if kind in ("look", "visible"):
        ann.new_table(name="Ann", seat1="here", name1="Bob")
        ann.until(lambda _: ann.game["phase"] == "discard")
        return ann, {"seat": 1} if kind == "look" else {"visible": False}
    if kind in ("hint", "combo"):
        ann.new_table(counting="hands", level="novice")
        while ann.wait_for_turn()["game"]["ask"]["kind"] != "claim":
            ann.move()
        return ann, {"cards": ann.game["claim"]["among"][:2]} if kind == "combo" else {}
    if kind in ("join", "seat_bot"):
        ann.new_table(name="Ann", players=3, seat1="friend", seat2="friend")
        bob.visit(ann.reply("link", to="invite")["url"])
        ann.catch_up()
        return (bob, {"name": "Bob"}) if kind == "join" else (ann, {"seat": 1, "level": "club"})

    ann.new_table(name="Ann", seat1="friend")
    bob.visit(ann.reply("link", to="invite")["url"])
    bob.send("join", name="Bob")
    for each in (bob, ann):
        each.until(lambda each: each.game and each.game["hand"])
    if kind == "take_seat":
        (moved := new_device()).visit(ann.reply("reissue", seat=1)["url"])
        return moved, {}
    if kind in ("take_back", "consent"):
        ann.move()
    if kind == "consent":
        ann.send("take_back", **ann.moment)
    if kind == "rematch":
        ann.send("resign", **ann.moment)
    ann.catch_up()
    bob.secret = ""
    return {
        "move": (ann, kind == "move" and ann.any_move()),
        "resign": (ann, ann.moment),
        "take_back": (ann, ann.moment),
        "consent": (bob, {"agree": True}),
        "rematch": (ann, {}),
        "chat": (ann, {"text": "Hello"}),
        "prefer": (ann, {"play_forced": True, "cut_by_hand": True}),
        "link": (ann, {"to": "watch", "replace": True}),
        "reissue": (ann, {"seat": 1}),
        "allow": (ann, {"seat": 1, "hints": not ann.state["table"]["seats"][1]["hints"]}),
        "open_seat": (ann, {"seat": 1}),
        "make_host": (ann, {"seat": 1}),
        "rename": (ann, {"seat": 0, "name": "Annie"}),
        "leave": (bob, {"seat": 1}),
    }[kind]


def test_every_kind_of_request_outlasts_a_cut_before_it_arrives_and_one_before_its_answer(
    phone, server
):
    changes = []
    with Store(server.home) as store, ExitStack() as devices:

        def version():
            return store.load(device.table).version

        cutter = Cutter(phone, lambda: changes.append(version() - before))
        phone.goto("/healthz")
        # A new kind of request fails here, until `prepare` has a case for it.
        for kind in KINDS:
            device, fields = prepare(kind, lambda: devices.enter_context(closing(Device(server))))
            cookie = {"name": "fifteentwo", "value": device.http.cookies["fifteentwo"]}
            phone.context.add_cookies([{**cookie, "url": server.url}])
            before, changes[:], cutter.sent = version(), [], 0
            address = f"/t/{device.table}#{device.secret}"
            found = phone.evaluate(SEND, [address, {"type": kind, **fields}, PATIENCE])

            once = int(kind not in CHANGE_NOTHING)
            assert [*changes, version() - before] == [0, once, once], (kind, found)
            assert found["said"][0].startswith("Not sent yet"), kind
            # Whoever has left cannot come back for the answer, and is told that they have no seat.
            answer = (
                ["stranger"] if kind == "leave" else [*filter(None, [REPLIES.get(kind)]), "done"]
            )
            assert (found["heard"], found["done"]) == (answer, kind != "leave"), kind


class Network:
    """Relays the page's socket, while it is up."""

    def __init__(self, page):
        self.up, self._page = True, page
        page.route_web_socket("**/socket", self._connect)

    def _connect(self, socket):
        self._socket = socket
        socket.connect_to_server() if self.up else socket.close()

    def go_down(self):
        self.up = False
        self._socket.close()
        expect(self._page.locator("#connection")).to_contain_text("Your game is safe")


def test_what_is_done_while_the_table_is_out_of_reach_is_kept_through_a_reload(phone, server):
    network, status = Network(phone), phone.locator("#connection")
    sit_down(phone, name="Ann", seat1="friend")
    with Store(server.home) as store, closing(Device(server)) as bob:
        table = store.load(phone.url.rsplit("/", 1)[1])
        bob.visit(f"/t/{table.id}#{table.invite_pass}")
        bob.send("join", name="Bob")
        bob.until(lambda _: bob.game and bob.game["hand"])
        assert wanted(phone) == "discard"

        network.go_down()
        choose_discards(phone)
        press_action(phone)
        expect(status).to_contain_text("Not sent yet")
        choose_from_menu(phone, "Chat")
        phone.get_by_role("textbox", name="Message").fill("Still there?")
        press_enter(phone)
        phone.keyboard.press("Escape")
        choose_from_menu(phone, "Players")
        press(phone.get_by_role("button", name="Change Bob's seat"))
        press(phone.get_by_label("Allow hints"))
        banner = "(dialog) => getComputedStyle(dialog, '::before').content"
        assert "Not sent yet" in phone.get_by_role("dialog").last.evaluate(banner)
        phone.reload()
        expect(status).to_contain_text("Not sent yet")

        network.up = True
        expect(phone.locator("#chat-lines")).to_contain_text("Bob now has")
        hints = bob.state["table"]["seats"][1]["hints"]
        bob.until(lambda _: bob.state["table"]["seats"][1]["hints"] != hints)
        said = [line["text"] for line in bob.state["table"]["chat"] if line["name"]]
        assert said == ["Still there?"]
        expect(hand(phone)).to_have_count(4)
        expect(status).to_be_empty()


@pytest.mark.parametrize("gap", [0.05, pytest.param(0.4, marks=pytest.mark.long)])
def test_doubling_join_allow_or_take_the_seat_is_no_error(phone, server, gap):
    def tap_twice(name):
        double_tap(phone.get_by_role("button", name=name, exact=True), gap)
        # Any refusal of the second tap comes before this later line does.
        ann.send("chat", text=f"After {name}")
        expect(phone.locator("#chat-lines")).to_contain_text(f"After {name}")
        assert [text for text in received if '"type":"error"' in text] == []

    def listen(socket):
        socket.on("framereceived", lambda text: received.append(text))

    received = []
    phone.on("websocket", listen)
    with closing(Device(server)) as ann:
        ann.new_table(name="Ann", seat1="friend")
        phone.goto(ann.reply("link", to="invite")["url"].removeprefix(PUBLIC))
        phone.get_by_label("Your name").fill("Bob")
        tap_twice("Join")
        ann.wait_for_turn()
        ann.move()
        ann.send("take_back", **ann.moment)
        tap_twice("Allow")
        assert ann.catch_up()["game"]["practice"]
        phone.goto("about:blank")
        phone.goto(ann.reply("reissue", seat=1)["url"].removeprefix(PUBLIC))
        tap_twice("Take the seat")
        expect(hand(phone)).to_have_count(6)
