"""Situations: a position, a few steps with their dice and cards, and what must then be true."""

from shamble.game.situations.files import Outcome, run_file, run_text, situation_files
from shamble.game.situations.position import staged_game

__all__ = ["Outcome", "run_file", "run_text", "situation_files", "staged_game"]
