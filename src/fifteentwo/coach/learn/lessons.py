"""When the guided game teaches each rule of the standard game, and with which example.

A rule is offered each time that it is about to matter: before an event, or while the learner
chooses a move. The page shows it the first time, so a note that was missed comes round again.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from fifteentwo.coach.learn.lesson_texts import LESSON_TEXTS
from fifteentwo.engine import events as e
from fifteentwo.engine.cards import Cards, spaced
from fifteentwo.engine.scoring import MAX_COUNT, Combo, score_before_starter, score_play, total
from fifteentwo.engine.state import Phase
from fifteentwo.engine.text.sentences import plural
from fifteentwo.engine.view import View

_NEAR_TARGET = 16
"""About one deal's points. This near the target, the order of counting matters."""

_FLUSH_EXAMPLE = "flush", "A hand of the 2, 4, 8 and queen of hearts scores 4."

Examples = Iterator[tuple[str, str]]
"""Keys of `LESSON_TEXTS`, each with an example, or an empty string."""


class Lesson(NamedTuple):
    key: str
    title: str
    text: str
    before: int | None
    """The index of the new event that it comes before, or the number of new events if it is about
    the position after them. None if it is not due."""


def lessons(view: View, events: Sequence[e.Event], new: int = 0) -> list[Lesson]:
    """Returns every lesson reached so far, in order. The list only ever grows at its end.

    `new` is how many of the events, at the end, the learner has yet to see.
    """
    first_new = len(events) - new
    due: dict[str, tuple[int, str] | None] = {}
    for index, key, example in _offers(view, events):
        if not due.setdefault(key) and index is not None and index >= first_new:
            due[key] = index - first_new, example
    return [_lesson(view, key, *(when or (None, ""))) for key, when in due.items()]


def _lesson(view: View, key: str, before: int | None, example: str) -> Lesson:
    title, rule = LESSON_TEXTS[key]
    rule = rule.format(target=view.rules.target, skunk_line=view.rules.skunk_lines[0])
    return Lesson(key, title, f"{rule} {example}".strip(), before)


def _offers(view: View, events: Sequence[e.Event]) -> Iterator[tuple[int | None, str, str]]:
    """Yields (index of the event that follows, key, example). A past choice has no index."""
    yield None, "aim", ""
    scores, deal, hand, pile = [0] * view.rules.sides, 0, Cards(), Cards()
    for index, event in enumerate(events):
        chosen: Examples = iter(())
        match event:
            case e.Dealt(deal, dealer):
                chosen = _discard_lessons(view, dealer, ())
                hand, pile = _kept(view, events[index:]), ()
            case e.Played(seat, card):
                if seat == view.seat:
                    chosen = _play_lessons(hand, pile)
                    hand = tuple(held for held in hand if held != card)
                pile = (*pile, card)
            case e.CountEnded():
                pile = ()
        yield from ((None, key, "") for key, _ in chosen)
        yield from ((index, *each) for each in _lessons_before(view, event, deal, scores))
        if isinstance(event, e.Award):
            yield from ((index + 1, *each) for each in _lessons_after(view, event, scores))
            scores[event.side] += event.points
    yield from ((len(events), *each) for each in _lessons_now(view))


def _lessons_before(view: View, event: e.Event, deal: int, scores: Sequence[int]) -> Examples:
    """Yields the lessons due before an event. Some wait for deal 2, since deal 1 has so many."""
    match event:
        case e.StarterTurned():
            yield "starter", ""
            if deal > 1:
                yield _FLUSH_EXAMPLE
        case e.Played(seat) if seat != view.seat:
            yield "play", ""
        case e.SaidGo(seat):
            yield "go", "Here it is said for you." if seat == view.seat else "They say it now."
        case e.Shown(kind="hand"):
            yield "show", ""
            if deal > 1:
                yield _skunk_lesson(view, scores)
            if view.rules.target - max(scores) <= _NEAR_TARGET:
                yield "finish", ""
        case e.Counted():
            yield from _show_lessons(view, event)
        case e.Award():
            yield from _award_lessons(view, event, scores)


def _lessons_after(view: View, award: e.Award, scores: Sequence[int]) -> Examples:
    """Yields the lessons that point at what an award has done to the board."""
    # In the show, the hands leave no room for the board beside a note.
    in_play = award.kind not in (e.AwardKind.HAND, e.AwardKind.CRIB)
    if (
        in_play
        and award.seat == view.seat
        and 0 < scores[award.side] < view.rules.target - award.points
    ):
        yield "pegs", f"Here, that is {plural(award.points, 'point')}."


def _lessons_now(view: View) -> Examples:
    """Yields the lessons for the move that the learner is choosing, or for the end of the game."""
    if view.phase is Phase.OVER:
        # A game can end in its first deal, if someone resigns.
        yield from (_FLUSH_EXAMPLE, ("skunk", ""), ("end", ""))
    elif view.seat in view.to_move and view.phase is Phase.DISCARD:
        yield "aim", ""
        yield from _discard_lessons(view, view.dealer, view.kept)
    elif view.seat in view.to_move and view.phase is Phase.PLAY:
        yield from _play_lessons(view.hand, view.pegging.pile)


def _kept(view: View, deal: Sequence[e.Event]) -> Cards:
    """Returns my hand in the deal that these events begin. For a past deal, it is in the show."""
    shown = (each for each in deal if isinstance(each, e.Shown) and each.seat == view.seat)
    return next((each.cards for each in shown), view.kept)


def _discard_lessons(view: View, dealer: int, dealt: Cards) -> Examples:
    """Yields the lessons for a discard. `dealt` is empty for a past deal, to give no examples."""
    held = [combo for combo in score_before_starter(dealt) if combo.kind != "flush"]
    yield "scoring", f"You hold {_spelled_out(held[0])}." if held else ""
    keeps = combinations(dealt, view.rules.kept)
    keep = max(keeps, key=lambda cards: total(score_before_starter(cards)), default=())
    combos, advice = score_before_starter(keep), ""
    if combos:
        advice = f"You could keep {spaced(keep)}, worth {total(combos)} already"
        flush = total(combo for combo in combos if combo.kind == "flush")
        advice += f", with {flush} for a flush: all one suit." if flush else "."
    yield "throw_mine" if dealer == view.seat else "throw_theirs", advice


def _play_lessons(hand: Cards, pile: Cards) -> Examples:
    """Yields the lessons that affect which of these cards to play."""
    count = sum(card.pips for card in pile)
    yield "play", ""
    for card in hand:
        if count + card.pips > MAX_COUNT:
            yield "go", f"Your {card} does not fit on {count}."
            continue
        for combo in score_play((*pile, card)):
            yield combo.kind, f"Your {card} would do it now, for {combo.points}."


def _award_lessons(view: View, award: e.Award, scores: Sequence[int]) -> Examples:
    mine = award.seat == view.seat
    key = "last_card" if award.kind is e.AwardKind.GO else award.kind.value
    if key in LESSON_TEXTS:
        yield key, f"{'You' if mine else 'They'} score {award.points} with {spaced(award.cards)}."
    if scores[award.side] + award.points >= view.rules.target:
        yield _skunk_lesson(view, scores)
        yield "finish", ""


def _skunk_lesson(view: View, scores: Sequence[int]) -> tuple[str, str]:
    mine, safe = scores[view.side], view.rules.skunk_lines[0] + 1
    if mine < safe:
        return "skunk", f"You have {mine}, so you need {safe - mine} more to pass it."
    return "skunk", f"You have {mine}, so you are safely past it."


def _show_lessons(view: View, counted: e.Counted) -> Examples:
    whose = f"{'your' if counted.seat == view.seat else 'their'} {counted.kind}"
    yield "scoring", ""
    for combo in counted.combos:
        if combo.kind == "fifteen":
            yield "calling", f"In {whose}, {_spelled_out(combo)}."
        elif combo.kind in ("flush", "nobs"):
            yield combo.kind, f"In {whose}, that is {combo.points} for {spaced(combo.cards)}."


def _spelled_out(combo: Combo) -> str:
    if combo.kind == "fifteen":
        return " + ".join(map(str, combo.cards)) + " = 15"
    return f"a {combo.kind}, {spaced(combo.cards)}"
