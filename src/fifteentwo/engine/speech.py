"""Scores and events as players say them."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from fifteentwo.engine import events as e
from fifteentwo.engine.cards import JACK, NO_SUIT, Card, Cards, spaced
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.scoring import Combo, score_flush, total

_UNITS = (
    *("nothing", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    "nineteen",
)
_TENS = {2: "twenty", 3: "thirty", 4: "forty", 5: "fifty"}
_ALIKE = {2: "a pair", 3: "three of a kind", 4: "four of a kind"}
_REASONS = {
    "heels": "{} for his heels",
    "thirty_one": "thirty-one for {}",
    "go": "{} for the go",
    "after_go": "{} for playing after the go",
    "last_card": "{} for last card",
    "muggins": "muggins for {}",
    "penalty": "a penalty of {}",
}


class Phrase(NamedTuple):
    """One breath of a count, the cards it points to, and the total so far."""

    words: str
    cards: Cards
    total: int


def number(points: int) -> str:
    tens, units = divmod(points, 10)
    if points < 20:
        return _UNITS[points]
    if tens not in _TENS:
        return str(points)
    return f"{_TENS[tens]}-{number(units)}" if units else _TENS[tens]


def phrases(combos: Sequence[Combo]) -> list[Phrase]:
    said, running = [], 0
    for combo in _pairs_together(combos):
        running += combo.points
        if combo.kind == "fifteen":
            words = f"fifteen {number(running)}"
        else:
            words = f"{_name(combo)} {'is' if running > combo.points else 'for'} {number(running)}"
        said.append(Phrase(words, combo.cards, running))
    if len(said) > 1 and combos[-1].kind != "fifteen":
        said[-1] = said[-1]._replace(words=f"and {said[-1].words}")
    return said


def speak(combos: Sequence[Combo]) -> str:
    """A count aloud: "fifteen two, fifteen four, and a pair is six"."""
    return ", ".join(phrase.words for phrase in phrases(combos)) or "no score"


def speak_award(award: e.Award) -> str:
    if award.kind in _REASONS:
        return _REASONS[award.kind].format(number(award.points))
    if award.points < total(award.combos):
        return f"{number(award.points)}, as claimed"
    return speak(award.combos)


def near_misses(hand: Cards, starter: Card, rules: Rules, *, crib: bool) -> list[str]:
    """Why something that looks like a score is not one."""
    notes = []
    rule = rules.crib_flush if crib else rules.hand_flush
    suits = [card.suit for card in hand]
    if score_flush(hand, starter, "hand") and not score_flush(hand, starter, rule):
        needs = "does not count in these rules" if rule == "none" else "needs the starter too"
        notes.append(f"a {'crib ' if crib else ''}flush {needs}")
    elif rule != "none" and starter.suit != NO_SUIT and suits.count(starter.suit) == len(hand) - 1:
        notes.append(f"a flush needs every card of the {'crib' if crib else 'hand'} in one suit")
    if not rules.nobs and starter.suit != NO_SUIT and Card(JACK, starter.suit) in hand:
        notes.append("nobs does not count in these rules")
    if {12, 13, 1} <= {card.rank for card in (*hand, starter)}:
        notes.append("the ace is low, so queen, king, ace is no run")
    return notes


def side_name(rules: Rules, names: Sequence[str], side: int) -> str:
    return " and ".join(name for name, of in zip(names, rules.side_of, strict=True) if of == side)


def narrate(event: e.Event, rules: Rules, names: Sequence[str]) -> str:
    """An event as a line of the log. Empty where another event says it all."""
    name = names[event.seat] if hasattr(event, "seat") else ""
    match event:
        case e.CutMade(cards, dealer):
            cuts = ", ".join(f"{who} {card}" for who, card in zip(names, cards, strict=True))
            outcome = "A tie: cut again" if dealer is None else f"First crib to {names[dealer]}"
            return f"Cut for deal: {cuts}. {outcome}."
        case e.Dealt(deal, dealer):
            return f"Deal {deal}: the crib goes to {names[dealer]}."
        case e.Discarded():
            return f"{name} threw to the crib."
        case e.StarterTurned(card):
            return f"The starter is {card}."
        case e.Played(_, card, count):
            return f"{name} played {card}: {count}."
        case e.SaidGo():
            return f"{name}: go."
        case e.Shown(_, kind, cards):
            return f"{name} showed {'the crib, ' if kind == 'crib' else ''}{spaced(cards)}."
        case e.Claimed(_, points):
            return f"{name} claimed {points}."
        case e.Answered(_, call):
            return f"{name}: muggins!" if call else f"{name} let it stand."
        case e.Counted(_, _, _, combos, claimed) if claimed not in (None, total(combos)):
            return f"The true count is {total(combos)}" + (f": {speak(combos)}." if combos else ".")
        case e.Counted(_, "hand" | "crib", _, ()):
            return f"{name}: no score."
        case e.Award():
            return f"{name}: {speak_award(event)}."
        case e.Resigned():
            return f"{name} resigned."
        case e.Won(side):
            return f"{side_name(rules, names, side)} won."
    return ""


def _pairs_together(combos: Sequence[Combo]) -> Iterator[Combo]:
    """Players say "three of a kind", not three pairs."""
    for (kind, _), group in groupby(combos, lambda combo: (combo.kind, combo.cards[0].rank)):
        same = list(group)
        if kind == "pair" and len(same) > 1:
            # Counted from the points, since bare ranks of a kind are all the same card.
            alike = 3 if len(same) == 3 else 4
            cards = (same[0].cards[0], *(pair.cards[1] for pair in same[: alike - 1]))
            same = [Combo(kind, cards, total(same))]
        yield from same


def _name(combo: Combo) -> str:
    if combo.kind == "pair":
        return _ALIKE[len(combo.cards)]
    if combo.kind == "run":
        return f"a run of {number(len(combo.cards))}"
    return {"flush": "a flush", "nobs": "his nobs", "thirty_one": "thirty-one"}[combo.kind]
