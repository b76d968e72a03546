"""What every plot is set among: a locked building, keys outside it, a horde and scenery.

No key, and nothing that leads to one, is ever put behind a lock. So every deal can be played.
"""

from collections.abc import Sequence
from itertools import cycle
from typing import Any

from msgspec.structs import replace

from shamble.engine.board import Vault
from shamble.engine.ids import CardId, ZoneId
from shamble.engine.layout import Layout
from shamble.quests.format import RANDOM_ARTIFACT, Lock, Quest, Spawn, Token
from shamble.quests.generator.dice import Dice
from shamble.quests.generator.setting import Setting
from shamble.quests.generator.town import Town
from shamble.quests.scenery import Look
from shamble.quests.special import SetAside
from shamble.rules import RULE_SETS

_DARK_SHARE = 0.35
_CELLS_TO_AN_OBJECTIVE = 16
_SAFE_DISTANCE = 3


class Stage:
    def __init__(self, quest: Quest, town: Town, setting: Setting, dice: Dice) -> None:
        self.quest, self.setting, self.dice, self._town = quest, setting, dice, town
        self.box, self._horde = RULE_SETS[quest.rules].box, setting.hordes[quest.difficulty]
        self._moves = Layout(town.board, tuple(town.board.doors), frozenset()).distances
        from_start = self._moves(town.start)
        by_distance = sorted(
            town.buildings, key=lambda rooms: min(map(from_start.__getitem__, rooms))
        )
        far = by_distance[len(by_distance) // 2 :]
        self._keep = dice.pick([rooms for rooms in far if len(rooms) > 1] or far)
        self.prize = max(self._keep, key=from_start.__getitem__)
        """The deepest room of the locked building."""
        self._others = [rooms for rooms in by_distance if rooms is not self._keep]
        self._dress()
        self._lock_up()
        self._raise_the_horde()
        if setting.has_vaults:
            self._dig_vaults()
        if self.box.policies.buildings_spawn_in == "dark-rooms":
            self._put_out_lights()

    def set(self, **keys: Any) -> None:
        self.quest = replace(self.quest, **keys)

    def leave(self, *cards: CardId) -> None:
        """In the building nearest the start."""
        self.set(loot=self.quest.loot | {self.dice.pick(self._others[0]): cards})

    def way_out(self) -> ZoneId:
        """Far from the start, and not where the horde comes in if that can be helped."""
        spawns, from_start = (
            [token.at for token in self.quest.spawns],
            self._moves(self.quest.start),
        )
        return max(self._town.ways_in, key=lambda way: (way not in spawns, from_start[way]))

    def _dress(self) -> None:
        looks: dict[ZoneId, Look] = {}
        kinds = cycle(self.dice.shuffled(self.setting.buildings))
        for rooms, (main, *lesser) in zip([self._keep, *self._others], kinds, strict=False):
            first = self.prize if rooms is self._keep else rooms[0]
            looks |= {room: main if room == first else self.dice.pick(lesser) for room in rooms}
        looks |= dict.fromkeys(self._town.square, self.dice.pick(self.setting.squares))
        self.set(looks=dict(sorted(looks.items())))

    def _lock_up(self) -> None:
        board = self._town.board
        count = max(len(board.plan.cells) // _CELLS_TO_AN_OBJECTIVE, 2)
        rooms = [self.dice.pick(rooms) for rooms in self.dice.shuffled(self._others)[:count]]
        doors = ((street, room) for room in self._keep for street in board.doors_of[room])
        self.set(
            objectives=tuple(map(Token, board.in_order(rooms))),
            hidden=("blue",),
            locks=tuple(Lock(door, "blue") for door in doors),
        )

    def _raise_the_horde(self) -> None:
        horde, from_start = self._horde, self._moves(self.quest.start)
        ways = self.dice.shuffled(self._town.ways_in)
        ways = [way for way in ways if from_start[way] >= _SAFE_DISTANCE] or ways
        zones = ways[:1]
        while len(zones) < horde.spawns + horde.sleeping:
            zones.append(self._farthest(ways, zones))
        self.set(
            spawns=tuple(
                Spawn(z, None if n < horde.spawns else "blue") for n, z in enumerate(zones)
            ),
            deck=horde.deck,
            zombies={self.prize: dict(horde.guards)} if horde.guards else {},
            special=(SetAside(zombies=horde.absent),) if horde.absent else (),
        )

    def _farthest(self, zones: Sequence[ZoneId], others: Sequence[ZoneId]) -> ZoneId:
        """From the nearest of the others. Of zones that are among them, the one least often."""
        return max(zones, key=lambda z: (-others.count(z), min(self._moves(z)[o] for o in others)))

    def _dig_vaults(self) -> None:
        """One is a passage between two buildings. The other may need a key of its own."""
        rooms = [room for building in self._others for room in building]
        one = self.dice.pick(self._others[0])
        other = self._farthest([room for room in rooms if room not in self._others[0]], [one])
        hatch = self.dice.pick([room for room in rooms if room not in (one, other)])
        self.set(
            vaults={"V": Vault((one, other)), "Y": Vault((hatch,), color="yellow")},
            loot={"V": (RANDOM_ARTIFACT,), "Y": (RANDOM_ARTIFACT,)},
        )
        if self.dice.chance(0.5):
            self.set(
                hidden=("blue", "green"), locks=(*self.quest.locks, Lock((hatch, "Y"), "green"))
            )

    def _put_out_lights(self) -> None:
        """Every building has a dark room, since only those hold Zombies."""
        dark = []
        for rooms in self._town.buildings:
            first, *rest = self.dice.shuffled(rooms)
            dark += [first, *(room for room in rest if self.dice.chance(_DARK_SHARE))]
        modes = () if self.quest.difficulty == "easy" else self.setting.modes
        self.set(dark=tuple(sorted(dark)), modes=tuple(m for m in modes if self.dice.chance(0.5)))
