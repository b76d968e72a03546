"""What a host reads when the server is up."""

import sys

import segno
from rich.console import Console

from shamble.server.addresses import EVERY_NETWORK, guest_hosts, invite_base, own_url, url_at
from shamble.server.settings import Settings

_HALF_BLOCKS = " ▄▀█"


def welcome(settings: Settings) -> None:
    # The first line ends with the address, for programs that start a server on any free port.
    print(f"Shamble is at {own_url(settings)}")
    print(f"Games are kept in {'PostgreSQL' if settings.database else settings.data.absolute()}")
    if base := invite_base(settings):
        _invite(base, settings)
    elif settings.host in EVERY_NETWORK:
        print("This computer is on no network. Join one, and start again.")
    else:
        print("Only this computer can join. To let friends in, see --lan and --public-url.")
    sys.stdout.flush()


def _invite(base: str, settings: Settings) -> None:
    print(f"Friends join at {base}")
    urls = (url_at(host, settings) for host in guest_hosts(settings))
    if settings.lan and (others := [url for url in urls if url != base]):
        print(f"If that does not open, try {' or '.join(others)}")
    console = Console(highlight=False)
    if (settings.lan or console.is_terminal) and console.encoding.startswith("utf"):
        # In colours of its own, because some phones cannot read a code that is light on dark.
        console.print(qr_code(base), style="bright_white on black", soft_wrap=True)
    if settings.makes_certificate:
        print("Each browser warns once about this server's own certificate. Choose to go on.")
        print(f"If Safari then cannot connect, install and trust {base}/certificate.crt")


def qr_code(text: str) -> str:
    """Two rows to a line. The ink is the light part."""
    rows = [list(row) for row in segno.make_qr(text).matrix_iter(border=2)]
    rows.append([1] * len(rows))
    return "\n".join(
        "".join(_HALF_BLOCKS[2 * (not a) + (not b)] for a, b in zip(upper, lower, strict=True))
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    )
