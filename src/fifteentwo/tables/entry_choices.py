"""What can be tapped next, while a game is entered. Each choice is tried on the record reader.

A tap is a word, and perhaps a colon and a value: `rank:5`, `total:12` or `undo`.
"""

from collections.abc import Iterator
from typing import TypeVar

from fifteentwo.engine.cards import RANKS, SUITS
from fifteentwo.record.totals import possible_totals, whole_show
from fifteentwo.tables.entered_game import (
    COUNTS,
    GO,
    UNKNOWN,
    EnteredDeal,
    EnteredGame,
    after_pegging,
    played_through,
    running_scores,
)

T = TypeVar("T")
MAX_DEALS = 40
_MOST_IN_A_DEAL = 78


def choices(game: EnteredGame) -> list[str]:
    """Returns every tap that is possible now. Numbers come in order."""
    deals, place = game.draft.deals, game.draft.place
    return [
        *["undo"] * bool(game.earlier),
        *["count:yes", "count:no"] * (game.winner is not None),
        *(f"deal:{number}" for number in range(len(deals))),
        *(f"slot:{slot}" for slot in range(len(deals[place.deal].cards))),
        *_suits(game),
        *(_menu(game) if place.asking == "more" else ["back", *_answers(game)]),
    ]


def seat_to_play(game: EnteredGame) -> int | None:
    """Returns who lays the next card in the deal that is open, if anyone does."""
    played = after_pegging(*game.open_deal)
    return played.pegging.turn if played else None


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def is_last_deal(game: EnteredGame) -> bool:
    """Checks that no later deal has anything in it."""
    return all(deal == EnteredDeal() for deal in game.draft.deals[game.draft.place.deal + 1 :])


def _menu(game: EnteredGame) -> Iterator[str]:
    deals, number = game.draft.deals, game.draft.place.deal
    yield from (f"ask:{asking}" for asking in ("play", *COUNTS, "score"))
    won_by_now = game.final_scores and number + 2 >= len(running_scores(game.setup, deals))
    if not won_by_now and number + 1 < MAX_DEALS:
        yield "next"
    if not won_by_now and is_last_deal(game):
        yield "ask:winner"
    if 0 < number == len(deals) - 1:
        yield "remove"


def _answers(game: EnteredGame) -> Iterator[str]:
    place, (deal, dealer) = game.draft.place, game.open_deal
    if place.asking == "winner":
        yield from ("won:0", "won:1")
        return
    yield "forget"
    if place.asking == "card":
        yield from (f"rank:{rank}" for rank in RANKS if _fits(game, place.slot, rank))
    elif place.asking == "score":
        yield from (f"score:{score}" for score in _scores(game))
    elif place.asking in COUNTS:
        yield from (f"total:{total}" for total in _totals(game, place.asking))
    elif (seat := seat_to_play(game)) is not None:
        for said in (*RANKS, GO):
            if played_through(EnteredDeal(deal.cards, (*deal.play, (seat, said))), dealer):
                yield f"play:{said}"


def _suits(game: EnteredGame) -> Iterator[str]:
    slot, (deal, _) = game.draft.place.suit_for, game.open_deal
    if slot is not None and deal.cards[slot] != UNKNOWN:
        rank = deal.cards[slot][0]
        yield from (f"suit:{suit}" for suit in SUITS if _fits(game, slot, rank + suit))


def _fits(game: EnteredGame, slot: int, code: str) -> bool:
    deal, dealer = game.open_deal
    return bool(played_through(EnteredDeal(with_item(deal.cards, slot, code)), dealer))


def _scores(game: EnteredGame) -> range:
    """Returns what the next score can be, between those that were given before and after."""
    setup, deals, place = game.setup, game.draft.deals, game.draft.place
    seat = place.scores.index(None)
    given = {-1: setup.scores} | {n: deal.scores for n, deal in enumerate(deals) if deal.scores}
    since = max(number for number in given if number < place.deal)
    may_win = is_last_deal(game) and setup.target not in place.scores
    low = min(given[since][seat], setup.target - 1)
    high = min(
        setup.target - (not may_win),
        low + _MOST_IN_A_DEAL * (place.deal - since),
        *(scores[seat] for number, scores in given.items() if number > place.deal),
    )
    return range(min(low, high), high + 1)


def _totals(game: EnteredGame, count: str) -> list[int]:
    """Returns what one of `COUNTS` can come to, in the deal that is open."""
    deal, dealer = game.open_deal
    played = after_pegging(deal, dealer)
    assert played
    wanted = (dealer, "crib") if count == "crib" else (COUNTS.index(count), "hand")
    (hand,) = (each for each in whole_show(played) if (each.seat, each.kind) == wanted)
    return sorted(possible_totals(played, hand))
