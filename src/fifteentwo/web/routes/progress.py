"""The progress page."""

import time
from math import ceil

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fifteentwo.bots.levels import LEVELS
from fifteentwo.coach.progress import level_words
from fifteentwo.coach.progress.habits import ENDING
from fifteentwo.coach.progress.level import your_level
from fifteentwo.coach.progress.stats import FinishedGame, RulesProgress, progress
from fifteentwo.coach.review.results import deals_in
from fifteentwo.engine.result import GAME_POINTS
from fifteentwo.engine.rules import parse_rules
from fifteentwo.engine.text.rule_labels import rules_label
from fifteentwo.protocol.responses import GamesToReview
from fifteentwo.storage.entered_games import finished_games
from fifteentwo.storage.errors import SpoiledGameError
from fifteentwo.storage.summaries import held_by
from fifteentwo.tables.people import Person, opponent_name
from fifteentwo.web.game_lookup import any_record
from fifteentwo.web.gradual_review import SLICE_SECONDS, grade_until, store_summary
from fifteentwo.web.people import ids_of, people_here, person_asked_for
from fifteentwo.web.progress_words import CARD_WORDS, luck_verdict, mistakes_verdict
from fifteentwo.web.responses import json_response, render
from fifteentwo.web.runtime import JobKind
from fifteentwo.web.services import reads_store, services

_CHARTED_GAMES = 40


@reads_store
def page(request: Request) -> Response:
    reader = person_asked_for(request)
    games, entered = _games(request, reader)
    for_level = [*games, *entered]
    played_here = " played here" * bool(entered)
    found, asked = progress(games), request.query_params
    groups = found.by_scoring
    named = [stats for stats in groups if stats.rules == asked.get("rules")]
    exact = [stats for stats in named if stats.scoring == asked.get("scoring", "wins")]
    stats = next(iter(exact or named or groups), None)
    return render(
        request,
        "progress/progress.html",
        people=people_here(request),
        reader=reader,
        level=your_level(for_level),
        has_level=any(game.summary for game in for_level),
        words=level_words,
        ending=ENDING,
        bot_names={each: opponent_name(reader, each) for each in LEVELS},
        progress=found,
        stats=stats,
        mistakes=stats and mistakes_verdict(stats, played_here),
        played_here=played_here,
        luck=stats and luck_verdict(stats),
        card_words=CARD_WORDS,
        chart=stats and _chart(stats),
        labels=[(stats, _label(stats)) for stats in groups],
        waiting=sum(game.needs_review for game in for_level),
    )


async def catch_up(request: Request) -> Response:
    """Summarises games for about `SLICE_SECONDS`, newest first, and returns how many are left."""
    runtime, deadline = services(request).runtime, time.monotonic() + SLICE_SECONDS
    reader = await reads_store(person_asked_for)(request)
    games, entered = await runtime.run(JobKind.READ, _games, request, reader)
    waiting = [game for game in (*games, *entered) if game.needs_review]
    while waiting and time.monotonic() < deadline:
        game = waiting[-1]
        try:
            held, record = await runtime.run(JobKind.READ, any_record, request, game.id)
        except SpoiledGameError:
            waiting.pop()
            continue
        graded = await grade_until(request, deadline, record, (game.seat,))
        if len(graded) < len(deals_in(record)):
            continue
        await store_summary(request, held or game.id, game.seat, record, graded)
        waiting.pop()
    return json_response(GamesToReview(len(waiting)))


def _games(request: Request, person: Person) -> tuple[list[FinishedGame], list[FinishedGame]]:
    """Returns the games played here, and those from memory, which count only towards the level."""
    store, people = services(request).store, ids_of(request, person)
    return held_by(store, *people), finished_games(store, *people)


def _label(stats: RulesProgress) -> str:
    rules = parse_rules(stats.rules)
    label = rules_label(rules) + (f", {rules.players} players" if rules.players > 2 else "")
    win, skunk, _ = GAME_POINTS[stats.scoring]
    return f"{label}, {win} for a win and {skunk} for a skunk" if skunk > win else label


def _chart(stats: RulesProgress) -> dict[str, object]:
    """Returns a bar for each of the latest games' errors, and a round number to top the axis."""
    objective = stats.objective
    bars = [(game, game.error * objective.scale) for game in stats.errors[-_CHARTED_GAMES:]]
    if stats.unit == "win":
        # Luck can give a chance back to be lost again, but "130%" would only puzzle a reader.
        bars = [(game, min(height, 100)) for game, height in bars]
    step, digits = (1, 2) if objective.counts_skunks else (10, 0)
    top = step * max(ceil(max(height for _, height in bars) / step), 1)
    return {"top": top, "bars": bars, "symbol": objective.symbol, "digits": digits}


routes = [
    Route("/progress", page),
    Route("/progress/catch-up", catch_up, methods=["POST"]),
]
