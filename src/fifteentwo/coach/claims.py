"""What was there to be counted, when players count by hand."""

from fifteentwo.bots.counting import _combos as on_offer
from fifteentwo.engine.cards import spaced
from fifteentwo.engine.scoring import total
from fifteentwo.engine.speech import speak
from fifteentwo.engine.view import View


def true_count(view: View) -> str:
    """The open claim, counted aloud."""
    assert view.claim
    combos, (_, kind, cards, claimed) = on_offer(view), view.claim
    what = (
        f"The {spaced(cards)} pegs"
        if kind == "card"
        else f"With the {view.starter}, {spaced(cards)} scores"
    )
    count = f"{total(combos)}: {speak(combos)}" if combos else "nothing"
    return f"{what} {count}." if claimed is None else f"{what} {count}; the claim was {claimed}."
