"""Counting by hand, and the end of a game, in the words that the player reads."""

from playwright.sync_api import expect

from fifteentwo.bots.moves import choose
from fifteentwo.engine.actions import Claim, Play, Resign
from fifteentwo.engine.rules import STANDARD, parse_rules
from fifteentwo.engine.state import Phase
from fifteentwo.engine.text.card_parser import parse_card
from fifteentwo.engine.view import view_of
from fifteentwo.storage.games import Store
from fifteentwo.tables import moves, rematch
from fifteentwo.tables.creation import new_table, next_game
from fifteentwo.tables.match import Match
from fifteentwo.tables.table import Seat
from support.browser import PHONE, violations
from support.counting import at_the_first_claim, dealt
from support.page import (
    games_of,
    hand,
    layout_faults,
    press,
    press_action,
    scores,
    wanted,
)
from support.stored import person_on

BOT, BOB = Seat(bot="champion"), Seat(name="Bob", person="bob")


def open_table(page, host, make):
    """Opens the table that `make` returns when it is given this device's seat."""
    with games_of(page, host) as (home, device), Store(home) as store:
        table = store.save(None, make(Seat(name="Ann", person=person_on(home, device))))
    page.goto(f"/t/{table.id}")


def played_out(table):
    """Seat 0 plays badly, and claims 10 for a first hand and then 2 for each."""
    table = moves.start(table)
    while not table.log.over:
        seat = table.game.to_move[-1]
        move = choose("club" if seat else "novice", view_of(table.game, seat), "seed")
        claims = table.game.phase is Phase.CLAIM and seat == 0
        table = moves.move(table, Claim(0, 2 if table.game.deal > 1 else 10) if claims else move)
    return table


def resigned(table, seat):
    return moves.move(moves.start(table), Resign(seat))


def see_the_result(page):
    if wanted(page) == "button":
        press_action(page)
    return page.get_by_role("region", name="Result")


def test_adding_up_a_hand_and_claiming_short(phone, host):
    open_table(phone, host, lambda ann: at_the_first_claim([ann, BOT]))
    action, counter = phone.locator("#action"), phone.locator(".counter")
    expect(action).to_have_text("Enter your points")
    expect(action).to_be_disabled()
    for cards, said in [
        ("9C 9D", "That makes 2."),
        ("9C 9D 9H", "Three of a kind for six. That makes 6."),
        ("9D 9H", "You have counted those already."),
        ("JS QS", "His nobs for one. That makes 7."),
        ("9C TS JS", "The run is longer"),
    ]:
        for card in cards.split():
            press(counter.locator(f"[value='{card}']"))
        press(counter.get_by_role("button", name="Add these"))
        expect(counter).to_contain_text(said)
    expect(action).to_have_text("Claim 7 points")
    press(action)
    row = phone.locator("show-row").first
    expect(row).to_contain_text("Muggins took 12")
    expect(row.locator(".total")).to_have_text("7")


def test_tapping_the_button_claims_nothing_until_a_total_is_entered(phone, host):
    open_table(phone, host, lambda ann: at_the_first_claim([ann, BOT]))
    assert wanted(phone) == "claim"
    box = phone.locator("#action").bounding_box()
    phone.touchscreen.tap(box["x"] + 50, box["y"] + 20)
    phone.keyboard.press("Enter")
    # The server answers in order, so a claim would have taken the form away before this reply.
    for card in ("9C", "9D"):
        press(phone.locator(f".counter [value='{card}']"))
    press(phone.get_by_role("button", name="Add these"))
    expect(phone.locator("#action")).to_have_text("Claim 2 points")


def test_only_a_card_that_is_said_to_score_takes_a_claim(phone, host):
    def after_an_ace(ann):
        table = moves.move(dealt([ann, BOT], "counting=all"), Play(0, parse_card("9C")))
        return moves.play_and_claim(table, Play(1, parse_card("AC")), 0)

    open_table(phone, host, after_an_ace)
    log = phone.locator("#log-lines")
    press(hand(phone).first)
    expect(log.get_by_text("Augusta played")).to_have_count(2)
    while wanted(phone) != "play" or "lead" in phone.locator(".line").inner_text():
        assert wanted(phone) == "play"
        played = log.get_by_text("Augusta played").count()
        press(hand(phone).first)
        expect(log.get_by_text("Augusta played")).not_to_have_count(played)
    press(phone.get_by_role("button", name="My card scores"))
    press(hand(phone).and_(phone.locator(":not([aria-disabled])")).first)
    expect(phone.locator(".line")).to_contain_text("What does your card score?")


def test_a_match_says_where_it_stands_and_who_is_awaited(phone, host):
    def first_game(ann):
        return resigned(new_table(STANDARD, [ann, BOB], match=Match(3), scores=(70, 75)), 0)

    open_table(phone, host, first_game)
    result, line = see_the_result(phone), phone.locator(".line")
    expect(result.get_by_role("heading").first).to_have_text("Bob won")
    expect(result).to_contain_text("You resigned, which counts as a skunk.")
    expect(result).to_contain_text("Game 1 of 3. Bob leads by 1 game to 0.")
    expect(line).to_have_text("You resigned, so Bob won.")
    press(phone.get_by_role("button", name="Next game"))
    expect(line).to_have_text("Game 2 of 3 starts when Bob is ready.")
    expect(phone.locator("#action")).to_have_text("Waiting for Bob")

    open_table(phone, host, lambda ann: moves.start(next_game(first_game(ann))))
    expect(phone.get_by_text("Game 2 of 3", exact=True)).to_be_visible()

    def last_game(ann):
        table = new_table(STANDARD, [ann, BOB], match=Match(3))
        return rematch.ask(resigned(next_game(resigned(table, 1)), 1), (1,))

    open_table(phone, host, last_game)
    expect(see_the_result(phone)).to_contain_text("You won the match by 2 games to 0.")
    expect(line).to_have_text("Bob is ready for a rematch.")
    expect(phone.locator("#action")).to_have_text("Rematch")


def test_the_fullest_result_is_all_in_view_on_a_small_phone(visitor, host):
    rules = "players=4 partners=false counting=hands muggins overclaim=penalty head_start=3"
    terms = {"match": Match(games=3, scoring="home", stake=5), "seed": 1}
    page = visitor(PHONE, text="large")
    open_table(
        page,
        host,
        lambda ann: played_out(new_table(parse_rules(rules), [ann, *[BOT] * 3], **terms)),
    )
    result = see_the_result(page)
    expect(result).to_contain_text("You were double skunked.")
    titles = ["Head start", "Pegging", "Hands", "Cribs", "Muggins", "Penalties", "Score"]
    expect(result.locator(".scorecard").get_by_role("rowheader")).to_have_text(titles)
    cells = [int(text) for text in result.locator(".scorecard td").all_text_contents()]
    assert [sum(cells[side:-4:4]) for side in range(4)] == cells[-4:] == scores(page)
    for width, height in ((360, 640), (640, 360)):
        page.set_viewport_size({"width": width, "height": height})
        expect(result.locator(".scorecard")).to_be_in_viewport(ratio=1)
        assert layout_faults(page) == []
    assert violations(page) == []
