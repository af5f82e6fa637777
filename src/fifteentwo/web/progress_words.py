"""The verdicts on the Progress page. `fifteentwo stats` gives the figures behind them."""

from statistics import fmean

from fifteentwo.coach.progress.stats import TREND_GAMES, RulesProgress
from fifteentwo.engine.text.sentences import listed, plural

CARD_WORDS = {
    "hands": ("Points dealt to you", "point", "a hand"),
    "their_hands": ("Points dealt to your opponents", "point", "a hand"),
    "starters": ("Points with the starter", "point", "a hand"),
    "fives": ("Fives dealt to you", "five", "in all"),
    "jacks": ("Jacks cut on your deal", "jack", "in all"),
}
"""For each measure of luck: its label, what it counts, and over what."""
_CLEAR_CHANGE = 0.8
"""One average has to be less than this share of another to be called better."""


def mistakes_verdict(stats: RulesProgress, which: str = "") -> str:
    """`which` follows the word "games", to tell them from others that the page counts."""
    errors = [game.error for game in stats.errors]
    recent = errors[-TREND_GAMES:]
    games = "your one game" if len(errors) == 1 else f"your last {len(recent)} games"
    cost = f"Going by {games}{which}, mistakes cost you {_cost(fmean(recent), stats.unit)}."
    if len(errors) < 2 * TREND_GAMES:
        return cost
    now, before = fmean(recent), fmean(errors[:TREND_GAMES])
    if stats.unit != "points":
        # The level has the verdict here, and allows for what was at stake in each game.
        return f"{cost} In your first {TREND_GAMES}, it was {_cost(before, stats.unit)}."
    if now < before * _CLEAR_CHANGE:
        return f"You are getting better. {cost} At first it was {_cost(before, stats.unit)}."
    if before < now * _CLEAR_CHANGE:
        return f"You have slipped a little. {cost} At first it was {_cost(before, stats.unit)}."
    return f"You play about as well as when you began. {cost}"


def luck_verdict(stats: RulesProgress) -> str:
    deals = plural(max((luck.deals for luck in stats.cards), default=0), "deal")
    unusual = [
        f"{'more' if luck.verdict == 'high' else 'fewer'} {CARD_WORDS[luck.name][0].lower()}"
        for luck in stats.cards
        if luck.verdict != "normal"
    ]
    if not unusual:
        return (
            f"Yes. Over {deals}, your cards have had only the usual ups and downs."
            " Those are enough to make any one game lucky or unlucky."
        )
    return f"Not quite. Over {deals}, there were {listed(unusual)} than usual."


def _cost(error: float, unit: str) -> str:
    """Returns a game's mean error, in round figures of its unit."""
    if unit == "game_points":
        if error < 0.02:
            return "next to nothing"
        if error < 0.67:
            return f"about 1 game point in every {round(1 / error)} games"
        return f"about {plural(round(error), 'game point')} a game"
    if unit == "points":
        return f"about {plural(round(error), 'point')} a game" if error > 0.5 else "next to nothing"
    if error < 0.01:
        return "next to nothing"
    return f"about 1 game in {round(1 / error)}" if error <= 0.5 else "more than 1 game in 2"
