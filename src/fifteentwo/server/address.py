"""Where the server can be reached, and which names it answers to."""

import re
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

import ifaddr

from fifteentwo.engine.errors import CribbageError, quoted

ALL_INTERFACES = ("0.0.0.0", "::")
# Nobody can register these, so no other site can point one of them at this server.
_PRIVATE_SUFFIXES = (".local", ".lan", ".home", ".home.arpa", ".internal", ".test")
_SOMEWHERE_ELSE = ("198.51.100.1", 9)
"""Reserved for documentation by RFC 5737, so no home network has it."""


@dataclass(frozen=True)
class Address:
    host: str = "127.0.0.1"
    port: int = 0
    public_url: str | None = None
    """As `read_public_url` returns it."""
    site_url: str | None = None
    """The published offline site, in the same form."""

    @property
    def root(self) -> str:
        """The path that every page is under, such as `/crib`. It is empty for a whole host."""
        return urlsplit(self.public_url or "").path

    @property
    def public_origin(self) -> str | None:
        """The public URL without its path, as a browser sends it in `Origin`."""
        return self.public_url and self.public_url.removesuffix(self.root)

    @property
    def public_name(self) -> str | None:
        return urlsplit(self.public_url or "").hostname

    @property
    def shared(self) -> bool:
        """Whether other devices can reach the server."""
        return bool(self.public_url) or not _is_loopback(self.host)

    @property
    def url(self) -> str:
        """The address for a browser on this computer."""
        return self.public_url or self.at("127.0.0.1" if self.host in ALL_INTERFACES else self.host)

    def url_for_others(self, host_header: str = "localhost") -> str | None:
        """Returns the address to put in a link, given the `Host` by which the sender came."""
        if self.public_url or not self.shared:
            return self.public_url
        name = _hostname(host_header)
        if not _is_loopback(name) and name not in ALL_INTERFACES:
            return f"http://{host_header}"
        host = next(iter(network_addresses()), None) if self.host in ALL_INTERFACES else self.host
        return self.at(host) if host else None

    def answers_to(self, host_header: str) -> bool:
        """Checks a `Host` header. Refusing other names prevents DNS rebinding."""
        name = _hostname(host_header)
        if _ip(name) or _is_loopback(name) or name == self.host.lower():
            return True
        private = bool(name) and ("." not in name or name.endswith(_PRIVATE_SUFFIXES))
        return (private and self.shared) or name == self.public_name

    def at(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}"


def read_public_url(text: str, option: str = "--public-url") -> str:
    """Returns the URL with its scheme, and without a default port or a last slash."""
    scheme, _, rest = (text if "://" in text else f"https://{text}").strip().partition("://")
    scheme, (host, slash, path) = scheme.lower(), rest.rstrip("/").partition("/")
    host = host.lower().removesuffix(":443" if scheme == "https" else ":80")
    plain = not set(host) & set("?#@ ") and re.fullmatch(r"(/[\w~-][\w.~-]*)*", slash + path, re.A)
    if scheme not in ("http", "https") or not _hostname(host) or not plain:
        raise CribbageError(
            f"{option} is a site or a path on one, such as https://crib.example.org"
            f" or https://example.org/crib, not {quoted(text)}"
        )
    return f"{scheme}://{host}{slash}{path}"


def _hostname(host_header: str) -> str:
    try:
        return urlsplit(f"//{host_header}").hostname or ""
    except ValueError:
        return ""


def _ip(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None


def _is_loopback(name: str) -> bool:
    return ip.is_loopback if (ip := _ip(name)) else name.split(".")[-1] == "localhost"


def network_addresses() -> list[str]:
    """Returns this computer's IPv4 addresses, first the likeliest to be on the home network."""
    found = [IPv4Address(ip.ip) for each in ifaddr.get_adapters() for ip in each.ips if ip.is_IPv4]
    usable = [str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)]
    default = _route()
    return sorted(
        usable, key=lambda ip: (ip != default, not ip.startswith("192.168."), ip[:3] != "10.")
    )


def _route() -> str | None:
    """Returns this computer's address on its default route. Connecting by UDP sends nothing."""
    try:
        with socket.socket(type=socket.SOCK_DGRAM) as probe:
            probe.connect(_SOMEWHERE_ELSE)
            return str(probe.getsockname()[0])
    except OSError:
        return None
