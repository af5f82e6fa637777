"""The secrets in cookies and links, and the hashes that stand for them in the store."""

import secrets
from base64 import urlsafe_b64encode
from hashlib import sha256

TERMINAL = "terminal"
"""The device that is this computer's keyboard, and the id of its first person."""
OWN_BOT = "own bot"
"""The id that holds a seat for a user's own bot. No device has it: only the terminal moves it."""


def new_secret() -> str:
    return secrets.token_urlsafe(18)


def secret_from(other: str) -> str:
    """Returns a secret that is always the same for another, and that its fingerprint hides."""
    return urlsafe_b64encode(sha256(f"secret:{other}".encode()).digest()[:18]).decode()


def fingerprint(secret: str) -> str:
    """Returns the hash that is stored in place of a secret."""
    return sha256(secret.encode(errors="replace")).hexdigest()


def person_link(origin: str, secret: str) -> str:
    """Returns a person's private link. No browser sends what follows "#" in a request or a log."""
    return f"{origin}/people/link#{secret}"
