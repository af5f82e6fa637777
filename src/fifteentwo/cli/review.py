"""`fifteentwo review`."""

import sys
from dataclasses import asdict

import click

from fifteentwo.cli.console import say, say_json, say_table
from fifteentwo.cli.options import examples, json_option, scoring_option
from fifteentwo.coach.review import report
from fifteentwo.coach.review.decision_words import (
    describe_best,
    describe_move,
    describe_position,
    skunk_cost,
    skunk_note,
)
from fifteentwo.coach.review.results import Decision, Review, deals_in, objective_of
from fifteentwo.engine.actions import cards_of
from fifteentwo.engine.cards import codes, spaced
from fifteentwo.engine.text import sentences
from fifteentwo.engine.text.narration import side_name
from fifteentwo.record import Record, load_records, scoring_of

_COLOURS = {"blunder": "red", "mistake": "red", "slip": "yellow"}


@click.command(
    "review",
    epilog=examples(
        "fifteentwo review club-night.crib", "fifteentwo export --last | fifteentwo review - --all"
    ),
)
@click.argument("file", type=click.Path(allow_dash=True))
@click.option("--all", "everything", is_flag=True, help="Every decision, not just the costliest.")
@scoring_option
@json_option
def command(file: str, everything: bool, scoring: str, as_json: bool) -> None:
    """Grade every decision of a game, and tell luck from error."""
    for number, record in enumerate(load_records(file)):
        review = _review_with_progress_bar(record, scoring)
        if as_json:
            say_json(_as_json(review))
        else:
            say("\n" * bool(number) + ", ".join(record.players) + f" ({record.start.rules})")
            _say_review(review, everything)


def _review_with_progress_bar(record: Record, scoring: str) -> Review:
    from fifteentwo.coach.review.game import build_review, grade_deal

    with click.progressbar(
        deals_in(record),
        label="Reviewing",
        show_pos=True,
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
    ) as bar:
        graded = [grade_deal(record, deal, scoring=scoring) for deal in bar]
    return build_review(record, graded, scoring)


def _as_json(review: Review) -> dict[str, object]:
    return {
        "players": review.record.players,
        "unit": objective_of(review).unit,
        "scoring": objective_of(review).scoring,
        "start": review.sides[0].start,
        "winner": review.winner,
        "sides": [
            {
                **asdict(ledger),
                "luck": ledger.luck,
                "rest": ledger.rest,
                "sentence": report.sentence(review, side),
            }
            for side, ledger in enumerate(review.sides)
        ],
        "ungraded": sorted(review.unseen),
        "notes": report.caveats(review),
        "decisions": [
            {
                "seat": each.seat,
                "deal": each.view.deal,
                "kind": each.view.phase,
                "cards": codes(cards_of(each.move)),
                "best": codes(cards_of(each.best)),
                "loss": each.loss,
                "grade": each.grade,
                "skunk_at_stake": each.skunk_at_stake,
                "why": each.why,
            }
            for each in review.decisions
        ],
    }


def _say_review(review: Review, everything: bool) -> None:
    record = review.record
    for note in report.caveats(review):
        say(note)
    played = scoring_of(record)
    if review.scoring == "wins" and played != "wins" and not review.in_points:
        say(f"This game was played for game points. To grade it by them, add --scoring {played}.")
    for side in range(len(review.sides)):
        decisions = [each for each in review.decisions if each.view.side == side]
        if side and not decisions:
            continue
        name = side_name(record.start.rules, record.players, side)
        say("\n" + click.style(f"{name}: {report.sentence(review, side)}", bold=True))
        lines = report.ledger_lines(review, side)
        say_table([("  " * (1 + line.inset) + line.label, line.figure) for line in lines], "<>")
        seats = sorted({decision.seat for decision in decisions})
        costliest = [decision for seat in seats for decision in review.costliest(seat)]
        for decision in decisions if everything else costliest:
            _say_decision(decision, report.players_of(record))


def _say_decision(decision: Decision, players: sentences.Players) -> None:
    view, grade = decision.view, decision.grade
    verdict = click.style(grade.capitalize(), fg=_COLOURS.get(grade))
    if grade != "best":
        cost = objective_of(decision).format(decision.loss)
        verdict += f", costing {cost}. {describe_best(decision)[:-1]}"
    holding = f", holding {spaced(view.hand)}" if decision.options else ""
    pile = f" after {spaced(view.pegging.pile)}" if decision.options and view.pegging.pile else ""
    say(f"\n  {describe_position(decision, players)}{pile}{holding}")
    did = sentences.say("{} {}", players.seats(decision.seat), describe_move(decision.move))
    say(f"  {did}. {verdict}.")
    say(f"  {decision.why}")
    note = skunk_note(decision) or skunk_cost(decision, cards_of(decision.move))
    if note and grade != "best":
        say(f"  {note}")
