"""What the drills keep for each person."""

from fifteentwo.coach.learn.rounds import Position, Round, Schedule
from fifteentwo.storage.items import Items

ROUNDS = Items("drill round", Round)
LATEST = "latest"
"""The key of the one round that is kept."""
SCHEDULES = Items("drill schedule", Schedule)
POSITIONS = Items("drill position", Position)
"""Under the keys of the schedules, but apart, so that counting what is due need not read them."""
