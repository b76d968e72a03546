"""Where a server can be reached. Interfaces are listed; nothing is ever contacted."""

import re
from contextlib import suppress
from ipaddress import IPv4Address, ip_address, ip_network
from pathlib import Path

import ifaddr

from shamble.server.settings import Settings

EVERY_NETWORK = {"0.0.0.0": "127.0.0.1", "::": "::1"}
"""The addresses that listen everywhere, each with the one at which this computer finds it."""

_NOTE = "address.txt"
_HOME_RANGES = [ip_network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# Containers, virtual machines and VPNs have private addresses too, which no guest can reach.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lx[cd]|cni|podman|vmnet|vboxnet|u?tun|tap|wg|zt|ppp)"
    r"|virtual|vmware|vpn|tunnel|tailscale",
    re.IGNORECASE,
)


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, the one that a guest most likely shares first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for address in (IPv4Address(found.ip) for found in adapter.ips if found.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                elsewhere = [address not in block for block in _HOME_RANGES]
                ranked.append((bool(_VIRTUAL.search(adapter.nice_name)), elsewhere, str(address)))
    return list(dict.fromkeys(address for *_, address in sorted(ranked)))


def guest_hosts(settings: Settings) -> list[str]:
    """The addresses at which the server listens to other computers."""
    if settings.host in EVERY_NETWORK:
        return lan_addresses()
    return [] if ip_address(settings.host).is_loopback else [settings.host]


def invite_base(settings: Settings) -> str | None:
    if settings.public_url:
        return settings.public_url
    return next((url_at(host, settings) for host in guest_hosts(settings)), None)


def note_address(settings: Settings) -> None:
    """So that `shamble rooms` can write links without being told where the server is."""
    with suppress(OSError):  # A full disk must not keep a server from starting.
        (settings.data / _NOTE).write_text(invite_base(settings) or own_url(settings), "utf-8")


def noted_address(data: Path) -> str:
    with suppress(OSError, ValueError):
        if address := (data / _NOTE).read_text("utf-8").strip():
            return address
    return own_url(Settings(data=data))


def own_url(settings: Settings) -> str:
    return url_at(EVERY_NETWORK.get(settings.host, settings.host), settings)


def url_at(host: str, settings: Settings) -> str:
    scheme, usual_port = ("https", 443) if settings.lan or settings.cert else ("http", 80)
    port = "" if settings.port == usual_port else f":{settings.port}"
    return f"{scheme}://[{host}]{port}" if ":" in host else f"{scheme}://{host}{port}"
