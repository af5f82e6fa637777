"""The ranked moves that `advise` and `discard` print, as a table or as JSON."""

from fifteentwo.cli.console import say, say_table
from fifteentwo.coach.explain import skunks
from fifteentwo.engine.cards import codes, spaced, without
from fifteentwo.engine.text.sentences import capitalised
from fifteentwo.engine.view import View
from fifteentwo.strategy.objectives_and_grades import ranked_by
from fifteentwo.strategy.option import Option


def scoring_notes(options: list[Option], scoring: str) -> list[str]:
    """Returns a note, if game points were asked for under rules where they are not known."""
    counted = ranked_by(options[0], scoring).scoring == scoring
    return [] if counted else [skunks.NOT_COUNTED.lower().removesuffix(".")]


def option_json(option: Option) -> dict[str, object]:
    """Returns an option as JSON. Chances are null where not modelled, or with no score given."""
    names = "win", "points", "merit", "skunk", "skunked", "game_points"
    figures = {name: getattr(option, name) for name in names}
    cards = {"cards": codes(option.cards)}
    if option.hand is not None:
        figures |= {"hand": option.hand, "crib": option.crib, "pegging": option.pegging}
        cards["throw"] = cards["cards"]
    return {**cards, **{name: x if x is None else round(x, 5) for name, x in figures.items()}}


def say_options(view: View, options: list[Option], scoring: str, notes: list[str]) -> None:
    """Prints the options as a table, and then the notes."""
    counted = ranked_by(options[0], scoring).counts_skunks
    chances = skunks.worth_showing(view, options, asked=counted)
    # Bare ranks can make the same throw in several ways.
    distinct = {option.cards: option for option in options}.values()
    rows = [_cells(view, option, chances, game_points=counted) for option in distinct]
    headings = tuple(rows[0])
    align = "".join("<" if heading in ("Play", "Throw", "Keep") else ">" for heading in headings)
    say_table([headings, *(tuple(row.values()) for row in rows)], align)
    if "Worth" in headings:
        lowball_note = "Lowball wants few points. " * view.rules.lowball
        say(f"{lowball_note}Worth is in points, allowing for who gets out first.")
    if counted:
        say(f"Game is your mean game points less theirs. {skunks.describe_scoring(scoring)}")
    for note in notes:
        say(f"{capitalised(note)}.")


def _cells(view: View, option: Option, chances: list[str], *, game_points: bool) -> dict[str, str]:
    if view.starter:
        cells = {"Play": spaced(option.cards), "Net pegging": f"{option.points:+z.2f}"}
    else:
        keep = without(view.hand, *option.cards)
        cells = {
            "Throw": spaced(option.cards),
            "Keep": spaced(keep),
            "Hand": f"{option.hand:.2f}",
            "Crib": f"{option.crib:.2f}",
            "Pegging": f"{option.pegging:+z.2f}",
            "Net": f"{option.points:+z.2f}",
        }
    if option.win is not None:
        cells["Win"] = f"{option.win:.1%}"
        cells |= {name.capitalize(): f"{getattr(option, name):.1%}" for name in chances}
        if game_points:
            cells["Game"] = f"{option.game_points:+z.3f}"
    elif option.worth is not None:
        cells["Worth"] = f"{option.worth:+z.2f}"
    return cells
