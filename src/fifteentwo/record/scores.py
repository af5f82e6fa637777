"""Reading a `Scores` line."""

import re
from collections.abc import Sequence

from fifteentwo.engine.rules import Rules
from fifteentwo.record.lines import RecordLine, split

_ABOUT = re.compile(r"(?:about|roughly|approx\.?|~) ?", re.IGNORECASE)
_NUMBERS = re.compile(r"\d{1,9}(?:(?: ?[ ,;/:–-] ?| to )\d{1,9})*", re.IGNORECASE)
_NAMED = re.compile(r"(.+?):? (\d{1,9})")
_FORMAT = "Scores is a number for each side, as in 'Scores: 12, 20' or 'Scores: Ann 12, Bob 20'"


def read_scores(
    line: RecordLine, players: Sequence[str], rules: Rules
) -> tuple[tuple[int, ...], bool]:
    """Returns the scores by side, and whether the line calls them an estimate."""
    about = _ABOUT.match(line.value)
    if _NUMBERS.fullmatch(text := line.value[about.end() if about else 0 :]):
        return tuple(map(int, re.findall(r"\d+", text))), bool(about)
    by_side = []
    for part in split(line.value, "[,;]"):
        if not (named := _NAMED.fullmatch(part)):
            raise line.unreadable(_FORMAT)
        by_side.append((rules.side_of[line.seat(named[1], players)], int(named[2])))
    if sorted(side for side, _ in by_side) != list(range(rules.sides)):
        raise line.unreadable(_FORMAT)
    return tuple(score for _, score in sorted(by_side)), False
