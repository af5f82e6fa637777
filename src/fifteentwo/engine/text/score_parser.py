"""Reading the score of a position. As in printed puzzles, a star marks the dealer."""

import re
from collections.abc import Sequence

from fifteentwo.engine.errors import CribbageError, quoted
from fifteentwo.engine.text.card_parser import normalise

_SCORE = r"\*?\d{1,3}(?: ?\*(?!\d))?"
_SCORES = rf"{_SCORE}(?:(?: ?(?:[-‐–—−,:/]|to) ?| ){_SCORE})+"


def parse_scores(text: str) -> tuple[list[int], list[bool]]:
    """Reads `114-110` or `94-86*`. Returns the scores, and whether each has a star."""
    scores = normalise(text).lower()
    if not re.fullmatch(_SCORES, scores) or re.search(r"\d \* \d", scores):
        raise CribbageError(f"{quoted(text)} is not a score; write yours first, like 114-110")
    found = re.findall(_SCORE, scores)
    return [int(score.strip("* ")) for score in found], ["*" in score for score in found]


def is_dealer(stars: Sequence[bool], stated: bool | None) -> bool | None:
    """Returns whether I deal, from the stars on the scores, mine first, and anything stated."""
    if not any(stars):
        return stated
    if sum(stars) > 1:
        raise CribbageError("a star marks the dealer, so only one score can have one")
    if not (stars[0] or stars[-1]):
        raise CribbageError("you must be the dealer or play first, so star the first or last score")
    if stated not in (None, stars[0]):
        whose = ("their", "your")
        raise CribbageError(
            f"the star on the score makes it {whose[stars[0]]} crib,"
            f" but you chose {whose[not stars[0]]} crib"
        )
    return stars[0]
