"""What there is to do in a Zone besides fighting, and what each thing is worth."""

from collections.abc import Iterator
from typing import NamedTuple

from shamble.bots.intent import Intent
from shamble.bots.planning import weights
from shamble.bots.planning.course import takers
from shamble.bots.planning.fighting import Bounties
from shamble.bots.planning.gear import Needs, best_loadout, cards_of, fighting_worth
from shamble.bots.planning.outlook import Outlook
from shamble.bots.planning.trades import Deal, reorganize, trade
from shamble.engine.answers import Answer, Escort, OpenDoor, Search, TakeCard, TakeObjective
from shamble.engine.ids import ActionKind, CardId, ZoneId
from shamble.rules.core.prices import Price, Purse
from shamble.rules.core.searching import CAN_SEARCH_HERE

SEARCHED, ARRANGED, TURNED_A_PAGE, PICKED_UP, UNLOADED = 1, 2, 4, 8, 16
"""What has happened in a Turn. After TURNED_A_PAGE, the way ahead will be another."""


class Deed(NamedTuple):
    answer: Answer
    intent: Intent
    worth: float
    mark: int
    """It is not planned twice."""
    kind: ActionKind | None = None
    chance: float = 1.0
    risk: float = 0.0
    """The cost of doing it with no Action left."""


def needs_of(outlook: Outlook, wield: tuple[CardId, ...] = ()) -> Needs:
    door = outlook.next_door
    mates = (hero for hero in outlook.squad if hero is not outlook.me)
    stuck = door and door[0] in outlook.route[:3]
    stuck = stuck and not any(outlook.arms[mate.id].opener for mate in mates)
    return Needs(outlook.agenda.keep, wield, bool(stuck), outlook.agenda.seeking)


def marks_so_far(purse: Purse) -> int:
    """A Trade that is still open has been made as well as it can be."""
    return SEARCHED * ("search" in purse.used) + ARRANGED * any(g.lasting for g in purse.grants)


class Deeds(dict[ZoneId, list[Deed]]):
    def __init__(self, outlook: Outlook, bounties: Bounties, needs: Needs) -> None:
        self._outlook, self._bounties, self._needs = outlook, bounties, needs
        self._table, self._me = outlook.table, outlook.me

    def __missing__(self, zone: ZoneId) -> list[Deed]:
        self[zone] = [
            *self._pickings(zone),
            *self._door(zone),
            *self._search(zone),
            *self._trades(zone),
        ]
        return self[zone]

    def free_reorganizing(self, purse: Purse) -> Deal | None:
        payment = purse.payment(Price("reorganize"))
        if isinstance(payment, str) or payment.actions or marks_so_far(purse) & ARRANGED:
            return None
        return reorganize(self._table, self._me, self._needs)

    def _pickings(self, zone: ZoneId) -> Iterator[Deed]:
        table, me, agenda = self._table, self._me, self._outlook.agenda
        if zone in agenda.objectives and not self._is_for_another(zone):
            worth = max(weights.MILESTONE + self._bounties.for_xp(table.scenario.objective_xp), 2)
            yield Deed(TakeObjective(), Intent("take-objective", zone), worth, TURNED_A_PAGE)
        for card in dict.fromkeys(table.state.loot.get(zone, ())):
            if card in agenda.missing or table.box.equipment[card].artifacts:
                worth = weights.MILESTONE + self._gain_from(card) / 10
                yield Deed(TakeCard(card), Intent("fetch", zone), worth, TURNED_A_PAGE)
            elif (gain := weights.GEAR * self._gain_from(card)) > 0.5:
                yield Deed(TakeCard(card), Intent("fetch", zone), gain + 1, PICKED_UP)
        if zone in agenda.errands:
            for other in table.survivors_in(zone):
                if table.is_companion(other.id) and not other.escort:
                    answer = Escort(other.id, me.id)
                    yield Deed(answer, Intent("fetch", zone), weights.MILESTONE, TURNED_A_PAGE)

    def _is_for_another(self, zone: ZoneId) -> bool:
        """Its experience goes to who lags, or to who leads if the quest asks for a level."""
        outlook, table, me = self._outlook, self._table, self._me
        if outlook.agenda.xp_wanted:
            champion = max(outlook.team, key=lambda hero: hero.xp)
            return champion.xp > me.xp and table.layout.distances(zone).get(champion.zone, 9) <= 3
        lagging = [
            hero for hero in outlook.waiting if hero.id in outlook.hands and hero.xp < me.xp - 1
        ]
        return bool(takers(table, lagging, zone))

    def _gain_from(self, card: CardId) -> float:
        table, me = self._table, self._me
        before = best_loadout(table, me, cards_of(me), self._needs)
        after = best_loadout(table, me, [*cards_of(me), card], self._needs)
        return after.worth - before.worth if before and after else 0

    def _door(self, zone: ZoneId) -> Iterator[Deed]:
        """A building is best opened while the squad is near, with Actions for what comes out."""
        outlook, table = self._outlook, self._table
        opener = outlook.arms[self._me.id].opener
        if not opener or not outlook.next_door or outlook.next_door[0] != zone:
            return
        behind = outlook.next_door[1]
        moves = table.layout.distances(zone)
        covering = sum(moves.get(hero.zone, 9) <= 2 for hero in outlook.waiting)
        risk = 0.0
        if rooms := outlook.ways.rooms_waking(behind):
            around = sum(map(table.count_zombies, (zone, *table.layout.exits[zone])))
            risk = weights.HASTY_DOOR * rooms / (1 + covering) + around / 2
        worth = outlook.pace * (outlook.ways.door_cost(behind) + 1)
        answer, intent = OpenDoor(behind, opener.card), Intent("open-door", behind)
        yield Deed(answer, intent, worth, TURNED_A_PAGE, "door", opener.chance, risk)

    def _search(self, zone: ZoneId) -> Iterator[Deed]:
        outlook, table, me = self._outlook, self._table, self._me
        room = table.board.kinds[zone] == "room"
        deck = table.state.equipment
        if (deck.cards or deck.discards) and (
            CAN_SEARCH_HERE.of(table, me, None, room) if zone == me.zone else room
        ):
            armed = [fighting_worth(outlook.arms[hero.id]) for hero in (me, *outlook.squad)]
            level = (armed[0] + sum(armed[1:]) / len(outlook.squad)) / 2
            want = min(max(weights.WELL_ARMED - level, 0) / (weights.WELL_ARMED - 6), 1)
            worth = 0.4 + weights.SEARCH * want * (0.3 if outlook.agenda.homeward else 1)
            worth += weights.SEEKING * outlook.agenda.seeking
            worth += weights.SEEKING_FIRE * (not outlook.agenda.has_fire())
            yield Deed(Search(), Intent("search", zone), worth, SEARCHED, "search")

    def _trades(self, zone: ZoneId) -> Iterator[Deed]:
        outlook, table, me = self._outlook, self._table, self._me
        deals = [reorganize(table, me, self._needs)] if zone == me.zone else []
        if outlook.moves.get(zone, 9) <= 1:
            deals += [
                trade(table, me, hero, self._needs, may_take=hero.id in outlook.hands)
                for hero in outlook.team
                if hero.zone == zone and hero is not me and not self._needs.wield
            ]
        if best := max(filter(None, deals), key=lambda deal: deal.gain, default=None):
            worth = weights.GEAR * best.gain - weights.FUSS
            yield Deed(best.answer, Intent("share-gear"), worth, ARRANGED, "reorganize")
