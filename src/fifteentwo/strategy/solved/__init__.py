"""The standard game for two, played from its solution. docs/solver.md explains the method."""

import random
from functools import lru_cache

from fifteentwo.engine.actions import Deal, Discard, Play, TurnStarter
from fifteentwo.engine.cards import DECK, Cards
from fifteentwo.engine.rules import STANDARD, Rules
from fifteentwo.engine.state import Phase, new_game
from fifteentwo.engine.step import apply
from fifteentwo.engine.view import View, view_of
from fifteentwo.strategy.option import Option
from fifteentwo.strategy.solved.board import winning_chances
from fifteentwo.strategy.solved.discard import judge_discards
from fifteentwo.strategy.solved.history import solved_mix

__all__ = [
    "champion_move",
    "chance_before_deal",
    "covers",
    "expert_move",
    "rank",
    "reading",
    "warm",
    "winning_chances",
]

# The options that leave every move with the same worth, between two players.
_HARMLESS = {
    "target",
    "head_start",
    "direction",
    "counting",
    "overclaim",
    "muggins",
    "partners",
    "crib_from_deck",
}
_DISGUISE = 0.004  # the chance of winning that a card may cost in an even game, to hide the hand


@lru_cache(maxsize=64)
def covers(rules: Rules) -> bool:
    """Whether the solution holds for these rules."""
    standard = STANDARD.options()
    return all(
        name in _HARMLESS or value == standard[name] for name, value in rules.options().items()
    )


def rank(view: View, *, to_win: bool) -> list[Option]:
    """Every discard or card open to the seat, best first: by the chance of winning, or by points.

    The points of a card are the rest of the pegging, mine less theirs.
    """
    if view.phase is Phase.DISCARD:
        options = judge_discards(view, to_win=to_win)
    else:
        from fifteentwo.strategy.solved.play import judge_plays  # imports Numba

        options = judge_plays(view, to_win=to_win)
    return sorted(options, key=lambda o: (o.win or 0, round(o.points, 6), o.cards), reverse=True)


def reading(view: View) -> list[float]:
    """The champion's chance that the opponent still holds each rank, from ace to king.

    It must be the seat's turn to play a card.
    """
    from fifteentwo.strategy.solved.play import read_hand  # imports Numba

    return list(map(float, read_hand(view)))


def expert_move(view: View, rng: random.Random) -> Cards:
    """The solution's discard or card, which plays for points whatever the score."""
    if view.phase is Phase.DISCARD:
        return rank(view, to_win=False)[0].cards
    mix = solved_mix(view)
    return tuple(rng.choices(list(mix), list(mix.values())))


def champion_move(view: View, rng: random.Random) -> Cards:
    """The best chance of winning; but where the solution's card is nearly as good, that card.

    The solution mixes its plays, so that they say little about the cards still held.
    """
    best, *others = rank(view, to_win=True)
    if view.phase is Phase.DISCARD:
        return best.cards
    in_doubt = 4 * best.merit * (1 - best.merit)  # 1 in an even game, and 0 in a decided one
    close = [other.cards for other in others if best.merit - other.merit < _DISGUISE * in_doubt]
    usual = expert_move(view, rng)
    return usual if usual in close else best.cards


def chance_before_deal(dealer_needs: int, pone_needs: int) -> float:
    """The dealer's chance of winning, by the points that each still needs."""
    return float(winning_chances()[max(dealer_needs, 0), max(pone_needs, 0)])


def warm() -> None:
    """Load the data and compile the search, so that no later move waits for either."""
    game = new_game(dealer=0)
    for action in (
        Deal((DECK[:6], DECK[6:12])),
        Discard(0, DECK[:2]),
        Discard(1, DECK[6:8]),
        TurnStarter(DECK[12]),
        Play(1, DECK[8]),
    ):
        game, _ = apply(game, action)
        if game.to_move:
            rank(view_of(game, game.to_move[0]), to_win=True)
