"""The built-in players, and games between bots. Importing this does not load NumPy."""

from fifteentwo.bots.levels import DEFAULT_LEVEL, LEVELS, choose, read_level, warm
from fifteentwo.bots.unattended import Bot, BotError, Finished, play_game

__all__ = [
    "DEFAULT_LEVEL",
    "LEVELS",
    "Bot",
    "BotError",
    "Finished",
    "choose",
    "play_game",
    "read_level",
    "warm",
]
