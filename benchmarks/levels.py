"""Each level against the one below, and the champion against club under other rules.

Name some matches to play only those: `python benchmarks/levels.py club home`. All of them take
most of an hour of one core, so they use every core unless JOBS is set.
"""

import os
import sys
from typing import NamedTuple

from fifteentwo.arena import duel
from fifteentwo.arena.executors import processes
from fifteentwo.engine.rules import parse_rules


class Pairing(NamedTuple):
    stronger: str
    weaker: str
    games: int
    rules: str = "standard"
    at_least: float | None = None
    """The target win rate. Without one, the whole interval must lie above par."""


MATCHES = {
    "casual": Pairing("casual", "novice", 4000, at_least=0.70),
    "club": Pairing("club", "casual", 4000, at_least=0.58),
    "expert": Pairing("expert", "club", 4000),
    "champion": Pairing("champion", "expert", 2000),
    "three": Pairing("champion", "club", 2000, "players=3"),
    "four": Pairing("champion", "club", 2000, "players=4"),
    "home": Pairing("champion", "club", 2000, "home"),
    "parlour": Pairing("champion", "club", 2000, "parlour"),
    "five-card": Pairing("champion", "club", 2000, "five-card"),
}

if __name__ == "__main__":
    with processes(int(os.environ.get("JOBS", 0)) or None) as executor:
        for name in sys.argv[1:] or MATCHES:
            a, b, games, rules, at_least = MATCHES[name]
            tally = duel(a, b, games, parse_rules(rules), executor=executor)
            target = f"at least {at_least:.0%}" if at_least else f"all above {tally.par:.1%}"
            print(f"{a} against {b}, {rules}: {tally} (target: {target})", flush=True)
