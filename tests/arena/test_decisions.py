"""`fifteentwo arena --decisions`."""

import pytest

import fifteentwo as ft
from support.command import objects, run

PARTS = "discards", "pegging", "endings"


@pytest.mark.parametrize(
    ("options", "unit", "figure"),
    [
        ([], "win", "win"),
        (["--scoring", "acc"], "game_points", "game_points"),
        (["--set", "players=4"], "points", "merit"),
    ],
)
def test_the_grades_are_the_coachs_and_advise_reads_each_position(tmp_path, options, unit, figure):
    match = "arena", "novice", "club", "--games", 2, "--set", "target=61", "--jobs", 1, *options
    [result] = objects(*match, "--worst", tmp_path / "worst", "--records", tmp_path / "all.crib")
    graded, scoring = result["decisions"], "acc" if "acc" in options else "wins"
    mine = [
        decision
        for side, record in enumerate(ft.load_records(tmp_path / "all.crib"))
        for decision in ft.review(record, scoring=scoring).decisions
        if decision.view.side == side
    ]
    late = [each for each in mine if max(each.view.scores) >= 41]
    throws = [each for each in mine if each not in late and each.view.phase is ft.Phase.DISCARD]
    cards = [each for each in mine if each not in late + throws]
    assert graded["unit"] == unit
    for name, decisions in zip(PARTS, (throws, cards, late), strict=True):
        part, errors = graded[name], [each.loss for each in decisions if each.is_error]
        assert part["loss"] == pytest.approx(sum(each.loss for each in decisions) / 2)
        assert (part["choices"], part["errors"]) == (len(decisions), len(errors))
        assert [each["loss"] for each in part["worst"]] == sorted(errors, reverse=True)[:3]
        for number, worst in enumerate(part["worst"], 1):
            file = tmp_path / "worst" / f"{name}-{number}.crib"
            assert file.read_text("utf-8") == worst["record"]
            advice = objects("advise", file, "--scoring", scoring)[0]["options"]
            made = next(option for option in advice if option["cards"] == worst["cards"])
            assert advice[0]["cards"] == worst["best"]
            assert advice[0][figure] - made[figure] == pytest.approx(worst["loss"], abs=1e-4)
    assert graded["discards"]["worst"]


def test_an_earlier_matchs_positions_are_not_left_among_the_worst(tmp_path):
    (tmp_path / "notes.txt").touch()
    options = "--games", 2, "--set", "target=61", "--jobs", 1, "--worst", tmp_path
    for bot in ("novice", "champion"):
        run("arena", bot, "club", *options)
        assert (tmp_path / "discards-1.crib").exists() == (bot == "novice")
    assert (tmp_path / "notes.txt").exists()


def test_the_report_ends_in_records_and_leaves_the_result_alone():
    match = "arena", "novice", "club", "--games", 4, "--set", "target=41", "--jobs", 1
    plain, graded = run(*match), run(*match, "--decisions")
    assert graded.startswith(plain) and "What novice loses in chance of winning" in graded
    assert "decisions" not in objects(*match)[0]
    assert len(ft.read_records(graded[graded.index("# Its worst") :])) == 3
