"""`fifteentwo advise`."""

import click

from fifteentwo.cli.console import say, say_json
from fifteentwo.cli.options import examples, json_option, scoring_option
from fifteentwo.cli.ranked_moves import option_json, say_options, scoring_notes
from fifteentwo.engine.actions import Discard, Go, TurnStarter
from fifteentwo.engine.cards import NO_SUIT, UNSEEN, spaced
from fifteentwo.engine.errors import CribbageError, quoted
from fifteentwo.engine.pegging import may_say_go
from fifteentwo.engine.position import with_stand_ins
from fifteentwo.engine.state import Game, Phase
from fifteentwo.engine.step import apply
from fifteentwo.engine.view import View, view_of
from fifteentwo.record import Record, is_estimated, load_record, replay
from fifteentwo.record.names import name_key

_NO_CHOICE = {
    Phase.OVER: "the game is over",
    Phase.STARTER: "the record stops before the starter",
    Phase.DEAL: "the record stops between deals",
}


@click.command(
    "advise",
    epilog=examples(
        "fifteentwo advise position.crib", "fifteentwo advise position.crib --player Ann --json"
    ),
)
@click.argument("file", type=click.Path(allow_dash=True))
@click.option("--player", metavar="NAME", help="Whom to advise, if several have yet to discard.")
@scoring_option
@json_option
def command(file: str, player: str | None, scoring: str, as_json: bool) -> None:
    """Rank the moves that are open where a record stops.

    The advice rests only on what that player could see, so other hands may be written as ?.
    """
    from fifteentwo.strategy.evaluator import advise

    record = load_record(file)
    game, assumed = _next_choice(record)
    written = view_of(game, _seat_to_advise(record, game, player))
    view = with_stand_ins(written)
    options, name = advise(view, scoring=scoring), record.players[view.seat]
    notes = [*scoring_notes(options, scoring), *assumed, *_gaps(record, written, view)]
    if as_json:
        objects = [option_json(option) for option in options]
        return say_json({"options": objects, "seat": view.seat, "player": name, "notes": notes})
    others = view.scores[: view.side] + view.scores[view.side + 1 :]
    score = "-".join(map(str, (view.scores[view.side], *others)))
    asked = f"play on {view.pegging.count}" if view.starter else "discard"
    say(f"{name} to {asked} at {score}, holding {spaced(view.hand)}")
    return say_options(view, options, scoring, notes)


def _next_choice(record: Record) -> tuple[Game, list[str]]:
    """Returns the game past any steps that a puzzle leaves unsaid, and notes on those steps."""
    game = replay(record).game
    waiting = [seat for seat in game.to_move if UNSEEN in game.held[seat]]
    before_the_lead = game.phase in (Phase.DISCARD, Phase.STARTER) and game.thrown[game.pone]
    if before_the_lead and UNSEEN not in game.held[game.pone] and waiting == [*game.to_move]:
        for seat in waiting:
            game, _ = apply(game, Discard(seat, game.held[seat][: game.rules.discards]))
        return apply(game, TurnStarter(UNSEEN))[0], []
    # Everyone else has said go, so the last player would have gone on if they could.
    pegging = game.pegging
    plays_again = game.phase is Phase.PLAY and pegging.pile and waiting == [pegging.plays[-1].seat]
    if plays_again and may_say_go(pegging, game.held[waiting[0]]):
        name = record.players[waiting[0]]
        note = f"assumed that {name} cannot play on {pegging.count}, so that count has ended"
        return apply(game, Go(waiting[0]))[0], [note]
    return game, []


def _gaps(record: Record, written: View, view: View) -> list[str]:
    """Returns notes on what the record leaves out of the position."""
    played = (play.card for play in written.pegging.plays)
    seen = {*written.kept, *written.thrown, written.starter or UNSEEN, *played} - {UNSEEN}
    notes = {
        "a card without a suit makes no flush and no nobs": NO_SUIT in {c.suit for c in seen},
        f"the discards are not given, so they are assumed to be {spaced(view.thrown)}": (
            view.thrown != written.thrown
        ),
        f"the starter is not given, so it is assumed to be {view.starter}": (
            view.starter != written.starter
        ),
        "the score is an estimate; a Scores line above this deal would correct it": (
            is_estimated(record)
        ),
    }
    return [note for note, holds in notes.items() if holds]


def _seat_to_advise(record: Record, game: Game, player: str | None) -> int:
    if game.phase not in (Phase.DISCARD, Phase.PLAY):
        why = _NO_CHOICE.get(game.phase, "the record stops at a cut or a claim")
        raise CribbageError(f"there is no card to choose: {why}")
    names = {seat: record.players[seat] for seat in game.to_move}
    if player is not None:
        waiting = " or ".join(names.values())
        names = {s: name for s, name in names.items() if name_key(name) == name_key(player.strip())}
        if not names:
            raise CribbageError(f"it is {waiting} to move, not {quoted(player)}")
    for seat in names:
        if UNSEEN not in game.held[seat]:
            return seat
    missing = "add the card that they played to Play, or a go" if game.starter else "give them"
    if not game.starter and game.thrown[game.dealer]:
        missing = "give them, or write the card that was led on a Play line"
    raise CribbageError(
        f"{' or '.join(names.values())} is to move, and holds cards written as '?'; {missing}"
    )
