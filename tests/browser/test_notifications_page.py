"""Turning notifications on. A stand-in answers for the browser's push service."""

import json
from contextlib import closing

import pytest
from playwright.sync_api import expect

from support.browser import PHONE, on_a_server_only, violations
from support.friends import join, take_link
from support.page import press, wanted
from support.push_service import PROGRAM, PushService
from support.server import Server

pytestmark = on_a_server_only
IPHONE = PHONE | {"user_agent": "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X)"}
# A browser without a screen has no push service, and always denies notifications.
SUBSCRIBING = """{
  const { endpoint, ...keys } = %s;
  const made = { endpoint, toJSON: () => ({ keys }), unsubscribe: () => delete localStorage.push };
  PushManager.prototype.subscribe = async () => (localStorage.push = "on") && made;
  PushManager.prototype.getSubscription = async () => (localStorage.push ? made : null);
  Object.defineProperty(Notification, "permission", { value: "default" });
  Notification.requestPermission = async () => "granted";
}"""
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
# Gives the service worker a push, and then a tap on its notification.
PUSH_AND_TAP = """async (message) => {
  const waiting = [];
  ExtendableEvent.prototype.waitUntil = (promise) => waiting.push(promise);
  let shown;
  registration.showNotification = (title, options) => (shown = { title, ...options });
  clients.openWindow = (address) => address;
  dispatchEvent(new PushEvent("push", { data: JSON.stringify(message) }));
  const notification = { ...shown, close() {} };
  dispatchEvent(Object.assign(new ExtendableEvent("notificationclick"), { notification }));
  return [shown.title, await waiting.at(-1)];
}"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("home"), "--lan", program=PROGRAM) as running:
        yield running


def test_a_player_turns_them_on_is_told_and_turns_them_off(visitor, server):
    with closing(PushService()) as service:
        ann, bob = visitor(), visitor()
        ann.add_init_script(SUBSCRIBING % json.dumps(service.subscription))
        ann.goto("/new?seat1=friend")
        ann.locator("#name").fill("Ann")
        press(ann.get_by_role("button", name="Start"))
        press(ann.get_by_role("button", name="Invite", exact=True))
        bob.goto("/t/" + take_link(ann).partition("/t/")[2])
        join(bob, "Bob")
        assert wanted(ann) == "discard"
        table = ann.url

        press(ann.get_by_role("button", name="Menu"))
        press(ann.get_by_role("link", name="Tell me when it is my turn"))
        press(ann.get_by_role("button", name="Turn them on"))
        expect(ann.get_by_text("Notifications are on.")).to_be_visible()
        assert violations(ann) == []
        press(ann.get_by_role("link", name="Back to the table"))
        assert wanted(ann) == "discard"
        ann.evaluate(HIDE)
        message = service.next().message

        ann.goto("/notifications")
        [worker] = ann.context.service_workers
        assert worker.evaluate(PUSH_AND_TAP, message) == ["Your turn, Ann", table]
        press(ann.get_by_role("button", name="Turn them off"))
        expect(ann.get_by_text("Notifications are off.")).to_be_visible()


def test_the_page_says_what_to_do_where_they_cannot_work(visitor, arrive):
    expect(arrive("/notifications").get_by_text("does not start with https")).to_be_visible()
    iphone = visitor(IPHONE)
    iphone.add_init_script(
        "delete window.PushManager; Object.defineProperty(navigator, 'maxTouchPoints', {value: 5})"
    )
    iphone.goto("/notifications")
    expect(iphone.get_by_text("Add to Home Screen")).to_be_visible()
    expect(iphone.get_by_role("button", name="Turn them on")).to_be_hidden()
