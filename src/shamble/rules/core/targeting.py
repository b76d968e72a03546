"""Which Zombies the hits kill: Damage, and the Targeting Priority Order."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from shamble.engine.answers import Answer, Kill
from shamble.engine.asks import AskKill
from shamble.engine.hooks import ZombieValue
from shamble.engine.ids import Horde, SurvivorId, ZombieKind
from shamble.engine.refusals import Reason
from shamble.engine.steps import Question, Steps
from shamble.engine.table import Table
from shamble.rules.core.kills import Spoils, strike_down
from shamble.rules.core.weapons import Volley

CAN_FALL: ZombieValue[Horde, bool] = ZombieValue()
"""Whether hits can kill this Zombie while these others would be left in its Zone."""


def within_reach(table: Table, volley: Volley) -> int:
    """How many Zombies the attack could kill with hits to spare."""
    return sum(vulnerable(table, volley).values())


def outcomes(table: Table, volley: Volley, hits: int, *, twin: bool) -> list[Horde]:
    """Each way to spend the hits that wastes none needlessly, the most telling first.

    With `twin`, one hit may kill two Zombies of a kind.
    """
    if not hits:
        return []
    most = min(hits, within_reach(table, volley))
    plain = next((found for n in range(most, 0, -1) if (found := _legal(table, volley, n))), [])
    more = _legal(table, volley, hits + 1) if twin else []
    doubled = [kills for kills in more if max(kills.values()) > 1]
    plain = [kills for kills in plain if not any(_holds(other, kills) for other in doubled)]
    zombies = table.box.zombies
    return sorted(
        doubled + plain, key=lambda kills: -sum(zombies[k].threat * n for k, n in kills.items())
    )


def sparing_outcomes(table: Table, volley: Volley, hits: int) -> list[Horde]:
    """Fewer kills than there might be, with the other hits spent on a Zombie too tough to die."""
    zombies, horde = table.box.zombies, table.zombies_in(volley.at)
    soaks = [zombies[kind].priority for kind in horde if zombies[kind].toughness > volley.damage]
    if not soaks:
        return []
    ahead = {k: n for k, n in horde.items() if zombies[k].priority < min(soaks)}
    totals = range(min(hits, within_reach(table, volley)) - 1, -1, -1)
    fewer = (kills for total in totals for kills in _legal(table, volley, total))
    return [kills for kills in fewer if volley.picks_targets or _holds(kills, ahead)]


def _legal(table: Table, volley: Volley, total: int) -> list[Horde]:
    choices = _selections(list(vulnerable(table, volley).items()), total)
    return [kills for kills in choices if not kills or _is_allowed(table, volley, kills)]


def vulnerable(table: Table, volley: Volley) -> Horde:
    """A Zombie too tough for the weapon soaks up every shot meant for those after it."""
    zombies, horde = table.box.zombies, table.zombies_in(volley.at)
    screens = [zombies[kind].priority for kind in horde if zombies[kind].toughness > volley.damage]
    if not screens:
        return horde
    last = None if volley.picks_targets else min(screens)
    return {
        kind: count
        for kind, count in horde.items()
        if zombies[kind].toughness <= volley.damage
        and (last is None or zombies[kind].priority <= last)
    }


def _selections(stock: list[tuple[ZombieKind, int]], total: int) -> Iterator[Horde]:
    if total == 0:
        yield {}
    elif stock:
        (kind, count), rest = stock[0], stock[1:]
        least = max(total - sum(count for _, count in rest), 0)
        for taken in range(min(count, total), least - 1, -1):
            for others in _selections(rest, total - taken):
                yield {kind: taken, **others} if taken else others


def _is_allowed(table: Table, volley: Volley, kills: Horde) -> bool:
    zombies, horde = table.box.zombies, table.zombies_in(volley.at)
    left = {kind: n - kills.get(kind, 0) for kind, n in horde.items() if n > kills.get(kind, 0)}
    last_hit = max(zombies[kind].priority for kind in kills)
    in_order = all(zombies[kind].priority >= last_hit for kind in left)
    can_fall = all(CAN_FALL.of(table, kind, left, True) for kind in kills)
    return can_fall and (in_order or volley.picks_targets)


def _holds(more: Horde, fewer: Horde) -> bool:
    return all(more.get(kind, 0) >= count for kind, count in fewer.items())


class AssignHits(Question[Kill], frozen=True, tag="assign-hits"):
    who: SurvivorId
    volley: Volley
    hits: int

    def ask(self, table: Table) -> AskKill:
        return AskKill(table.player_of(self.who), self.who, self.volley.at, self.hits)

    def options(self, table: Table) -> Sequence[Kill]:
        spoils = table.enclosing(Spoils)
        twin = self.volley.kills_a_twin and not (spoils and spoils.twin_killed)
        choices = outcomes(table, self.volley, self.hits, twin=twin)
        if table.options.ask_small_choices:
            sparing = sparing_outcomes(table, self.volley, self.hits)
            choices += [kills for kills in sparing if kills not in choices]
        return [Kill(kills) for kills in choices]

    def fault(self, table: Table, answer: Answer) -> Reason | None:
        sparing = [Kill(kills) for kills in sparing_outcomes(table, self.volley, self.hits)]
        return None if answer in sparing else super().fault(table, answer)

    def answer(self, table: Table, answer: Kill) -> Steps:
        if sum(answer.zombies.values()) > self.hits:
            table.amend(Spoils, lambda spoils: replace(spoils, twin_killed=True))
        return strike_down(table, self.who, self.volley.at, answer.zombies, self.volley.damage)
