"""Playing a table's game out without a server, to make challenges and to answer them."""

import random

from fifteentwo.engine.actions import Resign
from fifteentwo.engine.state import Phase
from fifteentwo.tables import moves
from fifteentwo.tables.next_step import BotTurn, next_step, take_step
from fifteentwo.tables.take_back import ask, last_mover
from support.games import random_action


def play_randomly(table, seed, *, resigning=0.0, taking_back=0.0):
    """Every seat makes random moves, the bots too, so that no real bot would repeat them."""
    rng, table = random.Random(seed), moves.start(table)
    [seat] = table.human_seats
    while not (table.log.over or table.log.stopped):
        if table.game.deal > 1 and rng.random() < resigning:
            table = moves.move(table, Resign(seat))
        elif rng.random() < taking_back and last_mover(table, [seat]) is not None:
            table = ask(table, seat)
        elif table.game.phase is Phase.STARTER:
            table = moves.cut(table, seat, rng.choice(moves.cut_depths(table.setup.rules)))
        else:
            table = moves.move(table, random_action(table.game, None, rng))
    return table


def repeat_moves(table, actions):
    """The person makes their moves from another game. No bot may be left to choose its own."""
    [seat] = table.human_seats
    mine = [action for action in actions if getattr(action, "seat", None) == seat]
    while not table.log.over:
        made = sum(getattr(action, "seat", None) == seat for action in table.log.actions)
        step = next_step(table, {seat})
        if isinstance(step, BotTurn):
            # It had yet to move when the other game was resigned, and may have waited for a throw.
            throwing = step.view.phase is Phase.DISCARD
            assert Resign(seat) in mine[made : made + 1 + throwing], step
            step = None
        table = take_step(table, step or mine[made])
    return table
