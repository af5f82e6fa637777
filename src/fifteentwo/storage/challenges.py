"""What is kept of the challenges that a person has sent and received."""

from datetime import date
from typing import Literal

from msgspec import Struct, field

from fifteentwo.storage.items import Items


class Exchange(Struct, frozen=True):
    """A link that was made here, or one that was opened here."""

    kind: Literal["sent", "received", "sent_back", "reply"] = field(name="kind")
    name: str = field(name="name")
    """The other player's, where it is known."""
    game: int | None = field(name="game")
    """The person's own game. A reply to one that was played elsewhere has none."""
    day: date = field(default_factory=date.today, name="day")


EXCHANGES = Items("challenge", Exchange)
"""A reply is kept by its link's code, and the others by their game's id."""
