"""`fifteentwo verify`."""

import click

from fifteentwo.cli.console import say, say_json
from fifteentwo.cli.options import examples, json_option
from fifteentwo.record import Receipt, Record, RecordError, Verification, load_records, verify

DIFFERS = 1
_BORROWED = {
    "challenge": " The shuffle came from a challenge link, so the cards could be known beforehand.",
    "daily": " This is a daily deal, so the cards were chosen, and could be known beforehand.",
}
"""By the record's `Shuffle` header."""


@click.command(
    "verify",
    epilog=examples(
        "fifteentwo verify game.crib",
        "fifteentwo verify game.crib --receipt SEAL:NONCE",
    ),
)
@click.argument("file", type=click.Path(allow_dash=True))
@click.option("--receipt", "typed", metavar="R", help="What you were given before the cut.")
@json_option
@click.pass_context
def command(ctx: click.Context, file: str, typed: str | None, as_json: bool) -> None:
    """Check a game's deals against its sealed shuffle.

    Exits 1 if the cards differ, or if no game in the file matches the receipt.
    """
    receipt = None if typed is None else Receipt.parse(typed)
    records = load_records(file)
    outcomes = [_check(record, receipt) for record in records]
    checked = [outcome for outcome in outcomes if isinstance(outcome, Verification)]
    if not checked:
        raise RecordError(str(outcomes[0]))
    for number, (record, outcome) in enumerate(zip(records, outcomes, strict=True), 1):
        words = _describe(outcome, receipt) + _BORROWED.get(record.headers.get("Shuffle", ""), "")
        if not as_json:
            say(f"Game {number}: {words}" if len(outcomes) > 1 else words)
        elif isinstance(outcome, Verification):
            say_json(
                {"consistent": outcome.consistent, "witnessed": outcome.witnessed, "why": words}
            )
        else:
            say_json({"consistent": None, "witnessed": False, "why": words})
    unmatched = receipt and not any(each.witnessed for each in checked)
    if unmatched or not all(each.consistent for each in checked):
        ctx.exit(DIFFERS)


def _check(record: Record, receipt: Receipt | None) -> Verification | RecordError:
    """Returns the result, or the error: an export may hold unfinished games, with no secret yet."""
    try:
        return verify(record, receipt)
    except RecordError as error:
        return error


def _describe(outcome: Verification | RecordError, receipt: Receipt | None) -> str:
    if isinstance(outcome, RecordError):
        return f"Not checked: {outcome}."
    if outcome.fault:
        return f"Not consistent: {outcome.fault}."
    if outcome.witnessed:
        return "Consistent and witnessed: every card follows from the seal on your receipt."
    if receipt:
        return "Not witnessed: the cards follow from this seal, but it does not match your receipt."
    return "Consistent: every card follows from the seal. Add --receipt to check the seal itself."
