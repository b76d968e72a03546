"""The odds against a count of every face of every die, each throw played through the real game."""

from collections import Counter

import pytest

from shamble import Refused
from shamble.advice.odds import odds
from shamble.engine import events
from shamble.engine.answers import Attack, EndTurn, MakeNoise, OpenDoor, Reroll
from shamble.engine.asks import AskAction
from shamble.engine.secrets import FACES, Chance
from shamble.rules.core.inputs import after_input
from tests.advice.positions import positions, staged

RAREST = 6.0**-8
"""Sixes can roll on for ever, so the count stops here, and allows for what it left out."""


class OutOfDiceError(Exception):
    pass


class Loaded(Chance):
    def __init__(self, faces):
        self.faces = list(faces)

    def pick(self, state, source, outcomes):
        if source != "die":
            return outcomes[0]
        if not self.faces:
            raise OutOfDiceError
        return self.faces.pop(0)


def every_throw(table, answer, chance=1.0, before=()):
    """Each way that it can go, up to the next Action, as its chance and its events."""
    throws = [()]
    while throws:
        faces, loaded = throws.pop(), table.copy()
        share, loaded.chance = chance / 6 ** len(faces), Loaded(faces)
        try:
            after = after_input(loaded, answer)
        except OutOfDiceError:
            throws += [(*faces, face) for face in FACES if share > RAREST]
            continue
        told, question = (*before, *after.events), after.question
        if question is None or isinstance(question.ask(after), AskAction):
            yield share, told
        else:
            yield from every_throw(after, question.options(after)[0], share, told)


def of(kind, told):
    return [event for event in told if isinstance(event, kind)]


def counted(table, answer, measure):
    """The chance of each thing that `measure` names, and a test of being as near as is known."""
    chances, total = Counter(), 0.0
    for chance, told in every_throw(table, answer):
        total += chance
        for name in measure(told):
            chances[name] += chance
    assert total > 0.999
    return pytest.approx(dict(chances), abs=1 - total + 1e-9)


def happened(told):
    yield sum(sum(event.zombies.values()) for event in of(events.Killed, told))
    yield from (e.level for e in of(events.DangerChanged, told)[-1:] if of(events.XpGained, told))
    for kind in (events.FriendlyFire, events.Wounded, events.Broke):
        yield from [kind.__name__] if of(kind, told) else []


def check_attack(game, attack):
    told = odds(game.table, attack)
    stated = dict(enumerate(told.kills)) | (told.raises or {})
    stated |= {"FriendlyFire": told.friend_hit, "Wounded": told.friend_wounded}
    stated |= {"Broke": told.breaks}
    assert {name: chance for name, chance in stated.items() if chance > 1e-12} == counted(
        game.table, attack, happened
    )


def ann(*hands, skills=(), more=""):
    gear = f"hands = {list(hands)}, skills = {list(skills)}"
    return f'survivors.ann = {{ at = "a", {gear}{more} }}'


def bob(more=""):
    return f'survivors.bob = {{ at = "b"{more} }}'


def shot(card, **how):
    return Attack("ranged", card, "b", **how)


WALKERS = "zombies.b = { walker = 3 }"
PLAGUE = {
    "a Fatty screens the Runners": (
        shot("repeating-crossbow"),
        [ann("repeating-crossbow"), "zombies.b = { walker = 1, fatty = 1, runner = 2 }"],
    ),
    "Lucky": (shot("crossbow"), [ann("crossbow", skills=["Lucky"]), WALKERS]),
    "two re-rolls": (
        shot("longbow"),
        [ann("longbow", skills=["Lucky"], more=', backpack = ["plenty-of-arrows"]'), WALKERS],
    ),
    "no re-roll once one hit is enough": (
        shot("crossbow"),
        [ann("crossbow", skills=["Lucky"]), "zombies.b = { walker = 1 }"],
    ),
    "Reaper": (shot("crossbow"), [ann("crossbow", skills=["Reaper: Ranged"]), WALKERS]),
    "sixes roll on, past a friend": (
        shot("crossbow"),
        [ann("crossbow", skills=["Roll 6: +1 die Ranged"]), bob(), WALKERS],
    ),
    "a bonus lifts fives to sixes": (
        shot("longbow"),
        [ann("longbow", skills=["Roll 6: +1 die Ranged", "+1 to dice roll: Ranged"]), WALKERS],
    ),
    "a friend in armor": (
        shot("crossbow"),
        [ann("crossbow"), bob(', body = "chainmail-armor"'), WALKERS],
    ),
    "a kill brings on Yellow": (shot("crossbow"), [ann("crossbow", more=", xp = 5"), WALKERS]),
    "a pair split, with one twin between them": (
        shot("hand-crossbow", dual=True, also_at="a"),
        [
            ann("hand-crossbow", "hand-crossbow", skills=["Trick shot", "Reaper: Ranged"]),
            "zombies = { a = { walker = 2 }, b = { walker = 3 } }",
        ],
    ),
    "a Necromancer behind his guard": (
        Attack("melee", "sword", "a"),
        [ann("sword"), "zombies.a = { walker = 1, ostokar = 1, grin = 1 }"],
    ),
}


@pytest.mark.parametrize("case", PLAGUE)
def test_an_attacks_odds_are_the_count_of_its_dice(case):
    attack, lines = PLAGUE[case]
    check_attack(staged("a   b", *lines), attack)


@pytest.mark.parametrize("skills", [[], ["Lucky"]])
def test_so_are_those_of_an_all_out_attack(skills):
    lines = [ann("pistol", skills=skills), bob(), WALKERS, 'modes = ["all-out"]']
    check_attack(staged("a   b", *lines, rules="second-edition"), shot("pistol", all_out=True))


def test_so_are_those_of_every_attack_of_few_dice_in_seeded_positions():
    checked = 0
    for game in positions(300):
        for offer in game.prompt().offers:
            few = offer.roll and offer.roll.dice * (1 + offer.roll.rerolls) <= 2
            if few and isinstance(offer.answer, Attack) and not offer.endangers:
                check_attack(game, offer.answer)
                checked += 1
    assert checked > 100


def test_three_dice_at_four_up_by_hand():
    game = staged("a   b", ann("crossbow", skills=["+1 die: Ranged"]), WALKERS)
    told = odds(game.table, shot("crossbow"))
    assert (told.kills, told.first, told.soak) == ((1 / 8, 3 / 8, 3 / 8, 1 / 8), "walker", None)
    assert told.sight == {"a": 0, "b": 1}


def test_a_fatty_soaks_it_all_up():
    game = staged("a   b", ann("longbow"), "zombies.b = { fatty = 1, runner = 2 }")
    told = odds(game.table, shot("longbow"))
    assert (told.kills, told.first, told.soak) == ((pytest.approx(1),), None, "fatty")


def test_thirty_dice_are_worked_out_without_counting():
    skills = ["Iron rain", "Lucky", "Roll 6: +1 die Ranged"]
    game = staged("a   b", ann("crossbow", skills=skills), "zombies.b = { walker = 30 }")
    kills = odds(game.table, shot("crossbow", using="iron-rain")).kills
    assert (len(kills), sum(kills)) == (31, pytest.approx(1))
    # With no hit there is a re-roll, as with any number under fifteen.
    assert kills[0] == pytest.approx((1 - 155117520 / 2**30) / 2 / 2**30)


@pytest.mark.parametrize("skills", [[], ["Lucky"]])
def test_a_doors_odds_are_the_count_of_its_dice(skills):
    game, answer = staged("a D A", ann("sword", skills=skills)), OpenDoor("A", "sword")
    opened = counted(game.table, answer, lambda told: [len(of(events.DoorOpened, told))])
    assert dict(enumerate(odds(game.table, answer).successes)) == opened


def wounds_of(who):
    return lambda told: [sum(e.wounds for e in of(events.Wounded, told) if e.who == who)]


def bitten(*lines):
    game = staged("a   b", *lines)
    while isinstance(game.typed_view().question, AskAction):
        game.play({"do": "end-turn"})
    return game.table


def test_so_are_those_of_each_share_of_the_bites():
    table = bitten(
        ann("shield", more=', body = "chainmail-armor", wounds = 1'),
        'survivors.bob = { at = "a", skills = ["Tough"] }',
        "zombies.a = { walker = 2 }",
    )
    for share in table.question.options(table):
        for who, peril in odds(table, share).perils.items():
            stated = {wounds: chance for wounds, chance in enumerate(peril.wounds) if chance}
            assert stated == counted(table, share, wounds_of(who))
            assert peril.death == stated.get(3 - table.survivor(who).wounds, 0)


def test_so_are_those_of_each_save_and_of_a_reroll():
    table = bitten(ann("shield", more=', body = "leather-armor"'), "zombies.a = { walker = 2 }")
    saves = table.question.options(table)
    worn = next(save for save in saves if save.source == "leather-armor")
    failing = table.copy()
    failing.chance = Loaded([1, 1])
    asked = [(table, save) for save in saves] + [(after_input(failing, worn), Reroll("shield"))]
    assert len(asked) == 3
    for at, answer in asked:
        stated = dict(enumerate(odds(at, answer).perils["ann"].wounds))
        assert stated == counted(at, answer, wounds_of("ann"))


@pytest.mark.parametrize(
    ("answer", "reason"),
    [(shot("sword"), "wrong-card"), (MakeNoise(), "not-offered"), (EndTurn(), "not-offered")],
)
def test_there_are_no_odds_for_what_is_illegal_or_rolls_nothing(answer, reason):
    with pytest.raises(Refused) as refusal:
        odds(staged("a   b", ann("sword"), WALKERS).table, answer)
    assert refusal.value.reason == reason
