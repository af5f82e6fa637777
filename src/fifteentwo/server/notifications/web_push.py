"""Sending one push: delivery by RFC 8030, encrypted by RFC 8291, and signed by RFC 8292.

Its libraries are slow to import, so the server loads this only once somebody wants it.
"""

import asyncio
import time
from http import HTTPStatus
from urllib.parse import urlsplit

import aiohttp
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid, b64urlencode  # type: ignore[import-untyped]
from pywebpush import WebPusher, WebPushException  # type: ignore[import-untyped]

from fifteentwo.engine.errors import CribbageError
from fifteentwo.server.notifications import push_services
from fifteentwo.storage.subscriptions import Subscription

TIMEOUT_SECONDS = 10
_TRIES = 3
_LONGEST_WAIT_SECONDS = 600
_USUAL_WAIT_SECONDS = 30
_KEPT_SECONDS = 3 * 24 * 3600
"""How long the service keeps a push for a device that is switched off."""
_SIGNED_SECONDS = 12 * 3600
_TRY_LATER = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE)


class PushError(Exception):
    """The service did not take the push."""


class ExpiredError(PushError):
    """The subscription will never work again."""


def new_private_key() -> str:
    (vapid := Vapid()).generate_keys()
    return str(vapid.private_pem().decode())


def public_key_of(private_key: str) -> str:
    """Returns the key in the form that a browser subscribes with."""
    public = Vapid.from_pem(private_key.encode()).public_key
    return str(b64urlencode(public.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)))


def encrypt(subscription: Subscription, message: bytes) -> bytes:
    endpoint, p256dh, auth = subscription
    try:
        pusher = WebPusher({"endpoint": endpoint, "keys": {"p256dh": p256dh, "auth": auth}})
        return bytes(pusher.encode(message)["body"])
    except (WebPushException, ValueError, IndexError):
        raise CribbageError("this browser's keys for notifications cannot be read") from None


async def send(to: Subscription, message: bytes, topic: str, private_key: str, site: str) -> None:
    """Returns once the service has the message. A later one with the same `topic` replaces it.

    `site` tells the service who is sending. A push that gets no answer is not sent again, since it
    may have arrived.
    """
    if not push_services.is_known(to.endpoint):
        raise ExpiredError
    scheme, host, *_ = urlsplit(to.endpoint)
    claims = {"aud": f"{scheme}://{host}", "sub": site, "exp": int(time.time()) + _SIGNED_SECONDS}
    headers = Vapid.from_pem(private_key.encode()).sign(claims) | {
        "Content-Encoding": "aes128gcm",
        "TTL": str(_KEPT_SECONDS),
        "Topic": topic,
        "Urgency": "high",  # A sleeping phone puts off anything less.
    }
    for tries_left in reversed(range(_TRIES)):
        try:
            status, retry_after = await _post(to.endpoint, encrypt(to, message), headers)
        except (aiohttp.ClientError, TimeoutError) as error:
            raise PushError(f"{host} did not answer ({type(error).__name__})") from None
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            raise ExpiredError
        if status < HTTPStatus.MULTIPLE_CHOICES:
            return
        wait = float(retry_after) if retry_after.isdecimal() else _USUAL_WAIT_SECONDS
        if not (status in _TRY_LATER and tries_left and wait <= _LONGEST_WAIT_SECONDS):
            raise PushError(f"{host} answered with status {status}")
        await asyncio.sleep(wait)


async def _post(endpoint: str, body: bytes, headers: dict[str, str]) -> tuple[int, str]:
    async with (
        aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(TIMEOUT_SECONDS)) as session,
        session.post(endpoint, data=body, headers=headers, allow_redirects=False) as response,
    ):
        return response.status, response.headers.get("Retry-After", "")
