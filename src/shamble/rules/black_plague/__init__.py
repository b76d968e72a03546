"""Black Plague: its cards, and the rules that only it has."""

from shamble.engine.scenario import RuleSet
from shamble.rules.black_plague import cabal, dragon_fire, enchantments, gear, necromancers
from shamble.rules.core.ending import last_one_down
from shamble.rules.core.inventory import kit_of
from shamble.rules.loading import load_box, load_decks, load_zombie_cards

__all__ = ["RULES", "dragon_fire", "enchantments", "gear", "necromancers"]

_BOX = load_box(__name__)

RULES = RuleSet(
    id="black-plague",
    box=_BOX,
    zombie_cards=load_zombie_cards(__name__, _BOX),
    decks=load_decks(__name__),
    kit=kit_of,
    clauses=(last_one_down, cabal.dark_ritual),
)
