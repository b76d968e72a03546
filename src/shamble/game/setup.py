"""Setup: from a quest and a team to the table at the first question."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec import Struct, field, json
from msgspec.structs import replace

from shamble.engine.content import Box, IdCard
from shamble.engine.hooks import triggers
from shamble.engine.ids import CardId, Color, Horde, Mode, SurvivorId, ZombieDeck, ZombieKind
from shamble.engine.options import Options
from shamble.engine.scenario import Scenario, ZombieCards
from shamble.engine.state import Deck, SpawnToken, State, Survivor, without
from shamble.engine.steps import Steps
from shamble.engine.table import Table
from shamble.engine.text import require_known
from shamble.quests.checks import board_of
from shamble.quests.format import RANDOM_ARTIFACT, Quest
from shamble.quests.referee import Referee
from shamble.quests.special import SetAside
from shamble.quests.survivors import default_team, largest_team, roster
from shamble.rules import RULE_SETS
from shamble.rules.core.decks import draw_artifact
from shamble.rules.core.rounds import GameBegan, Round

_SPAWN_LIMIT = 6


class Setup(Struct, frozen=True, omit_defaults=True):
    """What a game was started with. It carries its own copy of the quest and the ID cards."""

    quest_id: str
    quest: Quest
    players: tuple[tuple[SurvivorId, ...], ...]
    id_cards: dict[SurvivorId, IdCard]
    options: Options
    miniatures: Horde = field(default_factory=dict)
    """Where they are not simply those of the boxes."""
    first_player: int = 0

    @property
    def box(self) -> Box:
        return RULE_SETS[self.quest.rules].box

    @property
    def modes(self) -> tuple[Mode, ...]:
        chosen = self.options.modes
        return tuple(mode for mode in self.box.modes if chosen.get(mode, mode in self.quest.modes))

    @property
    def deck(self) -> ZombieDeck:
        return self.options.deck or self.quest.deck

    @property
    def extra_spawns(self) -> int:
        """One for every two Survivors above the usual team, rounded up."""
        return max(len(self.id_cards) - len(self.box.team) + 1, 0) // 2


def choose_team(quest: Quest, players: Sequence[Sequence[SurvivorId]] | None) -> list[SurvivorId]:
    team = default_team(quest) if players is None else [who for hand in players for who in hand]
    for who, copies in Counter(team).items():
        require_known("survivor", who, roster(quest))
        if copies > 1:
            raise ValueError(f"{who!r} is in the team twice")
    if players is not None and not all(players):
        raise ValueError("every player needs at least one survivor")
    if not quest.team.min <= len(team) <= largest_team(quest):
        sizes = dict.fromkeys(map(str, (quest.team.min, largest_team(quest))))
        raise ValueError(f"this quest takes {' to '.join(sizes)} survivors, not {len(team)}")
    return team


def scenario_of(setup: Setup) -> Scenario:
    """Games that were set up alike share one, and with it what has been worked out from it."""
    return _scenario(json.encode(setup))


@lru_cache(maxsize=64)
def _scenario(encoded: bytes) -> Scenario:
    setup = json.decode(encoded, type=Setup)
    quest, rules, board = setup.quest, RULE_SETS[setup.quest.rules], board_of(setup.quest)
    for mode in (mode for mode, on in setup.options.modes.items() if on):
        require_known("mode", mode, setup.box.modes, "modes")
    require_known("deck", setup.deck, setup.box.decks, "deck")
    referee, dark = Referee(quest.goals), frozenset(quest.dark)
    special = (clause for rule in quest.special for clause in rule.clauses())
    boxes = setup.options.boxes
    miniatures = {
        k: z.miniatures * (1 if z.unique or k in quest.one_box else boxes)
        for k, z in setup.box.zombies.items()
    }
    return Scenario(
        rules=rules,
        options=setup.options,
        modes=setup.modes,
        hour=quest.hour,
        board=board,
        dark=dark,
        unlit=dark if "dark-rooms" in setup.modes else frozenset(),
        players=setup.players,
        seats={who: player for player, team in enumerate(setup.players) for who in team},
        id_cards=setup.id_cards | {who: setup.box.companions[who] for who in quest.companions},
        zombie_cards=_zombie_cards(setup),
        miniatures=miniatures | setup.miniatures,
        spawn_limit=_SPAWN_LIMIT + setup.extra_spawns,
        locks={board.doors_of[lock.between[0]][lock.between[1]]: lock.key for lock in quest.locks},
        objective_xp=quest.objective_xp,
        exit=quest.exit,
        exit_is_open=referee.exit_is_open,
        clauses=(triggers(), *special, *rules.clauses, referee.clause()),
    )


def _zombie_cards(setup: Setup) -> ZombieCards:
    rules = RULE_SETS[setup.quest.rules]
    printed = rules.zombie_cards
    cards: ZombieCards = {n: card for n, card in printed.items() if n in rules.decks[setup.deck]}
    for rule in setup.quest.special:
        cards = rule.rewrite(cards)
    cabal = _cabal(setup.box, printed, setup.options.cabal) if setup.options.cabal else {}
    return {
        number: {level: replace(line, kind=cabal[number]) for level, line in card.items()}
        if number in cabal and card == printed[number]
        else card
        for number, card in cards.items()
    }


def _cabal(box: Box, cards: ZombieCards, cabal: Sequence[ZombieKind]) -> dict[int, ZombieKind]:
    numbers = [number for number, card in cards.items() if card["blue"].effect == "necromancer"]
    if len(cabal) != len(numbers):
        raise ValueError(f"a cabal names one Necromancer for each of {len(numbers)} cards")
    known = [kind for kind, zombie in box.zombies.items() if zombie.family == "necromancer"]
    for kind in cabal:
        require_known("Necromancer", kind, known)
    return dict(zip(numbers, cabal, strict=True))


def lay_out(setup: Setup, seed: bytes) -> Table:
    """The quest's board, with the team on it empty-handed and nothing yet to do."""
    quest, scenario = setup.quest, scenario_of(setup)
    equipment = setup.box.equipment
    state = State(
        seed=seed,
        first_player=setup.first_player,
        progress=(0,) * len(quest.goals),
        survivors={
            who: Survivor(
                who,
                quest.companions.get(who, quest.start),
                card.skills.get("blue", ())[:1] + card.earned,
            )
            for who, card in scenario.id_cards.items()
        },
        zombies={},
        entries={},
        noise={},
        open_doors=tuple(sorted(d.id for d in scenario.board.doors.values() if d.starts_open)),
        unopened=scenario.board.sealed_rooms({quest.start}),
        spawns=_spawn_tokens(setup),
        objectives={t.at: t.color or (None if quest.hidden else "red") for t in quest.objectives},
        face_down=_face_down(quest),
        loot={},
        equipment=_deck({name: card.copies for name, card in equipment.items()}),
        artifacts=_deck({name: card.artifacts for name, card in equipment.items()}).cards,
        zombie_cards=Deck(tuple(scenario.zombie_cards)),
    )
    table = Table(scenario, state, [])
    for zone, horde in quest.zombies.items():
        for kind, count in horde.items():
            table.add_zombies(zone, kind, count)
    _place_loot(table, quest)
    return table


def begin(table: Table, prelude: Steps = ()) -> None:
    table.announce(GameBegan())
    table.proceed([*prelude, Round()])


def _deck(copies: Mapping[CardId, int]) -> Deck[CardId]:
    return Deck(tuple(sorted(Counter(copies).elements())))


def _spawn_tokens(setup: Setup) -> tuple[SpawnToken, ...]:
    """A large team's extra tokens are stacked on the red ones, starting from the first."""
    tokens = [SpawnToken(token.at, token.color or "red") for token in setup.quest.spawns]
    red = [place for place, token in enumerate(tokens) if token.color == "red"]
    extra = Counter((red * setup.extra_spawns)[: setup.extra_spawns])
    return tuple(token for place, token in enumerate(tokens) for _ in range(1 + extra[place]))


def _face_down(quest: Quest) -> tuple[Color, ...]:
    plain = quest.plain_objectives if quest.hidden else 0
    colors: list[Color] = ["red"] * (plain - len(quest.hidden))
    colors += quest.hidden
    return tuple(sorted(colors))


def _place_loot(table: Table, quest: Quest) -> None:
    """Named cards come out of their decks first, then the random ones, then what is set aside."""
    state = table.state
    for card in (card for cards in quest.loot.values() for card in cards):
        state.equipment = state.equipment.less(card)
        state.artifacts = without(state.artifacts, card)
    for zone, cards in quest.loot.items():
        drawn = (draw_artifact(table) if card == RANDOM_ARTIFACT else card for card in cards)
        if pile := tuple(sorted(filter(None, drawn))):
            state.loot[zone] = pile
    aside = {card for rule in quest.special if isinstance(rule, SetAside) for card in rule.cards}
    state.equipment = Deck(tuple(card for card in state.equipment.cards if card not in aside))
