"""Hosts, origins, headers, and the form for a table."""

import socket

import pytest
from click.testing import CliRunner
from websockets.exceptions import InvalidStatus

from fifteentwo.cli import main
from fifteentwo.engine.errors import CribbageError
from fifteentwo.server.address import Address, read_public_url
from fifteentwo.server.main import DEFAULT_PORT, listen
from fifteentwo.server.rate_limits import TABLES_PER_DEVICE
from fifteentwo.web import limits
from support.server import Server


def test_pages_come_with_a_strict_policy_and_a_lasting_cookie(device):
    headers = device().http.get("/").headers
    assert "default-src 'none'" in headers["content-security-policy"]
    assert "unsafe" not in headers["content-security-policy"]
    assert (headers["referrer-policy"], headers["cache-control"]) == ("same-origin", "no-store")
    assert {"HttpOnly", "SameSite=Lax", "Max-Age=34560000"} < set(headers["set-cookie"].split("; "))
    script = device().http.get("/static/site.js").headers
    assert script["content-type"].startswith("text/javascript")
    assert "set-cookie" not in script


def test_another_sites_name_or_origin_is_refused(device):
    ann = device()
    assert ann.http.get("/", headers={"Host": "evil.example.com"}).status_code == 400
    assert ann.http.get("/", headers={"Host": "crib.example.org"}).status_code == 200
    for origin in ("http://evil.example.com", "null", "http://127.0.0.1:1"):
        refused = ann.http.post("/tables", headers={"Origin": origin})
        assert (refused.status_code, refused.cookies) == (403, {})
    ann.new_table()
    with pytest.raises(InvalidStatus, match="403"):
        ann.open_socket(origin="http://evil.example.com")


@pytest.mark.parametrize(
    ("name", "alone", "on_the_network"),
    [
        ("localhost:1502", True, True),
        ("[::1]:1502", True, True),
        ("kitchen.local:1502", False, True),
        ("kitchen", False, True),
        ("localhost.example.com", False, False),
        ("[", False, False),
        ("", False, False),
    ],
)
def test_the_names_that_a_server_answers_to(name, alone, on_the_network):
    assert Address().answers_to(name) == alone
    assert Address("0.0.0.0").answers_to(name) == on_the_network


def test_links_use_an_address_that_others_can_reach():
    assert Address().url_for_others("localhost:1502") is None
    assert Address("0.0.0.0").url_for_others("kitchen.local:80") == "http://kitchen.local:80"
    assert Address("192.0.2.7", 80).url_for_others("localhost") == "http://192.0.2.7:80"
    for typed in ("crib.example.org", "HTTPS://Crib.Example.org:443/"):
        assert read_public_url(typed) == "https://crib.example.org"
    assert read_public_url("Example.org/Family/crib/") == "https://example.org/Family/crib"
    for typed in ("ftp://example.org", "example.org/crib?x", "example.org/../crib", "a.org//b"):
        with pytest.raises(CribbageError, match="a site or a path on one"):
            read_public_url(typed)


def test_under_a_path_a_proxy_may_pass_it_on_or_take_it_off(device, tmp_path):
    with Server(tmp_path, "--public-url", "http://example.org/crib") as server:
        http = device(server).http
        for path in ("/crib", "/crib/", "/"):
            assert 'action="/crib/tables"' in http.get(path).text
        assert http.get("/crib/static/site.js").text == http.get("/static/site.js").text
        assert http.post("/tables").headers["location"].startswith("/crib/t/")
        statuses = {http.post("/crib/tables").status_code for _ in range(TABLES_PER_DEVICE[0] + 5)}
        assert statuses == {303, 429}


def test_a_busy_port_is_passed_over_unless_it_was_asked_for(tmp_path):
    with listen("127.0.0.1", None) as first, listen("127.0.0.1", None) as second:
        assert second.getsockname()[1] not in (first.getsockname()[1], DEFAULT_PORT)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        arguments = ["serve", "--port", str(busy.getsockname()[1])]
        result = CliRunner().invoke(main, arguments, env={"FIFTEENTWO_HOME": str(tmp_path)})
    assert (result.exit_code, "is in use" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("fields", "status", "words"),
    [
        ({"muggins": "true"}, 400, "counting by hand"),
        ({"level": "wizard"}, 400, "wizard"),
        ({"scores": "130-4"}, 400, "130"),
        ({"games": "many"}, 400, "whole number"),
        ({"name": "x" * limits.FORM_BYTES}, 413, "bytes"),
    ],
)
def test_a_bad_form_is_refused_with_its_cause(device, fields, status, words):
    response = device().http.post("/tables", data=fields)
    assert (response.status_code, words in response.text) == (status, True)


def test_a_name_is_text_on_a_page(device):
    ann = device()
    ann.new_table(name='<img src="x">')
    home = ann.http.get("/").text
    assert "&lt;img" in home
    assert '<img src="x"' not in home


def test_one_device_cannot_make_tables_without_end(device):
    ann = device()
    statuses = [ann.http.post("/tables").status_code for _ in range(TABLES_PER_DEVICE[0] + 5)]
    assert (statuses[TABLES_PER_DEVICE[0] - 1], statuses[-1]) == (303, 429)
    for path in ("/board", "/challenge", "/daily", "/learn/round", "/entered"):
        assert "wait a minute" in ann.http.post(path).json()["problem"]
    assert device().http.post("/tables").status_code == 303
