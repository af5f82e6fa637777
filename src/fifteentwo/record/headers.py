"""Reading the lines above a game's first deal."""

import re
from difflib import get_close_matches

from fifteentwo.engine.actions import CutForDeal
from fifteentwo.engine.errors import CribbageError, RulesError, quoted
from fifteentwo.engine.rules import parse_rules
from fifteentwo.engine.state import Game, new_game
from fifteentwo.record.lines import KEYWORDS, NOTES, SETUP, Line, gather, split, unquote
from fifteentwo.record.names import check_names
from fifteentwo.record.reading import Reading

_SCORES = re.compile(r"\d{1,9}(?: ?[ ,;/:–-] ?\d{1,9})*")
_ONCE = ("rules", "scores", "excused", "seal", "nonces", "secret", "first")


class Headers:
    def __init__(self, players: Line) -> None:
        self.players = _names(players)
        self._blank = players._replace(value="")
        self._lines: list[Line] = []

    def add(self, line: Line) -> None:
        if line.key not in KEYWORDS and (near := get_close_matches(line.key, SETUP, 1, 0.8)):
            raise line.unreadable(f"is {quoted(line.label)} meant to be {near[0].capitalize()}?")
        if line.key in _ONCE and (earlier := self._get(line.key)) is not self._blank:
            raise line.unreadable(f"{line.label} is already given on line {earlier.number}")
        gather(self._lines, line)

    def begin(self, dealer: int | None) -> Reading:
        """The game as these headers set it up. `dealer` counts as agreed unless there was a cut."""
        cuts = [line for line in self._lines if line.key == "cut for deal"]
        reading = Reading(self.players, self._start(None if cuts else dealer))
        for line in cuts:
            reading.do(line, CutForDeal(tuple(line.cards(line.value))))
        return reading

    def others(self) -> dict[str, str]:
        """Those that do not affect the score. Any that is repeated is joined up."""
        texts: dict[str, list[str]] = {}
        for line in self._lines:
            if line.key not in SETUP:
                label = line.key.capitalize() if line.key in NOTES else line.label
                texts.setdefault(label, []).append(unquote(line.value))
        return {label: " ".join(parts) for label, parts in texts.items()}

    def _get(self, key: str) -> Line:
        return next((line for line in self._lines if line.key == key), self._blank)

    def _start(self, dealer: int | None) -> Game:
        named, scores, excused = map(self._get, ("rules", "scores", "excused"))
        try:
            rules = parse_rules(named.value, players=len(self.players))
        except RulesError as error:
            raise named.unreadable(error) from None
        if scores.value and not _SCORES.fullmatch(scores.value):
            raise scores.unreadable("Scores is a number for each side, as in 'Scores: 12, 20'")
        numbers = [int(number) for number in re.findall(r"\d+", scores.value)]
        seats = [excused.seat(name, self.players) for name in split(excused.value, "[,;]")]
        try:
            return new_game(rules, dealer=dealer, scores=numbers or None, excused=seats)
        except RulesError as error:
            raise scores.illegal(error) from None


def _names(line: Line) -> tuple[str, ...]:
    for separator in ("[,;]", r" (?:and|&|vs?\.?) ", " "):
        if len(names := split(line.value, separator)) > 1:
            break
    if not 2 <= len(names) <= 4:
        raise line.unreadable(f"Players is two to four names with commas between, not {len(names)}")
    try:
        return check_names(map(unquote, names))
    except CribbageError as error:
        raise line.unreadable(error) from None
