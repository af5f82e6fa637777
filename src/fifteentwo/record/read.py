"""Reading records: games, their headers, and where each deal starts."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from fifteentwo.engine.actions import CutForDeal, Resign
from fifteentwo.engine.errors import CribbageError, RulesError, quoted
from fifteentwo.engine.rules import parse_rules
from fifteentwo.engine.state import Game, Phase, new_game
from fifteentwo.record.deal import read_deal
from fifteentwo.record.errors import RecordError, UnreadableRecordError
from fifteentwo.record.game import Record
from fifteentwo.record.lines import (
    IN_A_DEAL,
    KEYWORDS,
    NOTES,
    SETUP,
    Line,
    find_seat,
    read_lines,
    split,
    unquote,
)
from fifteentwo.record.names import check_names
from fifteentwo.record.reading import Reading
from fifteentwo.record.source import Source, as_text, load_text

MAX_PART = 200
"""The most lines in a title, a game's headers or a deal."""
_SCORES = re.compile(r"\d{1,9}(?: ?[ ,;/:–-] ?\d{1,9})*")
_ONCE = ("rules", "scores", "excused", "seal", "nonces", "secret", "first")


def read_records(data: str | bytes) -> list[Record]:
    """Every game in a text, each checked against its rules."""
    return list(_games(read_lines(as_text(data))))


def read_record(data: str | bytes) -> Record:
    """The only game in a text."""
    return _only(read_records(data))


def load_records(path: Source) -> list[Record]:
    """Every game in a file. `-` is standard input."""
    try:
        return read_records(load_text(path))
    except RecordError as error:
        error.file = None if path == "-" else str(path)
        raise


def load_record(path: Source) -> Record:
    """The only game in a file."""
    return _only(load_records(path))


def _only(records: list[Record]) -> Record:
    if len(records) > 1:
        raise RecordError(f"there are {len(records)} games here, and one is needed")
    return records[0]


def _games(lines: Iterator[Line]) -> Iterator[Record]:
    title: list[Line] = []
    for line in lines:
        if line.key == "players":
            break
        if line.key == "dealer":
            raise line.unreadable("a game starts with a line like 'Players: Ann, Bob'")
        _add(title, line)
    else:
        raise UnreadableRecordError("there is no game here: no line like 'Players: Ann, Bob'")
    game = _Game(line, [above for above in title if above.key in KEYWORDS])
    for line in lines:
        if line.key == "players" and not game.is_hand(line):
            yield game.record(another_follows=True)
            game = _Game(line, [])
        else:
            game.take(line)
    yield game.record(another_follows=False)


class _Game:
    """Gathers a game's lines, and plays each part through once it is whole."""

    def __init__(self, players: Line, above: list[Line]) -> None:
        self.players = _players(players)
        self.first_line = players
        self.headers: dict[str, Line] = {}
        self.cuts: list[Line] = []
        self.reading: Reading | None = None
        self.deal: list[Line] = []
        self.strays: list[Line] = []
        for line in above:
            self.take(line)

    def is_hand(self, line: Line) -> bool:
        if not line.key or (line.key in KEYWORDS and not _holds_a_hand(line)):
            return False
        # A player may be called Dealer, or Play. The first such line of a deal is their hand.
        again = line.key in KEYWORDS and any(e.label == line.label for e in self.deal if not e.key)
        return not again and find_seat(line.label, self.players) is not None

    def take(self, line: Line) -> None:
        if self.is_hand(line):
            self._add_to_deal(line._replace(key=""))
        elif line.key in IN_A_DEAL:
            self._add_to_deal(line)
        elif line.key in ("dealer", "resigned"):
            self._turn_to(line)
        elif line.key in NOTES or (line.key and not self.reading):
            self._header(line)
        elif line.key in SETUP:
            raise line.unreadable(f"{line.label} goes under Players, above the first Dealer")
        else:
            _add(self.strays, line)

    def record(self, *, another_follows: bool) -> Record:
        reading = self._catch_up(title_allowed=another_follows)
        headers = {
            line.label.capitalize() if key in NOTES else unquote(line.label): unquote(line.value)
            for key, line in self.headers.items()
            if key not in SETUP
        }
        return Record(self.players, reading.start, tuple(reading.actions), headers)

    def _header(self, line: Line) -> None:
        if line.key == "cut for deal":
            return _add(self.cuts, line)
        if line.key not in KEYWORDS and (near := get_close_matches(line.key, SETUP, 1, 0.8)):
            raise line.unreadable(f"is {quoted(line.label)} meant to be {near[0].capitalize()}?")
        if earlier := self.headers.get(line.key):
            if line.key in _ONCE:
                raise line.unreadable(f"{line.label} is already given on line {earlier.number}")
            return None
        if len(self.headers) >= MAX_PART:
            raise line.unreadable(f"a game has up to {MAX_PART} headers")
        self.headers[line.key] = line
        return None

    def _add_to_deal(self, line: Line) -> None:
        if not self.reading:
            raise line.unreadable("a deal starts with a line like 'Dealer: Ann'")
        if not self.reading.over:
            _add(self.deal, line)

    def _turn_to(self, line: Line) -> None:
        """Finish the deal so far, and then start another, or resign."""
        if not self.reading and line.key == "dealer":
            self.reading = self._begin(line.seat(line.value, self.players))
        reading = self._catch_up(title_allowed=False)
        if reading.over:
            return
        seat = line.seat(line.value, self.players)
        if line.key == "resigned":
            reading.do(line, Resign(seat))
        elif reading.game.phase is not Phase.DEAL:
            raise line.illegal(f"a new deal cannot start: {reading.waiting_for()}")
        elif seat != reading.game.dealer:
            dealer = self.players[reading.game.dealer]
            raise line.illegal(f"it is {dealer}'s deal, not {self.players[seat]}'s")

    def _catch_up(self, *, title_allowed: bool) -> Reading:
        reading = self.reading = self.reading or self._begin(None)
        last = self.deal[-1].number if self.deal else 0
        for stray in self.strays:
            if stray.number < last or self._is_a_slip(stray):
                raise self._stray(stray)
        if self.deal:
            read_deal(reading, self.deal)
        if self.strays and not (title_allowed or reading.over):
            raise self._stray(self.strays[0])
        self.deal, self.strays = [], []
        return reading

    def _is_a_slip(self, line: Line) -> bool:
        """Whether a line is a mistyped part of this game, and so is not the next one's title."""
        word = line.label.partition(" ")[0].lower()
        meant = (*IN_A_DEAL, "dealer", "resigned", "rules", "scores")
        won = self.reading and self.reading.over
        return not won and (_holds_a_hand(line) or bool(get_close_matches(word, meant, 1, 0.75)))

    def _stray(self, line: Line) -> RecordError:
        if not line.key:
            return line.unreadable(f"{quoted(line.label)} needs a colon, as in 'Starter: 5D'")
        labels = ", ".join(label.capitalize() for label in ("dealer", *IN_A_DEAL, "resigned"))
        return line.unreadable(f"{quoted(line.label)} is not a player, nor one of {labels}")

    def _begin(self, dealer: int | None) -> Reading:
        reading = Reading(self.players, self._start(None if self.cuts else dealer))
        for line in self.cuts:
            reading.do(line, CutForDeal(tuple(line.cards(line.value))))
        return reading

    def _start(self, dealer: int | None) -> Game:
        blank = self.first_line._replace(value="")
        rules_line, scores, excused = (self.headers.get(key, blank) for key in SETUP[:3])
        try:
            rules = parse_rules(rules_line.value, players=len(self.players))
        except RulesError as error:
            raise rules_line.unreadable(error) from None
        if scores.value and not _SCORES.fullmatch(scores.value):
            raise scores.unreadable("Scores is a number for each side, as in 'Scores: 12, 20'")
        numbers = [int(number) for number in re.findall(r"\d+", scores.value)]
        seats = [excused.seat(name, self.players) for name in split(excused.value, "[,;]")]
        try:
            return new_game(rules, dealer=dealer, scores=numbers or None, excused=seats)
        except RulesError as error:
            raise scores.illegal(error) from None


def _players(line: Line) -> tuple[str, ...]:
    for separator in ("[,;]", r" (?:and|&|vs?\.?) ", " "):
        if len(names := split(line.value, separator)) > 1:
            break
    if not 2 <= len(names) <= 4:
        raise line.unreadable(f"Players is two to four names with commas between, not {len(names)}")
    try:
        return check_names(map(unquote, names))
    except CribbageError as error:
        raise line.unreadable(error) from None


def _holds_a_hand(line: Line) -> bool:
    try:
        return len(list(line.cards(line.value.replace("/", " ")))) > 3
    except RecordError:
        return False


def _add(lines: list[Line], line: Line) -> None:
    if len(lines) >= MAX_PART:
        raise line.unreadable(f"a title or a deal has up to {MAX_PART} lines")
    lines.append(line)
