"""A game in the pieces that a database keeps, so that each is written once."""

from collections.abc import Sequence

from shamble.game import codec
from shamble.game.game import Game


def dump_setup(game: Game) -> bytes:
    return codec.encode_setup(game.setup)


def dump_position(game: Game) -> bytes:
    return codec.encode_position(game.table)


def dump_round_start(game: Game, round: int) -> bytes:
    return codec.encode_position(game.round_starts[game.rounds.index(round)])


def restore(setup: bytes, positions: Sequence[bytes], rounds: Sequence[bytes] = ()) -> Game:
    """`positions` are those that undo can go back to, oldest first, then the current one."""
    return Game._assemble(setup, positions, rounds)
