"""The tables that are in memory. Each change is checked, then committed, and only then sent."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress

from fifteentwo.engine.actions import Move
from fifteentwo.engine.errors import CribbageError
from fifteentwo.protocol.views.table import StateBuilder
from fifteentwo.storage.database import Write, together
from fifteentwo.storage.errors import SpoiledGameError, StoreError
from fifteentwo.storage.games import Store, prepare_save
from fifteentwo.tables.errors import ConflictError
from fifteentwo.tables.moves import wants_nonce
from fifteentwo.tables.next_step import BotTurn, GameStep, Step, next_step, take_step
from fifteentwo.tables.table import Table
from fifteentwo.tables.visitor import Visitor
from fifteentwo.web import jobs, limits
from fifteentwo.web.live.connection import Connection, StrangerError
from fifteentwo.web.runtime import JobKind, Runtime

_RETRY_SECONDS = 3


class Rooms:
    """A table is in memory only while someone is at it, or its bots are finishing their turns."""

    def __init__(self, store: Store, runtime: Runtime) -> None:
        self.store, self.runtime = store, runtime
        self.by_table: dict[str, Room] = {}
        self.sockets = 0
        self.on_change: Callable[[Table, set[int]], None] = lambda *_: None
        """Is given a table, and the seats that have it on screen, when either may have changed."""

    @asynccontextmanager
    async def visit(self, table_id: str, connection: Connection) -> AsyncIterator["Room"]:
        async with self._open(table_id) as room:
            try:
                await room.add(connection)
                yield room
            finally:
                room.remove(connection)

    async def change(self, table_id: str, update: Callable[[Table], Table], *also: Write) -> None:
        """As `Room.change`, for a request that does not come by the table's socket."""
        async with self._open(table_id) as room:
            await room.change(update, *also)

    async def reload_stale(self) -> None:
        """Brings every table in memory up to date, after another program has written."""
        for room in list(self.by_table.values()):
            with suppress(SpoiledGameError):
                await room.catch_up()

    def disconnect(self, device: str) -> None:
        """Closes a device's sockets once its people have changed. Its pages then reconnect."""
        for room in self.by_table.values():
            for connection in [each for each in room.connections if each.device.id == device]:
                room.remove(connection)
                connection.visitor = Visitor(())
                connection.close()

    @asynccontextmanager
    async def _open(self, table_id: str) -> AsyncIterator["Room"]:
        if table_id not in self.by_table:
            if not (table := await self.runtime.run(JobKind.READ, self.store.load, table_id)):
                raise StrangerError
            self.by_table.setdefault(table_id, Room(self, table))
        room = self.by_table[table_id]
        room.visits += 1
        try:
            yield room
        finally:
            room.visits -= 1
            room.schedule_next_step()


class Room:
    """One table, and the sockets that are connected to it."""

    def __init__(self, rooms: Rooms, table: Table) -> None:
        self.rooms, self.store, self.runtime, self.table = rooms, rooms.store, rooms.runtime, table
        self.connections: list[Connection] = []
        self.visits = 0
        """The connections, and those that are still being added."""
        self._lock = asyncio.Lock()
        self._stepping: asyncio.Task[None] | None = None
        self._changed = asyncio.Event()

    @property
    def connected_seats(self) -> set[int]:
        return self._seats_of(self.connections)

    def _seats_of(self, connections: Iterable[Connection]) -> set[int]:
        return {seat for each in connections for seat in each.visitor.seats(self.table)}

    async def add(self, connection: Connection) -> None:
        async with self._lock:
            await self._reload_if_stale()
            if not connection.visitor.role(self.table):
                raise StrangerError
            self._check_limit(connection)
            others, were_connected = list(self.connections), self.connected_seats
            self.connections.append(connection)
            self.send_state([connection])
            if self.connected_seats != were_connected:
                self.send_state(others, since=self.table)
        self.schedule_next_step()

    async def catch_up(self) -> None:
        async with self._lock:
            if self.visits:
                await self._reload_if_stale()

    def remove(self, connection: Connection) -> None:
        if connection in self.connections:
            self.connections.remove(connection)
            if not self.connected_seats.issuperset(connection.visitor.seats(self.table)):
                self.send_state(self.connections, since=self.table)

    async def change(self, update: Callable[[Table], Table], *also: Write) -> None:
        """Applies `update` to the table as it is when its turn comes, commits, and tells all.

        The writes in `also` are committed with the change, if there is one.
        """
        async with self._lock:
            try:
                await self._commit(update, also)
            except ConflictError:
                # If it was saved elsewhere, the request may still fit the table as it now is.
                await self._reload_if_stale()
                await self._commit(update, also)
        self.schedule_next_step()

    async def _commit(self, update: Callable[[Table], Table], also: Iterable[Write]) -> None:
        before = self.table
        if (after := update(before)) != before:
            write, saved = prepare_save(before, after)
            await self.runtime.commit(together(write, *also))
            self._set_table(saved)
            self.send_state(self.connections, since=before)

    def send_state(self, connections: Iterable[Connection], since: Table | None = None) -> None:
        """Sends the table as it is: with the events `since` an earlier one, or the whole log."""
        states = StateBuilder(self.table, self.connected_seats, since)
        for each in connections:
            if role := each.visitor.role(self.table):
                each.send(states.for_visitor(each.visitor, role, shared=bool(each.link_origin)))
            else:
                each.refuse(StrangerError())

    async def _reload_if_stale(self) -> None:
        """Loads the table again if another program, such as the terminal, has played on."""
        if not await self.runtime.run(JobKind.READ, self.store.is_current, self.table):
            fresh = await self.runtime.run(JobKind.READ, self.store.load, self.table.id)
            self._set_table(fresh or self.table)
            self.send_state(self.connections)
            self.schedule_next_step()

    def _set_table(self, table: Table) -> None:
        before, self.table = self.table, table
        for each in self.connections:
            each.visitor = each.visitor.after_change(before, table)

    def _check_limit(self, connection: Connection) -> None:
        """Each seat and each link has its own limit, so that watchers cannot keep a player out."""
        table, newcomer = self.table, connection.visitor
        seats, role = newcomer.seats(table), newcomer.role(table)
        most = limits.TABS_PER_DEVICE if seats else limits.SOCKETS_PER_LINK
        present = (each.visitor for each in self.connections if not each.closed)
        if sum((each.seats(table), each.role(table)) == (seats, role) for each in present) >= most:
            what = "tabs open on this seat" if seats else "people here by that link"
            raise limits.LimitError(f"there are already {most} {what}")

    def report_change(self) -> None:
        visible = (each for each in self.connections if each.visible)
        self.rooms.on_change(self.table, self._seats_of(visible))

    def schedule_next_step(self) -> None:
        """Starts the task that takes the table's own steps, and that closes an empty room."""
        self._changed.set()
        self.report_change()
        if self._stepping is None and (not self.visits or self._next_step()):
            self._stepping = asyncio.create_task(self._take_steps())

    def _next_step(self) -> Step | None:
        return next_step(self.table, self.connected_seats)

    async def _take_steps(self) -> None:
        try:
            while step := self._next_step():
                if failure := await self._try_step(step):
                    for each in self.connections:
                        each.refuse(failure)
                    await asyncio.sleep(_RETRY_SECONDS)
                    if not self.visits:
                        break
        finally:
            self._stepping = None
            if not self.visits and self.rooms.by_table.get(self.table.id) is self:
                del self.rooms.by_table[self.table.id]

    async def _try_step(self, step: Step) -> CribbageError | None:
        """Takes the step, or returns what to tell the players if it fails."""
        try:
            with suppress(ConflictError):
                ready = await self._prepare(step)
                # Meanwhile a move may have been taken back, or a seat reissued.
                await self.change(lambda t: take_step(t, ready) if self._next_step() == step else t)
        except StoreError as error:
            return error
        except Exception:
            logging.getLogger(__name__).exception("A bot could not move")
            return CribbageError("a bot could not move, and will try again; your game is safe")
        return None

    async def _prepare(self, step: Step) -> GameStep | Move:
        """Waits for a bot to choose its move or, before a game starts, for the devices' nonces."""
        if isinstance(step, BotTurn):
            return await self.runtime.run(JobKind.BOT, jobs.bot_move, step)
        if not isinstance(step, GameStep):
            return step
        with suppress(TimeoutError):
            async with asyncio.timeout(limits.NONCE_SECONDS):
                while any(
                    wants_nonce(self.table, each.visitor.seats(self.table))
                    for each in self.connections
                ):
                    self._changed.clear()
                    await self._changed.wait()
        return step
