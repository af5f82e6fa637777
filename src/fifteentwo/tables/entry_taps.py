"""What each tap does, while a game is entered."""

from msgspec.structs import replace

from fifteentwo.engine.errors import CribbageError
from fifteentwo.tables.entered_game import (
    COUNTS,
    KEPT,
    STARTER,
    THROWN,
    UNKNOWN,
    Draft,
    EnteredDeal,
    EnteredGame,
    EntrySetup,
    Place,
    after_pegging,
    played_through,
    running_scores,
)
from fifteentwo.tables.entry_choices import choices, is_last_deal, seat_to_play, with_item
from fifteentwo.tables.errors import ConflictError

UNDO_LIMIT = 20


class MisfitError(CribbageError):
    """A change of the first crib would clear some pegging."""


def apply_tap(game: EnteredGame, number: int, tap: str) -> EnteredGame:
    """Returns the game after one of its `choices`. `number` is how many taps the page has seen."""
    if number != game.taps:
        raise ConflictError("this game was changed in another window, so that tap was not used")
    if tap not in choices(game):
        raise CribbageError("that is not possible here")
    if tap.startswith("count:"):
        return _changed(replace(game, counts=tap == "count:yes"))
    if tap == "undo":
        return _changed(replace(game, draft=game.earlier[-1], earlier=game.earlier[:-1]))
    earlier = (*game.earlier, game.draft)[-UNDO_LIMIT:]
    return _changed(replace(game, draft=_next_draft(game, tap), earlier=earlier))


def cleared_some(before: EnteredGame, tap: str, after: EnteredGame) -> bool:
    """Checks whether a tap changed a card, and so cleared pegging or totals that no longer fit."""
    if not tap.startswith(("rank", "suit", "play")):
        return False
    old, new = (game.draft.deals[before.draft.place.deal] for game in (before, after))
    return len(new.play) < len(old.play) or new.totals != old.totals


def with_setup(game: EnteredGame, setup: EntrySetup, *, clear: bool = False) -> EnteredGame:
    """Returns the game with another setup. Pegging that does not fit is refused, unless `clear`."""
    deals = tuple(_what_fits(deal, setup.dealer(n)) for n, deal in enumerate(game.draft.deals))
    if deals != game.draft.deals and not clear:
        raise MisfitError("the pegging that you entered does not fit that first crib")
    for number, deal in enumerate(deals):
        if deal.scores and min(deal.scores) >= setup.target:
            raise CribbageError(f"the score after deal {number + 1} is past {setup.target}")
    draft = Draft(deals, Place(game.draft.place.deal, "more"))
    return _changed(replace(game, setup=setup, draft=draft, earlier=()))


def _changed(game: EnteredGame) -> EnteredGame:
    last = running_scores(game.setup, game.draft.deals)[-1].points
    return replace(game, taps=game.taps + 1, final_scores=last * (game.setup.target in last))


def _next_draft(game: EnteredGame, tap: str) -> Draft:
    deals, place = game.draft.deals, game.draft.place
    number, (kind, _, value) = place.deal, tap.partition(":")
    match kind:
        case "deal":
            return Draft(deals, _opening(deals, int(value)))
        case "next":
            deals += (EnteredDeal(),) * (number + 1 == len(deals))
            return Draft(deals, _opening(deals, number + 1))
        case "remove":
            return Draft(deals[:-1], Place(number - 1, "more"))
        case "slot":
            return Draft(deals, Place(number, "card", int(value), suit_for=int(value)))
        case "ask":
            return Draft(deals, Place(number, value))
        case "back":
            earlier = (each.place for each in reversed(game.earlier) if place.correcting)
            asked = (each for each in earlier if not each.correcting)
            return Draft(deals, next(asked, Place(number, "more")))
        case "won":
            scores = with_item(place.scores, int(value), game.setup.target)
            return Draft(deals, Place(number, "score", scores=scores))
    deal, place = _answered(game, kind, value)
    if (game.setup.target in deal.scores or deal.winner is not None) and is_last_deal(game):
        deals = deals[: number + 1]
    return Draft(with_item(deals, number, _what_fits(deal, game.setup.dealer(number))), place)


def _opening(deals: tuple[EnteredDeal, ...], number: int) -> Place:
    return Place(number, "card" if deals[number] == EnteredDeal() else "more")


def _answered(game: EnteredGame, kind: str, value: str) -> tuple[EnteredDeal, Place]:
    """Returns the open deal with an answer in it, and what to ask next. `forget` has no value."""
    place = game.draft.place
    deal, menu = game.draft.deals[place.deal], Place(place.deal, "more")
    if kind == "suit" and (slot := place.suit_for) is not None:
        deal = replace(deal, cards=with_item(deal.cards, slot, deal.cards[slot][0] + value))
        return deal, _after_card(deal, place, slot + 1) if slot == place.slot else place
    if place.asking == "card":
        deal = replace(deal, cards=with_item(deal.cards, place.slot, value or UNKNOWN))
        # Whoever forgets one card is asked for no more of that group.
        group = next((each for each in (KEPT, THROWN) if place.slot in each), [STARTER])
        return deal, _after_card(deal, place, (place.slot if value else group[-1]) + 1)
    if place.asking in COUNTS:
        totals = with_item(deal.totals, COUNTS.index(place.asking), int(value) if value else None)
        return replace(deal, totals=totals), menu
    if kind == "play" and (seat := seat_to_play(game)) is not None:
        deal = replace(deal, play=(*deal.play, (seat, value)))
        played = after_pegging(deal, game.setup.dealer(place.deal))
        return deal, place if played and played.to_move else menu
    if place.asking == "play":
        return replace(deal, play=()), place
    if not value:
        target = game.setup.target
        # To forget a score is not to forget who won.
        won = (each.index(target) for each in (place.scores, deal.scores) if target in each)
        return replace(deal, scores=(), winner=next(won, deal.winner)), menu
    scores = with_item(place.scores, place.scores.index(None), int(value))
    if None in scores:
        return deal, replace(place, scores=scores)
    return replace(deal, scores=tuple(score or 0 for score in scores), winner=None), menu


def _after_card(deal: EnteredDeal, place: Place, start: int) -> Place:
    """Returns the place of the next missing card, or else the deal's menu."""
    if place.asking != "card":
        return place
    missing = [slot for slot in range(start, STARTER + 1) if deal.cards[slot] == UNKNOWN]
    asking, slot = ("card", missing[0]) if missing else ("more", 0)
    return Place(place.deal, asking, slot, suit_for=place.slot)


def _what_fits(deal: EnteredDeal, dealer: int) -> EnteredDeal:
    """Returns the deal without any pegging or totals that a corrected card has made impossible."""
    fitting = EnteredDeal(deal.cards, scores=deal.scores, winner=deal.winner)
    for length in range(len(deal.play), 0, -1):
        if played_through(tried := replace(fitting, play=deal.play[:length]), dealer):
            fitting = tried
            break
    for index, total in enumerate(deal.totals):
        tried = replace(fitting, totals=with_item(fitting.totals, index, total))
        fitting = tried if total is not None and played_through(tried, dealer) else fitting
    return fitting
