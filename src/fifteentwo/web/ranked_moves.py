"""What the analyser and the drills share: the scoring that they start with, and their figures."""

from collections.abc import Sequence

from starlette.datastructures import QueryParams
from starlette.requests import Request

from fifteentwo.coach.explain import skunks
from fifteentwo.coach.explain.results import RankedMove
from fifteentwo.engine.cards import Card
from fifteentwo.engine.text.card_parser import parse_cards
from fifteentwo.engine.view import View
from fifteentwo.strategy.objectives_and_grades import ERROR_GRADES, ranked_by
from fifteentwo.web.people import ids_here
from fifteentwo.web.services import reads_store, services


@reads_store
def usual_scoring(request: Request) -> str:
    """Returns the scoring of this browser's latest game."""
    store, people = services(request).store, ids_here(request)
    latest = [
        game for over in (False, True) for game in store.listings(*people, over=over, limit=1)
    ]
    return max(latest, key=lambda game: game.setup.id).setup.scoring if latest else "wins"


def ranking_context(view: View, moves: Sequence[RankedMove], scoring: str) -> dict[str, object]:
    """Returns the values for the templates that show ranked moves."""
    options = [move.option for move in moves]
    objective = ranked_by(options[0], scoring)
    return {
        "view": view,
        "moves": moves,
        "unit": objective.unit,
        "skunks": skunks.worth_showing(view, options, asked=objective.counts_skunks),
        "scoring": scoring,
        "worth": skunks.describe_scoring(scoring) if objective.counts_skunks else "",
        "not_counted": skunks.NOT_COUNTED,
    }


def move_picked(moves: Sequence[RankedMove], sent: QueryParams) -> RankedMove | None:
    """Returns the move that a drill's form sent, or None if its cards are not one."""
    picked = _cards_picked(sent)
    return next((each for each in moves if sorted(each.option.cards) == picked), None)


def choice_context(
    view: View, moves: Sequence[RankedMove], scoring: str, sent: QueryParams
) -> dict[str, object]:
    """Returns the values for a drill's template. `right` is None until a move has been sent."""
    picked, chosen = _cards_picked(sent), move_picked(moves, sent)
    return ranking_context(view, moves, scoring) | {
        "picked": picked,
        "tried": bool(picked) or "thrown" in sent,
        "chosen": chosen,
        "right": chosen and chosen.grade not in ERROR_GRADES,
    }


def _cards_picked(sent: QueryParams) -> list[Card]:
    return sorted(parse_cards(" ".join(sent.getlist("card"))))
