"""The second edition: its cards, and the rules that only it has."""

from shamble.engine.scenario import RuleSet
from shamble.rules.core.ending import last_one_down, one_death_loses
from shamble.rules.core.inventory import kit_of
from shamble.rules.loading import load_box, load_decks, load_zombie_cards
from shamble.rules.second_edition import abominations, gear, modes, rearranging

__all__ = ["RULES", "gear", "rearranging"]

_BOX = load_box(__name__)

RULES = RuleSet(
    id="second-edition",
    box=_BOX,
    zombie_cards=load_zombie_cards(__name__, _BOX),
    decks=load_decks(__name__),
    kit=kit_of,
    clauses=(one_death_loses, last_one_down, abominations.abomination_card, modes.dusk_and_dawn),
)
