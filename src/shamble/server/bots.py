"""Plays a room's bots, at a pace that people can follow."""

import asyncio
from contextlib import suppress

from shamble.bots.intent import Decision
from shamble.engine.refusals import Refused
from shamble.protocol.messages import Input
from shamble.rooms.commands import Play
from shamble.rooms.view import BotPace, SeatId
from shamble.server.live import LiveRoom
from shamble.server.metrics import BOT_DECISIONS
from shamble.server.thinking import Thinkers

_PACES: dict[BotPace, float] = {"slow": 1.8, "steady": 1, "fast": 0.1}
_PAUSE_SECONDS, _PER_EVENT_SECONDS, _LONGEST_SECONDS = 0.8, 0.3, 9
_RETRY_SECONDS = 5


def bot_on_turn(live: LiveRoom) -> SeatId | None:
    """Bots wait while nobody is connected, and while the table votes."""
    party, asked = live.room.party, live.scene.asked
    may_play = asked in party.seats("bot") and party.vote is None and live.audience.leads
    return asked if may_play else None


async def advise(live: LiveRoom, seat: SeatId, thinkers: Thinkers) -> Decision:
    game, rally = live.room.running_game(), live.rally
    zone = rally.zone if rally and game.round <= rally.round + 1 else None
    return await thinkers.decide(game, live.room.party.held_by(seat), zone)


async def play_bots(live: LiveRoom, thinkers: Thinkers) -> None:
    """Until a person is asked. It keeps nothing, so any node can go on from any position."""
    while (seat := bot_on_turn(live)) is not None:
        version = live.room.version
        decision, _ = await asyncio.gather(
            advise(live, seat, thinkers), asyncio.sleep(_pause(live))
        )
        if live.room.version != version or bot_on_turn(live) != seat:
            continue
        # Should two nodes both play, the id makes it count once.
        input = Input(str(version), version, Play(decision.answer))
        with suppress(Refused):
            await live.submit(seat, input, decision.intent)
            BOT_DECISIONS.inc()
        if live.room.version == version:  # The database, or a bug. The host can end the wait.
            await asyncio.sleep(_RETRY_SECONDS)


def _pause(live: LiveRoom) -> float:
    """Longer when there was more to see, such as the horde's turn."""
    events = len(live.chronicle[-1].events) if live.chronicle else 0
    seconds = min(_PAUSE_SECONDS + _PER_EVENT_SECONDS * events, _LONGEST_SECONDS)
    return seconds * _PACES[live.room.party.settings.bot_pace]
