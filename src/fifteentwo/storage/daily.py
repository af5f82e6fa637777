"""What is kept of each person's daily deals."""

from datetime import date

from fifteentwo.storage.database import Database
from fifteentwo.storage.items import Items
from fifteentwo.tables.daily import Attempt

ATTEMPTS = Items("daily", Attempt)
"""By the deal's date."""


def attempts_by_day(database: Database, *people: str) -> dict[date, Attempt]:
    stored = ATTEMPTS.load_all(database, *people)
    return {date.fromisoformat(key): attempt for key, attempt in stored.items()}
