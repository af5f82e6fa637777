"""Finds the hands in lines of text, which may be a spreadsheet with a title and a header."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from fifteentwo.engine.cards import NO_SUIT, Cards
from fifteentwo.engine.errors import CardError, quoted
from fifteentwo.engine.text.card_parser import MAX_TEXT, parse_cards
from fifteentwo.engine.text.show_parser import STARTER

_BLANK = re.compile(r'[\s,;"|=`\-‐‑–—\u200b\ufeff]*')
_SUIT_FIRST = re.compile(r"\b[cdhs](?:10|[\datjqk])\b", re.IGNORECASE)
# Columns are named in small letters and digits alone. Of these, the first that a table has is used.
_NUMBERED = r"(?:(?:hand|crib)?card|hand|crib|play|rank|suit|[chs])(\d+)(?:rank|suit)?"
_HELD = (_NUMBERED, r"(?:hand)?cards?", r"hands?|dealt|deal|ke(?:ep|pt)", r"crib")
_PLAYED = (r"(?:cards)?play(?:s|ed)?|pegging|sequence", *_HELD)
_POINTS = r"(?:expected|hand|total)?(?:points?|pts|scores?)|total|count|expected"
_CRIB = r"(?:is)?crib|kind|type"
_OTHER = r"|id|no|number|name|player|date|time|notes?|comments?|game|round"
_IS_CRIB = dict.fromkeys(("crib", "yes", "y", "true", "1", "x"), True) | dict.fromkeys(
    ("hand", "no", "n", "false", "0", ""), False
)


class Columns(NamedTuple):
    """Where a table keeps each part of a hand."""

    delimiter: str
    names: list[str]
    cards: list[int]
    starter: list[int]
    crib: list[int]


class HandReader:
    """Yields the text of each hand. Until `started` is set, any line may be a table's header."""

    def __init__(self, lines: Iterable[str], kind: str) -> None:
        self._c1_is_a_card = not isinstance(lines, list) or _may_put_suits_first(lines)
        self.line, self.started = 0, False
        self.columns: Columns | None = None
        self._lines, self._kind = self._numbered(lines), kind

    def __iter__(self) -> Iterator[str]:
        for line in self._lines:
            if not self.started and (columns := _header(line, self._kind, self._c1_is_a_card)):
                self.columns = columns
            elif text := self._hand(line):
                yield text

    def _hand(self, line: str) -> str:
        """Returns the text of a line's hand, or "" if it has none."""
        if not self.columns:
            text = line.partition("#")[0].replace('"', " ").strip(" \t,;")
            return "" if _BLANK.fullmatch(text) else text
        comment = line.startswith("# ") or (line[:1] == "#" and self.columns.delimiter not in line)
        if comment or _BLANK.fullmatch(line):
            return ""
        # A cell in quotes may go on over the next lines.
        lines = (f"{each}\n" for each in chain([line], self._lines))
        return _hand_in(_cells(lines, self.columns.delimiter), self.columns)

    def _numbered(self, lines: Iterable[str]) -> Iterator[str]:
        for self.line, line in enumerate(lines, 1):
            yield line.strip("\ufeff\0\r\n")


def is_title(text: str) -> bool:
    """Checks that a line is mostly words, and so is not a hand with a mistake in it."""
    words = re.findall(r"[^\s,;]+", text[:MAX_TEXT])
    ranks = others = 0
    for word in words:
        if cards := _cards_or_none(word):
            if cards[0].suit != NO_SUIT and not word.isalpha():
                return False
            ranks += 1 if word.isdecimal() and len(word) == 2 else len(cards)
        else:
            others += bool(re.search(r"[^\W\d]{3}", word))
    return 0 < others >= ranks < 3


def _may_put_suits_first(lines: list[str]) -> bool:
    """Checks whether `c1,c2,c3,c4,c5` would be a hand here: it is alone, or others are like it."""
    written = [text for line in lines if (text := line.partition("#")[0].strip())]
    alike = filter(_SUIT_FIRST.search, written)
    return len(written) < 2 or len(list(islice(alike, 2))) > 1


def _cards_or_none(text: str) -> Cards:
    try:
        return parse_cards(text)
    except CardError:
        return ()


def _cells(lines: Iterable[str], delimiter: str) -> list[str]:
    try:
        row = next(csv.reader(lines, delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error as error:
        raise CardError(f"this row cannot be read: {error}") from None
    return [cell.strip() for cell in row]


def _name(cell: str) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", cell.lower())


def _header(line: str, kind: str, c1_is_a_card: bool) -> Columns | None:
    """Returns the columns that a line names, or None if it is not a header."""
    if len(line) > MAX_TEXT or re.match(r"\s*#(?![,;\t])", line):
        return None
    delimiter = max(" ,;\t|", key=lambda each: each != " " and line.count(each))
    cells = _cells([line], delimiter)
    names = [_name(cell) for cell in cells]

    def named(*patterns: str) -> list[int]:
        return [at for at, name in enumerate(names) if re.fullmatch("|".join(patterns), name)]

    # C1, C2… and A are names of columns here, but any other card makes the line a hand.
    like_cards = sorted(cell[1:] for cell in cells if cell.upper() != "A" and _cards_or_none(cell))
    known = named(*_PLAYED, STARTER, _POINTS, _CRIB, _OTHER)
    if (
        sum(map(bool, names)) < 2
        or like_cards != [str(n) for n in range(1, len(like_cards) + 1)]
        or (c1_is_a_card and sum(map(bool, names)) == len(like_cards))
        or (delimiter == " " and len(known) < len(names))
    ):
        return None
    cards = next(filter(None, map(named, _PLAYED if kind == "play" else _HELD)), [])
    if not cards and named(STARTER, _POINTS):
        cards = [at for at in range(len(names)) if at not in known]
    if not cards:
        return None
    cards.sort(key=lambda at: int(re.sub(r"\D", "", names[at]) or 0))
    if kind != "show":
        return Columns(delimiter, names, cards, [], [])
    crib = [at for at in named(_CRIB) if at not in cards]
    return Columns(delimiter, names, cards, named(rf"{STARTER}(?:rank|suit)?"), crib)


def _hand_in(cells: list[str], columns: Columns) -> str:
    """Returns a row's cards as one line of text, or "" for a row that has none."""
    width = len(columns.names)
    first = next(filter(None, cells), "")
    if [_name(cell) for cell in cells] == columns.names or _name(first) in ("total", "totals"):
        return ""
    if any(cells[width:]):
        raise CardError(
            f"the header has {width} columns, and this row has more; put hands in quotes"
        )
    # A spreadsheet may save the rank 5 as 5.0.
    cells = [re.sub(r"^(\d+)[.,]0+$", r"\1", cell) for cell in cells] + [""] * width
    text = ",".join(filter(None, (cells[at] for at in columns.cards)))
    starter = ",".join(filter(None, (cells[at] for at in columns.starter)))
    if not (text or starter):
        return ""
    crib = columns.names[columns.cards[0]].startswith("crib")
    for at in columns.crib:
        if columns.names[at].endswith("crib") and cells[at].lower() not in _IS_CRIB:
            raise CardError(
                f"the column for the crib should say yes or no, not {quoted(cells[at])}"
            )
        crib = crib or _IS_CRIB.get(cells[at].lower(), False)
    if columns.starter and len(cards := parse_cards(starter)) != 1:
        raise CardError(f"the starter is one card, and {quoted(starter)} is {len(cards)}")
    return "crib: " * crib + text + (f" with the starter {cards[0]}" if columns.starter else "")
