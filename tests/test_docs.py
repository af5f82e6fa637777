"""The examples and links in the README and the manual, and the library that they describe."""

import ast
import doctest
import inspect
import re
from functools import cached_property
from pathlib import Path
from typing import get_args, get_origin, get_type_hints

import pytest

import fifteentwo
from fifteentwo.cli import COMMANDS
from fifteentwo.engine.rules import OPTIONS, PRESETS

ROOT = Path(__file__).parents[1]
PAGES = {
    page.relative_to(ROOT).as_posix(): page.read_text("utf-8")
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"))
}
EXAMPLE = re.compile(r"^```(python|pycon|crib)\n(.*?)^```", re.MULTILINE | re.DOTALL)
CODE_BLOCK = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)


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
        assert re.search(rf"(`|ft\.){name}\b", PAGES["docs/library.md"]), name


def annotations_of(thing):
    """Returns the types in a signature, or in a class's public fields, properties and methods."""
    if not inspect.isclass(thing):
        return list(get_type_hints(thing).values())
    hints = [hint for name, hint in get_type_hints(thing).items() if not name.startswith("_")]
    for name, member in inspect.getmembers(thing):
        if isinstance(member, property | cached_property):
            member = member.fget if isinstance(member, property) else member.func
        public = name == "__init__" or not name.startswith("_")
        if public and (inspect.isfunction(member) or inspect.ismethod(member)):
            hints += get_type_hints(member).values()
    return hints


def is_ours(thing):
    return getattr(thing, "__module__", "").startswith("fifteentwo.")


def classes_reached_from(things):
    """Returns the project's classes that these values, or their annotations, lead to."""
    found, waiting = set(), list(things)
    while waiting:
        thing = waiting.pop()
        if get_origin(thing):
            waiting += [get_origin(thing), *get_args(thing)]
        elif isinstance(thing, dict):
            waiting += map(type, thing.values())
        elif isinstance(thing, list):  # The parameters of a Callable.
            waiting += thing
        elif is_ours(thing) and callable(thing) and thing not in found:
            found.add(thing)
            waiting += annotations_of(thing)
    return set(filter(inspect.isclass, found))


def test_every_type_that_the_library_takes_or_returns_is_exported():
    exported = [getattr(fifteentwo, name) for name in dir(fifteentwo)]
    assert [each for each in classes_reached_from(exported) if each not in exported] == []


def test_types_are_found_through_fields_unions_and_properties():
    assert {fifteentwo.SaidGo, fifteentwo.Combo} <= classes_reached_from([fifteentwo.apply])
    assert fifteentwo.Go in classes_reached_from([fifteentwo.View])
    assert fifteentwo.Preset in classes_reached_from([PRESETS])


def test_the_manual_has_every_command_preset_and_option():
    for name in (name for names in COMMANDS.values() for name in names):
        assert f"`{name}" in PAGES["docs/commands.md"]
    for name, preset in PRESETS.items():
        assert f"| `{name}` | `{preset.settings}` |".replace("`` ", "") in PAGES["docs/rules.md"]
    for name in OPTIONS:
        assert f"\n| `{name}` |" in PAGES["docs/rules.md"]


def anchors_in(text):
    """Returns the anchors that GitHub gives to a page's headings."""
    headings = re.findall(r"^#+ (.+)", CODE_BLOCK.sub("", text), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page, text):
    """Returns the relative links and pictures in a page's text that lead to no file or heading."""
    broken = []
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', CODE_BLOCK.sub("", text)):
        path, _, anchor = link.partition("#")
        file = (ROOT / page).parent / path if path else ROOT / page
        if not file.exists() or (anchor and anchor not in anchors_in(file.read_text("utf-8"))):
            broken.append(link)
    return broken


@pytest.mark.parametrize("page", sorted(PAGES))
def test_every_link_leads_somewhere(page):
    assert broken_links(page, PAGES[page]) == []


def test_a_missing_file_heading_or_picture_is_found():
    good = "[a](#limits) [b](docs/rules.md#options) [c](https://example.org/#x)"
    bad = '[d](rules.md) [e](#none) [f](docs/rules.md#limits) <img src="none.webp">'
    expected = ["rules.md", "#none", "docs/rules.md#limits", "none.webp"]
    assert broken_links("README.md", good + bad) == expected


def test_the_readme_lists_every_page():
    assert [page for page in PAGES if f"({page})" not in PAGES["README.md"]] == ["README.md"]


def test_the_pages_that_the_source_names_exist():
    for file in (*ROOT.glob("src/**/*.py"), *ROOT.glob("scripts/**/*.py")):
        assert set(re.findall(r"docs/[\w/-]+\.md", file.read_text("utf-8"))) <= set(PAGES), file
