"""Cards from a command's arguments or, after `-`, from each line of standard input."""

import sys
from collections.abc import Callable, Iterable, Sequence

import click

from fifteentwo.engine.cards import NO_SUIT, Card
from fifteentwo.engine.errors import CardError


def for_each_hand(words: Sequence[str], answer: Callable[[str], None], *, kind: str) -> None:
    """Calls `answer` with the text in `words` or, if that is `-`, with each hand in the input.

    `kind` is "show", "play" or "dealt", and says which columns of a table hold the cards.
    """
    if list(words) != ["-"]:
        return answer(" ".join(words))
    from fifteentwo.cli.card_table import HandReader, is_title
    from fifteentwo.record.files import load_text, split_lines

    # Someone typing wants each answer at once; a file may be in any encoding.
    typing = sys.stdin.isatty()
    reader = HandReader(sys.stdin if typing else split_lines(load_text("-")), kind)
    answered, titles = False, []
    try:
        for text in reader:
            try:
                answer(text)
                answered = reader.started = True
            except CardError as error:
                if answered or typing or reader.columns or not is_title(text):
                    raise
                titles.append((reader.line, error))
    except CardError as error:
        raise CardError(f"line {reader.line}: {error}") from None
    if not answered:
        why = f" (line {titles[-1][0]}: {titles[-1][1]})" if titles else ""
        raise CardError(f"there are no cards on standard input; give a hand on each line{why}")
    for line, _ in titles:
        click.echo(f"fifteentwo: skipped line {line}, as a title", err=True)
    return None


def note_bare_ranks(cards: Iterable[Card]) -> list[str]:
    """Returns a note for the user if any card has no suit."""
    bare = any(card.suit == NO_SUIT for card in cards)
    return ["bare ranks have no suits, so they make no flush and no nobs"] if bare else []
