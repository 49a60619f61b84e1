"""This machine's addresses."""

import ipaddress
import re
import socket
from urllib.parse import urlsplit

lazy import psutil

_VIRTUAL = re.compile(r"docker|br-|veth|virbr|vbox|virtualbox|vmnet|vmware|u?tun|tap", re.I)


def as_address(host: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(host)
    except ValueError:
        return None


def is_loopback(host: str) -> bool:
    address = as_address(host)
    return host == "localhost" or bool(address and address.is_loopback)


def is_for_this_machine(url: str) -> bool:
    return is_loopback(urlsplit(url).hostname or "")


def local_address() -> str:
    """The one that phones on the same Wi-Fi most likely reach."""
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (bool(_VIRTUAL.match(name)), not name.lower().startswith("w"), one.address)
        for name, addresses in psutil.net_if_addrs().items()
        for one in addresses
        if name in running and one.family == socket.AF_INET
        if not one.address.startswith(("127.", "169.254."))
    ]
    return min(found)[-1] if found else "localhost"
