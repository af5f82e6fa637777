"""Reading the lines above a game's first deal."""

from difflib import get_close_matches

from fifteentwo.engine.actions import CutForDeal, Skip
from fifteentwo.engine.errors import CribbageError, RulesError, quoted
from fifteentwo.engine.rules import parse_rules
from fifteentwo.engine.state import Game, Phase, new_game
from fifteentwo.record.builder import RecordBuilder
from fifteentwo.record.lines import KEYWORDS, NOTES, SETUP, RecordLine, append_line, split, unquote
from fifteentwo.record.names import check_names
from fifteentwo.record.scores import read_scores

_ONCE = ("rules", "scores", "excused", "seal", "nonces", "secret", "first")


class HeaderReader:
    def __init__(self, players: RecordLine) -> None:
        self.players = _names(players)
        self._missing = players._replace(value="")
        self._lines: list[RecordLine] = []

    def add(self, line: RecordLine) -> None:
        if line.key not in KEYWORDS and (near := get_close_matches(line.key, SETUP, 1, 0.8)):
            raise line.unreadable(f"is {quoted(line.label)} meant to be {near[0].capitalize()}?")
        if line.key in _ONCE and (earlier := self._get(line.key)) is not self._missing:
            raise line.unreadable(f"{line.label} is already given on line {earlier.number}")
        append_line(self._lines, line)

    def begin(self, dealer: int | None) -> RecordBuilder:
        """Returns a builder for the game set up here. `dealer` is ignored after a cut."""
        cuts = [line for line in self._lines if line.key == "cut for deal"]
        start, estimated = self._start(None if cuts else dealer)
        builder = RecordBuilder(self.players, start)
        for line in cuts:
            builder.apply(line, CutForDeal(tuple(line.cards(line.value))))
        if estimated and (game := builder.game).phase is Phase.DEAL:
            builder.skip(self._get("scores"), Skip(game.scores, game.dealer, estimated=True))
        return builder

    def others(self) -> dict[str, str]:
        """Returns the headers that do not affect the score, joining any that repeat."""
        texts: dict[str, list[str]] = {}
        for line in self._lines:
            if line.key not in SETUP:
                label = line.key.capitalize() if line.key in NOTES else line.label
                texts.setdefault(label, []).append(unquote(line.value))
        return {label: " ".join(parts) for label, parts in texts.items()}

    def _get(self, key: str) -> RecordLine:
        return next((line for line in self._lines if line.key == key), self._missing)

    def _start(self, dealer: int | None) -> tuple[Game, bool]:
        """Returns the game at its start, and whether its scores are marked as an estimate."""
        named, scores, excused = map(self._get, ("rules", "scores", "excused"))
        try:
            rules = parse_rules(named.value, players=len(self.players))
        except RulesError as error:
            raise named.unreadable(error) from None
        numbers, about = (
            read_scores(scores, self.players, rules, dealer) if scores.value else ((), False)
        )
        seats = [excused.seat(name, self.players) for name in split(excused.value, "[,;]")]
        try:
            return new_game(rules, dealer=dealer, scores=numbers or None, excused=seats), about
        except RulesError as error:
            raise scores.illegal(error) from None


def _names(line: RecordLine) -> tuple[str, ...]:
    for separator in ("[,;]", r" (?:and|&|vs?\.?) ", " "):
        if len(names := split(line.value, separator)) > 1:
            break
    if not 2 <= len(names) <= 4:
        raise line.unreadable(f"Players is two to four names with commas between, not {len(names)}")
    try:
        return check_names(map(unquote, names))
    except CribbageError as error:
        raise line.unreadable(error) from None
