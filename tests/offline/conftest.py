from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import sync_playwright

from fifteentwo.offline import templates
from support.offline_app import Device
from support.site import Phone, StaticHost


@pytest.fixture
def host():
    with StaticHost() as running:
        yield running


@pytest.fixture
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture
def phone(playwright, host, tmp_path):
    with Phone(playwright, host, tmp_path / "profile") as started:
        yield started


@pytest.fixture
def device(tmp_path, monkeypatch):
    """Makes a device with no browser, whose store is in a folder of this name."""
    monkeypatch.setattr(templates, "COMPILED", tmp_path)
    with ExitStack() as made:
        yield lambda name: made.enter_context(closing(Device(tmp_path / name)))
