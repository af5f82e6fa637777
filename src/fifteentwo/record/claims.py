"""Reading claims. One that is not written down was exact, and nobody called muggins."""

from collections.abc import Sequence
from typing import NamedTuple

from fifteentwo.engine.actions import Claim, Muggins
from fifteentwo.engine.cards import Card
from fifteentwo.engine.claims import must_claim
from fifteentwo.engine.events import Counted
from fifteentwo.engine.scoring import total
from fifteentwo.engine.state import Phase
from fifteentwo.record.lines import Line, find_seat, split
from fifteentwo.record.names import MAX_NAME
from fifteentwo.record.reading import Reading

Subject = tuple[int, str | Card]
"""A seat, and its `hand`, its `crib` or a card that it played."""
_FORM = "a claim is like 'Ann hand 6', 'Bob crib 10' or 'Ann 5H 0', and perhaps ', muggins Bob'"


class _Written(NamedTuple):
    line: Line
    points: int | None
    """None while the claim is awaited."""
    passed: tuple[int, ...] = ()
    caller: int | None = None
    call_awaited: bool = False


def subject(truth: Counted) -> Subject:
    return truth.seat, truth.cards[0] if truth.kind == "card" else truth.kind


class Claims:
    """The `Claim` lines of one deal."""

    def __init__(self, reading: Reading, lines: Sequence[Line]) -> None:
        self._reading = reading
        self._unmade: dict[Subject, _Written] = {}
        for line in () if reading.over else lines:
            self._note(line)

    def settle(self, line: Line) -> None:
        """Make each claim that the game is waiting for, unless the record leaves it open."""
        reading = self._reading
        while reckoning := reading.game.reckoning:
            exact = _Written(line, total(reckoning.truth.combos))
            written = self._unmade.pop(subject(reckoning.truth), exact)
            if written.points is None:
                return
            reading.do(written.line, Claim(reckoning.truth.seat, written.points))
            while reading.game.phase is Phase.MUGGINS:
                (seat,) = reading.game.to_move
                if written.call_awaited and seat not in written.passed:
                    return
                reading.do(written.line, Muggins(seat, call=seat == written.caller))

    def check_all_made(self) -> None:
        for (seat, what), written in () if self._reading.over else self._unmade.items():
            name = self._reading.players[seat]
            raise written.line.illegal(f"{name} has no {what} to claim in this deal as written")

    def _note(self, line: Line) -> None:
        game, players = self._reading.game, self._reading.players
        head, *answers = split(line.value, "[,;]") or [""]
        (seat, what), points = _claim(line, head, players)
        if not must_claim(game, seat, what if isinstance(what, str) else "card"):
            raise line.illegal(
                f"{players[seat]} does not claim this; it needs counting=hands or counting=all"
                " in Rules"
            )
        if (seat, what) in self._unmade:
            raise line.illegal(f"{players[seat]}'s {what} is claimed twice")
        if answers and not game.rules.muggins:
            raise line.illegal("a call needs muggins=true in Rules")
        written = _Written(line, points)
        for answer in answers:
            written = _answered(written, answer, players, game.rules.opponents(seat))
        self._unmade[seat, what] = written


def _claim(line: Line, text: str, players: Sequence[str]) -> tuple[Subject, int | None]:
    *words, points = text.split(" ")
    if points != "?" and not (points.isdecimal() and len(points) < 10):
        raise line.unreadable(_FORM)
    # Both a name and a card may be several words.
    for length in range(min(len(words) - 1, MAX_NAME), 0, -1):
        if (seat := find_seat(" ".join(words[:length]), players)) is not None:
            what = " ".join(words[length:]).lower()
            claimed = [what] if what in ("hand", "crib") else list(line.cards(what))
            if len(claimed) == 1:
                return (seat, claimed[0]), None if points == "?" else int(points)
    raise line.unreadable(_FORM)


def _answered(
    written: _Written, answer: str, players: Sequence[str], opponents: Sequence[int]
) -> _Written:
    line = written.line
    word, _, name = answer.partition(" ")
    if word.lower() not in ("muggins", "pass") or written.caller is not None:
        raise line.unreadable(_FORM)
    if name == "?":
        return written._replace(call_awaited=True)
    seat = line.seat(name, players)
    if seat not in opponents:
        raise line.illegal(f"only an opponent may call muggins, and {players[seat]} is not one")
    if word.lower() == "pass":
        return written._replace(passed=(*written.passed, seat))
    return written._replace(caller=seat)
