"""`fifteentwo export`."""

import sys

import click

from fifteentwo.cli.console import say_json
from fifteentwo.cli.options import examples, json_option
from fifteentwo.record import write_record


@click.command(
    "export",
    epilog=examples(
        "fifteentwo export > games.crib",
        "fifteentwo export --last | fifteentwo review -",
    ),
)
@click.option("--last", is_flag=True, help="Only the newest game.")
@json_option
def command(last: bool, as_json: bool) -> None:
    """Print every stored game as a record, oldest first.

    A game in progress has ? for each card that you may not see. A spoiled game is named on
    standard error, and left out.
    """
    from itertools import islice

    from fifteentwo.storage.copies import open_to_read

    with open_to_read() as store:
        records = islice(store.records(newest_first=True), 1) if last else store.records()
        for number, record in enumerate(records):
            text = write_record(record)
            if as_json:
                say_json({"record": text})
            else:
                # A record is UTF-8 whatever the console is, or it would lose people's names.
                sys.stdout.buffer.write(b"\n" * bool(number) + text.encode())
    sys.stdout.flush()
