"""What is worth a fire, and the next step toward lighting it."""

from shamble.bots.planning import weights
from shamble.bots.planning.fighting import Bounties, Field
from shamble.bots.planning.gear import Needs, cards_of, fire_kit
from shamble.bots.planning.outlook import Outlook
from shamble.bots.planning.trades import reorganize
from shamble.engine.answers import Answer, UseCard
from shamble.engine.ids import CardId, ZoneId
from shamble.rules.core.fire import ABSORBS_FIRE

_PYRE = 60.0
_WITHIN = 2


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

    def to_keep_in_hand(self, field: Field) -> tuple[CardId, ...]:
        """Cards that are ready stay so while there is something near to burn."""
        outlook = self._outlook
        in_hand = outlook.table.kit(outlook.me).cards
        if self._kit[-1] in in_hand:
            for zone in (*field.mobs, *filter(None, [outlook.agenda.pyre])):
                cards = self.cards_for(zone)
                ready = outlook.moves.get(zone, 9) <= _WITHIN and all(c in in_hand for c in cards)
                if ready and self.gain(field, zone) > 0:
                    return cards
        return ()

    def steps_to(self, zone: ZoneId) -> list[Answer]:
        """Each takes an Action. There are none if the Survivor lacks a card."""
        table, me = self._outlook.table, self._outlook.me
        cards = self.cards_for(zone)
        throws: list[Answer] = [UseCard(card, at=zone) for card in cards]
        if all(card in table.kit(me).cards for card in cards):
            return throws
        carried = all(card in cards_of(me) for card in cards)
        deal = carried and reorganize(table, me, Needs(self._outlook.agenda.keep, cards))
        return [deal.answer, *throws] if deal else []
