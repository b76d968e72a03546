"""`shamble serve`."""

from pathlib import Path
from typing import Annotated

from shamble.cli.errors import Mistake
from shamble.cli.options import (
    Data,
    Database,
    PublicUrl,
    data_folder,
    each,
    expanded,
    network,
    setting,
    stun_url,
    turn_url,
    url_of,
)

_HTTPS, _CALLS, _OPERATING = (
    {"rich_help_panel": title} for title in ("Letting friends in", "Calls", "Operating")
)


def serve(
    host: Annotated[
        str | None,
        setting("--host", "The address to listen on.", show_default="this computer only"),
    ] = None,
    port: Annotated[int, setting("--port", "0 takes any free port.", min=0, max=65535)] = 8000,
    data: Data = None,
    keep_days: Annotated[
        int,
        setting(
            "--keep-days", "Days that an unused room or shared quest is kept.", min=1, max=36500
        ),
    ] = 365,
    store_mb: Annotated[
        int, setting("--store-mb", "Take no new room once the store holds so many MB.", min=1)
    ] = 5000,
    quests: Annotated[
        Path | None, setting("--quests", "Offer this folder's quest files too.", metavar="DIR")
    ] = None,
    lan: Annotated[
        bool, setting("--lan", "Serve HTTPS to every network that this computer is on.", **_HTTPS)
    ] = False,
    cert: Annotated[
        Path | None,
        setting("--cert", "Serve HTTPS with this PEM certificate.", metavar="FILE", **_HTTPS),
    ] = None,
    key: Annotated[
        Path | None, setting("--key", "The certificate's private key.", metavar="FILE", **_HTTPS)
    ] = None,
    public_url: PublicUrl = None,
    trust_proxy: Annotated[
        list[str] | None,
        setting(
            "--trust-proxy",
            "A proxy or tunnel whose forwarded headers count: 127.0.0.1 if it runs here.",
            metavar="ADDRESS",
            callback=each(network),
            **_HTTPS,
        ),
    ] = None,
    stun: Annotated[
        list[str] | None,
        setting("--stun", "A STUN server.", metavar="URL", callback=each(stun_url), **_CALLS),
    ] = None,
    turn: Annotated[
        list[str] | None,
        setting("--turn", "A TURN relay.", metavar="URL", callback=each(turn_url), **_CALLS),
    ] = None,
    turn_secret: Annotated[
        str | None, setting("--turn-secret", "The relay's static-auth-secret.", **_CALLS)
    ] = None,
    database: Database = None,
    redis: Annotated[
        str | None,
        setting(
            "--redis",
            "Be one of several nodes, which meet at this Redis or Valkey.",
            metavar="URL",
            parser=url_of("redis", "rediss", "unix"),
            **_OPERATING,
        ),
    ] = None,
    log_json: Annotated[
        bool, setting("--log-json", "Write the log as JSON lines.", **_OPERATING)
    ] = False,
    no_rate_limits: Annotated[
        bool,
        setting(
            "--no-rate-limits",
            "For benchmarks: lift the limits on rates. Size limits stay.",
            **_OPERATING,
        ),
    ] = False,
) -> None:
    """Serve the game, and print its address."""
    for flag, given, partner, also_given in (
        ("--key", key, "--cert", cert),
        ("--turn", turn, "--turn-secret", turn_secret),
        ("--redis", redis, "--database", database),
    ):
        if given and not also_given:
            raise Mistake(f"{flag} needs {partner} too")

    # Importing the server takes longer than most other commands run.
    from shamble.server.run import run
    from shamble.server.settings import CannotStart, Settings

    settings = Settings(
        data=data_folder(data),
        host=host or ("0.0.0.0" if lan else "127.0.0.1"),
        port=port,
        lan=lan,
        cert=cert and expanded(cert),
        key=key and expanded(key),
        public_url=public_url,
        trust_proxy=tuple(trust_proxy or ()),
        database=database,
        redis=redis,
        rate_limits=not no_rate_limits,
        keep_days=keep_days,
        store_mb=store_mb,
        quests=quests and expanded(quests),
        stun=tuple(stun or ()),
        turn=tuple(turn or ()),
        turn_secret=turn_secret,
        log_json=log_json,
    )
    try:
        run(settings)
    except CannotStart as cause:
        raise Mistake(str(cause)) from None
