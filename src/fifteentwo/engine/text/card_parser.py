"""Reading cards as people type them.

A wrong reading is worse than a refusal, so text that could be English or a note of points is
refused. `show_parser` and `play_parser` take out the words that they know, and pass on the rest.
"""

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from fifteentwo.engine.cards import (
    DECK,
    JACK,
    NO_SUIT,
    RANKS,
    SUIT_NAMES,
    SUITS,
    UNSEEN,
    Card,
    Cards,
    check_one_deck,
    spaced,
)
from fifteentwo.engine.errors import CardError, quoted

MAX_TEXT = 1000

_RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king"
_RANK_WORDS = dict(zip(_RANK_NAMES.split(), RANKS, strict=True)) | {"deuce": "2", "knave": "J"}
_SUIT_WORDS = {
    word: suit for name, suit in zip(SUIT_NAMES, SUITS, strict=True) for word in (name, name[:-1])
}
_WORDS = _RANK_WORDS | _SUIT_WORDS | {"the": "", "and": "", "&": ""}
_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤❤10", "CDHSCDHSHAT")
# Unicode has a row of 16 for each suit, from spades to clubs, with a knight after the jack.
_PICTURES = {
    0x1F0D0 - 16 * card.suit + card.rank + (card.rank > JACK): f" {card} " for card in DECK
} | {0xFE0E: "", 0xFE0F: "", ord("’"): "'"}

_WORD = re.compile(r'[^\s,;\-‐‑–—"“”\u200b\ufeff]+')
_RANK_FIRST, _SUIT_FIRST = f"[{RANKS}][{SUITS}]", f"[{SUITS}][{RANKS}]"
_SUITED = re.compile(rf"{_RANK_FIRST}|{_SUIT_FIRST}|\?")
_BARE = re.compile(f"[{RANKS}]")
# A count, a score or a year. 11, 12 and 13 might also mean court cards.
_NUMBER = re.compile(r"(?!10$)(?:[01]\d|\d[01]|11\d|12[01]|\d*[02-9]0\d*|0\d+)")
# English that the letters of one card, or of several, can spell.
_ACE_WORDS = frozenset(("ad", "ah", "as", "ha"))
_LONGER_WORDS = "acts aka asks at cask cast hack hast kat sack ta taj tat thad tsks"

# These patterns are compiled when first used, since most input has no words.
_LIKE_A_WORD = r"(?=.*[aA])(?:[A-Z]+|[A-Z]?[a-z]+)"
_RANK = r"(?:10|[2-9atjqk])"
_SPELLED = rf"(?:{'|'.join(_RANK_WORDS)}|{_RANK}(?= of\b))"
_COPIES = {"two": 2, "three": 3, "four": 4, "2": 2, "3": 3, "4": 4}
PLURAL = (
    rf"(?i)(?<![^\s,;(])(?:(two|three|four|[234])|(?:a )?pair of) "
    rf"({'|'.join(_RANK_WORDS)}|{_RANK}(?(1)(?=')))(?:'|e)?s\b"
)
_ARTICLE = (
    rf"(?i)\ban (?=ace\b|eight\b|8)|(?:^ ?|(?<=[,;]) ?|(?<=\band ))a "
    rf"(?={_SPELLED}(?: of \w+)? ?(?:$|[,;]|and\b))"
)
_A_OR_ACE = "could be one card, or an ace and another; leave out the 'a', or write 'ace'"
_PLURAL_OR_SPADE = "could be several alike, or end with a spade; write each card, like 5 5 5 or 5♠"
_DOUBTFUL_PHRASES = {
    rf"(?i)\b(?:two|three|four) {_RANK}s\b": _PLURAL_OR_SPADE,
    rf"(?i)(?<!\S)a {_SPELLED}\b": _A_OR_ACE,
    r"(?:\b[Aa]nd a|\bAND A|(?<=, )a(?= \w+(?:,|$))|^a(?= \w+, )) (?i:10|[2-9atjqk])\S*": _A_OR_ACE,
    r"(?i)\ba (?:club|diamond|heart|spade)\b": "names no rank; write cards like 5H or A♠",
    r"\bas (?:the \S+|an? \d\S*)": "is not a card; write cards like 5H, 10c or J♠",
}


class _Word(NamedTuple):
    """What was typed for a card, or for several that are run together."""

    typed: str
    cards: Cards

    @property
    def suited(self) -> bool:
        return self.cards[0].suit != NO_SUIT


def parse_cards(text: str, *, unseen: bool = False) -> Cards:
    """Reads `5H 10c`, `♥5,J♦`, `five of hearts`, `two jacks` or `555J5`; with `unseen`, `?`."""
    return parse_parts([normalise(text)], unseen=unseen)[0]


def parse_card(text: str) -> Card:
    """Reads exactly one card."""
    cards = parse_cards(text)
    if len(cards) != 1:
        raise CardError(f"{quoted(text)} is {len(cards)} cards, and one is needed")
    return cards[0]


def normalise(text: str) -> str:
    """Returns text with plain characters, single spaces, and no full stop or brackets round it."""
    if len(text) > MAX_TEXT:
        raise CardError(f"that is over {MAX_TEXT} characters, too long to be cards")
    text = " ".join(unicodedata.normalize("NFKC", text).translate(_PICTURES).split())
    text = text.removesuffix(".")
    if text[:1] + text[-1:] in ("()", "[]") and not set(text[1:-1]) & set("()[]"):
        return text[1:-1].strip()
    return text


def parse_parts(parts: Sequence[str], *, unseen: bool = False) -> list[Cards]:
    """Returns the cards in each part of one line, which has been through `normalise`."""
    by_part = [_words(part.strip()) for part in parts]
    words = [word for part in by_part for word in part]
    cards = [card for word in words for card in word.cards]
    if UNSEEN in cards and not unseen:
        raise CardError("'?' is not a card")
    if len(words) > 1:
        _check_each_word(words)
    # Two cards may be a throw at a prompt, where it is usual to give only one of them a suit.
    if len(cards) > 2:
        _check_suits(words, spelled=bool(re.search("(?i)[eino]", "".join(parts))))
    check_one_deck(cards)
    return [tuple(card for word in part for card in word.cards) for part in by_part]


def _words(text: str) -> list[_Word]:
    """Splits text into words. A lone suit is joined to its rank."""
    found: list[tuple[str, str]] = []
    for typed, following in pairwise([*_WORD.findall(_without_phrases(text)), ""]):
        if typed.lower() == "of" and _letters(following) in tuple(SUITS):
            continue
        letters = _letters(typed)
        if (
            found
            and len(found[-1][0]) == len(letters) == 1
            and _SUITED.fullmatch(found[-1][0] + letters)
        ):
            before, typed_before = found.pop()
            found.append((before + letters, f"{typed_before} {typed}"))
        elif letters:
            found.append((letters, typed))
    return [_Word(typed, _cards_in(letters, typed)) for letters, typed in found]


def _letters(typed: str) -> str:
    word = typed.strip("'‘")
    return _WORDS.get(word.lower(), word.upper().replace("10", "T").translate(_SYMBOLS))


def _without_phrases(text: str) -> str:
    """Writes out "three fives" and "and a jack" as ranks, and refuses what has two meanings."""
    if not re.search(r"(?i)[eino']|\bas? ", text):
        return text
    if twice := re.search(r"(?i)\b(?:two|2) pair of", text):
        raise CardError(f"{quoted(twice[0])} is not clear; write each card, like 5 5 J J")
    text = re.sub(PLURAL, _copies, re.sub(_ARTICLE, " ", text))
    for pattern, problem in _DOUBTFUL_PHRASES.items():
        if phrase := re.search(pattern, text):
            raise CardError(f"{quoted(phrase[0].rstrip(',;'))} {problem}")
    return text


def _copies(plural: re.Match[str]) -> str:
    return ",".join([_letters(plural[2])] * _COPIES[(plural[1] or "two").lower()])


def _cards_in(letters: str, typed: str) -> Cards:
    if _NUMBER.fullmatch(typed):
        raise CardError(f"{quoted(typed)} is a number, not a card; write cards like 5H, 10c or J♠")
    for pattern in (_SUITED, _BARE):
        found = pattern.findall(letters)
        # Only a word, such as "cats", would put one suit before its rank and another after it.
        both_orders = len({code[0] in SUITS for code in found}) > 1
        english = both_orders and re.fullmatch(_LIKE_A_WORD, typed)
        if "".join(found) == letters and not english:
            return tuple(map(_card, found))
    raise CardError(f"{quoted(typed)} is not a card; write cards like 5H, 10c or J♠")


def _card(code: str) -> Card:
    if code == "?":
        return UNSEEN
    rank, suit = (code[1], code[0]) if code[0] in SUITS else (code[0], code[1:])
    return Card(RANKS.index(rank) + 1, SUITS.index(suit) if suit else NO_SUIT)


def _check_each_word(words: list[_Word]) -> None:
    """Refuses a word, or a 0, that is written unlike the cards beside it."""
    only_one_run = sum(len(word.cards) > 1 for word in words) == 1
    for typed, cards in words:
        english = typed.lower() in _LONGER_WORDS.split()
        if english and (typed[1:].islower() or (typed.isupper() and only_one_run)):
            raise CardError(f"{quoted(typed)} is a word; if you mean cards, write {spaced(cards)}")
        if typed == "0" and any(word.suited or word.typed in ("1", "10") for word in words):
            raise CardError("'0' could be a ten or no points; write 10, or leave it out")


def _check_suits(words: list[_Word], *, spelled: bool) -> None:
    """Refuses a suit that may be something else: "as", "3 5s", or "2 4 6 8 of hearts".

    `spelled` is whether the line has any English in it.
    """
    doubts: dict[int, str] = {}
    for at, (typed, cards) in enumerate(words):
        before = words[at - 1].typed if at else ""
        if typed.lower() in _ACE_WORDS and typed[1].islower():
            doubts[at] = f"{quoted(typed)} is a word; if you mean the card, write {cards[0]}"
        if before in _COPIES and len(cards) == 1 and typed[1:].lower() in ("s", "0s"):
            problem = f"{quoted(f'{before} {typed}')} {_PLURAL_OR_SPADE}"
            if spelled:
                raise CardError(problem)
            if typed.endswith("s"):
                doubts[at] = problem
        if " " in typed:
            _check_lone_suit(words, at)
    if doubts and not any(word.suited for at, word in enumerate(words) if at not in doubts):
        raise CardError(next(iter(doubts.values())))


def _check_lone_suit(words: list[_Word], at: int) -> None:
    """Refuses a suit that was written apart from its rank, if the next bare rank may share it."""
    first, last = words[at].typed.split()
    suit_first = _letters(first) in SUITS
    beside = words[at + 1 : at + 2] if suit_first else words[max(at - 1, 0) : at]
    # The jack alone may need a suit, for his nobs.
    for_nobs = any(word.cards[0].rank == JACK for word in words if word.suited)
    if beside and not beside[0].suited and not for_nobs:
        suit = quoted(first if suit_first else last)
        raise CardError(f"{suit} could be for one card or several; give each card its suit")
