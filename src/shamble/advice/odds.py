"""The odds of whatever an answer would roll."""

from collections import Counter
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from shamble.advice import wound_odds
from shamble.advice.attack_odds import AttackOdds, attack_odds
from shamble.advice.dice import success_spread
from shamble.advice.sandbox import dice_cast, require_legal
from shamble.advice.wound_odds import WoundOdds
from shamble.engine.answers import Answer, Attack, OpenDoor, PickSave, Reroll, Share
from shamble.engine.refusals import Reason, Refused
from shamble.engine.table import Table
from shamble.rules.core.rolls import Roll
from shamble.rules.core.sharing import ShareHits
from shamble.rules.core.wounds import ArmorRoll, ChooseSave


class SuccessOdds(Struct, frozen=True, tag_field="counsel", tag="success-odds"):
    successes: tuple[float, ...]
    """The chance of each number, from 0. A door that opens counts as one."""


Odds: TypeAlias = AttackOdds | WoundOdds | SuccessOdds


def odds(table: Table, answer: Answer) -> Odds:
    """Raises `Refused` for an answer that is not legal now, or that rolls nothing."""
    require_legal(table, answer)
    match answer, table.question:
        case Attack() as attack, _:
            return attack_odds(table, attack)
        case OpenDoor() as breach, _:
            opens = door_chance(table, breach)
            return SuccessOdds((1 - opens, opens))
        case Share(hits), ShareHits() as sharing:
            shares = {who: +Counter(taken) for who, taken in hits.items() if any(taken.values())}
            return wound_odds.of_share(table, shares, sharing.damage)
        case PickSave(source), ChooseSave() as threat:
            return WoundOdds({threat.who: wound_odds.peril(table, threat, source)})
        case Reroll(source), Roll() as roll:
            afresh = replace(roll, rerolled=(*roll.rerolled, source))
            if isinstance(afresh, ArmorRoll):
                return WoundOdds({roll.trial.who: wound_odds.of_roll(table, afresh)})
            return SuccessOdds(tuple(success_spread(table, afresh)))
    raise Refused(Reason.NOT_OFFERED, "That answer rolls no dice.")


def door_chance(table: Table, answer: OpenDoor) -> float:
    cast, roll = dice_cast(table, answer)
    return 1 - success_spread(cast, roll)[0] if roll else 1.0
