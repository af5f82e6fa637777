"""Reading a `Scores` line."""

import re
from collections.abc import Sequence

from fifteentwo.engine.rules import Rules
from fifteentwo.record.lines import RecordLine, split

_ABOUT = re.compile(r"(?:about|roughly|approx\.?|~) ?", re.IGNORECASE)
_SCORE = r"\*?\d{1,9}\*?"
_NUMBERS = re.compile(rf"{_SCORE}(?:(?: ?[ ,;/:–-] ?| to ){_SCORE})*", re.IGNORECASE)
_NAMED = re.compile(r"(.+?):? (\d{1,9})")
_FORMAT = "Scores is a number for each side, as in 'Scores: 12, 20' or 'Scores: Ann 12, Bob 20'"


def read_scores(
    line: RecordLine, players: Sequence[str], rules: Rules, dealer: int | None
) -> tuple[tuple[int, ...], bool]:
    """Returns the scores by side, and whether the line calls them an estimate.

    A star may mark the score of the `dealer`, if it is known who is about to deal.
    """
    about = _ABOUT.match(line.value)
    if _NUMBERS.fullmatch(text := line.value[about.end() if about else 0 :]):
        scores = re.findall(_SCORE, text)
        starred = [side for side, score in enumerate(scores) if "*" in score]
        if starred and (dealer is None or starred != [rules.side_of[dealer]]):
            raise line.unreadable("a star marks the dealer's score, before the deal; leave it out")
        return tuple(int(score.strip("*")) for score in scores), bool(about)
    by_side = []
    for part in split(line.value, "[,;]"):
        if not (named := _NAMED.fullmatch(part)):
            raise line.unreadable(_FORMAT)
        by_side.append((rules.side_of[line.seat(named[1], players)], int(named[2])))
    if sorted(side for side, _ in by_side) != list(range(rules.sides)):
        raise line.unreadable(_FORMAT)
    return tuple(score for _, score in sorted(by_side)), False
