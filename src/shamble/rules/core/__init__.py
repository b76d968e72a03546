"""What every rule set shares. Nothing here names a skill, a card or a quest."""

from shamble.rules.core import (
    asides,
    attack,
    companions,
    doors,
    moving,
    noise,
    objectives,
    powers,
    reloading,
    rounds,
    searching,
    trading,
)

__all__ = [
    "asides",
    "attack",
    "companions",
    "doors",
    "moving",
    "noise",
    "objectives",
    "powers",
    "reloading",
    "rounds",
    "searching",
    "trading",
]
