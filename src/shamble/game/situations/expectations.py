"""Compares the end of a situation with what it expects."""

from collections import Counter
from collections.abc import Iterator

from shamble.engine.text import require_known
from shamble.game.situations.format import Expected
from shamble.game.situations.runner import Run


def differences(run: Run, expect: Expected) -> list[str]:
    return [
        f"{key}: expected {wanted}, got {found}"
        for key, wanted, found in _comparisons(run, expect)
        if wanted is not None and wanted != found
    ]


def _comparisons(run: Run, expect: Expected) -> Iterator[tuple[str, object, object]]:
    table, state = run.table, run.table.state
    if expect.zombies is not None:
        hordes = {zone: dict(+Counter(horde)) for zone, horde in expect.zombies.items()}
        yield "zombies", {zone: horde for zone, horde in hordes.items() if horde}, state.zombies
    if expect.noise is not None:
        yield "noise", dict(+Counter(expect.noise)), state.noise
    if expect.spawns is not None:
        yield "spawns", sorted(expect.spawns), sorted(t.zone for t in state.active_spawns())
    if expect.bile is not None:
        yield "bile", sorted(expect.bile), sorted(state.bile)
    if expect.open_doors is not None:
        doors = (table.board.doors[door].zones for door in state.open_doors)
        yield "open_doors", sorted(map(sorted, expect.open_doors)), sorted(map(sorted, doors))
    for zone, seen in expect.sees.items():
        require_known("zone", zone, table.board.kinds, "expect.sees")
        yield f"sees.{zone}", sorted(seen), sorted(table.layout.sight(zone).keys() - {zone})
    for who, figure in expect.survivors.items():
        require_known("survivor", who, state.survivors, "expect.survivors")
        survivor = table.survivor(who)
        carries = None if figure.carries is None else sorted(figure.carries)
        yield f"{who}.at", figure.at, survivor.zone
        yield f"{who}.wounds", figure.wounds, survivor.wounds
        yield f"{who}.xp", figure.xp, survivor.xp
        yield f"{who}.dead", figure.dead, survivor.dead
        yield f"{who}.carries", carries, sorted(item.card for item in survivor.gear)
        yield f"{who}.actions", figure.actions, run.actions_left(who)
    yield "result", expect.result, state.result or "playing"
