"""Random games a second on one core, beside open_spiel's cribbage where that is installed."""

import random
import time
from collections.abc import Callable
from importlib.util import find_spec

from fifteentwo.engine.legal import legal_moves
from fifteentwo.engine.shuffle import Key, from_the_deck
from fifteentwo.engine.state import new_game
from fifteentwo.engine.step import apply

GAMES = 2000


def ours(rng: random.Random) -> None:
    game, key = new_game(), Key.from_seed(rng.getrandbits(64))
    while game.winner is None:
        seats = game.to_move
        action = rng.choice(legal_moves(game, seats[0])) if seats else from_the_deck(game, key)
        game, _ = apply(game, action)


def open_spiel() -> Callable[[random.Random], None]:
    import pyspiel

    cribbage = pyspiel.load_game("cribbage")

    def theirs(rng: random.Random) -> None:
        state = cribbage.new_initial_state()
        while not state.is_terminal():
            # Its chance outcomes are equally likely, so one call serves for both kinds of node.
            state.apply_action(rng.choice(state.legal_actions()))

    return theirs


def rate(play: Callable[[random.Random], None]) -> float:
    rng, start = random.Random(1), time.process_time()
    for _ in range(GAMES):
        play(rng)
    return GAMES / (time.process_time() - start)


if __name__ == "__main__":
    print(f"Fifteen Two: {rate(ours):,.0f} random games a second (target: at least 250)")
    if find_spec("pyspiel"):
        print(f"open_spiel: {rate(open_spiel()):,.0f} random games a second")
    else:
        print("open_spiel: not run, as it is not installed; `make bench` installs it")
