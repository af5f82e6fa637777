"""The examples in the README and the manual, and the library that they describe."""

import ast
import doctest
import re
from pathlib import Path

import pytest

import fifteentwo
from fifteentwo.cli import COMMANDS
from fifteentwo.engine.rules import OPTIONS, PRESETS

ROOT = Path(__file__).parents[1]
PAGES = {
    page.name: page.read_text("utf-8") for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"))
}
EXAMPLE = re.compile(r"^```(python|pycon|crib)\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", sorted(name for name in PAGES if EXAMPLE.search(PAGES[name])))
def test_the_examples_run(page, tmp_path, monkeypatch):
    """A page's `python` and `pycon` blocks run in order, as one session."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FIFTEENTWO_HOME", str(tmp_path))
    names = {"__name__": "example"}
    for language, text in EXAMPLE.findall(PAGES[page]):
        if language == "crib":
            assert fifteentwo.read_records(text)
        elif language == "python":
            exec(text, names)
        else:
            session = doctest.DocTestParser().get_doctest(text, names, page, page, 0)
            outcome = doctest.DocTestRunner().run(session, clear_globs=False)
            assert (outcome.failed, bool(outcome.attempted)) == (0, True)
            names = session.globs


def test_the_library_is_typed_and_documented_name_for_name():
    stub = ast.parse(Path(fifteentwo.__file__).with_suffix(".pyi").read_text("utf-8"))
    typed = {alias.name: line.module for line in stub.body for alias in line.names}
    assert sorted(typed) == dir(fifteentwo)
    for name, module in typed.items():
        assert getattr(fifteentwo, name) is getattr(__import__(module, fromlist=[name]), name)
        assert re.search(rf"(`|ft\.){name}\b", PAGES["library.md"]), name


def test_the_manual_has_every_command_preset_and_option():
    for name in (name for names in COMMANDS.values() for name in names):
        assert f"`{name}" in PAGES["commands.md"]
    for name, preset in PRESETS.items():
        assert f"| `{name}` | `{preset.settings}` |".replace("`` ", "") in PAGES["rules.md"]
    for name in OPTIONS:
        assert f"\n| `{name}` |" in PAGES["rules.md"]
