"""Skills, as modifiers, triggers and powers. The core rules name none of them."""

from shamble.rules.skills import actions, combat, defense, horde, movement, search, stealth

__all__ = ["actions", "combat", "defense", "horde", "movement", "search", "stealth"]
