import re

import pytest
from playwright.sync_api import expect

from fifteentwo.coach.review.game import review
from fifteentwo.engine.actions import Discard, cards_of
from fifteentwo.engine.rules import parse_rules
from support.browser import on_a_server_only, violations
from support.page import expect_address, games_of, hand, play_out, press, sit_down
from support.records import CLUB_NIGHT
from support.stored import store_game


def played(page, host, seed=2, **levels):
    with games_of(page, host) as (home, device):
        return store_game(home, seed, parse_rules("short"), device=device, **levels)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def choose(page, move):
    for card in move.cards if isinstance(move, Discard) else [move.card]:
        press(hand(page).and_(button(page, card.name)))
    if isinstance(move, Discard):
        press(page.locator("#action"))


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_review_and_trying_again(page, host):
    game = played(page, host, me="novice")
    worst = review(game.record()).costliest(0)[0]
    page.goto(f"/games/{game.setup.id}/review")
    first = page.locator(".costliest > li").first
    why = first.get_by_text(worst.why)
    expect(why).to_be_hidden()
    press(first.get_by_text("Show the best move"))
    expect(why).to_be_visible()
    press(page.get_by_text("Every decision"))
    assert violations(page) == [] and fits_the_screen(page)

    press(first.get_by_role("link", name="Try again"))
    expect(hand(page)).to_have_count(len(worst.view.hand))
    assert violations(page) == []
    choose(page, worst.move)
    expect(page.locator("#note")).to_contain_text(f"chance of winning by {worst.loss:.1%}")
    expect(page.locator("#note").get_by_text(worst.why)).to_be_hidden()
    expect(page.locator("[data-best]")).to_have_count(0)
    press(page.locator("#note").get_by_text("Show the best move"))
    expect(page.locator("[data-best]")).to_have_count(len(cards_of(worst.best)))
    press(button(page, "Try again"))
    choose(page, worst.best)
    expect(page.locator("#note .grade")).to_have_text("Best")
    expect(button(page, "Next")).to_be_in_viewport(ratio=1)
    assert violations(page) == []

    page.go_back()
    expect(first).to_be_in_viewport()


def is_red(css):
    red, green, blue = map(int, re.findall(r"\d+", css)[:3])
    return red > 2 * max(green, blue)


def style(element, name):
    return element.evaluate("(it, name) => getComputedStyle(it)[name]", name)


@on_a_server_only
def test_errors_look_like_errors_on_a_small_phone(visitor, host):
    page = visitor({"viewport": {"width": 360, "height": 640}}, text="largest")
    game = played(page, host, me="novice")
    page.goto(f"/games/{game.setup.id}/review")
    assert is_red(style(page.locator(".costliest .wrong").first, "boxShadow"))
    grades = page.locator(".all-decisions .grade")
    errors = [each for each in grades.all_text_contents() if each.startswith("A ")]
    radii = page.locator("#overview circle.error").evaluate_all(
        "dots => dots.map((dot) => dot.r.baseVal.value)"
    )
    assert radii.count(max(radii)) == errors.count("A blunder")
    assert radii.count(min(radii)) == errors.count("A slip")
    close = grades.and_(page.locator("[data-grade=close]")).first
    expect(close).to_have_text("Nearly best")
    assert style(close, "backgroundColor") == "rgba(0, 0, 0, 0)"

    page.get_by_role("link", name="See it on the table").first.click()
    assert is_red(style(page.locator("[data-chosen] playing-card").first, "boxShadow"))
    for part in (page.locator("#replay .graph"), hand(page).last, button(page, "Next")):
        expect(part).to_be_in_viewport(ratio=1)


@on_a_server_only
def test_second_of_three_is_not_shown_as_ahead(phone):
    phone.goto("/review")
    record = """Players: Ann, Bob, Cy
        Scores: 115, 119, 60
        Dealer: Bob
        Ann: 5H 5C 6D 8S / 2C
        Bob: 9C TD 4S 4H / 7H
        Cy: AC AD 3S 3H / KH
        Crib: 9S
        Starter: JD"""
    phone.get_by_label("The record").fill(record)
    press(button(phone, "Review it"))
    graph = phone.locator("#overview .graph")
    expect(graph).to_have_accessible_name(re.compile("6 points behind$"))
    expect(phone.locator(".ledger tr").last).to_contain_text("Ann lost, though ahead of the others")


def test_the_graph_opens_a_moment_and_the_game_steps_to_its_end(desktop, host):
    game = played(desktop, host, me="novice")
    desktop.goto(f"/games/{game.setup.id}/review")
    desktop.get_by_role("img", name="The chance of winning").click()
    expect_address(desktop, r"#moment=[1-9]\d$")
    desktop.reload()
    desktop.get_by_text("Chance of winning:").wait_for()
    for _ in range(len(game.actions) // 2):
        desktop.keyboard.press("ArrowRight")
    expect(button(desktop, "Next")).to_be_disabled()
    expect(desktop.locator(".score .points")).to_have_text(list(map(str, game.game.scores)))
    expect(desktop.locator("#place")).to_contain_text("0%" if game.game.winner else "100%")


@pytest.mark.site_sample
def test_a_typed_record_and_a_file(phone, console_errors):
    phone.goto("/review")
    record = phone.get_by_label("The record")
    record.fill(CLUB_NIGHT.replace("5D", "5H"))
    press(button(phone, "Review it"))
    expect(phone.get_by_role("alert")).to_contain_text("Line 8")
    assert "400" in console_errors.pop()
    phone.reload()
    expect(record).to_have_value(CLUB_NIGHT.replace("5D", "5H"))

    text = CLUB_NIGHT.replace("Bob", "<b>Zoë")
    file = {"name": "club.crib", "mimeType": "text/plain", "buffer": text.encode("cp1252")}
    phone.get_by_label("Or a file").set_input_files(file)
    expect(phone.get_by_text("Ann threw 2♣ K♦.").first).to_be_visible()
    phone.get_by_label("Whose play").select_option("<b>Zoë")
    expect(phone.locator(".ledger tr").nth(1)).to_contain_text("<b>Zoë's errors")
    assert violations(phone) == [] and fits_the_screen(phone)


def test_the_coach_speaks_at_the_table_after_a_game(phone):
    play_out(sit_down(phone, scores="117-117"))
    expect(phone.locator("game-review .sentence")).to_contain_text("luck", ignore_case=True)
    assert violations(phone) == []
    press(phone.get_by_role("link", name="The full review"))
    expect(phone.get_by_role("heading", name="Luck and errors")).to_be_visible()


def test_progress(page, host):
    played(page, host, me="novice")
    played(page, host, 3, against="casual")
    page.goto("/progress")
    expect(page.locator("#catching-up")).to_have_count(0)
    expect(page.get_by_role("rowheader", name="Barney (casual bot)", exact=True)).to_be_visible()
    expect(page.get_by_role("heading", name="Are my cards normal?")).to_be_visible()
    assert violations(page) == [] and fits_the_screen(page)


def test_the_level_leads_to_a_mistake_and_to_an_opponent(phone, host):
    for seed in range(4):
        played(phone, host, seed, me="novice")
    phone.goto("/progress")
    expect(phone.get_by_role("heading", name="Your level")).to_contain_text("Novice")
    assert violations(phone) == [] and fits_the_screen(phone)
    threw = re.search(r"threw \S+ \S+", phone.locator(".examples p").first.inner_text())[0]
    press(phone.get_by_role("link", name="See this move").first)
    expect(phone.locator("#note")).to_contain_text(threw)
    phone.goto("/progress")
    press(phone.get_by_role("button", name="Play Pip"))
    expect(phone.locator("crib-table")).to_contain_text("Pip")
