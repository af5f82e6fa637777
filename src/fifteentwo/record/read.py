"""Reading records: where each game and each deal starts."""

from collections.abc import Iterator
from difflib import get_close_matches

from fifteentwo.engine.actions import Resign, Skip
from fifteentwo.engine.cards import NO_SUIT, UNSEEN
from fifteentwo.engine.errors import quoted
from fifteentwo.engine.state import Phase
from fifteentwo.record.builder import RecordBuilder
from fifteentwo.record.deal import read_deal
from fifteentwo.record.errors import RecordError, UnreadableRecordError
from fifteentwo.record.files import Source, decode, load_text
from fifteentwo.record.game import Record
from fifteentwo.record.gaps import end_deal
from fifteentwo.record.hands import cards_on
from fifteentwo.record.headers import HeaderReader
from fifteentwo.record.lines import (
    IN_A_DEAL,
    KEYWORDS,
    NOTES,
    SETUP,
    RecordLine,
    append_line,
    find_seat,
    read_lines,
)
from fifteentwo.record.play import cards_played
from fifteentwo.record.scores import read_scores

_LABELS = ("players", "dealer", *IN_A_DEAL, "resigned")
_SYNONYMS = {"pegging": "play", "cut card": "starter"}


def read_records(data: str | bytes) -> list[Record]:
    """Returns every game in a text, each checked against its rules."""
    return list(_games(read_lines(decode(data))))


def read_record(data: str | bytes) -> Record:
    """Returns the only game in a text."""
    return _only(read_records(data))


def load_records(path: Source) -> list[Record]:
    """Returns every game in a file. `-` is standard input."""
    try:
        return read_records(load_text(path))
    except RecordError as error:
        error.file = None if path == "-" else str(path)
        raise


def load_record(path: Source) -> Record:
    """Returns the only game in a file."""
    return _only(load_records(path))


def _only(records: list[Record]) -> Record:
    if len(records) > 1:
        raise RecordError(f"there are {len(records)} games here, and one is needed")
    return records[0]


def _games(lines: Iterator[RecordLine]) -> Iterator[Record]:
    title: list[RecordLine] = []
    for line in lines:
        if line.key == "players":
            break
        if line.key == "dealer":
            raise line.unreadable("a game starts with a line like 'Players: Ann, Bob'")
        append_line(title, line)
    else:
        raise UnreadableRecordError("there is no game here: no line like 'Players: Ann, Bob'")
    game = _GameReader(line, [above for above in title if above.key in KEYWORDS])
    for line in lines:
        if line.key == "players" and not game.is_hand(line):
            game.check_scores_are_mine(line)
            yield game.record(another_follows=True)
            game = _GameReader(line, [])
        else:
            game.add(line)
    yield game.record(another_follows=False)


class _GameReader:
    """Collects one game's lines, and applies each deal once all its lines are read."""

    def __init__(self, players: RecordLine, above: list[RecordLine]) -> None:
        self.headers = HeaderReader(players)
        self.players = self.headers.players
        self.builder: RecordBuilder | None = None
        self.deal: list[RecordLine] = []
        self.unknown_lines: list[RecordLine] = []
        self.scores_line: RecordLine | None = None
        """A `Scores` line that has ended a deal, until the next deal starts."""
        self.dealt_after_the_win = False
        for line in above:
            self.add(line)

    def is_hand(self, line: RecordLine) -> bool:
        if line.key not in KEYWORDS:
            return bool(line.key) and find_seat(line.label, self.players) is not None
        # A player may be called Dealer, or Play. Their hand is the first such line that holds one.
        return (
            line.label.lower() in map(str.lower, self.players)
            and len(cards_on(line)) > 3
            and not any(hand.label == line.label for hand in self.deal if not hand.key)
        )

    def add(self, line: RecordLine) -> None:
        if self.is_hand(line):
            self._add_to_deal(line._replace(key=""))
        elif line.key in IN_A_DEAL:
            self._add_to_deal(line)
        elif line.key in ("dealer", "resigned"):
            self._start_deal_or_resign(line)
        elif line.key in NOTES or (line.key and not self.builder):
            self.headers.add(line)
        elif line.key in _SYNONYMS and (
            cards := cards_played([line._replace(key="play")], self.players)
        ):
            numbers = all(card.suit == NO_SUIT and card.rank <= 10 for card in cards)
            if line.key == "pegging" and numbers and len(cards) <= len(self.players):
                raise line.unreadable("these could be points or cards; write cards on a Play line")
            self._add_to_deal(line._replace(key=_SYNONYMS[line.key]))
        elif line.key == "scores":
            self._set_scores(line)
        elif line.key in SETUP:
            raise line.unreadable(f"{line.label} goes under Players, above the first Dealer")
        else:
            append_line(self.unknown_lines, line)

    def record(self, *, another_follows: bool) -> Record:
        builder = self._finish_deal(title_allowed=another_follows)
        return Record(self.players, builder.start, tuple(builder.actions), self.headers.others())

    def check_scores_are_mine(self, players: RecordLine) -> None:
        """Refuses scores that might end this game, or start the one on the next line."""
        line, won = self.scores_line, self.builder and self.builder.over
        if line and not won and line.number == players.number - 1:
            raise line.unreadable(
                "put Scores under the next Players line, or leave a blank line after it"
            )

    def _set_scores(self, line: RecordLine) -> None:
        """Handles a `Scores` line after a deal's cards, or between its `Dealer` line and them."""
        after_a_deal = bool(self.deal or self.scores_line)
        builder = self._finish_deal(title_allowed=False)
        if self.dealt_after_the_win or builder.game.resigned is not None:
            return
        end_deal(builder, line)
        rules = builder.game.rules
        dealer = None if after_a_deal else builder.next_dealer
        scores, estimated = read_scores(line, self.players, rules, dealer)
        scores = tuple(min(score, rules.target) for score in scores)
        builder.skip(line, Skip(scores, builder.next_dealer, estimated))
        self.scores_line = line if after_a_deal else None

    def _add_to_deal(self, line: RecordLine) -> None:
        if not self.builder:
            raise line.unreadable("a deal starts with a line like 'Dealer: Ann'")
        if self.scores_line:
            raise line.unreadable(
                f"the Scores on line {self.scores_line.number} ended a deal, and the next starts"
                " with a line like 'Dealer: Ann'"
            )
        if not self.builder.over:
            append_line(self.deal, line)

    def _start_deal_or_resign(self, line: RecordLine) -> None:
        """Finishes the current deal, and then handles a `Dealer` or `Resigned` line."""
        if not self.builder and line.key == "dealer":
            self.builder = self.headers.begin(line.seat(line.value, self.players))
        builder = self._finish_deal(title_allowed=False)
        after_scores, self.scores_line = self.scores_line, None
        if line.key == "dealer":
            end_deal(builder, line)
        if builder.over:
            self.dealt_after_the_win = True
            return
        seat = line.seat(line.value, self.players)
        if line.key == "resigned":
            builder.apply(line, Resign(seat))
        elif after_scores:
            # Whole deals may have been left out, so anyone may deal.
            builder.skip(line, Skip(builder.game.scores, seat, builder.estimated))
        elif builder.game.phase is not Phase.DEAL:
            raise line.illegal(f"a new deal cannot start: {builder.waiting_for()}")
        elif seat != builder.game.dealer:
            dealer = self.players[builder.game.dealer]
            raise line.illegal(f"it is {dealer}'s deal, not {self.players[seat]}'s")

    def _finish_deal(self, *, title_allowed: bool) -> RecordBuilder:
        builder = self.builder = self.builder or self.headers.begin(None)
        if self.unknown_lines and self.deal and self.unknown_lines[0].number < self.deal[-1].number:
            raise _unknown_line_error(self.unknown_lines[0])
        read_deal(builder, self.deal)
        # What comes after a deal may be the next game's title, or a remark on a finished game.
        for unknown in self.unknown_lines:
            if _is_a_typo(unknown, builder.over) or not (title_allowed or builder.over):
                raise _unknown_line_error(unknown)
        self.deal, self.unknown_lines = [], []
        return builder


def _is_a_typo(line: RecordLine, game_over: bool) -> bool:
    """Checks whether an unknown line was meant as part of the record, and so must be reported."""
    word = line.label.partition(" ")[0].lower()
    if game_over:
        return bool(line.key and get_close_matches(word, ["players"], 1, 0.75))
    return _holds_a_hand(line) or bool(get_close_matches(word, _LABELS, 1, 0.75))


def _unknown_line_error(line: RecordLine) -> RecordError:
    if not line.key:
        return line.unreadable(f"{quoted(line.label)} needs a colon, as in 'Starter: 5D'")
    labels = ", ".join(map(str.capitalize, _LABELS))
    return line.unreadable(f"{quoted(line.label)} is not a player, nor one of {labels}")


def _holds_a_hand(line: RecordLine) -> bool:
    """Checks for cards with their suits. Without those, any long number would be a hand."""
    cards = cards_on(line)
    return len(cards) > 3 and all(card.suit != NO_SUIT or card == UNSEEN for card in cards)
