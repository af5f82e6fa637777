"""The Learn pages: the link to the guided game, the drills, the glossary and etiquette.

These drills store nothing: the URL holds the question, the answer and the tally so far. Rounds,
which are remembered, are in `drill_round.py`.
"""

import secrets
from functools import partial
from urllib.parse import urlencode

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from fifteentwo.coach.explain.results import RankedMove
from fifteentwo.coach.learn.counting_drill import hand_to_count
from fifteentwo.engine.state import Phase
from fifteentwo.engine.text.rulebook import house_rules
from fifteentwo.engine.view import View
from fifteentwo.storage.drills import LATEST, ROUNDS
from fifteentwo.web import jobs
from fifteentwo.web.due_drills import DueDrills
from fifteentwo.web.forms import read_scoring, whole_number
from fifteentwo.web.past_mistakes import games_to_drill, latest_mistakes, replay_mistake
from fifteentwo.web.people import people_here, person_asked_for
from fifteentwo.web.preferences import preferred_rules
from fifteentwo.web.ranked_moves import choice_context, usual_scoring
from fifteentwo.web.responses import render
from fifteentwo.web.runtime import JobKind
from fifteentwo.web.services import reads_store, services

_QUESTION_SEEDS = 10**8
_COUNT_BUTTONS = 30
"""The numbers offered for a count: from 0 to the best hand of the standard game."""


@reads_store
def index(request: Request) -> Response:
    people, person = people_here(request), person_asked_for(request)
    due = DueDrills(request, person)
    round_ = ROUNDS.load(services(request).store, LATEST, person.id)
    newcomer = not (round_ or due.has_played or len(people) > 1)
    shown = {"people": people, "person": person, "due": due, "round": round_}
    return render(request, "learn/index.html", newcomer=newcomer, **shown)


async def page(name: str, request: Request) -> Response:
    return render(request, f"learn/{name}.html")


async def count(request: Request) -> Response:
    if "question" not in request.query_params:
        return _redirect_to_question()
    hand_count = hand_to_count(_number(request, "question"), preferred_rules(request))
    said = _number(request, "points") if "points" in request.query_params else None
    right = None if said is None else said == hand_count.points
    answers = range(max(_COUNT_BUTTONS, hand_count.points + 1))
    return _render_drill(
        request, "count", right=right, hand_count=hand_count, said=said, answers=answers
    )


async def choose(phase: Phase, request: Request) -> Response:
    asked = request.query_params
    scoring = read_scoring(asked)
    if "question" not in asked:
        scoring = scoring if "scoring" in asked else await usual_scoring(request)
        return _redirect_to_question(**_scoring_field(scoring))
    view, moves = await services(request).runtime.run(
        JobKind.ANALYSIS, jobs.drill, _number(request, "question"), phase, scoring
    )
    return _render_choice(request, view, moves, scoring)


async def mistakes(request: Request) -> Response:
    """Asks about each of this browser's past mistakes in turn, from the latest game back."""
    run, question = services(request).runtime.run, _number(request, "question")
    person = await reads_store(person_asked_for)(request)
    found = latest_mistakes(await run(JobKind.READ, games_to_drill, request, person))
    if question >= len(found):
        return render(request, "learn/no-mistakes.html", tally=_tally(request), tried=len(found))
    view, scoring, _ = await run(JobKind.READ, replay_mistake, request, found[question])
    moves = await run(JobKind.ANALYSIS, jobs.rank_moves, view, scoring=scoring)
    house = house_rules(view.rules)
    return _render_choice(request, view, moves, scoring, of=len(found), house=house)


def _redirect_to_question(**more: str) -> Response:
    fields = {"question": secrets.randbelow(_QUESTION_SEEDS), **more}
    return RedirectResponse(f"?{urlencode(fields)}", 303)


def _scoring_field(scoring: str) -> dict[str, str]:
    return {} if scoring == "wins" else {"scoring": scoring}


def _render_choice(
    request: Request, view: View, moves: list[RankedMove], scoring: str, **more: object
) -> Response:
    shown = choice_context(view, moves, scoring, request.query_params)
    return _render_drill(request, "choice", **shown, **more)


def _render_drill(request: Request, name: str, **shown: object) -> Response:
    """Renders a drill's question or, once `right` is not None, the verdict on the answer."""
    question, tally = _number(request, "question"), _tally(request, shown["right"])
    carried = tally | _scoring_field(read_scoring(request.query_params))
    following = "?" + urlencode({"question": question + 1, **carried})
    shown |= {"question": question, "tally": tally, "following": following}
    return render(request, f"learn/drill-{name}.html", carried=carried, **shown)


def _tally(request: Request, right: object = None) -> dict[str, int]:
    return {
        "right": _number(request, "right") + bool(right),
        "asked": _number(request, "asked") + (right is not None),
    }


def _number(request: Request, name: str) -> int:
    return whole_number(name, request.query_params.get(name, "0"))


routes = [
    Route("/learn", index),
    Route("/learn/glossary", partial(page, "glossary")),
    Route("/learn/etiquette", partial(page, "etiquette")),
    Route("/learn/count", count),
    Route("/learn/discard", partial(choose, Phase.DISCARD)),
    Route("/learn/peg", partial(choose, Phase.PLAY)),
    Route("/learn/mistakes", mistakes),
]
