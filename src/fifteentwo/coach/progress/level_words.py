"""The sentences about a level, which are the same on the page and in the terminal."""

from fifteentwo.coach.progress.level import (
    GAMES_FOR_A_TREND,
    RECENT_DECISIONS,
    CostliestHabit,
    Level,
    Standing,
)
from fifteentwo.engine.text.sentences import plural

TRENDS = {"better": "Getting better", "worse": "Slipping", "unclear": "No clear change", None: ""}
_TOO_WIDE = 2.5  # on the scale, where the bots are 1 apart
_GAMES_FOR_A_HABIT = 10
_GAMES_FOR_A_FIRM_LEVEL = 10


def is_vague(standing: Standing) -> bool:
    """Checks whether the range is too wide to name one level."""
    return standing.estimate.high - standing.estimate.low > _TOO_WIDE


def headline(standing: Standing) -> str:
    """Returns the level in a few words, such as "about Club so far"."""
    if is_vague(standing):
        return "too early to say"
    name = standing.level.capitalize() + " so far" * (standing.games < _GAMES_FOR_A_FIRM_LEVEL)
    return name if standing.lowest == standing.highest else f"about {name}"


def part_level(standing: Standing) -> str:
    """Returns the level in one part of the game, as a range."""
    return headline(standing) if is_vague(standing) else _level_range(standing)


def _level_range(standing: Standing) -> str:
    """Returns "Casual to Expert", or one name if the range has only one."""
    return " to ".join(dict.fromkeys(map(str.capitalize, (standing.lowest, standing.highest))))


def evidence(standing: Standing) -> str:
    """Returns how many choices the level rests on, and the range that they allow."""
    games = "one game" if standing.games == 1 else f"last {standing.games} games"
    choices = "one choice" if standing.decisions == 1 else f"{standing.decisions:,} choices"
    going_by = f"Going by {choices} in your {games}"
    if standing.lowest == standing.highest:
        return f"{going_by}, you play most like the {standing.level} bot."
    narrows = " The range narrows as you play." * (standing.decisions < RECENT_DECISIONS)
    return f"{going_by}, you are somewhere from {_level_range(standing)}.{narrows}"


def trend(standing: Standing) -> str:
    """Returns the answer to whether the player is getting better."""
    return {
        "better": "Yes. You play clearly better than in your first games.",
        "worse": "Not lately. You made better choices in your first games.",
        "unclear": "Overall, there is no clear change since your first games.",
        None: f"It takes at least {GAMES_FOR_A_TREND} games to tell.",
    }[standing.trend]


def left_out(level: Level) -> str:
    """Returns what the level does not cover, or why there is none. It is empty if all counts."""
    why = "A level can be measured only in games for two with the standard scoring"
    if not level.overall:
        if level.unmeasured:
            return f"{why}. Play one of those to find yours."
        return "No game of yours has had a choice for the coach to grade."
    notes = {
        "The coach has seen little or none of your pegging.": "pegging" not in level.parts,
        f"{why}, so it leaves out {plural(level.unmeasured, 'game')}.": level.unmeasured,
    }
    return " ".join(note for note, applies in notes.items() if applies)


def habit_evidence(habit: CostliestHabit) -> str:
    if habit.unit == "points":
        cost = f"{habit.cost:.1f} points a game"
    else:
        games = max(round(1 / habit.cost), 2)
        cost = f"1 game in {games if games < 20 else round(games, -1)}"
    return (
        f"You made this mistake {habit.made} times out of {habit.chances} chances."
        f" It costs you about {cost}."
    )


def no_habit(level: Level) -> str:
    """Returns what to say when no habit can be named."""
    games = level.unmeasured + (level.overall.games if level.overall else 0)
    if games < _GAMES_FOR_A_HABIT:
        return "None stands out yet. The coach names one only after seeing it in several games."
    return "None stands out. No one kind of mistake keeps coming back in your games."
