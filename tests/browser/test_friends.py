"""People on their own devices, over plain HTTP at a name that is not localhost."""

import re

import pytest
from playwright.sync_api import expect

from support.browser import DESKTOP, on_a_server_only, violations
from support.command import objects
from support.friends import choose, close_dialogs, finish, join, resign, take_link, take_turns
from support.page import (
    choose_discards,
    choose_from_menu,
    double_tap,
    hand,
    move,
    press,
    press_action,
    scores,
    wanted,
)

NAMES = ["Ann", "Bob", "Cy", "<b>Di</b>"]
pytestmark = on_a_server_only


def host_table(arrive, players=2, preset="target=31"):
    host = arrive(f"/new?seat1=friend&players={players}&preset={preset}")
    host.locator("#name").fill(NAMES[0])
    press(host.get_by_role("button", name="Start"))
    press(host.get_by_role("button", name="Invite", exact=True))
    return host, take_link(host)


def gather(arrive, players=2, preset="target=31"):
    host, invite = host_table(arrive, players, preset)
    pages = [host, *(join(arrive(invite), name) for name in NAMES[1:players])]
    assert [wanted(page) for page in pages] == ["discard"] * players
    return pages


@pytest.mark.parametrize("players", [2, *(pytest.param(n, marks=pytest.mark.long) for n in (3, 4))])
def test_a_whole_game_through_an_invite_whatever_goes_wrong(arrive, lan, players, forgive_outage):
    pages = gather(arrive, players)
    host, last = pages[0], pages[-1]
    expect(host.locator(".other .name").last).to_have_text(NAMES[players - 1])

    # Everyone throws in the same instant, each from a picture in which nobody else has.
    for page in pages:
        choose_discards(page)
    instant = host.evaluate("Date.now() + 500")
    for page in pages:
        page.evaluate("at => void setTimeout(() => action.click(), at - Date.now())", instant)
    for page in pages:
        expect(hand(page)).to_have_count(4)
        expect(page.locator(".deck[card]")).to_be_visible()

    held = hand(last).evaluate_all("cards => cards.map((card) => card.ariaLabel)")
    table = last.url
    last.goto("about:blank")
    expect(host.locator(".other").last).to_contain_text("away")
    last.goto(table)
    expect(host.locator(".other").last).not_to_contain_text("away")

    choose_from_menu(last, "Move to another device")
    press(last.get_by_role("button", name="Make a private link"))
    pages[-1] = laptop = arrive(take_link(last), DESKTOP)
    press(laptop.get_by_role("button", name="Yes, add this device"))
    expect(laptop.get_by_text("Your games are on this device.")).to_be_visible()
    laptop.goto(table)
    expect(hand(laptop)).to_have_count(4)
    assert hand(laptop).evaluate_all("cards => cards.map((card) => card.ariaLabel)") == held

    take_turns(pages, lambda: hand(host).count() < 4)
    lan.kill()
    expect(host.locator("#connection")).to_contain_text("Reconnecting")
    lan.start()

    finish(pages)
    assert max(scores(host)) == 31
    assert all(scores(page) == scores(host) for page in pages)

    if players == 2:
        # The coach's graph comes late, and moves the button down.
        expect(host.get_by_role("img", name="The chance of winning, deal by deal")).to_be_visible()
    press(host.get_by_role("button", name="Check the deals"))
    expect(host.get_by_role("dialog")).to_contain_text("A fair deal.")
    press(host.get_by_text("How it works"))
    _, *command = host.get_by_text("fifteentwo verify").inner_text().split()
    with host.expect_download() as download:
        press(host.get_by_role("link", name="download the record", exact=True))
    command[command.index("FILE")] = str(download.value.path())
    assert re.fullmatch("[0-9a-f]{64}:[0-9a-f]{32}", command[-1])
    [verdict] = objects(*command)
    assert verdict["consistent"] and verdict["witnessed"]


def test_opening_an_invite_takes_no_seat_and_a_bot_can_fill_it(arrive):
    host, invite = host_table(arrive, preset="parlour")
    guest = arrive(invite)
    expect(guest.locator("#lobby-rules")).to_contain_text("The first player to say “go”")
    expect(host.locator("#lobby-people")).to_contain_text("Open seat")
    assert violations(guest) == violations(host) == []

    guest.get_by_label("Your name").fill("ann")
    press(guest.get_by_role("button", name="Join"))
    expect(guest.get_by_role("alert")).to_contain_text(re.compile("ann", re.IGNORECASE))

    choose_from_menu(host, "Invite players")
    choose(host, "Stop this link", "Replace it")
    expect(guest.locator("#stranger")).to_contain_text("That link has been used or replaced")
    expect(host.get_by_label("To copy")).not_to_have_value(invite)
    guest.goto(take_link(host))
    expect(guest.locator("#join")).to_be_visible()

    press(host.get_by_role("button", name="Change the open seat"))
    choose(host, "Give the seat to a bot", "Pip", "Seat Pip")
    expect(hand(host)).to_have_count(6)
    expect(guest.locator("#lobby h1")).to_have_text("This table is full")
    expect(guest.locator("#lobby-full")).to_contain_text("fifteentwo link")


def test_talk_turns_nudges_and_taking_back(arrive):
    pages = ann, bob = gather(arrive)
    expect(ann).to_have_title(re.compile("^Your turn"))
    move(ann)
    expect(ann).to_have_title("Fifteen Two")
    press(ann.get_by_role("button", name="Nudge"))
    expect(ann.get_by_label("To copy")).to_have_value(f"Bob, it's your turn at cribbage. {ann.url}")
    ann.keyboard.press("Escape")

    choose_from_menu(ann, "Chat")
    ann.get_by_role("textbox", name="Message").fill("<i>Sorry</i>, wrong cards")
    ann.keyboard.press("Enter")
    expect(bob.locator("#chat-toast")).to_have_text("Ann: <i>Sorry</i>, wrong cards")
    assert violations(ann) == violations(bob) == []
    ann.keyboard.press("Escape")
    bob.reload()
    expect(bob.get_by_role("button", name="Menu")).to_contain_text("1 unread")
    choose_from_menu(bob, "Chat")
    expect(bob.locator(".tool .unread")).to_be_empty()
    bob.keyboard.press("Escape")

    for answer, cards in (("Refuse", 4), ("Allow", 6)):
        choose_from_menu(ann, "Take back")
        press(ann.get_by_role("dialog").get_by_role("button", name="Take back"))
        expect(ann.locator("#notice")).to_contain_text("Bob must agree")
        expect(bob.locator("#notice")).to_contain_text(
            "Ann asks to take back the throw to the crib"
        )
        expect(bob.locator("#chat-toast")).to_be_hidden()
        press(bob.get_by_role("button", name=answer))
        expect(bob.locator("#chat-toast")).to_be_visible()
        expect(ann.locator("#notice")).to_be_empty()
        expect(hand(ann)).to_have_count(cards)

    choose_from_menu(bob, "Resign")
    press(bob.get_by_role("dialog").get_by_role("button", name="Resign"))
    expect(ann.locator(".result")).to_contain_text("a practice game")
    press_action(bob)
    expect(ann.locator(".line")).to_contain_text("Bob is ready for a rematch")
    press_action(ann)
    for page in pages:
        expect(hand(page)).to_have_count(6)
    choose_from_menu(bob, "Players")
    expect(bob.get_by_role("row", name="Ann").get_by_role("cell").first).to_have_text("1")


def test_the_host_teaches_invites_a_watcher_and_reissues_a_seat(arrive):
    ann, bob = gather(arrive, preset="counting=hands")
    expect(bob.locator("#hint")).to_be_hidden()
    choose_from_menu(ann, "Invite watchers")
    watcher = arrive(take_link(ann))
    expect(watcher.locator(".other")).to_have_count(2)
    expect(watcher.locator("playing-card[card]")).to_have_count(0)

    choose_from_menu(ann, "Players")
    double_tap(ann.get_by_role("button", name="Change Bob's seat"))
    ann.get_by_label("Allow hints").check()
    ann.get_by_label("Count automatically").check()
    expect(bob.locator("#hint")).to_be_visible()
    choose_from_menu(watcher, "Players")
    expect(watcher.locator("#players")).to_contain_text("has hints · counted automatically")
    assert violations(ann) == violations(watcher) == []

    choose(ann, "Send Bob a new link")
    expect(ann.get_by_role("dialog").last).to_contain_text("Bob will be shut out of this table")
    expect(hand(bob)).to_have_count(6)
    choose(ann, "Make the link")
    new_phone = arrive(take_link(ann))
    expect(bob.locator("#stranger")).to_be_visible()
    assert violations(bob) == []
    press(new_phone.get_by_role("button", name="Take the seat"))
    expect(hand(new_phone)).to_have_count(6)
    assert "#" not in new_phone.url

    close_dialogs(ann)
    choose_from_menu(ann, "Invite watchers")
    choose(ann, "Stop this link", "Replace it")
    expect(watcher.locator("#stranger")).to_be_visible()


def test_everyone_reads_a_change_and_the_host_can_go_on_without_someone(arrive):
    ann, bob = gather(arrive, preset="standard")
    table = ann.url
    resign(ann)
    expect(ann.locator(".result")).to_contain_text("Keep a way back in")
    expect(bob.locator(".result")).not_to_contain_text("Keep a way back in", use_inner_text=True)
    press(ann.get_by_role("button", name="No thanks"))

    bob.goto("about:blank")
    press(ann.locator(".result").get_by_role("link", name="Change the next game"))
    ann.locator("form[action$='/change']").evaluate("""form => {
      const fields = new URLSearchParams(new FormData(form));
      fields.set("target", 61);
      return fetch(form.action, { method: "POST", body: fields });
    }""")
    for page in (ann, bob):
        page.goto(table)
        expect(page.locator("#next-game")).to_contain_text("The first to 61 wins")
    expect(ann.locator(".result .private-link")).to_be_hidden()
    expect(bob.get_by_role("dialog")).to_contain_text("The first to 61 wins")
    assert violations(bob) == []

    bob.goto("about:blank")
    press_action(ann)
    expect(ann.locator("#notice")).to_contain_text("Bob is away")
    press(ann.get_by_role("button", name="Go on without Bob"))
    choose(ann, "Give the seat to a bot", "Walter", "Seat Walter")
    expect(hand(ann)).to_have_count(6)
    choose_from_menu(ann, "Players")
    expect(ann.locator(".former")).to_contain_text("Bob won 1 game")


def test_a_player_renames_becomes_host_leaves_and_is_offered_their_name_again(arrive):
    ann, invite = host_table(arrive)
    bob = join(arrive(invite), "Bob")
    wanted(bob)
    choose_from_menu(bob, "Players")
    choose(bob, "Change your seat", "Change my name")
    bob.get_by_role("dialog").last.get_by_label("Your name").fill("Rob")
    choose(bob, "Save")

    choose_from_menu(ann, "Players")
    choose(ann, "Change Rob's seat", "Make Rob the host", "Change the host")
    choose(ann, "Change your seat", "Leave this table", "Leave the table")
    expect(ann.get_by_role("heading", name="You have left the table")).to_be_visible()
    expect(bob.locator("#notice")).to_contain_text("A seat is open")

    ann.goto(invite)
    press(ann.get_by_role("button", name="Play as Ann"))
    expect(hand(ann)).to_have_count(6)
    expect(bob.locator("#notice")).to_be_empty()

    bob.context.clear_cookies()
    bob.reload()
    ways_back = bob.locator("#stranger")
    expect(ways_back).to_contain_text("private link", use_inner_text=True)
    expect(ways_back).to_contain_text("fifteentwo link", use_inner_text=True)
    assert "the host" not in ways_back.inner_text()


def test_in_pass_and_play_the_page_for_devices_is_that_of_whoever_is_looking(arrive):
    phone = arrive("/rules")
    table = phone.evaluate("""async () => {
      const body = new URLSearchParams({ name: "Ann", seat1: "here", name1: "Bob" });
      return (await fetch("/tables", { method: "POST", body })).url;
    }""")
    phone.goto(table)
    while wanted(phone) != "discard" or not phone.locator(".line").inner_text().startswith("Bob"):
        move(phone)
    choose_from_menu(phone, "Move to another device")
    expect(phone.locator(".person h2")).to_have_text(["Bob"])


def test_chat_stays_in_the_window_beside_the_coach(arrive):
    _, invite = host_table(arrive)
    bob = join(arrive(invite, DESKTOP), "Bob")
    wanted(bob)
    resign(bob)
    expect(bob.get_by_role("link", name="The full review")).to_be_visible()
    for text in ("normal", "largest"):
        bob.evaluate("text => document.documentElement.dataset.text = text", text)
        bob.get_by_role("textbox", name="Message").fill("Good game, " * 18)
        press(bob.get_by_role("button", name="Send"))
        expect(bob.locator("#chat-form")).to_be_in_viewport(ratio=1)
        assert bob.evaluate("document.documentElement.scrollHeight <= innerHeight")
