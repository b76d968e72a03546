"""The odds of Wounds, from hits that have been given to a Survivor."""

from collections.abc import Mapping

from msgspec import Struct

from shamble.advice.dice import Spread, showing, success_spread, trimmed
from shamble.engine.ids import SurvivorId
from shamble.engine.table import Table
from shamble.rules.core.armor import saves
from shamble.rules.core.wounds import ArmorRoll, ChooseSave, Hits, exposure


class Peril(Struct, frozen=True):
    wounds: tuple[float, ...]
    """The chance of each number, from 0, before any card is given up in place of one."""
    death: float


class WoundOdds(Struct, frozen=True, tag_field="counsel", tag="wound-odds"):
    perils: dict[SurvivorId, Peril]


def of_share(table: Table, split: Mapping[SurvivorId, Hits], damage: int) -> WoundOdds:
    """Each Survivor rolls with the suggested save."""
    perils = {}
    for who, hits in split.items():
        _, savable, certain = exposure(table, table.survivor(who), hits)
        perils[who] = peril(table, ChooseSave(who, savable, certain, damage))
    return WoundOdds(perils)


def peril(table: Table, threat: ChooseSave, source: str | None = None) -> Peril:
    choices = saves(table, table.survivor(threat.who), threat.savable) if threat.savable else []
    save = next((save for save in choices if source in (save.source, None)), None)
    if save is None:
        return _peril(table, threat.who, threat.savable + threat.certain, threat.damage, [1.0])
    faces = showing(0, threat.savable)
    return of_roll(table, ArmorRoll(threat.certain, threat.damage, trial=save.trial, faces=faces))


def of_roll(table: Table, roll: ArmorRoll) -> Peril:
    """Of these dice thrown afresh."""
    hits = len(roll.faces) + roll.certain
    return _peril(table, roll.trial.who, hits, roll.damage, success_spread(table, roll))


def _peril(table: Table, who: SurvivorId, hits: int, damage: int, saved: Spread) -> Peril:
    fatal = table.health(who) - table.survivor(who).wounds
    wounds = [0.0] * (fatal + 1)
    for saves_made, chance in enumerate(saved):
        wounds[min((hits - saves_made) * damage, fatal)] += chance
    return Peril(trimmed(wounds), wounds[fatal])
