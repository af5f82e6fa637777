"""`fifteentwo count`."""

import click

from fifteentwo.cli.card_input import for_each_hand, note_bare_ranks
from fifteentwo.cli.console import say, say_json, say_table
from fifteentwo.cli.options import examples, json_option, rules_options
from fifteentwo.engine.cards import codes, spaced
from fifteentwo.engine.counting import Count, count
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.text.sentences import plural
from fifteentwo.engine.text.show_parser import parse_show
from fifteentwo.engine.text.speech import near_misses, phrases


@click.command(
    "count",
    epilog=examples(
        "fifteentwo count 5H 5C 5S JD 5D",
        "fifteentwo count 4 5 5 6 6               # suits don't matter",
        'fifteentwo count "cut Q♠, 6♦ 6♠ 7♦ 8♣"',
        "fifteentwo count 2h 4h 8h qh 6d --crib",
        "fifteentwo count - --json < hands.txt    # a hand on each line, or CSV",
    ),
)
@click.argument("cards", nargs=-1, required=True)
@click.option("--crib", is_flag=True, help="Count it as the crib.")
@rules_options
@json_option
def command(cards: tuple[str, ...], crib: bool, rules: Rules, as_json: bool) -> None:
    """Count a hand. The starter is the last card, or the one marked."""

    def answer(text: str) -> None:
        shown, is_crib = parse_show(text, rules, crib=crib)
        counted = count(shown, rules, crib=is_crib)
        notes = near_misses(counted.hand, counted.starter, rules, crib=is_crib)
        (_print_json if as_json else _print_text)(counted, notes + note_bare_ranks(shown))

    for_each_hand(cards, answer, kind="show")


def _print_json(counted: Count, notes: list[str]) -> None:
    items = [
        {"kind": combo.kind, "cards": codes(combo.cards), "points": combo.points}
        for combo in counted.combos
    ]
    say_json({"points": counted.points, "items": items, "words": str(counted), "notes": notes})


def _print_text(counted: Count, notes: list[str]) -> None:
    points = click.style(plural(counted.points, "point"), bold=True)
    say(f"{spaced(counted.hand)} with the starter {counted.starter}: {points}")
    if counted.combos:
        say_table([("", said.words, spaced(said.cards)) for said in phrases(counted.combos)], "<<<")
    for note in notes:
        say(f"  ({note.capitalize()}.)")
