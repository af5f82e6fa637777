"""When a skunk is worth mentioning, and the words for it. This module does not load NumPy."""

from collections.abc import Sequence

from fifteentwo.engine.result import GAME_POINTS
from fifteentwo.engine.text.sentences import percent, plural
from fifteentwo.engine.view import View
from fifteentwo.strategy.option import Option

NOT_COUNTED = "Under these rules, the coach and the champion do not count a skunk as worth more."
NOT_COUNTED_IN_HINT = "This hint ignores skunks."
IN_SIGHT = 35  # points from a goal, within which it is worth speaking of

_MARGIN = 12  # a race to a skunk line is close if the two sides' needs differ by no more
_NEGLIGIBLE = 0.01
_NOTICEABLE = 0.02  # a change in a chance
_UNUSUAL = 0.25  # well above either player's chance at the start of a game


def finish_in_sight(view: View) -> bool:
    """Checks whether the leader is near enough to the target for a race to a skunk line."""
    return view.rules.target - max(view.scores) <= IN_SIGHT


def at_stake(view: View) -> bool:
    """Checks whether my side and another are racing, one to the target and one to a skunk line.

    It goes by the scores alone, so it works under any rules.
    """
    rules, mine = view.rules, view.scores[view.side]
    races = (sorted((mine, theirs)) for side, theirs in enumerate(view.scores) if side != view.side)
    return any(
        behind <= line
        and rules.target - ahead <= IN_SIGHT
        and abs((line + 1 - behind) - (rules.target - ahead)) <= _MARGIN
        for behind, ahead in races
        for line in rules.skunk_lines
    )


def worth_showing(view: View, options: Sequence[Option], *, asked: bool = False) -> list[str]:
    """Returns which of the options' fields `skunk` and `skunked` a player should be shown.

    Far from the finish, an ordinary chance is left out, unless the player `asked` for game points.
    """
    least = _NEGLIGIBLE if finish_in_sight(view) or asked else _UNUSUAL
    return [
        name
        for name in ("skunk", "skunked")
        if any((getattr(option, name) or 0) >= least for option in options)
    ]


def note_for_hint(view: View, best: Option, scoring: str) -> str:
    """Returns what a hint says of the likelier skunk: nothing, unless it counts and may happen."""
    if scoring == "wins":
        return ""
    if best.win is None:
        return NOT_COUNTED_IN_HINT if at_stake(view) else ""
    name = max(worth_showing(view, [best]), key=lambda name: getattr(best, name), default=None)
    words = {"skunk": "chance of skunking them", "skunked": "risk of being skunked"}
    return f"Your {words[name]} is {percent(getattr(best, name))}." if name else ""


def describe_change(best: Option, chosen: Option) -> str:
    """Returns what choosing a worse move did to the chances of a skunk, if it is noticeable."""
    said = []
    for name, worse, words in (
        ("skunk", -1, "It lowered the chance of skunking them"),
        ("skunked", 1, "It raised the chance of being skunked"),
    ):
        before, after = getattr(best, name), getattr(chosen, name)
        if worse * (after - before) >= _NOTICEABLE:
            said.append(f"{words} from {percent(before)} to {percent(after)}.")
    return " ".join(said)


def describe_scoring(scoring: str) -> str:
    """Returns a sentence on what a win and a skunk are worth under `acc` or `home`."""
    win, skunk, double = GAME_POINTS[scoring]
    skunks = f"a skunk {skunk}, and a double skunk {double}"
    return (
        f"A win is worth {plural(win, 'game point')},"
        f" {f'and a skunk {skunk}' if double == skunk else skunks}."
    )
