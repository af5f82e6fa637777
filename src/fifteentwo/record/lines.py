"""The lines of a record: labels, comments, quotes, and the names and cards in them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fifteentwo.engine.cards import DECK, UNSEEN, Card, Cards
from fifteentwo.engine.errors import CribbageError, quoted
from fifteentwo.engine.text.card_parser import parse_cards
from fifteentwo.record.errors import IllegalRecordError, UnreadableRecordError
from fifteentwo.record.files import split_lines
from fifteentwo.record.names import check_name, name_key

MAX_LINE = 10_000
MAX_SECTION_LINES = 200
SETUP = ("rules", "scores", "excused", "cut for deal")
IN_A_DEAL = ("crib", "cut", "starter", "play", "claim")
NOTES = ("date", "seal", "nonces", "secret", "first", "practice", "scoring", "note", "result")
KEYWORDS = frozenset(("players", "dealer", "resigned", *SETUP, *IN_A_DEAL, *NOTES))

QUOTES = r'(?:"[^"]*+")++'
_LINE = re.compile(rf"(?P<label>(?:{QUOTES}|[^#:])*+)(?::(?P<value>(?:{QUOTES}|[^#])*+))?")
_DECORATION = re.compile(r"[\W_]*+(?:(?:deal|hand|game) ?\d++[\W_]*+)?", re.IGNORECASE)
_PLAIN_NAME = re.compile(r"[^\W\d_][\w .'’()-]*")
_SINGULARS = {"player": "players", "rule": "rules", "score": "scores", "resign": "resigned"}
_CARDS = {
    word: card
    for card in (*DECK, UNSEEN)
    for word in (card.code, card.code.replace("T", "10"), str(card))
}


class RecordLine(NamedTuple):
    """`label: value`. `key` is the label in lower case, and is empty if there is no colon."""

    number: int
    label: str
    value: str
    key: str

    def unreadable(self, reason: object) -> UnreadableRecordError:
        return UnreadableRecordError(str(reason), self.number)

    def illegal(self, reason: object) -> IllegalRecordError:
        return IllegalRecordError(str(reason), self.number)

    def seat(self, name: str, players: Sequence[str]) -> int:
        seat = find_seat(name, players)
        if seat is None:
            known = ", ".join(map(quoted, players))
            raise self.unreadable(f"nobody is called {quoted(name)}; the players are {known}")
        return seat

    def cards(self, text: str) -> Iterator[Card]:
        """Yields the cards lazily, so that a typo after the winning card is never read."""
        words = text.replace(",", " ").split()
        for place, word in enumerate(words):
            if word.upper() not in _CARDS:
                yield from self._typed_cards(" ".join(words[place:]))
                return
            yield _CARDS[word.upper()]

    def _typed_cards(self, text: str) -> Cards:
        try:
            return parse_cards(text, unseen=True)
        except CribbageError as error:
            raise self.unreadable(error) from None


def read_lines(text: str) -> Iterator[RecordLine]:
    """Yields each line without its comment, skipping blank lines and decoration."""
    for number, typed in enumerate(split_lines(text), 1):
        if not typed:
            continue
        parts = _LINE.match(typed.replace("\ufeff", ""))
        assert parts
        label, value = (" ".join(part.split(maxsplit=MAX_LINE)) for part in parts.groups(""))
        if not value and _DECORATION.fullmatch(label):
            continue
        if len(label) + len(value) > MAX_LINE:
            raise UnreadableRecordError(f"a line has up to {MAX_LINE:,} characters", number)
        key = "" if parts["value"] is None else label.lower()
        yield RecordLine(number, label, value, _SINGULARS.get(key, key))


def append_line(section: list[RecordLine], line: RecordLine) -> None:
    """Adds a line to a title, the headers or a deal, unless that section is too long."""
    if len(section) >= MAX_SECTION_LINES:
        raise line.unreadable(
            f"a title, the headers or a deal may have up to {MAX_SECTION_LINES} lines"
        )
    section.append(line)


def split(text: str, separator: str) -> list[str]:
    """Returns the parts between the matches of a pattern, which is ignored inside quotes."""
    pattern = rf"(?:{QUOTES}|(?!{separator}).)++|(?P<separator>{separator})"
    found = re.finditer(pattern, text, re.IGNORECASE)
    return [part for match in found if not match["separator"] and (part := match[0].strip())]


def find_seat(text: str, players: Sequence[str]) -> int | None:
    if text in players and not text.startswith('"'):
        return players.index(text)
    try:
        key = name_key(check_name(unquote(text)))
    except CribbageError:
        return None
    return next((seat for seat, name in enumerate(players) if name_key(name) == key), None)


def write_name(name: str) -> str:
    """Returns a name as a record writes it: in quotes, if it could be taken for anything else."""
    key = name.lower()
    plain = _PLAIN_NAME.fullmatch(name) and _SINGULARS.get(key, key) not in KEYWORDS
    return name if plain else quote(name)


def quote(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def unquote(text: str) -> str:
    return text[1:-1].replace('""', '"') if re.fullmatch(QUOTES, text) else text
