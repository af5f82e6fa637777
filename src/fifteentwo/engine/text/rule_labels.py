"""A few words that say how a set of rules differs from the standard game."""

from fifteentwo.engine.rules import OPTIONS, PRESETS, STANDARD, Rules, Value, parse_rules
from fifteentwo.engine.text.sentences import capitalised, plural

PRESET_LABELS = {
    "standard": "Standard rules",
    "short": "Short game to 61",
    "tournament": "Count your own points",
    "five-card": "Five-card crib",
    "seven-card": "Seven-card crib",
    "captains": "One against two",
    "lowball": "Low score wins",
    "home": "A go costs a point",
    "parlour": "Saying go scores",
}
"""What the page calls each preset, the likeliest first. Commands and records use the keys."""

PRESET_RULES = {name: parse_rules(name) for name in PRESETS}
_MOST_NAMED = 2


def rules_label(rules: Rules) -> str:
    """Returns such words as "Five-card crib", or "Game to 91, muggins, 2 house rules"."""
    preset = nearest_preset(rules)
    changes = changes_from(preset, rules)
    changes.pop("partners", None)
    if rules.muggins:
        changes.pop("counting", None)  # Muggins implies it.
    names = [name for option, value in changes.items() if (name := _name(option, value))]
    names = names[:_MOST_NAMED]
    parts = [PRESET_LABELS[preset], *names] if preset != "standard" or not changes else names
    if others := len(changes) - len(names):
        parts.append(plural(others, "house rule"))
    if rules.sides == 4 and preset != "home":
        parts.append("no partners")
    return capitalised(", ".join(parts))


def nearest_preset(rules: Rules) -> str:
    """Returns the preset that needs the fewest changes to become these rules."""
    fitting = (name for name in PRESETS if rules.captain or name != "captains")
    return min(fitting, key=lambda name: len(changes_from(name, rules).keys() - {"partners"}))


def changes_from(preset: str, rules: Rules) -> dict[str, Value]:
    """Returns the options, other than the number of players, that differ from a preset's."""
    base = PRESET_RULES[preset]
    return {
        option: getattr(rules, option)
        for option in OPTIONS
        if option != "players" and getattr(rules, option) != getattr(base, option)
    }


def _name(option: str, value: Value) -> str | None:
    """Returns the words for a change that players know by name."""
    if option == "target":
        return f"game to {value}"
    if value == getattr(STANDARD, option):
        return None
    return {
        "captain": "one against two",
        "lowball": "low score wins",
        "counting": "count your own hands" if value == "hands" else "count your own points",
        "muggins": "muggins",
        "stinkhole": "stinkhole",
    }.get(option)
