"""The rule sets. Importing this package registers every step, Action and skill."""

from shamble.engine.scenario import RuleSet
from shamble.rules import black_plague, skills

__all__ = ["RULE_SETS", "skills"]

RULE_SETS: dict[str, RuleSet] = {rules.id: rules for rules in (black_plague.RULES,)}
