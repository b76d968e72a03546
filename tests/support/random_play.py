"""Random games, checked against the invariants and against a twin reloaded at every question."""

import random
from collections import Counter

from shamble import Game, Options
from shamble.engine.content import IdCard
from shamble.game import saves
from shamble.game.dealing import deal, suggest_gear
from shamble.game.invariants import breaches, equipment_census
from shamble.game.setup import Setup, begin, lay_out
from shamble.quests.library import find_quest
from shamble.rules import RULE_SETS

MOST_DECISIONS = 20_000
STALEMATE_ROUND = 200


def every_skill(box):
    return [
        skill.replace("*", card)
        for skill in box.skills
        for card in (list(box.equipment)[3:5] if "*" in skill else ("",))
    ]


def motley_game(quest_id, seed):
    """A random team, with random skills, experience and options."""
    rng = random.Random(seed)
    quest = find_quest(quest_id).quest
    box = RULE_SETS[quest.rules].box
    team = rng.sample(list(box.survivors), rng.randint(quest.team.min, quest.team.max))
    skills = every_skill(box)
    id_cards = {
        who: IdCard(
            {level: tuple(rng.sample(skills, 2)) for level in box.levels}, box.survivors[who].also
        )
        for who in team
    }
    seats = rng.randint(1, min(len(team), 6))
    necromancers = [kind for kind, z in box.zombies.items() if z.family == "necromancer"]
    options = Options(
        ask_small_choices=rng.random() < 0.5,
        boxes=rng.choice([1, 1, 2]),
        cabal=tuple(rng.choices(necromancers, k=6)) if necromancers and rng.random() < 0.5 else (),
        modes={mode: rng.random() < 0.5 for mode in box.modes},
        deck=rng.choice(box.decks),
    )
    players = tuple(tuple(team[seat::seats]) for seat in range(seats))
    setup = Setup(quest_id, quest, players, id_cards, options)
    table = lay_out(setup, rng.randbytes(16))
    deal(table, suggest_gear(quest.rules, team))
    for survivor in table.heroes():
        survivor.skills += tuple(rng.sample(skills, 5))
        survivor.xp = rng.choice([0, 0, 5, 17, 41])
        survivor.skills += tuple(
            f"starts-with:{c}" for c in rng.sample(list(box.equipment), 3) if box.equipment[c].fits
        )
    begin(table)
    return Game(setup, [table])


def census(game):
    """Every card, wherever it is."""
    deck = game.table.state.zombie_cards
    return equipment_census(game.table) + Counter((*deck.cards, *deck.discards))


def zombies_by_kind(view):
    return sum(map(Counter, view["zombies"].values()), Counter())


def zombies_after(zombies, events):
    """The horde that these events leave, by their own account."""
    zombies = Counter(zombies)
    for event in events:
        match type(event).__name__:
            case "Spawned":
                zombies[event.kind] += event.count
            case "Killed":
                zombies.subtract(event.zombies)
            case "ZombiesMoved":
                for march in event.marches:
                    zombies[march.kind] += march.added
            case "ZombieFled" if event.how != "returned":
                zombies[event.kind] -= 1
    return zombies


def is_walled_in(game):
    """Lock it down can shut the horde out for good."""
    table = game._table
    reached = (table.layout.distances(hero.zone).keys() for hero in table.heroes())
    return not any(zones & table.state.zombies.keys() for zones in reached)


def reloaded(game):
    return saves.restore(saves.dump_setup(game), [saves.dump_position(game)])


def play_at_random(game, seed, *, reload=reloaded):
    """Plays to the end, and returns the kinds of question that were asked."""
    rng = random.Random(seed)
    twin, cards, view, asked = game.copy(), census(game), game.view(), Counter()
    for _ in range(MOST_DECISIONS):
        if game.result is not None:
            return asked
        if view["round"] > STALEMATE_ROUND and is_walled_in(game):
            game.concede()
            return asked + Counter(["stalemate"])
        twin = reload(twin)
        options = game.options()
        assert options, f"no answer to {view.get('question')}"
        assert twin.options() == options
        assert len(game.prompt().offers) == len(options)
        asked[view["question"]["ask"]] += 1
        aside = game.anytime() if rng.random() < 0.02 else None
        # Leaning to the suggestion keeps the team alive long enough to meet more rules.
        option = rng.choice(aside or (options[:1] if rng.random() < 0.3 else options))
        zombies = zombies_by_kind(view)
        game.play(option)
        twin.play(option)
        view = game.view()
        assert twin.view() == view
        assert list(twin.events) == list(game.events)
        assert census(game) == cards
        assert zombies_after(zombies, game.events) == zombies_by_kind(view)
        assert list(breaches(game.table)) == []
    raise AssertionError(f"still playing after {MOST_DECISIONS} decisions")
