"""The page about this device, and saving its games to a file or restoring them from one."""

import asyncio
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fifteentwo.engine.errors import CribbageError
from fifteentwo.protocol.responses import GamesKept, GamesRestored
from fifteentwo.storage import merge
from fifteentwo.storage.database import together
from fifteentwo.storage.errors import NewerStoreError
from fifteentwo.storage.files import FILE_NAME
from fifteentwo.storage.games import Store
from fifteentwo.storage.people import Device, add_device, users_of
from fifteentwo.web.forms import read_body
from fifteentwo.web.responses import json_response, render
from fifteentwo.web.runtime import client_of
from fifteentwo.web.services import reads_store, services

MAX_FILE_BYTES = 200_000_000
_SQLITE = b"SQLite format 3\0"


async def page(request: Request) -> Response:
    return render(request, "device/device.html", max_bytes=MAX_FILE_BYTES)


@reads_store
def kept(request: Request) -> Response:
    games, boards = merge.count_kept(services(request).store, client_of(request).devices[0])
    return json_response(GamesKept(games, boards))


@reads_store
def save(request: Request) -> Response:
    with TemporaryDirectory() as folder:
        services(request).store.back_up(copy := Path(folder, FILE_NAME))
        disposition = f'attachment; filename="fifteentwo-games-{date.today()}.sqlite3"'
        return Response(
            copy.read_bytes(),
            media_type="application/octet-stream",
            headers={"Content-Disposition": disposition},
        )


async def restore(request: Request) -> Response:
    """Adds the games in the body, which is a saved file, and answers with how many it held."""
    data, device = await read_body(request, MAX_FILE_BYTES), client_of(request).devices[0]
    if not data.startswith(_SQLITE):
        raise CribbageError("that is not a file from “Save my games”, so nothing was changed")
    with TemporaryDirectory() as folder:
        Path(folder, FILE_NAME).write_bytes(data)
        with await _open_and_check(Path(folder), device) as copy:
            games, boards = merge.count_kept(copy, device)
            if not (games or boards or merge.items_kept(copy, device)):
                raise CribbageError(
                    "that file holds no games that were played here, so nothing was changed"
                )
            store, runtime, _ = services(request)
            missing = merge.count_missing(copy, device, store)
            items_before = merge.items_kept(store, device)
            people = (add_device(each, Device(device)) for each in users_of(copy, device))
            await runtime.commit(together(merge.merge_from(copy, device), *people))
            left_out = merge.count_missing(copy, device, store)
    items = len(merge.items_kept(store, device) - items_before)
    return json_response(GamesRestored(games, boards, missing - left_out, left_out, items))


async def _open_and_check(folder: Path, device: str) -> Store:
    """Returns the store in a folder, migrated, once every game in it has been replayed."""
    try:
        copy = Store(folder, journal="MEMORY")
        for _ in merge.check(copy, device):
            await asyncio.sleep(0)
    except NewerStoreError:
        raise CribbageError(
            "that file was saved by a newer Fifteen Two, so nothing was changed. Go online,"
            " open Fifteen Two again so that it updates, and then restore the file"
        ) from None
    # A damaged file can fail in any way.
    except Exception:
        raise CribbageError(
            "that file is damaged, or is not from Fifteen Two, so nothing was changed."
            " Try another copy, or save the games again"
        ) from None
    return copy


routes = [
    Route("/device", page),
    Route("/device/kept.json", kept),
    Route("/device/save", save),
    Route("/device/restore", restore, methods=["POST"]),
]
