"""Reading the cards of the play, with the goes and the notes of points that players add.

A note is skipped only if it is true of the card before it. Otherwise one of its numbers might
be a card, or a card might be missing.
"""

import re
from collections.abc import Iterator, Mapping

from fifteentwo.engine.cards import NO_SUIT, Card, Cards
from fifteentwo.engine.errors import CardError, quoted
from fifteentwo.engine.rules import STANDARD, Rules
from fifteentwo.engine.scoring import MAX_COUNT, Combos, score_play, total
from fifteentwo.engine.text.card_parser import PLURAL, normalise, parse_parts
from fifteentwo.engine.text.speech import NUMBER, NUMBERS, speak

_LOWEST_GO = MAX_COUNT - 9
_CALLED = r"(?:fifteen|thirty[- ]one|15|31)"
_FORMS = (
    r"(?P<go>(?:(?:one |1 )?for (?:the )?)?(?:go|last(?: card)?))[!.]?",
    rf"(?:(?<=[(\[])(?=\d+[-–/]\d+[)\]])|(?<![-–])(?=1[1-9]|[23]\d|fif|thirty)|(?={_CALLED}[-–]2))"
    rf"(?P<count>{NUMBER})(?:[-–/:]| for | (?=two))(?P<points>{NUMBER})",
    rf"(?<=[(\[])(?P<bracketed>{NUMBER})(?=[)\]])",
    rf"(?P<reached>{_CALLED}|1[4-9]|2[01]|30)(?![-–]\d)",
    rf"(?:for|is|makes|making) (?P<either>{NUMBER})(?: points?| pts?)?",
    rf"(?P<scored>{NUMBER}) ?(?:points?|pts?)",
    # After a card, a capital A is an ace. So may a small one be, before "run" with no length.
    rf"(?:(?-i:a) |(?<=and )a |for a )?(?:(?P<pair>(?:double )?pair royal|pair)"
    rf"|(?P<alike>{NUMBER}) of a kind|run of (?P<length>{NUMBER}))",
    r"(?<!\ba )(?P<run>run)",
)
_SYMBOLS = "♣♦♥♠♧♢♡♤❤"
_SUIT = f"[cdhs{_SYMBOLS}]"
# These only look ahead, so the numbers are still read as cards unless they are true as notes.
_CARDS_OR_NOTES = (
    r"(?<= )(?=(?P<two_numbers>(?:10|[2-9])[-–][2-9])(?![^ ,;]))",
    rf"(?:(?<=\w{_SUIT}[ ,;])|(?<=\w{_SUIT}, ))"
    rf"(?=(?P<one_number>[1-9])(?![^ ,;]| {_SUIT}(?!\w)| of\b))",
)
_NOTE = (
    rf"(?i)(?P<bar>\|)|(?:[(\[] ?)?(?:(?<!\w)(?:and )?(?:{'|'.join(_FORMS)})"
    rf"|= ?(?P<equals>{NUMBER})|\+(?P<plus>\d+))(?![\w{_SYMBOLS}])(?: ?[)\]])?"
    rf"|{'|'.join(_CARDS_OR_NOTES)}"
)
_WITHOUT_POINTS = {"reached", "pair", "alike", "length", "run", "go"}  # groups of `_NOTE`
_NEXT_NUMBER = rf"(?i)[ \-–]+({NUMBER})(?![\w♣♦♥♠]| ?(?:points?|pts?))"
_ALIKE = {"pair": 2, "pair royal": 3, "double pair royal": 4}

Note = re.Match[str]
"""A note of points, or a mark: its group `go` or `bar` is then set."""


def parse_play(text: str, rules: Rules = STANDARD, *, infer_goes: bool = False) -> list[Cards]:
    """Returns the cards of each count in `2 8 5 (15-2) 4 Q go 3 Q 7`.

    A count ends at 31, at `|`, or after a go, once a card does not fit. With `infer_goes`, any
    card that does not fit starts a count, and the marks are not needed or checked.
    """
    counts: list[Cards] = [()]
    go = bar = False
    for item in _cards_and_notes(normalise(text), mixed=infer_goes):
        pile = counts[-1]
        if not isinstance(item, Card):
            check_note(item, pile, rules)
            go, bar = go or bool(pile and item["go"]), bar or bool(pile and item["bar"])
            continue
        count = _count(pile)
        over = count + item.pips > MAX_COUNT
        if not infer_goes:
            _check_marks(pile, item, go=go, bar=bar)
        if over or (bar and not infer_goes):
            counts.append(())
            go = bar = False
        counts[-1] += (item,)
    return [pile for pile in counts if pile]


def split_at_notes(text: str) -> Iterator[str | Note]:
    """Yields the text of the cards and each note or mark in turn. Text comes first and last."""
    start = 0
    for note in re.finditer(_NOTE, text):
        yield from _until_ambiguous(text[start : note.start()], text)
        yield note
        start = note.end()
    yield from _until_ambiguous(text[start:], text)


def _until_ambiguous(piece: str, line: str) -> Iterator[str]:
    """Yields the piece as far as any ambiguous part, and then refuses that part.

    The error comes last because a record ignores all that follows a winning card.
    """
    if plural := re.search(PLURAL, piece):
        yield piece[: plural.start()]
        raise CardError(f"{quoted(plural[0])} could be cards or a note; write each card played")
    if (count := re.search(rf"(?<!\w)2[2-9](?![\w{_SYMBOLS}])", piece)) and count[0] != line:
        yield piece[: count.start()]
        raise CardError(
            f"{quoted(count[0])} could be the count or two cards;"
            f" write ({count[0]}) or {' '.join(count[0])}"
        )
    yield piece


def _cards_and_notes(text: str, *, mixed: bool) -> Iterator[Card | Note]:
    """Yields each card and note in order. `mixed` is whether only some cards may have suits."""
    items = list(split_at_notes(text))
    pieces = [item for item in items if isinstance(item, str)]
    notes = [item for item in items if not isinstance(item, str)]
    parts = parse_parts(pieces)
    cards = sum(parts, ())
    suits = [card.suit != NO_SUIT for card in cards]
    last = re.search(r"(?<!\w)\d+(?=\W*$)", pieces[-1])
    if not mixed and last and len(cards) > 2 and all(suits[:-1]) and not suits[-1]:
        raise CardError(f"{quoted(last[0])} could be a card or points; give its suit, or drop it")
    yield from parts[0]
    for note, part in zip(notes, parts[1:], strict=True):
        yield note
        yield from part


def _check_marks(pile: Cards, card: Card, *, go: bool, bar: bool) -> None:
    count = _count(pile)
    if bar and len(pile) == 1:
        raise CardError("'|' ends a count, so put spaces or commas between cards")
    if go and not bar and count < _LOWEST_GO:
        raise CardError(f"any card fits on {count}, so that is no go; write | to start a new count")
    if count < MAX_COUNT < count + card.pips and not (go or bar):
        raise CardError(
            f"{card} ({card.code}) would take the count to {count + card.pips}, past {MAX_COUNT};"
            " write go where a count ends"
        )


def check_note(note: Note, pile: Cards, rules: Rules) -> None:
    """Refuses a note that is not true of the last card of the pile, or that has two meanings."""
    said = {name: text.lower() for name, text in note.groupdict().items() if text}
    if "bar" in said or ("go" in said and not pile):
        return
    if not note[0]:
        _check_numbers_are_cards(note, pile, rules)
        return
    typed = quoted(note[0].strip())
    if not pile:
        raise CardError(f"{typed} is a note of points, but no card comes before it")
    combos = score_play(pile, rules)
    if not _is_true(said, pile, combos):
        raise CardError(
            f"the note {typed} does not fit:"
            f" the {pile[-1]} makes {_count(pile)}, with {speak(combos)}"
        )
    # In "15 2", "pair 2" or "go 1", the number may be the points or the next card.
    if said.keys() & _WITHOUT_POINTS and note[0][-1] not in ")]":
        after = re.match(_NEXT_NUMBER, note.string[note.end() :])
        if after and _number(after[1].lower()) in ({1} if "go" in said else _scores(combos)):
            raise CardError(
                f"after {typed}, {quoted(after[1])} could be points or a card;"
                f" write 'for {after[1]}' for points, or a comma before a card"
            )


def _is_true(said: Mapping[str, str], pile: Cards, combos: Combos) -> bool:
    """Checks a note's groups against the pile, whose last card scores these combinations."""
    count, scores = _count(pile), _scores(combos)
    with_go = scores | {1, total(combos) + 1}
    sizes = {combo.kind: len(combo.cards) for combo in combos}
    # "7 (7)" may be a card in brackets, as some write the opponent's.
    counts = {count} if len(pile) > 1 or pile[0].suit != NO_SUIT else set()
    true = {
        **dict.fromkeys(("count", "reached"), frozenset({count})),
        **dict.fromkeys(("points", "scored", "plus"), with_go),
        **dict.fromkeys(("either", "equals"), with_go | {count}),
        **dict.fromkeys(("pair", "alike"), frozenset({sizes.get("pair")})),
        "bracketed": scores | counts,
        "length": {sizes.get("run")},
    }
    numbers_fit = all(_number(said[name]) in true[name] for name in said.keys() & true)
    return numbers_fit and ("run" not in said or "run" in sizes)


def _scores(combos: Combos) -> set[int]:
    """Returns the points that a note may give for a card: its total, or one combination's."""
    return {total(combos), *(combo.points for combo in combos)}


def _check_numbers_are_cards(note: Note, pile: Cards, rules: Rules) -> None:
    """Refuses the `8-2` of `4 4 8-2` and the 2 of `7H 8C 2`, which are also true as notes."""
    count, points = _count(pile), total(score_play(pile, rules)) if pile else 0
    if (two := note["two_numbers"]) and two.replace("–", "-") == f"{count}-{points}":
        raise CardError(
            f"{quoted(two)} could be a note or two cards; write ({two}) or {count} {points}"
        )
    suited = len(pile) > 1 and all(card.suit != NO_SUIT for card in pile)
    scores = (points, points + 1) if count >= _LOWEST_GO else (points,)
    if (one := note["one_number"]) and suited and int(one) in scores:
        raise CardError(f"{quoted(one)} could be a card or points; give its suit, or drop it")


def _number(text: str) -> int:
    return int(text) if text.isdecimal() else (NUMBERS | _ALIKE).get(text.replace("y ", "y-"), -1)


def _count(pile: Cards) -> int:
    return sum(card.pips for card in pile)
