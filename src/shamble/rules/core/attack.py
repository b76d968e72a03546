"""Combat Actions: choosing a weapon and a Zone, and rolling the dice."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, islice

from msgspec.structs import replace

from shamble.engine.answers import Attack
from shamble.engine.asks import Offer, Prospect
from shamble.engine.events import Attacked, Thrown
from shamble.engine.ids import AttackKind, CardId
from shamble.engine.refusals import Reason
from shamble.engine.state import Survivor
from shamble.engine.steps import Steps
from shamble.engine.table import Table
from shamble.rules.core import weapons
from shamble.rules.core.actions import Action, Merit, action
from shamble.rules.core.attack_roll import AllOutDice, AttackRoll
from shamble.rules.core.ending import CountTheDead
from shamble.rules.core.inventory import cards_in_use, in_use, use_fault
from shamble.rules.core.kills import Spoils
from shamble.rules.core.noise import make_noise
from shamble.rules.core.prices import Price
from shamble.rules.core.reloading import unload
from shamble.rules.core.targeting import vulnerable, within_reach
from shamble.rules.core.turn import stir
from shamble.rules.core.weapons import ALL_OUT_DICE, DICE_INSTEAD, SPLITS_AIM, Aim


@action(Attack)
class Attacking(Action[Attack]):
    button = "attack"

    def candidates(self, table: Table, me: Survivor) -> Iterator[Attack]:
        for card in cards_in_use(table, me):
            for kind in table.box.equipment[card].attacks or ():
                if kind != "melee" or me.zone in table.state.zombies:
                    yield from _attacks_with(table, me, kind, card)

    def fault(self, table: Table, me: Survivor, answer: Attack) -> Reason | None:
        if fault := use_fault(table, me, answer.card):
            return fault
        if answer.kind not in (table.box.equipment[answer.card].attacks or ()):
            return Reason.WRONG_CARD
        if weapons.is_pinned(table, me):
            return Reason.PINNED
        sight = table.layout.sight(me.zone)
        if answer.at not in sight or (answer.also_at is not None and answer.also_at not in sight):
            return Reason.OUT_OF_SIGHT
        aims = _aims(table, me, answer)
        for aim in aims:
            if not weapons.in_range(table, me, aim):
                return Reason.OUT_OF_RANGE
        if answer.kind == "melee" and not table.zombies_in(answer.at):
            return Reason.NO_TARGET
        return _weapon_fault(table, me, answer, aims[0]) or _skill_fault(table, me, answer, aims)

    def price(self, table: Table, me: Survivor, answer: Attack) -> Price:
        return Price(answer.kind)

    def merit(self, table: Table, me: Survivor, answer: Attack) -> float:
        """By the kills to be expected, then by the dice. Never if it risks a friend or a weapon."""
        if answer.at not in table.state.zombies and answer.also_at not in table.state.zombies:
            return Merit.RASH - answer.all_out
        aims = _aims(table, me, answer)
        chance = weapons.trial_of(table, me, aims[0]).chance
        kills, dice, rash = 0.0, 0, answer.all_out
        for aim in aims:
            volley = weapons.volley_of(table, me, aim, answer.using)
            kills += min(volley.dice * chance, within_reach(table, volley))
            dice += volley.dice
            rash = rash or bool(volley.endangers)
        if rash or not kills:
            return Merit.RASH + kills / 100 - answer.all_out
        return Merit.URGENT + kills + dice * chance / 100

    def offer(self, table: Table, me: Survivor, answer: Attack) -> Offer:
        aims = _aims(table, me, answer)
        volleys = [weapons.volley_of(table, me, aim, answer.using) for aim in aims]
        all_out = ALL_OUT_DICE.of(table, me, aims[0], 0) * (1 + answer.dual) * answer.all_out
        dice = sum(volley.dice for volley in volleys) + all_out
        roll = weapons.trial_of(table, me, aims[0]).plan(table, dice, volleys[0].damage)
        endangers = tuple(who for volley in volleys for who in volley.endangers)
        reaches = sum((Counter(vulnerable(table, volley)) for volley in volleys), Counter())
        blind = weapons.blinding_mode(table, me, aims[0])
        prospect = Prospect(dict(reaches), volleys[0].picks_targets, blind)
        roll = replace(roll, all_out=all_out)
        return Offer(answer, roll=roll, prospect=prospect, endangers=endangers)

    def do(self, table: Table, me: Survivor, answer: Attack) -> Steps:
        aims = _aims(table, me, answer)
        trial = weapons.trial_of(table, me, aims[0])
        volleys = tuple(weapons.volley_of(table, me, aim, answer.using) for aim in aims)
        if len(volleys) > 1:
            trial = replace(trial, split=tuple(Thrown(v.at, v.dice) for v in volleys))
        for aim in aims:
            table.announce(Attacked(me.id, aim.kind, aim.card, aim.at, aim.dual))
        stir(table, me.id)
        if table.box.equipment[answer.card].noisy:
            make_noise(table, me)
        wielded = weapons.ready(table, me, aims[0])[: 1 + answer.dual]
        if aims[0].weapon.reloads:
            unload(table, me, wielded)
        faces = trial.roll(table, sum(volley.dice for volley in volleys))
        dice = ALL_OUT_DICE.of(table, me, aims[0], 0)
        all_out = tuple(
            AllOutDice(item.slot, trial.roll(table, dice, all_out=True))
            for item in (wielded if answer.all_out else ())
        )
        roll = AttackRoll(volleys, all_out, trial=trial, faces=faces)
        return [roll, Spoils(me.id, by_attack=True), CountTheDead()]


def _attacks_with(table: Table, me: Survivor, kind: AttackKind, card: CardId) -> Iterator[Attack]:
    zones = [me.zone] if kind == "melee" else table.layout.sight(me.zone)
    aims = [
        aim
        for at in zones
        if at in table.state.zombies
        and weapons.in_range(table, me, aim := weapons.aim(table, me, kind, card, at))
    ]
    if not aims:
        if kind != "melee" and table.box.equipment[card].noisy:
            yield from islice(_lures(table, me, kind, card), 1)
        return
    paired = len(in_use(table, me, card)) > 1
    for aim in aims:
        for dual in (True, False) if paired else (False,):
            for using in (None, *DICE_INSTEAD.of(table, me, aim, {})):
                yield Attack(kind, card, aim.at, dual, using)
                if ALL_OUT_DICE.of(table, me, aim, 0):
                    yield Attack(kind, card, aim.at, dual, using, all_out=True)
    if paired:
        for one, other in combinations(aims, 2):
            yield Attack(kind, card, one.at, dual=True, also_at=other.at)


def _lures(table: Table, me: Survivor, kind: AttackKind, card: CardId) -> Iterator[Attack]:
    """Any Zone in Range may be shot at. With no Zombies there, only the Noise is worth it."""
    sight, friends = table.layout.sight(me.zone), [s.zone for s in table.on_board() if s is not me]
    for at in sorted(sight, key=sight.__getitem__):
        harmless = at not in friends
        if harmless and weapons.in_range(table, me, weapons.aim(table, me, kind, card, at)):
            yield Attack(kind, card, at)


def _aims(table: Table, me: Survivor, answer: Attack) -> list[Aim]:
    first = weapons.aim(table, me, answer.kind, answer.card, answer.at)
    if answer.also_at is None:
        return [replace(first, dual=True) if answer.dual else first]
    return [first, weapons.aim(table, me, answer.kind, answer.card, answer.also_at)]


def _weapon_fault(table: Table, me: Survivor, answer: Attack, aim: Aim) -> Reason | None:
    ready = len(weapons.ready(table, me, aim))
    if not ready:
        return Reason.EMPTY
    if answer.all_out and not ALL_OUT_DICE.of(table, me, aim, 0):
        return Reason.NO_ALL_OUT
    paired = ready > 1 and weapons.is_dual(table, me, aim)
    return Reason.NO_PAIR if answer.dual and not paired else None


def _skill_fault(table: Table, me: Survivor, answer: Attack, aims: list[Aim]) -> Reason | None:
    if answer.also_at is not None:
        if not answer.dual or answer.also_at == answer.at:
            return Reason.NO_PAIR
        if not SPLITS_AIM.of(table, me, aims[0], False):
            return Reason.NO_SKILL
    if answer.using is None:
        return None
    usable = all(answer.using in DICE_INSTEAD.of(table, me, aim, {}) for aim in aims)
    return None if usable else Reason.NO_SKILL
