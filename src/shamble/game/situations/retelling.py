"""An Action and all that followed it, as a situation's steps."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from shamble.engine.content import Box
from shamble.engine.ids import SurvivorId
from shamble.engine.state import without
from shamble.game.changes import Json
from shamble.game.history import Entry
from shamble.game.situations.describing import given
from shamble.game.situations.position import printed_skills

_PHASES = {"activation": "zombies", "spawn": "spawn", "end": "end-phase"}


def steps_of(box: Box, who: SurvivorId, entries: Sequence[Entry]) -> list[Json]:
    """The first entry is an Action of `who`. Empty if it is none that a step can say."""
    action = _action(box, entries[0].answer or {})
    if not action:
        return []
    parts: list[tuple[Json, list[Json]]] = [({"who": who} | action, [])]
    for entry in entries:
        for told in filter(None, (entry.answer, *entry.events)):
            if told.get("event") == "phase-began" and told["phase"] in _PHASES:
                parts.append(({"do": _PHASES[told["phase"]]}, []))
            parts[-1][1].append(told)
    return [step | _particulars(box, told) for step, told in parts]


def _action(box: Box, answer: Json) -> Json:
    printed = {skill: name for name, skill in printed_skills(box).items()}
    aim = given(
        **{"with": answer.get("card")},
        **{key: answer.get(key) for key in ("at", "also_at", "on", "all_out")},
        to=answer.get("to") or answer.get("path"),
    )
    match answer:
        case {"do": "attack", "kind": kind}:
            using = given(using="using" in answer and [printed[answer["using"]]])
            return {"do": kind, **aim, "dual": answer.get("dual", False), **using}
        case {"do": "skill", "skill": skill}:
            return {"do": "skill", "name": printed.get(skill, skill), **aim}
        case {"do": "take-objective" | "take-card"}:
            return {"do": "take", **aim}
        case {"do": "discard", "who": who}:
            return {"who": who, "do": "discard", **aim}
        case {"do": "escort", "companion": name, "by": by}:
            return {"do": "escort", "name": name, "on": by}
        case {"do": "arrange", "shifts": shifts}:
            put = [
                {key: shift[key] for key in ("card", "owner", "to")} | {"slot": shift["to_slot"]}
                for shift in shifts
            ]
            return {"do": "arrange", "put": put}
        case {"do": do} if do not in ("activate", "go-next"):
            return {"do": do, **aim}
    return {}


def _particulars(box: Box, told: Sequence[Json]) -> Json:
    """The dice and cards that came up in a step, and the choices that were made in it."""

    def every(tag: str) -> list[Json]:
        return [one for one in told if tag in (one.get("event"), one.get("do"))]

    arrivals = (spawned["kind"] for spawned in every("spawned"))
    called = any(card["effect"] == "abomination" for card in every("zombie-card-drawn"))
    kills = sum((Counter(kill["zombies"]) for kill in every("kill")), Counter[str]())
    picks = tuple(pick["zone"] for pick in every("pick-zone"))
    lifted = next((one["zone"] for one in every("spawn-changed") if one["change"] == "removed"), "")
    return given(
        **(_finds(box, told) if every("searched") else {}),
        dice=[die["face"] for roll in every("rolled") for die in roll["dice"]],
        zombie_cards=[drawn["card"] for drawn in every("zombie-card-drawn")],
        abominations=called and [k for k in arrivals if box.zombies[k].family == "abomination"],
        rerolls=len(every("reroll")),
        kill=dict(kills),
        wounds=[
            {who: sum(hits.values()) for who, hits in share["hits"].items()}
            for share in every("share")
        ],
        remove_spawn=lifted,
        toward=without(picks, lifted),
    )


def _finds(box: Box, told: Sequence[Json]) -> Json:
    """A card that a skill brings was picked out of the deck, and is not one of those drawn."""
    drawn = [
        one["card"]
        for before, one in pairwise(told)
        if one.get("event") == "found" and before.get("event") != "skill-used"
    ]
    used = {one["skill"] for one in told if one.get("event") == "skill-used"}
    printed = printed_skills(box).items()
    return {"cards": drawn, "using": [name for name, skill in printed if skill in used]}
