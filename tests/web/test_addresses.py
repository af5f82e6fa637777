"""Which of this computer's addresses are offered to other devices."""

import socket
from types import SimpleNamespace
from unittest.mock import MagicMock

import ifaddr
import pytest

from fifteentwo.server.address import Address, network_addresses
from fifteentwo.server.main import listen


@pytest.mark.parametrize(
    ("route", "expected"),
    [
        ([("10.0.0.7", 0)] * 2, ["10.0.0.7", "192.168.56.1", "172.17.0.1"]),
        (OSError("unreachable"), ["192.168.56.1", "10.0.0.7", "172.17.0.1"]),
    ],
)
def test_the_default_route_comes_before_a_virtual_machines(monkeypatch, route, expected):
    ips = ("127.0.0.1", "172.17.0.1", "192.168.56.1", "169.254.0.3", "10.0.0.7")
    adapters = [SimpleNamespace(ips=[ifaddr.IP(ip, 24, "adapter")]) for ip in ips]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(socket, "socket", probe := MagicMock())
    probe.return_value.__enter__.return_value.getsockname.side_effect = route
    assert network_addresses() == expected
    assert Address("0.0.0.0", 80).url_for_others() == f"http://{expected[0]}:80"


@pytest.mark.parametrize(("host", "both"), [("::", True), ("::1", False), ("0.0.0.0", False)])
def test_every_ipv6_address_includes_the_ipv4_ones_that_are_printed(monkeypatch, host, both):
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    monkeypatch.setattr(socket, "create_server", create := MagicMock())
    listen(host, 1502)
    assert create.call_args.kwargs["dualstack_ipv6"] is both
