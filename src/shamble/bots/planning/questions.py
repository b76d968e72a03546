"""Everything that is asked besides a Turn's next Action."""

from collections.abc import Callable, Sequence

from shamble.bots.planning.deeds import needs_of
from shamble.bots.planning.fighting import Bounties
from shamble.bots.planning.gear import best_loadout, worth_as_held
from shamble.bots.planning.hunting import flees
from shamble.bots.planning.outlook import Outlook
from shamble.bots.planning.turn import Plan
from shamble.engine import asks
from shamble.engine.answers import Answer, Keep, Kill, Move, PickSkill, PickZone, UseCard
from shamble.engine.asks import Ask
from shamble.engine.ids import ZoneId
from shamble.engine.state import Item, without
from shamble.rules.core.inventory import free_backpack_slot
from shamble.rules.core.prices import Purse

_SKILLS = (
    "bonus-damage:melee",
    "super-strength",
    "bonus-die:combat",
    "bonus-roll:combat",
    "free-action:combat",
    "point-blank",
    "steady-hand",
    "damage-2:melee",
    "free-action:melee",
    "free-action:magic",
    "bonus-roll:ranged",
    "free-reload",
    "slip-through",
    "slippery",
)
"""The best first. Any other comes after them."""

WEIGHED = (asks.AskFind, asks.AskKill, asks.AskSkill, asks.AskZone, asks.AskFreeMove)
"""For the other questions the rules' own suggestion is the best answer."""


def answer_to(outlook: Outlook, ask: Ask, options: Sequence[Answer]) -> Answer:
    worth = _scale(outlook, ask)
    return max(options, key=lambda option: round(worth(option), 6))


def _scale(outlook: Outlook, ask: Ask) -> Callable[[Answer], float]:
    bounties = Bounties(outlook)

    def worth(option: Answer) -> float:
        match ask, option:
            case asks.AskFind(), _:
                return _of_find(outlook, bounties, ask.cards[0], option)
            case asks.AskKill(), Kill():
                return sum(bounties.on(ask.zone, kind) * n for kind, n in option.zombies.items())
            case _, PickSkill() if option.skill in _SKILLS:
                return len(_SKILLS) - _SKILLS.index(option.skill)
            case asks.AskZone(), PickZone():
                return _of_zone(outlook, ask, option.zone)
            case asks.AskFreeMove(), _:
                zone = option.path[-1] if isinstance(option, Move) else outlook.me.zone
                return Plan(outlook, Purse(0, (), (), ())).worth_of_standing_in(zone)
        return 0

    return worth


def _of_find(outlook: Outlook, bounties: Bounties, card: str, option: Answer) -> float:
    """Mostly by what the cards could do, and partly by what they do where they would lie."""
    table, me, needs = outlook.table, outlook.me, needs_of(outlook)
    gear = list(me.gear)
    if isinstance(option, Keep):
        if displaced := me.item_in(option.slot):
            gear.remove(displaced)
            if slot := free_backpack_slot(table, me):
                gear.append(Item(slot, displaced.card))
        gear.append(Item(option.slot, card))
    held = worth_as_held(table, me, gear, needs)
    best = best_loadout(table, me, [item.card for item in gear], needs)
    eaten = bounties.for_xp(table.box.equipment[card].xp) if isinstance(option, UseCard) else 0
    return 0.3 * held + 0.7 * (best.worth if best else held) + eaten - 0.05 * len(gear)


def _of_zone(outlook: Outlook, ask: asks.AskZone, zone: ZoneId) -> float:
    table = outlook.table
    if ask.why == "remove-spawn":
        return _of_closing(outlook, zone)
    if ask.why == "steer" and ask.kind:
        away = min(table.layout.distances(zone).get(hero.zone, 99) for hero in outlook.team)
        return -away if flees(table, ask.kind) else away
    return 0


def _of_closing(outlook: Outlook, zone: ZoneId) -> float:
    """The token nearest to what lies ahead goes, so long as the next flight is a long one."""
    agenda, layout = outlook.agenda, outlook.table.layout.with_all_doors_open()
    if agenda.pit:
        return zone != agenda.pit
    left = without(tuple(token.zone for token in outlook.table.state.active_spawns()), zone)
    flights = [
        min((layout.distances(entry).get(way, 9) for way in left if way != entry), default=0)
        for entry in left
    ]
    ahead = [outlook.me.zone, *agenda.errands, *([agenda.finish.zone] if agenda.finish else ())]
    nearness = sum(layout.distances(zone).get(place or "", 9) for place in ahead) / len(ahead)
    return min([*flights, 6]) - nearness
