"""`fifteentwo discard`."""

import click

from fifteentwo.cli.card_input import for_each_hand, note_bare_ranks
from fifteentwo.cli.console import say, say_json
from fifteentwo.cli.options import examples, json_option, rules_options, scoring_option
from fifteentwo.cli.ranked_moves import option_json, say_options, scoring_notes
from fifteentwo.engine.cards import spaced
from fifteentwo.engine.rules import Rules
from fifteentwo.engine.text.card_parser import parse_cards
from fifteentwo.engine.text.score_parser import is_dealer, parse_scores


@click.command(
    "discard",
    epilog=examples(
        "fifteentwo discard 5H 5C 6D JS 2C KD --dealer",
        "fifteentwo discard 2 3 5 7 8 K --pone --score 114-110",
        "fifteentwo discard 2 3 5 7 8 K --pone --score 82-119 --scoring acc",
        'fifteentwo discard A-3-5-6-J-K --score "115-106*"   # the star marks the dealer',
        "fifteentwo discard 4 5 6 9 K --pone --rules home --set players=3",
    ),
)
@click.argument("cards", nargs=-1, required=True)
@click.option("--dealer", is_flag=True, help="It is your crib.")
@click.option("--pone", is_flag=True, help="You sit after the dealer, whose crib it is.")
@click.option("--score", metavar="MINE-THEIRS", help="Play to win from here, and not for points.")
@scoring_option
@rules_options
@json_option
def command(
    cards: tuple[str, ...],
    dealer: bool,
    pone: bool,
    score: str | None,
    scoring: str,
    rules: Rules,
    as_json: bool,
) -> None:
    """Rank every discard from a hand, best first."""
    scores, stars = (None, []) if score is None else parse_scores(score)
    my_crib = is_dealer(stars, dealer if dealer != pone else None)
    if my_crib is None or (dealer and pone):
        raise click.UsageError("say whose crib it is: either --dealer or --pone")

    def answer(text: str) -> None:
        from fifteentwo.engine.position import discard_view
        from fifteentwo.strategy.evaluator import advise

        dealt = parse_cards(text)
        view = discard_view(dealt, rules, dealer=my_crib, scores=scores)
        options = advise(view, to_win=scores is not None, scoring=scoring)
        notes = [*note_bare_ranks(dealt), *(scoring_notes(options, scoring) if scores else [])]
        if scoring != "wins" and not scores:
            notes.append("game points depend on the score, so give --score too")
        if as_json:
            say_json({"options": [option_json(each) for each in options], "notes": notes})
        else:
            say(f"{spaced(view.hand)}, to {'your' if view.my_crib else 'their'} crib")
            say_options(view, options, scoring, notes)

    for_each_hand(cards, answer, kind="dealt")
