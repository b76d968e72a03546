"""From one game to the next with the same players: the next mission, or the same one again."""

from msgspec.structs import replace

from shamble.engine.content import IdCard
from shamble.engine.ids import TraitId
from shamble.engine.table import Table
from shamble.game.dealing import carry_in
from shamble.game.setup import Setup, begin, lay_out
from shamble.quests.library import find_quest
from shamble.rules.core.keep_rolls import KeepRolls, Rearm
from shamble.rules.core.rounds import Round


def next_mission(setup: Setup, won: Table, seed: bytes) -> tuple[Setup, Table]:
    """Wounds, experience and level skills are left behind. The game opens on the keep rolls."""
    if won.state.result != "won" or setup.quest.next is None:
        raise ValueError("only a campaign's mission that was won leads on to another")
    listing = find_quest(setup.quest.next)
    reward = setup.box.campaign_skill
    id_cards = {who: _rewarded(card, reward) for who, card in setup.id_cards.items()}
    # A player's own quest may lead here, with its own Survivors and a team of any size.
    size, usual = len(id_cards), listing.quest.team
    team = replace(usual, min=min(usual.min, size), max=max(usual.max, size))
    quest = replace(listing.quest, survivors=setup.quest.survivors, team=team)
    sequel = replace(setup, quest_id=listing.id, quest=quest, id_cards=id_cards)
    table = lay_out(sequel, seed)
    table.state.phase = "keep"
    carry_in(table, {who: won.survivor(who).gear for who in id_cards})
    begin(table, [*map(KeepRolls, id_cards), *map(Rearm, id_cards)])
    return sequel, table


def _rewarded(card: IdCard, reward: TraitId | None) -> IdCard:
    return replace(card, earned=(reward,)) if reward and not card.earned else card


def same_again(setup: Setup, over: Table, seed: bytes) -> Table:
    """With the gear that the team had as its first round began, and new secrets."""
    if over.state.result is None or over.state.opening_gear is None:
        raise ValueError("only a game that is over can be tried again")
    table = lay_out(setup, seed)
    carry_in(table, over.state.opening_gear)
    table.proceed([Round()])
    return table
