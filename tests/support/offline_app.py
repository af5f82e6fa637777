"""The offline site's application, run in this process with no browser."""

import asyncio
import json
import sqlite3
from contextlib import closing

from fifteentwo.offline.app import OfflineApp
from fifteentwo.storage.files import FILE_NAME


class Device:
    def __init__(self, folder):
        self.folder, self._loop = folder, asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self.app = OfflineApp(str(folder), "/app", self._flush, on_damage=lambda: None)

    async def _flush(self):
        return ""

    def ask(self, method, path, body=b""):
        return self.ask_at_once((method, path, body))[0]

    def ask_at_once(self, *requests):
        """Each request is a method, a path and a body."""

        async def ask_all():
            headers = [("accept", "application/json")]
            asked = [
                (how, f"https://host/app{path}", headers, body) for how, path, body in requests
            ]
            return await asyncio.gather(*(self.app.fetch(*each) for each in asked))

        return self._loop.run(ask_all())

    def close(self):
        self._loop.close()

    def save(self):
        return self.ask("GET", "/device/save").body

    def restore(self, data):
        return json.loads(self.ask("POST", "/device/restore", data).body)

    def rows(self):
        """Restoring makes one person of two who have no name, so their ids are left out."""
        with closing(sqlite3.connect(self.folder / FILE_NAME)) as db:
            dump = "\0".join(db.iterdump())
            for (person,) in db.execute("SELECT id FROM people WHERE id != 'terminal'"):
                dump = dump.replace(person, "someone")
            return sorted(dump.split("\0"))

    def new_board(self):
        return dict(self.ask("POST", "/board", b"name0=Ann&name1=Bob").headers)["location"][4:]

    def peg(self, board, number, points=2):
        mark = json.dumps({"does": "peg", "points": points}).encode()
        answer = self.ask("POST", f"{board}/marks/{number}", mark)
        assert answer.status == 200, answer.body
