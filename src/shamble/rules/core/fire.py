"""Fire, which kills every Actor in a Zone whatever their toughness or armor."""

from shamble.engine.answers import UseCard
from shamble.engine.events import FireBurned
from shamble.engine.hooks import ZombieValue
from shamble.engine.ids import SurvivorId, ZombieKind, ZoneId
from shamble.engine.state import Survivor
from shamble.engine.steps import Step, Steps
from shamble.engine.table import Table
from shamble.rules.core.ending import CountTheDead
from shamble.rules.core.kills import Spoils, slay
from shamble.rules.core.powers import Power
from shamble.rules.core.wounds import eliminate

ABSORBS_FIRE: ZombieValue[None, bool] = ZombieValue()
"""Whether this Zombie dies in place of everything else."""


def set_alight(who: SurvivorId, zone: ZoneId, *, by_attack: bool) -> Steps:
    return [Burn(who, zone), Spoils(who, by_attack), CountTheDead()]


def would_burn(table: Table, zone: ZoneId) -> tuple[SurvivorId, ...]:
    """The thrower too, if standing there."""
    return () if _absorber(table, zone) else tuple(s.id for s in table.survivors_in(zone))


class Firebrand(Power[UseCard]):
    """A card that sets alight the Zone that it is thrown `at`."""

    def endangers(self, table: Table, me: Survivor, use: UseCard) -> tuple[SurvivorId, ...]:
        assert use.at is not None
        return would_burn(table, use.at)


def _absorber(table: Table, zone: ZoneId) -> ZombieKind | None:
    return next((k for k in table.zombies_in(zone) if ABSORBS_FIRE.of(table, k, None, False)), None)


class Burn(Step, frozen=True, tag="burn"):
    who: SurvivorId
    zone: ZoneId

    def run(self, table: Table) -> Steps:
        absorber, victims = _absorber(table, self.zone), would_burn(table, self.zone)
        table.announce(FireBurned(self.who, self.zone, absorber))
        slay(table, self.who, self.zone, {absorber: 1} if absorber else table.zombies_in(self.zone))
        for who in victims:
            eliminate(table, table.survivor(who))
        return ()
