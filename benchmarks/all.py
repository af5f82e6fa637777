"""Run every benchmark of speed and memory. With --matches, the long runs of bots too."""

import subprocess
import sys
from pathlib import Path

SPEED = (
    "engine",
    "vector_env",
    "scoring",
    "commands",
    "decisions",
    "champion",
    "coach",
    "page",
    "offline",
    "store",
    "server",
)
MATCHES = (
    "levels",
    "strength",
    "calibration",
    "calibration --skunks acc",
    "exact_endings",
    "endings near-skunks",
    "endings whole-games",
    "coach --ledger",
    "your_level trials habits",
)

if __name__ == "__main__":
    failed = []
    for benchmark in (*SPEED, *(MATCHES if "--matches" in sys.argv else ())):
        print(f"\n== {benchmark}", flush=True)
        name, *options = benchmark.split()
        script = Path(__file__).with_name(f"{name}.py")
        if subprocess.run([sys.executable, script, *options]).returncode:
            failed.append(benchmark)
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
