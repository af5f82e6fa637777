"""Decides when to send a push. Each is a task of its own, so that no move waits for one."""

import asyncio
import logging
from collections.abc import Set
from contextlib import suppress
from importlib import import_module

from msgspec.json import encode

from fifteentwo.engine.errors import CribbageError
from fifteentwo.server.address import Address
from fifteentwo.storage.database import Database
from fifteentwo.storage.server_secrets import Secret
from fifteentwo.storage.subscriptions import (
    Subscription,
    note_as_sent,
    subscriptions_of,
    unsubscribe,
)
from fifteentwo.tables.errors import ConflictError
from fifteentwo.tables.identity import fingerprint
from fifteentwo.tables.table import Table
from fifteentwo.tables.turn_notices import TurnNotice, turn_notices
from fifteentwo.web.runtime import JobKind, Runtime

AWAY_SECONDS = 5.0
"""How long someone must have been away, so that a reload sends nothing."""
_log = logging.getLogger(__name__)


class Notifier:
    def __init__(self, store: Database, runtime: Runtime, address: Address) -> None:
        self._store, self._runtime = store, runtime
        # A signature must name a site with a dot in it, even for a server that has no name.
        name = address.public_name or ""
        self._site = f"https://{name if '.' in name else 'example.org'}"
        self._pending: dict[str, dict[TurnNotice, asyncio.Task[None]]] = {}

    def table_changed(self, table: Table, looking: Set[int]) -> None:
        """Starts the wait for each new notice, and drops any that is no longer true."""
        before = self._pending.pop(table.id, {})
        now = {
            notice: before.pop(notice) if notice in before else self._start(notice)
            for notice in turn_notices(table, looking)
        }
        for task in before.values():
            task.cancel()
        if now:
            self._pending[table.id] = now

    async def public_key(self) -> str:
        """Returns the key that a browser subscribes with."""
        await self._load_web_push()
        from fifteentwo.server.notifications.web_push import public_key_of

        return public_key_of(await self._private_key())

    async def check_keys(self, subscription: Subscription) -> None:
        """Raises if a push could not be encrypted for this subscription."""
        await self._load_web_push()
        from fifteentwo.server.notifications.web_push import encrypt

        encrypt(subscription, b"a test of the keys")

    async def _load_web_push(self) -> None:
        """Imports it as a slow job, so that an `import` statement after this delays no table."""
        await self._runtime.run(JobKind.READ, import_module, f"{__package__}.web_push")

    async def _private_key(self) -> str:
        """Returns the server's key, which is made if there is none."""
        from fifteentwo.server.notifications.web_push import new_private_key

        while not (key := await self._runtime.run(JobKind.READ, Secret.PUSH_KEY.load, self._store)):
            await self._runtime.commit(Secret.PUSH_KEY.save_unless_set(new_private_key()))
        return key

    def _start(self, notice: TurnNotice) -> asyncio.Task[None]:
        def forget(task: asyncio.Task[None]) -> None:
            if (tasks := self._pending.get(notice.table_id, {})).get(notice) is task:
                del tasks[notice]
                if not tasks:
                    del self._pending[notice.table_id]

        task = asyncio.create_task(self._notify(notice))
        task.add_done_callback(forget)
        return task

    async def _notify(self, notice: TurnNotice) -> None:
        await asyncio.sleep(AWAY_SECONDS)
        runtime = self._runtime
        try:
            devices = await runtime.run(JobKind.READ, subscriptions_of, self._store, notice.person)
            if devices:
                await self._load_web_push()
                key = await self._private_key()
                with suppress(ConflictError):
                    await runtime.commit(note_as_sent(notice))
                    await asyncio.gather(*(self._send(notice, each, key) for each in devices))
        except CribbageError as error:
            _log.warning("A notification was not sent: %s.", error)

    async def _send(self, notice: TurnNotice, to: Subscription, key: str) -> None:
        from fifteentwo.server.notifications.web_push import ExpiredError, PushError, send

        message = encode({"title": notice.title, "body": notice.body, "table": notice.table_id})
        try:
            await send(to, message, fingerprint(notice.table_id)[:32], key, self._site)
        except ExpiredError:
            await self._runtime.commit(unsubscribe(to))
        except PushError as error:
            _log.warning("A notification was not sent: %s.", error)
