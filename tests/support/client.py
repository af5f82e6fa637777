"""A device at a real server's table, without a browser. It keeps every byte that it is sent."""

import json
import secrets

import httpx
from websockets.sync.client import connect

from support.server import PATIENCE


class Device:
    def __init__(self, server):
        self.url = server.url
        self.http = httpx.Client(
            base_url=server.url, timeout=PATIENCE, trust_env=False, verify=False
        )
        self.received = []
        self.socket = self.state = self.table = None

    def new_table(self, **fields):
        response = self.http.post("/tables", data=fields)
        assert response.status_code == 303, response.text
        return self.visit(response.headers["location"])

    def visit(self, link):
        """Open a link as a page would, and give the first answer."""
        path, _, self.secret = link.partition("#")
        self.table = path.rsplit("/", 1)[1]
        self.http.get(f"/t/{self.table}")
        return self.reconnect()

    def reconnect(self):
        self.open_socket()
        self.send("hello", **{"pass": self.secret or None})
        return self.next()

    def open_socket(self, **options):
        self.hang_up()
        cookie = {"Cookie": f"fifteentwo={self.http.cookies.get('fifteentwo')}"}
        address = f"{self.url.replace('http', 'ws')}/t/{self.table}/socket"
        options = {"additional_headers": cookie, "max_queue": None, "proxy": None, **options}
        self.socket = connect(address, close_timeout=1, **options).__enter__()

    def hang_up(self):
        if self.socket:
            self.socket.close()

    def close(self):
        self.hang_up()
        self.http.close()

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def next(self, timeout=PATIENCE):
        self.received.append(self.socket.recv(timeout))
        message = json.loads(self.received[-1])
        if message["type"] == "state":
            self.state = message
            if self.game and self.game["wants_nonce"]:
                self.send("nonce", game=self.game["id"], nonce=secrets.token_hex(16))
        return message

    def reply(self, kind, **fields):
        """Send a message, and give the first answer that is not a state."""
        self.send(kind, **fields)
        while (message := self.next())["type"] == "state":
            pass
        return message

    def catch_up(self):
        """Read all that was sent before now. An unreadable message marks the place."""
        while self.reply("mark").get("message", "").find("'mark'") < 0:
            pass
        return self.state

    def until(self, condition):
        while not condition(self):
            message = self.next()
            assert message["type"] != "error", message
        return self.state

    def states(self):
        return [each for each in map(json.loads, self.received) if each["type"] == "state"]

    @property
    def game(self):
        return self.state["game"]

    @property
    def moment(self):
        return {"game": self.game["id"], "number": self.game["number"]}

    def wait_for_turn(self):
        return self.until(lambda _: self.game["ask"] or self.game["result"] or self.game["stopped"])

    def any_move(self):
        ask = self.game["ask"]
        cards = [card["card"] for card in self.game["hand"] if not card["why_not"]]
        return (
            self.moment
            | {
                "discard": {"cards": cards[: ask.get("cards")]},
                "play": {"cards": cards[:1]},
                "cut": {"depth": ask.get("least")},
                "claim": {"claim": 2},
                "muggins": {"call": False},
            }[ask["kind"]]
        )

    def move(self):
        """Make a move, and wait until it is acknowledged."""
        move = self.any_move()
        self.send("move", **move)
        return self.until(lambda _: self.game["number"] != move["number"])

    def play_out(self):
        while self.wait_for_turn()["game"]["ask"]:
            self.move()
        return self.state


def take_turn(devices):
    """Whoever can, moves. Gives that device, or None once the game is over."""
    while True:
        for device in devices:
            if device.catch_up()["game"]["result"]:
                return None
            if device.game["ask"]:
                device.move()
                return device


def play_out_together(devices):
    while take_turn(devices):
        pass
    for device in devices:
        device.catch_up()
