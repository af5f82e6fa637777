import pytest

from support.client import Device
from support.server import Server

PUBLIC = "http://crib.example.org"


@pytest.fixture(scope="session")
def log(tmp_path_factory):
    """All that the shared server prints."""
    return tmp_path_factory.mktemp("log") / "server.log"


@pytest.fixture(scope="session")
def server(tmp_path_factory, log):
    """Shared, as if behind a proxy, though it listens on loopback alone."""
    home = tmp_path_factory.mktemp("home")
    with log.open("w") as file, Server(home, "--public-url", PUBLIC, log=file) as running:
        yield running
    assert "Traceback" not in log.read_text()


@pytest.fixture
def device(server):
    """Makes a new device: at the shared server, or at another."""
    made = []

    def make(at=server):
        made.append(Device(at))
        return made[-1]

    yield make
    for each in made:
        each.close()


@pytest.fixture
def friends(device, server):
    """Seats people on devices of their own, host first, and waits for the cards."""

    def seat(people=2, at=server, **fields):
        host, *guests = table = [device(at) for _ in range(people)]
        open_seats = {f"seat{seat}": "friend" for seat in range(1, people)}
        host.new_table(**{"name": "Ann", "players": people, **open_seats, **fields})
        invite = host.reply("link", to="invite")["url"]
        for guest, name in zip(guests, ("Bob", "Cal", "Dee"), strict=False):
            guest.visit(invite)
            guest.send("join", name=name)
            guest.until(lambda each: each.game)
        for each in table:
            each.until(lambda each: each.game["hand"])
        return table

    return seat
