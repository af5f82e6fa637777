"""Reading a hand and its starter, with the words and signs that players put round them."""

import re
from contextlib import suppress
from typing import NamedTuple

from fifteentwo.engine.cards import NO_SUIT, Cards
from fifteentwo.engine.errors import CardError, quoted
from fifteentwo.engine.rules import STANDARD, Rules
from fifteentwo.engine.text.card_parser import normalise, parse_parts
from fifteentwo.engine.text.speech import NUMBER

STARTER = (
    r"(?:starter|start|cut|turn(?:ed)?(?:[- ]?up)?|flip(?:ped)?|up(?=[- ]?card))(?:[- ]?card)?"
)

_HAS_WORDS_OR_SIGNS = re.compile(r"(?i)[einoruw:=/|+*()\[\]]")
# These patterns are compiled when first used, since most input has no words or signs.
_OWNER = r"(?:^|(?<=\. ))[^,.:;]{1,40}'s (?=\w+(?::| is ))|\b[^\s,;]+'s |\b(?:my|your|their|the) "
_LABEL = rf"(?i)(?:{_OWNER})?\b(hand|crib|holding)\b(?: #?\d+(?=:))?(?: is\b| ?[:=])?"
_MARK = (
    r"(?i)(?:(?P<joins>\b(?:with|and|plus|on) )(?:the |a (?=\w+ \w))?"
    r"|(?P<names>\b(?:as|is|was) the )|\bthe )?"
    rf"(?P<open>[(\[])?\b{STARTER}\b(?(open)(?P<close>[)\]])?)"
    # In "5 cut = 28", what follows is the points.
    r"(?P<link> (?:is|was|of)\b| ?[:=](?! ?(?!10)\d\d\b))?"
)
_SIGN = r"(?i:\bw/|[/|+:*()\[\]]|\b(?:with|plus)\b)"
_BREAK = rf"{_SIGN}|[,;]|\.(?= )|(?i:\b(?:and|on)\b)"
_SUIT = "[cdhs♣♦♥♠♧♢♡♤❤]"
# The "a" of "cut a 5", where only one card can be meant.
_ARTICLE = (
    rf"(?i)^ ?an? (?=(?:{_SUIT}?(?:10|[\datjqk]){_SUIT}?|(?!club|diamond|heart|spade)[a-z]{{3,}})"
    r"(?: of \w+)? ?$)"
)
_POINTS = (
    r"(?i)(?:[:=]|\b(?:for|scores?|(?:is )?worth|makes|total|points)\b ?[:=]?) ?"
    rf"(?:{NUMBER}|no score)\b|(?<!\w){NUMBER} ?(?:points?|pts?)\b"
    r"|[(\[](?:0|1[1-9]|[2-9]\d)[)\]]|\b(?:15|fifteen)[-– ](?:2|two)\b"
)
_SPOKEN_COUNT = (
    rf"(?:{NUMBER}|an?|and|claim|double|flush|for|his|is|kind|nobs?|of|pairs?|points?|pts?|royal"
    r"|runs?|the|was)"
)
_UNCLEAR = "it is not clear which card is the starter; write it last, like 5H 5C 5S JD cut 5D"


class Show(NamedTuple):
    """The cards to count, with the starter last, and whether they are a crib."""

    cards: Cards
    crib: bool


def parse_show(text: str, rules: Rules = STANDARD, *, crib: bool = False) -> Show:
    """Reads `5 5 5 J / 5`, `cut Q♠, 6♦ 6♠ 7♦ 8♣` or `Ann's crib: 2 4 6 8 with K: 0 points`.

    With no mark, the last card is the starter. Points after the cards are skipped.
    """
    text = normalise(text)
    has_words = _HAS_WORDS_OR_SIGNS.search(text)
    label = re.search(_LABEL, text) if has_words else None
    if label:
        crib = crib or label[1].lower() == "crib"
        text = f"{text[: label.start()]};{text[label.end() :]}"
    size = (rules.crib_size if crib else rules.kept) + 1
    if has_words and (mark := re.search(_MARK, text)):
        labelled = bool(label and label.start() < mark.start())
        return Show(_by_word(text, mark, labelled=labelled), crib)
    text = _without_points(text) if has_words else text
    if has_words and re.search(_SIGN, text):
        return Show(_by_sign(text), crib)
    return Show(_unmarked(text, size), crib)


def _without_points(text: str) -> str:
    """Cuts off a total at the end, and any spoken count that goes with it."""
    for note in re.finditer(_POINTS, text):
        rest = re.findall(r"[^\s,;:.=()\[\]\-–\"]+", text[note.end() :].lower())
        if all(re.fullmatch(_SPOKEN_COUNT, word) for word in rest):
            return text[: note.start()].rstrip(" ([:=")
    return text


def _unmarked(text: str, size: int) -> Cards:
    """Returns the cards in order, less a last column that can only be points."""
    if row := re.fullmatch(r'(.+)[,; ]"?(\d\d?)[",; ]*', text):
        with suppress(CardError):
            (cards,) = parse_parts([row[1]])
            suited = all(card.suit != NO_SUIT for card in cards)
            if len(cards) == size and (suited or not 1 <= int(row[2]) <= 10):
                return cards
    return parse_parts([text])[0]


def _by_word(text: str, mark: re.Match[str], *, labelled: bool) -> Cards:
    """Returns the cards, given a word such as "cut" that stands before or after the starter."""
    before, after = text[: mark.start()], _without_points(text[mark.end() :])
    points_back = bool(mark["names"] or mark["close"])
    if not (mark["joins"] or mark["names"]) and before.endswith(" as "):
        if re.search(r"\d[cdhs]\b", before):
            raise CardError("'as' could be the ace of spades; write A♠, or 'as the starter'")
        before, points_back = before.removesuffix("as "), True
    left, right = re.split(_BREAK, before), re.split(_BREAK, after)
    if right[0].strip():
        right[0] = re.sub(_ARTICLE, "", right[0])
    elif not mark["joins"]:
        left[-1] = re.sub(_ARTICLE, "", left[-1])
    parts = parse_parts([*left, *right])
    earlier, later = sum(parts[: len(left)], ()), sum(parts[len(left) :], ())
    if not later:
        return earlier
    if not earlier:
        # "Hand and cut: …" and "cut: 5 5 5 J / 5" name the starter, but do not point at it.
        groups = [part for part in parts if part]
        if labelled or (len(groups) == 2 and len(groups[0]) > len(groups[1]) == 1):
            raise CardError(_UNCLEAR)
        return _starter_last(later, 0)
    # How many cards touch the word on each side, with no comma or sign between.
    touching = len(parts[len(left) - 1]), len(parts[len(left)])
    sides = _starter_sides(mark, touching, (len(earlier), len(later)), points_back=points_back)
    if sum(sides) != 1:
        raise CardError(_UNCLEAR)
    return _starter_last(earlier + later, len(earlier) - sides[0])


def _starter_sides(
    mark: re.Match[str], touching: tuple[int, int], cards: tuple[int, int], *, points_back: bool
) -> tuple[bool, bool]:
    """Returns whether the starter could be the card before the word, and the card after it."""
    alone = cards[0] == 1, cards[1] == 1
    if points_back:
        return True, alone[1] and touching[1] > 0
    if mark["joins"] or mark["open"]:
        return False, True
    if mark["link"]:
        return alone[0] and touching[0] > 0, True
    if all(touching) or not any(touching):
        return alone
    # In "2, 4, 6, 8 starter, K", the word may be a label with a comma after it.
    return touching[0] == 1, touching[1] == 1 or alone[1]


def _by_sign(text: str) -> Cards:
    """Returns the cards, given a star, brackets, or a sign that sets one card apart."""
    # The coach says "With the 5♦, 5♥ 5♣ 5♠ J♦ scores 29".
    text = re.sub(r"(?i)^with ([^,]+),([^,]+)$", r"\1 / \2", text)
    signs, pieces = re.findall(_SIGN, text), re.split(_SIGN, text)
    if signs[0].isalpha():
        pieces[1] = re.sub(_ARTICLE, "", pieces[1])
    parts = parse_parts(pieces)
    cards, sizes = sum(parts, ()), [len(part) for part in parts if part]
    if signs == ["*"] and (star := re.search(r"[^\s,;]\*(?![^\s,;])|(?<![^\s,;])\*[^\s,;]", text)):
        return _starter_last(cards, max(len(parts[0]) - star[0].endswith("*"), 0))
    if signs in (["(", ")"], ["[", "]"]) and len(parts[1]) == 1:
        return _starter_last(cards, len(parts[0]))
    if re.match(r"\d+[):]", text) and sizes[:1] == [1]:
        raise CardError(f"{quoted(pieces[0] + signs[0])} could number the line; {_UNCLEAR}")
    if len(sizes) == 2 and 1 in sizes:
        return cards if sizes[1] == 1 else _starter_last(cards, 0)
    # One sign between every two cards is only a separator.
    if len(set(signs)) == 1 and len(sizes) == len(cards):
        return cards
    raise CardError(f"beside {quoted(signs[0])}, {_UNCLEAR}")


def _starter_last(cards: Cards, place: int) -> Cards:
    return cards[:place] + cards[place + 1 :] + cards[place : place + 1]
