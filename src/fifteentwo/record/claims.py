"""Reading claims. One that is not written down was exact, and nobody called muggins."""

from collections.abc import Sequence
from typing import NamedTuple

from fifteentwo.engine.actions import Claim, Muggins
from fifteentwo.engine.cards import Card
from fifteentwo.engine.claims import must_claim
from fifteentwo.engine.events import Counted
from fifteentwo.engine.scoring import total
from fifteentwo.engine.state import Phase
from fifteentwo.engine.step import to_be_shown
from fifteentwo.record.builder import RecordBuilder
from fifteentwo.record.lines import RecordLine, find_seat, split
from fifteentwo.record.names import MAX_NAME
from fifteentwo.record.totals import Total, Totals

ClaimKey = tuple[int, str | Card]
"""A seat, and its `hand`, its `crib` or a card that it played."""
_CLAIM_FORMAT = (
    "a claim is like 'Ann hand 6', 'Bob crib 10' or 'Ann 5H 0', and perhaps ', muggins Bob'"
)


class _WrittenClaim(NamedTuple):
    line: RecordLine
    points: int | None
    """None while the claim is awaited."""
    passed: tuple[int, ...] = ()
    caller: int | None = None
    call_awaited: bool = False


def claim_key(truth: Counted) -> ClaimKey:
    """Returns what identifies a claim within its deal."""
    return truth.seat, truth.cards[0] if truth.kind == "card" else truth.kind


class ClaimReader:
    """Reads the `Claim` lines of one deal, and applies each when the game asks for it."""

    def __init__(self, builder: RecordBuilder, lines: Sequence[RecordLine]) -> None:
        self._builder = builder
        self._unused: dict[ClaimKey, _WrittenClaim] = {}
        for line in () if builder.over else lines:
            self._note(line)

    def settle(self, line: RecordLine) -> None:
        """Makes each claim that the game is waiting for, unless the record leaves it open."""
        builder = self._builder
        while pending := builder.game.reckoning:
            exact = _WrittenClaim(line, total(pending.truth.combos))
            written = self._unused.pop(claim_key(pending.truth), exact)
            if written.points is None:
                return
            builder.apply(written.line, Claim(pending.truth.seat, written.points))
            while builder.game.phase is Phase.MUGGINS:
                (seat,) = builder.game.to_move
                if written.call_awaited and seat not in written.passed:
                    return
                builder.apply(written.line, Muggins(seat, call=seat == written.caller))

    def left_over(self) -> Totals:
        """Returns the claims for what the show did not reach. Any other unused one is an error."""
        game, totals = self._builder.game, Totals()
        reached = game.phase is Phase.DEAL
        uncounted = [] if reached else [(each.seat, each.kind) for each in to_be_shown(game)]
        for (seat, what), written in () if self._builder.over else self._unused.items():
            line, name = written.line, self._builder.players[seat]
            if (seat, what) in uncounted and written.points is not None:
                totals[seat, str(what)] = Total(line, written.points)
            elif must_claim(game, seat, what if isinstance(what, str) else "card"):
                raise line.illegal(f"{name} has no {what} to claim in this deal as written")
            else:
                raise line.illegal(
                    f"{name} does not claim this; it needs counting=hands or counting=all in Rules"
                )
        return totals

    def _note(self, line: RecordLine) -> None:
        game, players = self._builder.game, self._builder.players
        head, *answers = split(line.value, "[,;]") or [""]
        (seat, what), points = _claim(line, head, players)
        if (seat, what) in self._unused:
            raise line.illegal(f"{players[seat]}'s {what} is claimed twice")
        if answers and not game.rules.muggins:
            raise line.illegal("a call needs muggins=true in Rules")
        written = _WrittenClaim(line, points)
        for answer in answers:
            written = _answered(written, answer, players, game.rules.opponents(seat))
        self._unused[seat, what] = written


def _claim(line: RecordLine, text: str, players: Sequence[str]) -> tuple[ClaimKey, int | None]:
    *words, points = text.split(" ")
    if points != "?" and not (points.isdecimal() and len(points) < 10):
        raise line.unreadable(_CLAIM_FORMAT)
    # Both a name and a card may be several words.
    for length in range(min(len(words) - 1, MAX_NAME), 0, -1):
        if (seat := find_seat(" ".join(words[:length]), players)) is not None:
            what = " ".join(words[length:]).lower()
            claimed = [what] if what in ("hand", "crib") else list(line.cards(what))
            if len(claimed) == 1:
                return (seat, claimed[0]), None if points == "?" else int(points)
    raise line.unreadable(_CLAIM_FORMAT)


def _answered(
    written: _WrittenClaim, answer: str, players: Sequence[str], opponents: Sequence[int]
) -> _WrittenClaim:
    """Returns the claim with one more answer, such as `muggins Bob` or `pass Bob`."""
    line = written.line
    word, _, name = answer.partition(" ")
    if word.lower() not in ("muggins", "pass") or written.caller is not None:
        raise line.unreadable(_CLAIM_FORMAT)
    if name == "?":
        return written._replace(call_awaited=True)
    seat = line.seat(name, players)
    if seat not in opponents:
        raise line.illegal(f"only an opponent may call muggins, and {players[seat]} is not one")
    if word.lower() == "pass":
        return written._replace(passed=(*written.passed, seat))
    return written._replace(caller=seat)
