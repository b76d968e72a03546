"""The rule sets. Importing this package registers every step, Action and skill."""

from shamble.engine.scenario import RuleSet
from shamble.rules import black_plague, second_edition, skills, supplies

__all__ = ["RULE_SETS", "skills", "supplies"]

RULE_SETS: dict[str, RuleSet] = {r.id: r for r in (black_plague.RULES, second_edition.RULES)}
