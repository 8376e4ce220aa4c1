"""Who can reach this server, and by which addresses."""

import ipaddress
import re
import socket
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from urllib.parse import urlsplit

from rollwise.rules.errors import UnreadableError
from rollwise.rules.words import quote

_LOCAL_NAMES = "localhost", "127.0.0.1", "[::1]"
_HOST = re.compile(r"([a-z0-9.-]+|\[[0-9a-f:.]+\])(:\d{1,5})?")
_DEFAULT_PORTS = {"http": ":80", "https": ":443"}
# Linux and macOS name an adapter, and Windows describes it.
_VIRTUAL = re.compile(
    r"docker|br-|bridge\d|veth|virbr|vbox|vmnet|vmware|virtual|hyper-v|tun|tap|wg|wireguard|zerotier",
    re.IGNORECASE,
)


@dataclass
class Network:
    port: int = 0
    lan: bool = False  # whether it listens on every address
    public_url: str | None = None
    # Once anyone else could connect, an address proves nothing until the server is started again.
    guarded: bool = False
    listen: Callable[[bool], Awaitable[None]] | None = None  # to the network, or no longer

    @property
    def is_open(self) -> bool:
        return self.lan or self.public_url is not None

    def answers_to(self, host: str) -> bool:
        """Any other name that reaches us is a stranger's, pointed here by DNS rebinding."""
        if not (found := _HOST.fullmatch(host.lower())):
            return False
        name = found[1]
        if name in _LOCAL_NAMES or name == urlsplit(self.public_url or "").hostname:
            return True
        own = socket.gethostname().lower().removesuffix(".local")
        return self.lan and (_is_address(name) or name in (own, f"{own}.local"))

    def addresses(self) -> list[str]:
        """Where another device would find us, the likeliest first."""
        if self.public_url:
            return [self.public_url]
        return [f"http://{ip}:{self.port}" for ip in lan_addresses()] if self.lan else []


def lan_addresses() -> list[str]:
    import ifaddr

    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "169.254."))
    ]
    return [ip for *_, ip in sorted(found)]


def read_public_url(text: str) -> str:
    """As a browser gives it in `Origin`."""
    scheme, _, host = text.strip().lower().removesuffix("/").partition("://")
    if scheme not in _DEFAULT_PORTS or not _HOST.fullmatch(host):
        raise UnreadableError(
            f"{quote(text)} cannot be the public address. Give a scheme and a host with no path, "
            "such as https://dice.example.org."
        )
    return f"{scheme}://{host.removesuffix(_DEFAULT_PORTS[scheme])}"


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name.strip("[]"))
    except ValueError:
        return False
    return True
