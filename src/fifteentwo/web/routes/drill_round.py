"""A round of drills. Each question has an address, and only its first answer counts."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from urllib.parse import urlencode

from msgspec.structs import replace
from starlette.datastructures import QueryParams
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fifteentwo.coach.explain.results import RankedMove
from fifteentwo.coach.learn.rounds import QUESTIONS, Question, Round, next_due, next_kind
from fifteentwo.coach.progress.habits import HABITS
from fifteentwo.engine.text.rulebook import house_rules
from fifteentwo.storage.database import together
from fifteentwo.storage.drills import LATEST, POSITIONS, ROUNDS, SCHEDULES
from fifteentwo.storage.people import save_person
from fifteentwo.tables.identity import new_secret
from fifteentwo.tables.people import Person
from fifteentwo.web import jobs
from fifteentwo.web.due_drills import DueDrills
from fifteentwo.web.forms import read_body
from fifteentwo.web.locks import lock
from fifteentwo.web.people import device_of, people_here, person_asked_for
from fifteentwo.web.ranked_moves import choice_context, move_picked, usual_scoring
from fifteentwo.web.responses import redirect, render
from fifteentwo.web.runtime import JobKind
from fifteentwo.web.services import reads_store, services


async def start(request: Request) -> Response:
    """Begins a round for the person that the query names, unless they are part-way through one."""
    store, runtime, _ = services(request)
    device = device_of(request)
    async with lock(device.id):
        person = await reads_store(person_asked_for)(request)
        round_ = await runtime.run(JobKind.READ, ROUNDS.load, store, LATEST, person.id)
        if not round_ or round_.over:
            round_ = Round(new_secret())
            saved = ROUNDS.save(person.id, LATEST, round_)
            await runtime.commit(together(save_person(person, device), saved))
    return _redirect_to(request, round_, round_.number)


async def show(request: Request) -> Response:
    """Shows a question, or its verdict once it has an answer. After the last comes the score."""
    number = request.path_params["number"]
    async with lock(request.path_params["round"]):
        if not (found := await _find_round(request)):
            return redirect(request, "/learn")
        person, round_ = found
        if not 1 <= number <= round_.number:
            return _redirect_to(request, round_, round_.number)
        if number > QUESTIONS:
            return await _score_page(request, person, round_)
        if number > len(round_.questions):
            added = await _next_question(request, person, round_)
            round_ = replace(round_, questions=(*round_.questions, added))
            await services(request).runtime.commit(ROUNDS.save(person.id, LATEST, round_))
    return await _question_page(request, round_, number)


async def answer(request: Request) -> Response:
    number, sent = request.path_params["number"], QueryParams(await read_body(request))
    async with lock(request.path_params["round"]):
        if not (found := await _find_round(request)):
            return redirect(request, "/learn")
        person, round_ = found
        if number == round_.number == len(round_.questions):
            moves = await _rank(request, round_.questions[-1])
            if not (chosen := move_picked(moves, sent)):
                again = urlencode({"card": sent.getlist("card"), "thrown": "yes"}, doseq=True)
                return redirect(request, f"/learn/round/{round_.id}/{number}?{again}")
            await _save_answer(request, person, round_, chosen)
    return _redirect_to(request, round_, number)


@reads_store
def _find_round(request: Request) -> tuple[Person, Round] | None:
    """Returns None for someone else's round, or for one that a later round has replaced."""
    for person in people_here(request):
        round_ = ROUNDS.load(services(request).store, LATEST, person.id)
        if round_ and round_.id == request.path_params["round"]:
            return person, round_
    return None


def _redirect_to(request: Request, round_: Round, number: int) -> Response:
    return redirect(request, f"/learn/round/{round_.id}/{number}")


async def _next_question(request: Request, person: Person, round_: Round) -> Question:
    run = services(request).runtime.run
    due = await run(JobKind.READ, DueDrills, request, person)
    if key := next_due(round_, due.due_now):
        return await run(JobKind.READ, due.question, key)
    kind, example = next_kind(round_, due.schedules)
    key = f"round {round_.id} {round_.number}"
    if example:
        mistake = await run(JobKind.READ, due.position, example)
        position = await run(JobKind.ANALYSIS, jobs.position_like, key, kind, mistake)
    else:
        scoring = await usual_scoring(request)
        position = await run(JobKind.ANALYSIS, jobs.position_of_kind, key, kind, scoring)
    return Question(key, position, "new", kind)


async def _rank(request: Request, question: Question) -> Sequence[RankedMove]:
    view, scoring = question.position.view, question.position.scoring
    runtime = services(request).runtime
    return await runtime.run(JobKind.ANALYSIS, jobs.rank_moves, view, scoring=scoring)


async def _save_answer(request: Request, person: Person, round_: Round, chosen: RankedMove) -> None:
    (store, runtime, _), question = services(request), round_.questions[-1]
    before = await runtime.run(JobKind.READ, SCHEDULES.load, store, question.key, person.id)
    marked, after = await runtime.run(
        JobKind.ANALYSIS, jobs.mark_answer, question, chosen.option.cards, before, date.today()
    )
    writes = [ROUNDS.save(person.id, LATEST, replace(round_, answers=(*round_.answers, marked)))]
    if after:
        writes.append(SCHEDULES.save(person.id, question.key, after))
    if after and not before:
        writes.append(POSITIONS.save(person.id, question.key, question.position))
    await runtime.commit(together(*writes))


async def _question_page(request: Request, round_: Round, number: int) -> Response:
    question, so_far = round_.questions[number - 1], round_.answers[:number]
    given = so_far[-1] if len(so_far) == number else None
    view, scoring = question.position.view, question.position.scoring
    picked = QueryParams([("card", c.code) for c in given.cards]) if given else request.query_params
    shown = choice_context(view, await _rank(request, question), scoring, picked)
    return render(
        request,
        "learn/round-question.html",
        **shown | {"right": given and given.right},
        in_round=question,
        number=number,
        questions=QUESTIONS,
        back_in=given and given.due and (given.due - date.today()).days,
        # With large text, a tally above the question would push its cards off the screen.
        tally=given and {"right": sum(each.right for each in so_far), "asked": number},
        following=round_.number if round_.over else number + 1,
        house=house_rules(view.rules),
    )


async def _score_page(request: Request, person: Person, round_: Round) -> Response:
    due = await services(request).runtime.run(JobKind.READ, DueDrills, request, person)
    missed = Counter(a.kind for a in round_.answers if not a.right and a.kind in HABITS)
    habit = HABITS[max(missed, key=missed.__getitem__)] if missed else None
    return render(
        request, "learn/round-score.html", round=round_, person=person, due=due, habit=habit
    )


routes = [
    Route("/learn/round", start, methods=["POST"]),
    Route("/learn/round/{round}/{number:int}", show),
    Route("/learn/round/{round}/{number:int}", answer, methods=["POST"]),
]
