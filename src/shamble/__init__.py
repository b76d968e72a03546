"""Shamble: a co-operative zombie board game. docs/api.md says which names are promised."""

from shamble.engine.options import Options
from shamble.engine.refusals import Refused
from shamble.game.game import Game

__all__ = ["Game", "Options", "Refused"]
