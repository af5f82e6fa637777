"""The one place that tidies or refuses a player's name."""

import unicodedata
from collections.abc import Iterable

from fifteentwo.engine.errors import CribbageError, quoted

MAX_NAME = 24
# Invisible, but some scripts and emoji are spelled with them: two joiners, and flags' tags.
_SPELLING = {"\u200c", "\u200d", *map(chr, range(0xE0020, 0xE0080))}


def check_name(text: str) -> str:
    """The name without stray spaces or invisible marks. Any that passes can be recorded."""
    shown = "".join(c for c in text if c in _SPELLING or unicodedata.category(c) != "Cf")
    name = unicodedata.normalize("NFC", " ".join(shown.split()))
    categories = set(map(unicodedata.category, name))
    if categories & {"Cc", "Cs"}:
        raise CribbageError(f"a name cannot hold a control character, as {quoted(name)} does")
    if not categories - {"Cf", "Mn", "Zs"}:
        raise CribbageError("a name cannot be blank")
    if len(name) > MAX_NAME:
        raise CribbageError(f"a name has up to {MAX_NAME} characters, and {quoted(name)} has more")
    return name


def check_names(texts: Iterable[str]) -> tuple[str, ...]:
    """The tidied names of a table, which must differ by more than their capitals."""
    names: dict[str, str] = {}
    for name in map(check_name, texts):
        if name_key(name) in names:
            raise CribbageError(f"two players are called {quoted(name)}")
        names[name_key(name)] = name
    return tuple(names.values())


def name_key(name: str) -> str:
    """What is the same however a name is capitalised, or its apostrophe curled."""
    return unicodedata.normalize("NFC", name.upper().casefold().replace("’", "'"))
