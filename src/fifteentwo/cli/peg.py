"""`fifteentwo peg`."""

import click

from fifteentwo.cli.card_input import for_each_hand, note_bare_ranks
from fifteentwo.cli.console import say, say_json, say_table
from fifteentwo.cli.options import examples, json_option, rules_options
from fifteentwo.engine.counting import Peg, peg
from fifteentwo.engine.rules import Rules


@click.command(
    "peg",
    epilog=examples(
        "fifteentwo peg 7H 8C 9D 7S",
        'fifteentwo peg "2 8 5 (15-2) 4 Q go 3 Q 7"',
        "fifteentwo peg 5 K 5 --rules parlour",
        "fifteentwo peg - --json < plays.txt    # a play on each line",
    ),
)
@click.argument("cards", nargs=-1, required=True)
@rules_options
@json_option
def command(cards: tuple[str, ...], rules: Rules, as_json: bool) -> None:
    """Score each card of the play, without go or last card."""

    def answer(text: str) -> None:
        pegs = peg(text, rules)
        notes = note_bare_ranks(each.card for each in pegs)
        (_print_json if as_json else _print_text)(pegs, notes)

    for_each_hand(cards, answer, kind="play")


def _print_json(pegs: list[Peg], notes: list[str]) -> None:
    plays = [{"card": each.card.code, "count": each.count, "points": each.points} for each in pegs]
    say_json({"plays": plays, "notes": notes})


def _print_text(pegs: list[Peg], notes: list[str]) -> None:
    rows = [(each.card, each.count, each.points, each if each.points else "") for each in pegs]
    say_table([("Card", "Count", "Points", ""), *rows], ">>><")
    for note in notes:
        say(f"({note.capitalize()}.)")
