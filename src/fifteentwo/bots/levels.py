"""The five levels, and the move that each makes from a seat's view."""

from random import Random

from fifteentwo.bots.counting import reckon
from fifteentwo.engine.actions import Discard, Move, Play
from fifteentwo.engine.cards import Cards
from fifteentwo.engine.errors import CribbageError, IllegalMoveError, quoted
from fifteentwo.engine.rules import STANDARD, Rules
from fifteentwo.engine.scoring import total
from fifteentwo.engine.state import Phase
from fifteentwo.engine.view import View

LEVELS = {
    "novice": "Still learning: overlooks points, and forgets whose crib it is.",
    "casual": "Keeps the best hand and takes the points on offer, without looking ahead.",
    "club": "Minds whose crib it is, and thinks about your reply.",
    "expert": "Gets the most out of every deal, whatever the score.",
    "champion": "Reads your cards from your play, and plays the board to win.",
}
"""Each level, weakest first, with a line on how it plays."""
DEFAULT_LEVEL = "club"

NOVICE_COUNTS = 0.9
"""How often a novice finds each combination, when it counts by hand."""


def read_level(text: str) -> str:
    """The level that `text` names, in any letter case."""
    if (level := text.strip().lower()) not in LEVELS:
        raise CribbageError(f"there is no level {quoted(text)}; try {', '.join(LEVELS)}")
    return level


def choose(level: str, view: View, seed: int | str = 0) -> Move:
    """The level's move. One seed will do for a whole game: it is mixed with the moment."""
    level = read_level(level)
    if view.seat not in view.to_move:
        raise IllegalMoveError("that seat has no move to make now")
    if view.phase is Phase.PLAY and len(moves := view.moves) == 1:
        return moves[0]
    if view.claim and level != "novice":
        return reckon(view)
    moment = view.deal, len(view.pegging.plays), len(view.show), view.phase
    rng = Random(":".join(map(str, (seed, view.seat, *moment))))
    if view.claim:
        return reckon(view, lambda found: total(c for c in found if rng.random() < NOVICE_COUNTS))
    from fifteentwo.bots.players import PLAYERS  # Loads NumPy, so not until a bot must think.

    return move_with(view, PLAYERS[level](view, rng))


def warm(rules: Rules = STANDARD) -> None:
    """Load what the bots need for these rules, so that their first move is as quick as any."""
    from fifteentwo.bots.players import prepare

    prepare(rules)


def move_with(view: View, cards: Cards) -> Move:
    """The discard or play of these cards."""
    return Play(view.seat, cards[0]) if view.phase is Phase.PLAY else Discard(view.seat, cards)
