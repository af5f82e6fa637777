"""What a table does next by itself: set up a rematch, start a game, or move a bot."""

from collections.abc import Set
from enum import Enum, auto
from typing import NamedTuple

from fifteentwo.engine.actions import Move
from fifteentwo.engine.view import View, view_of
from fifteentwo.tables import moves, rematch
from fifteentwo.tables.creation import next_game
from fifteentwo.tables.fixed_moves import fixed_move
from fifteentwo.tables.table import Table


class GameStep(Enum):
    NEXT_GAME = auto()
    START = auto()
    """The client should first give each device that is present time to send its nonce."""


class BotTurn(NamedTuple):
    """The arguments for `bots.moves.choose`."""

    level: str
    view: View
    seed: str
    scoring: str


Step = GameStep | BotTurn | Move
"""A `Move` is a bot's, where a challenge or a daily deal has fixed it."""


def next_step(table: Table, present: Set[int]) -> Step | None:
    """Returns the next step, or None if the table waits for a person. `present` holds seats."""
    if table.log.over:
        return GameStep.NEXT_GAME if rematch.is_agreed(table) else None
    if not table.log.started:
        return GameStep.START if present and not table.open_seats else None
    for seat in table.game.to_move:
        if level := table.seats[seat].bot:
            setup, view = table.setup, view_of(table.game, seat)
            return fixed_move(setup, view) or BotTurn(level, view, setup.bot_seed, setup.scoring)
    return None


def take_step(table: Table, step: GameStep | Move) -> Table:
    """Returns the table after a step. For a bot's turn, pass the move that the bot chose."""
    if step is GameStep.NEXT_GAME:
        return next_game(table)
    return moves.start(table) if step is GameStep.START else moves.move(table, step)
