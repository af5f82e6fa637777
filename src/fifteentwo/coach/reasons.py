"""One sentence on why a move is better than another, from the position and its figures.

It speaks to the seat whose view it is, and uses nothing that the seat cannot see.
"""

from collections.abc import Sequence

from fifteentwo.coach import plays, throws
from fifteentwo.coach.words import capital
from fifteentwo.engine.state import Phase
from fifteentwo.engine.view import View
from fifteentwo.strategy.option import Option


def reason(view: View, better: Option, worse: Option) -> str:
    """Why `better` beats `worse`. Both come from `advise(view)`."""
    return _against(view, better, [worse])


def why_best(view: View, options: Sequence[Option]) -> str:
    """Why the first of `advise(view)` is best, beside the nearest rival that plainly differs."""
    best, *rivals = options
    return _against(view, best, rivals) if rivals else "It is the only card that will go."


def explain(view: View, options: Sequence[Option], chosen: Option) -> str:
    """What to tell a player who chose one of `advise(view)`."""
    return why_best(view, options) if chosen == options[0] else reason(view, options[0], chosen)


def _against(view: View, best: Option, rivals: Sequence[Option]) -> str:
    kind = plays if view.phase is Phase.PLAY else throws
    if kind is plays:
        alike = [
            r for r in rivals if (r.cards[0].rank, r.merit) == (best.cards[0].rank, best.merit)
        ]
        if len(alike) == len(rivals):
            return "The suit makes no difference here."
        rivals = [rival for rival in rivals if rival not in alike]
    plain = (kind.plain_reason(view, best, rival) for rival in rivals)
    return (
        capital(next(filter(None, plain), None) or kind.by_the_figures(view, best, rivals[0])) + "."
    )
