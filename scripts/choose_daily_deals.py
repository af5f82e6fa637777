"""Adds deals to the list for today's deal: python scripts/choose_daily_deals.py HOW_MANY_IN_ALL

Candidates are numbered, and each has random cards and a random score. One is kept if a player who
always makes the coach's move meets at least three real choices, and at two of them the natural
move, which is the casual bot's, would be an error. Lines already in the list are never changed.
"""

import sys
from itertools import count
from random import Random

from fifteentwo.bots.moves import choose, move_with
from fifteentwo.coach.review.results import option_for
from fifteentwo.engine.actions import Discard, cards_of
from fifteentwo.engine.shuffle import from_the_deck
from fifteentwo.engine.state import Phase, new_game
from fifteentwo.engine.step import apply
from fifteentwo.engine.view import View, view_of
from fifteentwo.strategy.evaluator import advise
from fifteentwo.strategy.objectives_and_grades import ERROR_GRADES, WINNING
from fifteentwo.strategy.option import Option
from fifteentwo.tables.daily import CHAMPION, DEALS_FILE, PLAYER, DailyDeal

LEAST_CHOICES = 3
LEAST_TRAPS = 2


def candidate(number: int) -> DailyDeal:
    rng = Random(number)
    mine = rng.randrange(30, 116)
    theirs = min(mine + rng.randint(-12, 12), 117)
    return DailyDeal(number, rng.randrange(2), (mine, theirs), ())


def is_trap(view: View, options: list[Option]) -> bool:
    natural = option_for(options, choose("casual", view))
    return WINNING.grade(WINNING.loss(options[0], natural)) in ERROR_GRADES


def if_interesting(deal: DailyDeal) -> DailyDeal | None:
    """Plays the deal out, and returns it with the champion's throw if it is worth keeping."""
    traps = []
    game = new_game(dealer=deal.dealer, scores=deal.scores)
    while game.winner is None and not (game.phase is Phase.DEAL and game.deal):
        if not game.to_move:
            game, _ = apply(game, from_the_deck(game, deal.key))
            continue
        view = view_of(game, game.to_move[0])
        if view.seat == CHAMPION:
            move = choose("champion", view, deal.bot_seed)
            if isinstance(move, Discard):
                deal = deal._replace(champion_throws=cards_of(move))
        elif view.phase is Phase.PLAY and len({cards_of(m)[0].rank for m in view.moves}) == 1:
            move = view.moves[0]
        else:
            options = advise(view)
            traps.append(is_trap(view, options))
            move = move_with(view, options[0].cards)
        game, _ = apply(game, move)
        if sum(traps) + max(len(game.held[PLAYER]) - 1, 0) < LEAST_TRAPS:
            return None
    return deal if len(traps) >= LEAST_CHOICES and sum(traps) >= LEAST_TRAPS else None


def main(wanted: int) -> None:
    lines = DEALS_FILE.read_text("ascii").splitlines()
    numbers = count(DailyDeal.parse(lines[-1]).number + 1 if lines else 0)
    found = filter(None, (if_interesting(candidate(number)) for number in numbers))
    with DEALS_FILE.open("a", encoding="ascii", newline="\n") as file:
        for _ in range(wanted - len(lines)):
            print(next(found), file=file, flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]))
