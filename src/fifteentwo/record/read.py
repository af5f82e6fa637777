"""Reading records: where each game and each deal starts."""

from collections.abc import Iterator
from difflib import get_close_matches

from fifteentwo.engine.actions import Resign
from fifteentwo.engine.errors import quoted
from fifteentwo.engine.state import Phase
from fifteentwo.record.deal import read_deal
from fifteentwo.record.errors import RecordError, UnreadableRecordError
from fifteentwo.record.game import Record
from fifteentwo.record.headers import Headers
from fifteentwo.record.lines import (
    IN_A_DEAL,
    KEYWORDS,
    NOTES,
    SETUP,
    Line,
    find_seat,
    gather,
    read_lines,
)
from fifteentwo.record.reading import Reading
from fifteentwo.record.source import Source, as_text, load_text

_LABELS = ("players", "dealer", *IN_A_DEAL, "resigned")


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
        gather(title, line)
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
        self.headers = Headers(players)
        self.players = self.headers.players
        self.reading: Reading | None = None
        self.deal: list[Line] = []
        self.strays: list[Line] = []
        for line in above:
            self.take(line)

    def is_hand(self, line: Line) -> bool:
        if line.key not in KEYWORDS:
            return bool(line.key) and find_seat(line.label, self.players) is not None
        # A player may be called Dealer, or Play. Their hand is the first such line that holds one.
        return (
            line.label.lower() in map(str.lower, self.players)
            and _holds_a_hand(line)
            and not any(hand.label == line.label for hand in self.deal if not hand.key)
        )

    def take(self, line: Line) -> None:
        if self.is_hand(line):
            self._add_to_deal(line._replace(key=""))
        elif line.key in IN_A_DEAL:
            self._add_to_deal(line)
        elif line.key in ("dealer", "resigned"):
            self._turn_to(line)
        elif line.key in NOTES or (line.key and not self.reading):
            self.headers.add(line)
        elif line.key in SETUP:
            raise line.unreadable(f"{line.label} goes under Players, above the first Dealer")
        else:
            gather(self.strays, line)

    def record(self, *, another_follows: bool) -> Record:
        reading = self._catch_up(title_allowed=another_follows)
        return Record(self.players, reading.start, tuple(reading.actions), self.headers.others())

    def _add_to_deal(self, line: Line) -> None:
        if not self.reading:
            raise line.unreadable("a deal starts with a line like 'Dealer: Ann'")
        if not self.reading.over:
            gather(self.deal, line)

    def _turn_to(self, line: Line) -> None:
        """Finish the deal so far, and then start another, or resign."""
        if not self.reading and line.key == "dealer":
            self.reading = self.headers.begin(line.seat(line.value, self.players))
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
        reading = self.reading = self.reading or self.headers.begin(None)
        if self.strays and self.deal and self.strays[0].number < self.deal[-1].number:
            raise _stray(self.strays[0])
        read_deal(reading, self.deal)
        # What comes after a deal may be the next game's title, or a remark on a finished game.
        for stray in self.strays:
            if _is_a_slip(stray, reading.over) or not (title_allowed or reading.over):
                raise _stray(stray)
        self.deal, self.strays = [], []
        return reading


def _is_a_slip(line: Line, game_over: bool) -> bool:
    """Whether a stray line was meant as part of the record, so that to skip it would mislead."""
    word = line.label.partition(" ")[0].lower()
    if game_over:
        return bool(line.key and get_close_matches(word, ["players"], 1, 0.75))
    return _holds_a_hand(line) or bool(get_close_matches(word, _LABELS, 1, 0.75))


def _stray(line: Line) -> RecordError:
    if not line.key:
        return line.unreadable(f"{quoted(line.label)} needs a colon, as in 'Starter: 5D'")
    labels = ", ".join(map(str.capitalize, _LABELS))
    return line.unreadable(f"{quoted(line.label)} is not a player, nor one of {labels}")


def _holds_a_hand(line: Line) -> bool:
    try:
        return len(list(line.cards(line.value.replace("/", " ")))) > 3
    except RecordError:
        return False
