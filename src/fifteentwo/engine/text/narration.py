"""Events as lines of a game's log."""

from collections.abc import Sequence

from fifteentwo.engine import events as e
from fifteentwo.engine.cards import spaced
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.scoring import total
from fifteentwo.engine.text.sentences import Players, plural, say
from fifteentwo.engine.text.speech import number, speak

_REASONS = {
    "heels": "for his heels",
    "thirty_one": "for thirty-one",
    "go": "for the go",
    "after_go": "for playing after the go",
    "last_card": "for last card",
    "muggins": "by muggins",
    "penalty": "for an opponent's miscount",
}
_CALLS = {"thirty_one": "thirty-one for {}", "muggins": "muggins for {}"}


def speak_award(award: e.Award) -> str:
    """Returns what a player says as they peg: "fifteen two", "one for the go"."""
    if award.kind in _CALLS:
        return _CALLS[award.kind].format(number(award.points))
    if award.kind in _REASONS:
        return f"{number(award.points)} {_REASONS[award.kind]}"
    if award.points < total(award.combos):
        return f"{number(award.points)}, as claimed"
    return speak(award.combos)


def side_name(rules: Rules, names: Sequence[str], side: int) -> str:
    return " and ".join(name for name, of in zip(names, rules.side_of, strict=True) if of == side)


def narrate(event: e.Event, rules: Rules, names: Sequence[str], reader: int | None = None) -> str:
    """Returns an event as a line of the log, or "" if another event's line covers it.

    The player in the seat `reader` is called "you".
    """
    players = Players(rules, names, reader)
    who = players.seats(event.seat) if hasattr(event, "seat") else None
    match event:
        case e.CutMade(cards, dealer):
            cuts = ", ".join(f"{players.seats(n).name} {card}" for n, card in enumerate(cards))
            if dealer is None:
                return f"Cut for deal: {cuts}. That is a tie, so cut again."
            return f"Cut for deal: {cuts}. " + say(
                "{} {has|have} the first crib.", players.seats(dealer)
            )
        case e.Dealt(deal, dealer):
            return say("Deal {}: {}'s crib.", deal, players.seats(dealer))
        case e.Discarded():
            return say("{} threw to the crib.", who)
        case e.StarterTurned(card):
            return f"The starter is {card}."
        case e.Played(_, card, count):
            return say("{} played {}, making {}.", who, card, count)
        case e.SaidGo():
            return say("{} said go.", who)
        case e.Shown(_, kind, cards):
            return say("{}'s {} is {}.", who, kind, spaced(cards))
        case e.Claimed(_, points) if points:
            return say("{} claimed {}.", who, plural(points, "point"))
        case e.Answered(_, call):
            return say("{} called muggins!" if call else "{} let the count stand.", who)
        case e.Counted(_, kind, _, combos, claimed) if claimed not in (None, total(combos)):
            worth = f"{plural(total(combos), 'point')}: {speak(combos)}" if combos else "nothing"
            return say("{}'s {} was really worth {}.", who, kind, worth)
        case e.Counted(_, "hand" | "crib" as kind, _, ()):
            return say("{}'s {} scored nothing.", who, kind)
        case e.Award():
            return say("{} pegged {}{}.", who, plural(event.points, "point"), _reason(event))
        case e.Resigned():
            return say("{} resigned.", who)
        case e.Won(side):
            return say("{} won.", players.side(side))
    return ""


def _reason(award: e.Award) -> str:
    if award.kind in _REASONS:
        return f" {_REASONS[award.kind]}"
    if award.kind in ("hand", "crib") and not award.combos:  # Only its total is known.
        return f" for the {award.kind}"
    return ", as claimed" if award.points < total(award.combos) else f": {speak(award.combos)}"
