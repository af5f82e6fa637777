"""Reading the line of a hand: the cards kept and thrown, and perhaps its total."""

import re
from collections.abc import Iterable

from fifteentwo.engine.cards import NO_SUIT, RANK_NAMES, UNSEEN, Card, Cards, could_be, without
from fifteentwo.engine.rules import Rules
from fifteentwo.record.errors import RecordError
from fifteentwo.record.lines import RecordLine

_TOTAL = re.compile(
    r"(?:[(\[] ?)?(?:(?:=|\b(?:total|for|worth|scored?)\b):? ?(\d{1,2})(?: ?(?:points?|pts?))?"
    r"|\b(\d{1,2}) ?(?:points?|pts?))\.? ?[)\]]?$",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"^(\d{1,2})$|[(\[](\d{1,2})[)\]]$")
_KEPT = "keep|keeps|kept|held"
_THROWN = "threw|throws?|thrown|toss|tossed|discards?|discarded"
_PARTS = re.compile(rf"(/|[(\[]|->|→|\b(?:dealt|{_KEPT}|{_THROWN})\b:?)|[)\]]", re.IGNORECASE)


def split_total(line: RecordLine, *, may_be_a_card: bool) -> tuple[str, int | None]:
    """Returns the line's text without its total, and the total if it has one.

    A number alone or in brackets is a total too, unless the rules let it be a single card.
    """
    found = _TOTAL.search(line.value)
    if not found and (found := _NUMBER.search(line.value)):
        number = found[1] or found[2]
        if may_be_a_card and number in RANK_NAMES:
            raise line.unreadable(
                f"{number} could be a card or a total; write '{number} points', or give the card"
                " a suit or spell it out"
            )
    if not found:
        return line.value, None
    return line.value[: found.start()], int(found[1] or found[2])


def read_hand(line: RecordLine, text: str, rules: Rules) -> tuple[Cards, Cards]:
    """Returns the cards kept and thrown. Before the discard, all of them count as kept."""
    parts = _parts(line, text)
    first, kept, thrown = (parts.get(name, ()) for name in ("first", "kept", "thrown"))
    if len(first) == rules.dealt and (kept or thrown):
        kept, thrown = _from_dealt(line, first, kept, thrown)
    else:
        kept = first + kept
    if not (kept or thrown) or (len(kept), len(thrown)) == (0, rules.discards):
        kept = (UNSEEN,) * rules.kept
    if len(kept) == rules.kept and not thrown:
        thrown = (UNSEEN,) * rules.discards
    if (len(kept), len(thrown)) not in ((rules.kept, rules.discards), (rules.dealt, 0)):
        found = f"{len(kept)} / {len(thrown)}" if thrown else str(len(kept))
        raise line.illegal(
            f"a hand is {rules.dealt} cards, or {rules.kept} kept / {rules.discards} thrown,"
            f" not {found}; write ? for a card that was not seen"
        )
    return kept, thrown


def cards_on(line: RecordLine) -> Cards:
    """Returns the cards on a line that may be a hand, and none if it cannot be read as one."""
    try:
        text, _ = split_total(line, may_be_a_card=False)
        return sum(_parts(line, text).values(), ())
    except RecordError:
        return ()


def less(cards: Cards, taken: Iterable[Card]) -> Cards | None:
    """Returns the cards that are left, or None if one of those taken is not among them."""
    # Those with suits go first, since a bare rank can match any card that they leave.
    for card in sorted(taken, key=lambda each: each.suit):
        if (found := could_be(card, cards)) is None:
            return None
        cards = without(cards, found)
    return cards


def _parts(line: RecordLine, text: str) -> dict[str, Cards]:
    """Returns the cards that come `first`, and those that are marked as `kept` or `thrown`."""
    pieces, parts = _PARTS.split(text), {}
    for mark, piece in zip(["dealt", *pieces[1::2]], pieces[::2], strict=True):
        if not (cards := tuple(line.cards(piece.strip(" ;")))):
            continue
        word = (mark or "").lower().removesuffix(":")
        name = "first" if word == "dealt" else "kept" if word in _KEPT.split("|") else "thrown"
        if name in parts or not mark:
            raise line.unreadable("a hand is the cards kept, a slash, and the cards thrown")
        parts[name] = cards
    return parts


def _from_dealt(line: RecordLine, dealt: Cards, kept: Cards, thrown: Cards) -> tuple[Cards, Cards]:
    """Returns the cards kept and thrown, from all that were dealt and either part of them."""
    rest = less(dealt, thrown or kept)
    if rest is None or less(dealt, kept + thrown) is None:
        raise line.illegal("the cards kept or thrown must be among those that were dealt")
    named = less(dealt, rest) or ()
    for card in thrown or kept:
        alike = {each for each in dealt if each.rank == card.rank}
        if card.suit == NO_SUIT and len(alike) > 1 and alike.intersection(rest):
            raise line.unreadable(f"more than one {card} was dealt; give this one its suit")
    return (rest, named) if thrown else (named, rest)
