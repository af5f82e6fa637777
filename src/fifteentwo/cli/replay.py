"""`fifteentwo replay`."""

import click

from fifteentwo.cli.console import say, say_json
from fifteentwo.cli.options import examples, json_option
from fifteentwo.engine.actions import Skip
from fifteentwo.engine.cards import UNSEEN, codes
from fifteentwo.engine.events import Award, Dealt, StarterTurned
from fifteentwo.engine.result import Result
from fifteentwo.engine.state import Game
from fifteentwo.engine.text.narration import narrate, side_name
from fifteentwo.record import Record, assumptions, is_estimated, load_records, replay, steps

_SKUNKS = ("", " A skunk!", " A double skunk!")


@click.command(
    "replay",
    epilog=examples(
        "fifteentwo replay club-night.crib",
        "fifteentwo export | fifteentwo replay - --brief",
    ),
)
@click.argument("files", nargs=-1, required=True, type=click.Path(allow_dash=True))
@click.option("--brief", is_flag=True, help="Give only each game's result.")
@json_option
def command(files: tuple[str, ...], brief: bool, as_json: bool) -> None:
    """Check and score recorded games."""
    records = [record for file in files for record in load_records(file)]
    for number, record in enumerate(records):
        if as_json:
            _print_json(record)
        elif brief:
            say(_result(record, replay(record).game))
        else:
            say("\n" * bool(number) + ", ".join(record.players) + f" ({record.start.rules})")
            say(_result(record, _print_scores(record)))
            for note in assumptions(record):
                say(note)


def _print_json(record: Record) -> None:
    played = replay(record)
    awards = [
        {
            "side": a.side,
            "points": a.points,
            "kind": a.kind,
            "seat": a.seat,
            "cards": codes(a.cards),
        }
        for a in played.awards
    ]
    game = played.game
    say_json(
        {
            "scores": game.scores,
            "winner": game.winner,
            "awards": awards,
            "players": record.players,
            "estimated": is_estimated(record),
            "notes": assumptions(record),
        }
    )


def _print_scores(record: Record) -> Game:
    """Prints each award beside the scores after it, and returns the final game."""
    game = record.start
    for before, action, game, events in steps(record):
        scores = list(before.scores)
        for event in events:
            words = narrate(event, game.rules, record.players)
            if isinstance(event, Award) and isinstance(action, Skip):
                say(f"{'':11}  {words}")
            elif isinstance(event, Award):
                scores[event.side] = min(scores[event.side] + event.points, game.rules.target)
                say(f"{'-'.join(map(str, scores)):>11}  {words}")
            elif isinstance(event, Dealt):
                say(click.style(words, bold=True))
            elif isinstance(event, StarterTurned) and event.card != UNSEEN:
                say(f"{'':11}  {words}")
        if isinstance(action, Skip):
            how = "an estimate" if action.estimated else "as given"
            say(f"{'-'.join(map(str, game.scores)):>11}  The score after the deal, {how}.")
    return game


def _result(record: Record, game: Game) -> str:
    rules, names = game.rules, record.players
    sides = [side_name(rules, names, side) for side in range(rules.sides)]
    scores = ", ".join(f"{name} {score}" for name, score in zip(sides, game.scores, strict=True))
    scores += " (estimated)" * is_estimated(record)
    if game.winner is None:
        return f"{scores}. Unfinished."
    resigned = "" if game.resigned is None else f" {names[game.resigned]} resigned."
    skunks = max(map(Result.of(game).skunks, range(rules.sides)))
    return f"{scores}.{resigned} {sides[game.winner]} won.{_SKUNKS[skunks]}"
