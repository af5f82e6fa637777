"""What had to be assumed, to make a game of a record from memory."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from fifteentwo.engine.actions import Discard, Skip
from fifteentwo.engine.cards import NO_SUIT, UNSEEN
from fifteentwo.engine.state import Game, Phase
from fifteentwo.engine.text.sentences import capitalised, listed
from fifteentwo.record.game import Record, Step, steps

_NOTES = {
    "start": "the starting score is an estimate",
    "suits": "suits are missing from {}, so a card without one makes no flush and no nobs",
    "discards": "discards are missing from {}, so the coach takes them to be high cards, and"
    " does not grade that throw",
    "starter": "the starter is missing from {}, so it is taken to be an ordinary one",
    "pegging": "some or all of the pegging is missing from {}, so only the cards given count",
    "estimated": "the score after {} is an estimate, with average points for what is missing",
    "given": "the score after {} rests on the totals or scores given, and not only on the cards",
}


def assumptions(record: Record, *, graded: bool = False) -> list[str]:
    """Returns a sentence for each kind of gap in the record, which names the deals that have it.

    Missing discards matter only if the game is to be `graded`.
    """
    deals, estimated, last = defaultdict[str, set[int]](set), False, 0
    for step in steps(record):
        last = step.after.deal
        for gap in _gaps(step):
            deals[gap].add(last)
        if isinstance(step.action, Skip):
            estimated = step.action.estimated
        if estimated and last and step.after.phase in (Phase.DEAL, Phase.OVER):
            deals["estimated"].add(last)
    return [
        capitalised(note.format(_deals_in_words(sorted(deals[gap]), last))) + "."
        for gap, note in _NOTES.items()
        if deals[gap] and (graded or gap != "discards")
    ]


def is_estimated(record: Record) -> bool:
    """Checks whether the score where the record stops rests on an estimate."""
    skips = (action for action in reversed(record.actions) if isinstance(action, Skip))
    return next((skip.estimated for skip in skips), False)


def no_discards_given(game: Game) -> bool:
    """Checks that all have discarded, and that not even the writer's own discards are known."""
    return all(UNSEEN in thrown for thrown in game.thrown)


def _gaps(step: Step) -> Iterator[str]:
    before, action, after, _ = step
    if any(card.suit == NO_SUIT for card in after.known_cards):
        yield "suits"
    some_hand_known = any(UNSEEN not in hand for hand in after.hands)
    if isinstance(action, Discard) and no_discards_given(after) and some_hand_known:
        yield "discards"
    if after.starter == UNSEEN:
        yield "starter"
    if isinstance(action, Skip) and action.estimated and not after.deal:
        yield "start"
    if isinstance(action, Skip) and after.deal:
        if before.pegging.turn is not None and before.winner is None:
            yield "pegging"
        if not action.estimated:
            yield "given"


def _deals_in_words(numbers: Sequence[int], last: int) -> str:
    """Returns words such as "deals 1 to 4 and 7"."""
    if len(numbers) == last:
        return "the deal" if last == 1 else "every deal"
    words = []
    for _, stretch in groupby(enumerate(numbers), lambda each: each[1] - each[0]):
        run = [str(number) for _, number in stretch]
        words += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return f"deal{'s' * (len(numbers) > 1)} {listed(words)}"
