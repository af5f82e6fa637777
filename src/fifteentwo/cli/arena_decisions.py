"""What `fifteentwo arena --decisions` prints and saves."""

import textwrap
from itertools import zip_longest
from pathlib import Path

from fifteentwo.arena.decisions import WORST_KEPT, BadMove, Grades, PartGrades
from fifteentwo.cli.console import say, say_table
from fifteentwo.coach.progress.habits import ENDING
from fifteentwo.coach.review.decision_words import describe_best, describe_move
from fifteentwo.coach.review.results import objective_of
from fifteentwo.engine.actions import cards_of
from fifteentwo.engine.cards import codes
from fifteentwo.record import write_record
from fifteentwo.strategy.objectives_and_grades import Objective


def as_json(grades: Grades, objective: Objective) -> dict[str, object]:
    parts = {name: _part_json(part) for name, part in grades.parts.items()}
    return {"unit": objective.unit, **parts}


def report(grades: Grades, objective: Objective, bot: str) -> None:
    say(f"\nWhat {bot} loses{objective.qualifier}, on average a game, as the coach grades it:")
    rows: list[tuple[object, ...]] = [("", "Loss", "95% interval", "Choices", "Errors")]
    for name, part in grades.parts.items():
        margin = "unknown" if part.margin is None else f"± {objective.format(part.margin)}"
        counts = f"{part.choices:,}", f"{part.errors:,}"
        rows.append((name.capitalize(), objective.format(part.loss), margin, *counts))
    say_table(rows, "<><>>")
    say(f"An ending is any choice once a side needs {ENDING} points or fewer.")
    say(f"An error loses {objective.format(objective.grade_thresholds['slip'])} or more.")
    for name, part in grades.parts.items():
        for mistake in part.worst[:1]:
            say(f"\n# Its worst move in the {name}\n{_as_record(mistake).rstrip()}")


def save_worst(grades: Grades, folder: Path) -> None:
    """Writes each position to a file of its own, since `advise` takes one at a time."""
    for name, part in grades.parts.items():
        files = [folder / f"{name}-{number + 1}.crib" for number in range(WORST_KEPT)]
        for file, mistake in zip_longest(files, part.worst):
            if mistake:
                file.write_text(_as_record(mistake), "utf-8")
            else:
                file.unlink(missing_ok=True)  # It would be from an earlier match.


def _part_json(part: PartGrades) -> dict[str, object]:
    worst = [
        {
            "loss": each.decision.loss,
            "cards": codes(cards_of(each.decision.move)),
            "best": codes(cards_of(each.decision.best)),
            "why": each.decision.why,
            "record": _as_record(each),
        }
        for each in part.worst
    ]
    loss, margin = part.loss, part.margin
    return {
        "loss": loss,
        "interval": None if margin is None else (max(loss - margin, 0), loss + margin),
        "choices": part.choices,
        "errors": part.errors,
        "worst": worst,
    }


def _as_record(mistake: BadMove) -> str:
    """Returns the position, with the move and the coach's reason as a comment under it."""
    decision, objective = mistake.decision, objective_of(mistake.decision)
    comment = (
        f"{mistake.game.players[decision.seat]} {describe_move(decision.move)},"
        f" losing {objective.format(decision.loss)}{objective.qualifier}."
        f" {describe_best(decision)} {decision.why}"
    )
    lines = textwrap.wrap(comment, 98)
    if objective.counts_skunks:
        lines.append(f"To rank the moves by game points, give advise --scoring {objective.scoring}")
    return write_record(mistake.position()) + "".join(f"# {line}\n" for line in lines)
