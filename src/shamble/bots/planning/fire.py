"""What is worth a fire, and the next step toward lighting it."""

from shamble.bots.planning import weights
from shamble.bots.planning.fighting import Bounties, Field
from shamble.bots.planning.gear import fire_kit
from shamble.bots.planning.outlook import Outlook
from shamble.engine.ids import CardId, ZoneId
from shamble.rules.core.fire import ABSORBS_FIRE

_PYRE = 60.0
_WITHIN = 3
"""How near a target must be for the cards to be taken in Hand."""


class Fires:
    def __init__(self, outlook: Outlook, bounties: Bounties) -> None:
        self._outlook, self._bounties = outlook, bounties
        self._kit = fire_kit(outlook.table.scenario.rules.id)

    def cards_for(self, zone: ZoneId) -> tuple[CardId, ...]:
        """Those still to be used, in order."""
        return self._kit[zone in self._outlook.table.state.bile :]

    def gain(self, field: Field, zone: ZoneId) -> float:
        """Over keeping the cards. The last ones are saved for what the quest wants burnt."""
        table, agenda = self._outlook.table, self._outlook.agenda
        mob = field.mobs.get(zone, ())
        absorbers = tuple((k, 1) for k, _ in mob if ABSORBS_FIRE.of(table, k, None, False))
        mob = absorbers[:1] or mob
        worth = sum(self._bounties.on(zone, kind) * count for kind, count in mob)
        if zone == agenda.pyre:
            return worth + _PYRE
        quarry = any(
            table.box.zombies[kind].family in agenda.quarry
            and table.box.zombies[kind].toughness > 2
            for kind, _ in mob
        )
        to_spare = min(agenda.carried[card] for card in self._kit) - agenda.fires_needed
        if agenda.fires_needed and to_spare < 1 and not quarry:
            return 0
        return worth - (0 if zone in table.state.bile else weights.FIRE)

    def to_wield(self, field: Field) -> tuple[CardId, ...]:
        outlook = self._outlook
        if not outlook.agenda.carried[self._kit[-1]]:
            return ()
        pyre = outlook.agenda.pyre
        near = [zone for zone in field.mobs if outlook.moves.get(zone, 9) <= _WITHIN]
        if pyre and outlook.ways.cost(outlook.me.zone, pyre) <= 12:
            near.append(pyre)
        best = max(near, key=lambda zone: self.gain(field, zone), default=None)
        return self.cards_for(best) if best and self.gain(field, best) > 0 else ()
