"""`scripts/mutate.py` is seldom run, so this checks that its faults still fit the source."""

import runpy
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_each_fault_edits_exactly_one_place():
    faults = runpy.run_path(str(ROOT / "scripts/mutate.py"))["FAULTS"]
    for fault, (module, original, _) in faults.items():
        source = (ROOT / f"src/fifteentwo/engine/{module}.py").read_text("utf-8")
        assert source.count(original) == 1, fault
