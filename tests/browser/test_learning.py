import re

import pytest
from playwright.sync_api import expect

from fifteentwo.coach.learn.choice_drills import choice_to_make
from fifteentwo.coach.learn.counting_drill import hand_to_count
from fifteentwo.engine.rules import STANDARD, parse_rules
from fifteentwo.engine.state import Phase
from support.browser import on_a_server_only, violations
from support.page import (
    choose_from_menu,
    double_tap,
    hand,
    layout_faults,
    move,
    press,
    sit_down_to_seed,
    wanted,
)

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}}

_LESSON = """() => {
  const cards = document.querySelectorAll(":is(.hand, .pile, show-row) playing-card");
  const widths = [...cards].map((card) => card.getBoundingClientRect().width).filter(Boolean);
  const words = document.querySelector(".lesson p");
  return words && {
    title: words.querySelector("b").textContent.replace(". ", ""),
    smallest_card: Math.min(...widths, 99),
    text_size: parseFloat(getComputedStyle(words).fontSize),
    hands_counted: document.querySelectorAll(".shown.counted").length,
    starter: !!document.querySelector(".stock playing-card[card]"),
  };
}"""


def guided_game(page, host):
    return sit_down_to_seed(page, host, 3, parse_rules("short"), level="novice", guided=True)


def go_on(page):
    """Makes the next move, or presses the main button at a pause, without touching the note."""
    action = page.locator("#action")
    if action.inner_text() != "Continue":
        return move(page)
    purpose = action.get_attribute("data-purpose")
    press(action)
    return expect(action).not_to_have_attribute("data-purpose", purpose)


def test_the_guided_game_starts_with_the_aim_and_then_the_throw(phone):
    phone.goto("/learn")
    assert violations(phone) == []
    press(phone.get_by_role("button", name="Play a guided game"))
    expect(phone.locator("#notice")).to_contain_text("the first to 61 points wins")
    assert violations(phone) == []
    for title in ("What scores", "crib"):
        press(phone.get_by_role("button", name="Got it"))
        expect(phone.locator("#notice b")).to_contain_text(title)


def test_notes_come_in_time_and_fit_the_largest_text_though_got_it_is_never_pressed(visitor, host):
    page, notes = guided_game(visitor(SMALL_PHONE, text="largest"), host), {}
    while True:
        over = wanted(page) == "over"
        if note := page.evaluate(_LESSON):
            assert note["title"] not in notes
            assert note["smallest_card"] >= 40 and note["text_size"] >= 18, note
            assert layout_faults(page) == [], note
            notes[note["title"]] = note
        if over:
            break
        go_on(page)
    assert {"The play", "A flush", "The skunk", "The finish", "That is cribbage"} < set(notes)
    assert not notes["The starter"]["starter"]
    assert notes["The show"]["hands_counted"] == notes["Fifteen two"]["hands_counted"] == 0


@on_a_server_only
def test_the_note_on_the_pegs_agrees_with_the_table_and_leaves_the_cards_in_view(visitor, host):
    page = guided_game(visitor(SMALL_PHONE), host)
    while wanted(page) and not page.get_by_text("The pegs.").count():
        go_on(page)
    points = re.search(r"that is (\d+) point", page.locator(".lesson").inner_text())[1]
    assert f"+{points}" in page.locator("crib-table crib-board").text_content()
    assert page.locator(".pile playing-card").last.is_visible()
    expect(page.locator("crib-table crib-board")).to_be_visible()
    assert layout_faults(page) == []


@on_a_server_only
@pytest.mark.parametrize("way", ["card", "Continue", "Leave the guide", "reload", "Resign"])
def test_every_way_out_of_a_pause_for_a_note(phone, host, way):
    move(guided_game(phone, host))
    note = phone.get_by_text("The starter.")
    expect(note).to_be_visible()
    expect(phone.get_by_role("button", name="Got it")).to_have_count(0)
    if way == "reload":
        phone.reload()
    elif way == "Resign":
        choose_from_menu(phone, way)
        press(phone.get_by_role("dialog").get_by_role("button", name=way))
        expect(phone.locator(".line")).to_contain_text("You resigned")
    else:
        control = hand(phone).first if way == "card" else phone.get_by_role("button", name=way)
        # Playwright takes a card that cannot be played yet for one that cannot be tapped.
        control.tap(force=True)
    if way == "Leave the guide":
        press(phone.get_by_role("button", name="Stop the notes"))
    expect(note).to_have_count(0)
    if way in ("Leave the guide", "reload"):
        assert wanted(phone) == "play"


def test_the_counting_drill(page):
    first, second = (hand_to_count(question, STANDARD).points for question in (1, 2))
    page.goto("/learn/count?question=1")
    assert violations(page) == []
    press(page.get_by_role("button", name=str(first), exact=True))
    expect(page.locator("#verdict")).to_contain_text(f"Yes, {first} point")
    press(page.get_by_role("link", name="Next"))
    page.wait_for_url("**question=2**")
    press(page.get_by_role("button", name="19"))
    expect(page.locator("#verdict")).to_have_text(re.compile(f"It is {second} points?, not 19."))
    expect(page.locator("#verdict")).to_be_focused()
    expect(page.locator("#tally")).to_have_text("1 of 2 right")
    assert violations(page) == []


def test_the_discarding_drill(page):
    best, *_, worst = choice_to_make(1, Phase.DISCARD)[1]
    right = set(best.option.cards)
    page.goto("/learn/discard?question=1")
    for card in worst.option.cards:
        expect(page.locator("#verdict")).to_be_hidden()
        press(page.get_by_role("checkbox", name=card.name))
        press(page.get_by_role("button", name="Throw to"))
        page.wait_for_url(f"**card={card.code}**")
    expect(page.locator("#verdict")).to_contain_text("better to throw")
    expect(page.locator("#reason")).to_contain_text(worst.why)
    expect(page.locator("#reason")).to_be_in_viewport(ratio=1)
    page.evaluate("document.documentElement.dataset.text = 'largest'")
    expect(page.get_by_role("link", name="Next")).to_be_in_viewport(ratio=1)
    for mark, cards in (("lifted", right), ("wrong", {*worst.option.cards} - right)):
        marked = page.locator(f".laid > .{mark}").all()
        assert {each.get_attribute("card") for each in marked} == {card.code for card in cards}
    assert violations(page) == []


def test_the_pegging_drill(page):
    best = choice_to_make(1, Phase.PLAY)[1][0]
    page.goto("/learn/peg?question=1")
    assert violations(page) == []
    press(page.get_by_role("button", name=best.option.cards[0].name))
    expect(page.locator("#verdict")).to_have_text("Yes, that is best.")
    expect(page.get_by_text(best.why).first).to_be_visible()


def answer_with_the_last_cards(page, number):
    """Answers a round's question. Returns the cards that it showed, and whether that was right."""
    expect(page.get_by_role("heading", name=f"Question {number} of 10")).to_be_visible()
    expect(page.locator(".held")).to_be_visible()
    held = page.locator(".held playing-card").evaluate_all(
        "all => all.map((each) => each.getAttribute('card')).join()"
    )
    if boxes := page.locator(".held input").all():
        for box in boxes[-2:]:
            press(box)
        press(page.get_by_role("button", name="Throw to"))
    else:
        press(page.locator(".held button:enabled").last)
    return held, "right" in page.locator("#verdict").get_attribute("class")


@pytest.mark.parametrize("host", ["site"], indirect=True)
def test_the_questions_missed_in_a_round_are_due_the_next_day(phone):
    phone.goto("/learn")
    press(phone.get_by_role("button", name="Start a round"))
    missed = []
    for number in range(1, 11):
        held, right = answer_with_the_last_cards(phone, number)
        missed += [] if right else [held]
        press(phone.get_by_role("link", name="Next" if number < 10 else "See my score"))
    expect(phone.locator("#score")).to_have_text(f"You got {10 - len(missed)} of 10 right")
    expect(phone.locator("#due")).to_contain_text("Nothing more is due today")
    assert violations(phone) == []

    phone.move_clock(days=1)
    press(phone.get_by_role("link", name="Back to Learn"))
    expect(phone.locator("#due")).to_contain_text(f"{len(missed)} past mistake")
    phone.reload()
    expect(phone.locator("#due")).to_contain_text(f"{len(missed)} past mistake")
    press(phone.get_by_role("button", name="Start a round"))
    assert answer_with_the_last_cards(phone, 1)[0] in missed


@pytest.mark.site_sample
def test_a_round_survives_a_double_tap_reload_and_back(phone):
    phone.goto("/learn")
    double_tap(phone.get_by_role("button", name="Start a round"))
    _, right = answer_with_the_last_cards(phone, 1)
    assert violations(phone) == []
    phone.reload()
    double_tap(phone.get_by_role("link", name="Next"))
    expect(phone.get_by_role("heading", name="Question 2 of 10")).to_be_visible()
    assert violations(phone) == []
    phone.go_back()
    expect(phone.locator("#verdict")).to_be_visible()
    expect(phone.locator("#tally")).to_have_text(f"{right:d} of 1 right")
    phone.goto("/learn")
    expect(phone.get_by_role("button", name="Go on from question 2")).to_be_visible()


def test_pages_fit_a_phone_in_the_dark_with_text_twice_the_size(visitor):
    page = visitor(theme="dark")
    for path in (
        "/learn/glossary",
        "/learn/etiquette",
        "/analyse/peg?cards=4S+5H+6D+JS&thrown=2C+KD&starter=9D&played=4S+8C&crib=theirs",
    ):
        page.goto(path)
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert page.evaluate("document.documentElement.scrollWidth") == 390, path
        assert violations(page) == []
