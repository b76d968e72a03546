"""Open a Door."""

from collections.abc import Sequence

from shamble.engine.answers import OpenDoor
from shamble.engine.asks import Offer
from shamble.engine.events import DoorClosed, DoorHeld, DoorOpened
from shamble.engine.hooks import Value
from shamble.engine.ids import DoorId, ZoneId
from shamble.engine.refusals import Reason
from shamble.engine.state import Survivor, without
from shamble.engine.steps import Steps
from shamble.engine.table import Table
from shamble.rules.core.actions import Action, Merit, action
from shamble.rules.core.inventory import cards_in_use, use_fault
from shamble.rules.core.noise import make_noise
from shamble.rules.core.prices import Price
from shamble.rules.core.rolls import Roll, Trial
from shamble.rules.core.spawning import Spawning

OPENS_BARE_HANDED: Value[None, bool] = Value()
"""With no card, no roll and no Noise."""


def is_locked(table: Table, door: DoorId) -> bool:
    key = table.scenario.locks.get(door)
    if key == "all":
        return bool(table.state.objectives)
    return key is not None and key not in table.state.keys


def open_door(table: Table, me: Survivor, to: ZoneId) -> Steps:
    """The first door into a building wakes all its rooms."""
    state, door = table.state, table.board.doors_of[me.zone][to]
    state.open_doors = tuple(sorted((*state.open_doors, door)))
    table.announce(DoorOpened(me.id, door, to))
    spawns = []
    for side in (to, me.zone):
        if side in state.unopened:
            rooms = tuple(table.board.building(side))
            state.unopened = tuple(room for room in state.unopened if room not in rooms)
            spawns.append(_spawning_in(table, rooms, me))
    return spawns


def _spawning_in(table: Table, rooms: tuple[ZoneId, ...], opener: Survivor) -> Spawning:
    if table.policies.buildings_spawn_in == "dark-rooms":
        rooms = tuple(room for room in rooms if room in table.scenario.dark)
    return Spawning(rooms, opener.id if table.policies.room_order == "opener" else None)


def close_door(table: Table, me: Survivor, to: ZoneId) -> None:
    door = table.board.doors_of[me.zone][to]
    table.state.open_doors = without(table.state.open_doors, door)
    table.announce(DoorClosed(me.id, door, to))


@action(OpenDoor)
class OpeningADoor(Action[OpenDoor]):
    def candidates(self, table: Table, me: Survivor) -> Sequence[OpenDoor]:
        doors = table.board.doors_of[me.zone].items()
        if not doors:
            return ()
        return [
            OpenDoor(to, card)
            for to, door in doors
            if door not in table.state.open_doors
            for card in (None, *cards_in_use(table, me))
        ]

    def fault(self, table: Table, me: Survivor, answer: OpenDoor) -> Reason | None:
        door = table.board.doors_of[me.zone].get(answer.to)
        if door is None or door in table.state.open_doors:
            return Reason.NO_DOOR
        if is_locked(table, door):
            return Reason.LOCKED
        if answer.card is None:
            return None if OPENS_BARE_HANDED.of(table, me, None, False) else Reason.NO_SKILL
        if fault := use_fault(table, me, answer.card):
            return fault
        return None if table.box.equipment[answer.card].door else Reason.WRONG_CARD

    def price(self, table: Table, me: Survivor, answer: OpenDoor) -> Price:
        return Price("door")

    def merit(self, table: Table, me: Survivor, answer: OpenDoor) -> float:
        """Of the ways to open one door, the surest comes first."""
        roll = _roll_for(table, me, answer)
        return Merit.NEEDS_A_PLAN - ((1 - roll[0].chance) ** roll[1] if roll else 0)

    def offer(self, table: Table, me: Survivor, answer: OpenDoor) -> Offer:
        roll = _roll_for(table, me, answer)
        return Offer(answer, roll=roll[0].plan(table, roll[1]) if roll else None)

    def do(self, table: Table, me: Survivor, answer: OpenDoor) -> Steps:
        breach = table.box.equipment[answer.card].door if answer.card else None
        steps: Steps
        if roll := _roll_for(table, me, answer):
            trial, dice = roll
            steps = [DoorRoll(answer.to, trial=trial, faces=trial.roll(table, dice))]
        else:
            steps = open_door(table, me, answer.to)
        if breach and breach.noisy:
            make_noise(table, me)
        return steps


def _roll_for(table: Table, me: Survivor, answer: OpenDoor) -> tuple[Trial, int] | None:
    """The weapon's printed Dice against its door number. No Combat bonus counts."""
    card = table.box.equipment[answer.card] if answer.card else None
    if card is None or card.door is None or card.door.accuracy is None or not card.attacks:
        return None
    return Trial(me.id, "door", card.door.accuracy), card.attacks["melee"].dice


class DoorRoll(Roll, frozen=True, tag="door-roll"):
    to: ZoneId

    def is_enough(self, table: Table) -> bool:
        return self.successes > 0

    def stand(self, table: Table) -> Steps:
        me = table.survivor(self.trial.who)
        if self.successes:
            return open_door(table, me, self.to)
        table.announce(DoorHeld(me.id, table.board.doors_of[me.zone][self.to], self.to))
        return ()
