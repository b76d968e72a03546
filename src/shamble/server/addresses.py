"""Where a server can be reached. Interfaces are listed; nothing is ever contacted."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, ip_address, ip_network

import ifaddr

from shamble.server.settings import Settings

_EVERY_NETWORK = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_HOME_RANGES = [ip_network(block) for block in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# Containers, virtual machines and VPNs have private addresses too, which no guest can reach.
_VIRTUAL = re.compile(
    r"^(docker|br-|bridge|veth|virbr|lx[cd]|cni|podman|vmnet|vboxnet|u?tun|tap|wg|zt|ppp)"
    r"|virtual|vmware|vpn|tunnel|tailscale",
    re.IGNORECASE,
)


def lan_addresses(adapters: Iterable[ifaddr.Adapter] | None = None) -> list[str]:
    """This computer's IPv4 addresses, the one that a guest most likely shares first."""
    ranked = []
    for adapter in ifaddr.get_adapters() if adapters is None else adapters:
        for address in (IPv4Address(found.ip) for found in adapter.ips if found.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                elsewhere = [address not in block for block in _HOME_RANGES]
                ranked.append((bool(_VIRTUAL.search(adapter.nice_name)), elsewhere, str(address)))
    return list(dict.fromkeys(address for *_, address in sorted(ranked)))


def guest_hosts(settings: Settings) -> list[str]:
    """The addresses at which the server listens to other computers."""
    if settings.host in _EVERY_NETWORK:
        return lan_addresses()
    return [] if ip_address(settings.host).is_loopback else [settings.host]


def invite_base(settings: Settings) -> str | None:
    if settings.public_url:
        return settings.public_url
    return next((url_at(host, settings) for host in guest_hosts(settings)), None)


def own_url(settings: Settings) -> str:
    return url_at(_EVERY_NETWORK.get(settings.host, settings.host), settings)


def url_at(host: str, settings: Settings) -> str:
    scheme, usual_port = ("https", 443) if settings.lan or settings.cert else ("http", 80)
    port = "" if settings.port == usual_port else f":{settings.port}"
    return f"{scheme}://[{host}]{port}" if ":" in host else f"{scheme}://{host}{port}"
