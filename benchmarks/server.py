"""The server under load, over loopback: `python benchmarks/server.py [TABLES [SECONDS [SRC]]]`.

Each table has two people, and one of them moves every two seconds. Meanwhile the server backs up
its store every few seconds. The clients run in this process, on the same machine.

SRC is the `src` folder of another checkout that can open this one's store: its server then takes
turns with this one under the same load, since the machine's speed varies.
"""

import asyncio
import gc
import json
import random
import secrets
import statistics
import sys
import tempfile
import time
from pathlib import Path

import msgspec
import psutil
import uvloop
from websockets.asyncio.client import connect

from fifteentwo.engine.rules import STANDARD
from fifteentwo.storage.games import Store, prepare_save
from fifteentwo.storage.people import Device, save_person
from fifteentwo.tables import moves
from fifteentwo.tables.creation import new_table
from fifteentwo.tables.identity import fingerprint, new_secret
from fifteentwo.tables.people import Person
from fifteentwo.tables.table import Seat

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.games import random_action
from support.server import Server, patched

SOURCE = Path(__file__).parents[1] / "src"


class Client:
    def __init__(self, socket):
        self.socket, self.game, self.nonce_sent_for, self.heard_at = socket, None, None, 0.0
        self.news = asyncio.Event()
        self.reading = asyncio.create_task(self.read())

    async def read(self):
        async for text in self.socket:
            message = msgspec.json.decode(text)
            assert message["type"] == "state", message
            self.game, self.heard_at = message["game"], time.perf_counter()
            self.news.set()
            if self.game["wants_nonce"] and self.game["id"] != self.nonce_sent_for:
                self.nonce_sent_for = self.game["id"]
                await self.send(type="nonce", game=self.nonce_sent_for, nonce=secrets.token_hex(16))

    async def send(self, **message):
        await self.socket.send(json.dumps(message))

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not (self.game and condition(self)):
                self.news.clear()
                await self.news.wait()


class Load:
    def __init__(self, server, pause):
        self.server, self.pause = server, pause
        self.acknowledged, self.updated, self.numbers = [], [], {}

    async def sit(self, table, cookie):
        address = f"ws://127.0.0.1:{self.server.port}/t/{table}/socket"
        headers = {"Cookie": f"fifteentwo={cookie}"}
        # Browsers answer pings, and send none.
        seat = Client(
            await connect(address, additional_headers=headers, proxy=None, ping_interval=None)
        )
        await seat.send(type="hello")
        await seat.until(lambda each: each.game)
        return seat

    async def play(self, seats, seconds):
        due, end = (
            time.perf_counter() + random.uniform(0, self.pause),
            time.perf_counter() + seconds,
        )
        while max(due, time.perf_counter()) < end:
            await asyncio.sleep(due - time.perf_counter())
            due += self.pause
            if seats[0].game["result"]:
                for seat in seats:
                    await seat.send(type="rematch")
            for seat in seats:
                await seat.until(lambda each: each.game["to_move"])
            await self.move(seats)

    async def move(self, seats):
        turn = seats[0].game["to_move"][0]
        mover, other, game = seats[turn], seats[1 - turn], seats[turn].game
        cards = [card["card"] for card in game["hand"] if not card["why_not"]]
        cards = random.sample(cards, game["ask"].get("cards", 1))
        sent = time.perf_counter()
        await mover.send(type="move", game=game["id"], number=game["number"], cards=cards)
        await mover.until(lambda _: mover.game["number"] > game["number"])
        await other.until(lambda _: other.heard_at > sent)
        self.acknowledged.append(mover.heard_at - sent)
        self.updated.append(other.heard_at - sent)
        self.numbers[int(game["id"]), turn] = mover.game["number"]

    async def run(self, tables, seconds):
        seated = [[await self.sit(table, cookie) for cookie in pair] for table, pair in tables]
        gc.disable()
        process = psutil.Process(self.server.process.pid)
        process.cpu_percent()
        games = asyncio.gather(*(self.play(seats, seconds) for seats in seated))
        self.memory = self.workers_memory = self.backups = 0
        while not games.done():
            await asyncio.wait([games], timeout=2)
            # Without today's backup, the server makes another.
            for backup in self.server.home.glob("backups/daily-*"):
                backup.unlink()
                self.backups += 1
            self.memory = max(self.memory, process.memory_info().rss)
            self.workers_memory = sum(each.memory_info().rss for each in process.children())
        self.cpu = process.cpu_percent()
        await games
        self.server.kill()
        await asyncio.gather(
            *(s.reading for seats in seated for s in seats), return_exceptions=True
        )


def under_way(cookies):
    """A table somewhere in its first deal, since real tables do not all reach the show at once."""
    seats = [Seat(name=cookie[:8], person=fingerprint(cookie)) for cookie in cookies]
    table = moves.start(new_table(STANDARD, seats))
    for _ in range(random.randrange(10)):
        table = moves.move(table, random_action(table.game, None, random))
    return table


def measure(count, seconds, pause, source=SOURCE):
    program = [
        "env",
        f"PYTHONPATH={source}",
        *patched("import fifteentwo.server.upkeep as u; u.BACKUP_SECONDS = 1"),
    ]
    with tempfile.TemporaryDirectory() as folder, Store(Path(folder)) as store:
        cookies = [(new_secret(), new_secret()) for _ in range(count)]
        tables = [under_way(pair) for pair in cookies]
        people = [Person(seat.person, seat.name) for table in tables for seat in table.seats]
        store.commit([save_person(person, Device(person.id)) for person in people])
        store.commit([prepare_save(None, table)[0] for table in tables])
        with Server(Path(folder), program=program) as server:
            load = Load(server, pause)
            ids = [table.id for table in tables]
            uvloop.run(load.run(zip(ids, cookies, strict=True), seconds))
        stored = {game: store.game_log(game).move_numbers for game, _ in load.numbers}
        load.lost = sum(max(n - stored[game][seat], 0) for (game, seat), n in load.numbers.items())
    return load


def main(tables=1000, seconds=300, other=None):
    alone = measure(1, 10, 0.02).acknowledged
    print(f"One table: a move is acknowledged in {statistics.median(alone) * 1000:.1f} ms", end=" ")
    print(f"at the median of {len(alone)} (target: under 10)")
    for source in (other, SOURCE, SOURCE, other) if other else (SOURCE,):
        print(f"{source}:", end=" ")
        report(measure(int(tables), int(seconds), 2, source), int(tables), seconds)


def report(load, tables, seconds):
    cuts = statistics.quantiles(load.updated, n=100)
    print(f"{tables:,} tables for {seconds} s: {len(load.updated):,} moves, {load.lost} lost")
    print(f"  backups made meanwhile: {load.backups}")
    print(f"  to the other seat: {cuts[49] * 1000:.1f} ms at the median,", end=" ")
    print(f"{cuts[98] * 1000:.1f} ms at the 99th percentile (target: under 100)")
    print(f"  server: {load.cpu:.0f}% of a core, {load.memory / 1e6:.0f} MB", end=" ")
    print(f"and {load.workers_memory / 1e6:.0f} MB in its workers (target: under 500)")


if __name__ == "__main__":
    main(*sys.argv[1:])
