import random
import zlib
from functools import partial, reduce
from itertools import accumulate

import msgspec
import pytest

from shamble import Game
from shamble.engine.steps import step_types
from shamble.game import codec
from shamble.game.changes import apply, diff

QUEST = "black-plague/danse-macabre"


@pytest.fixture(scope="module")
def played():
    """A game, and every view that it went through."""
    game, rng = Game.new(QUEST, seed=4), random.Random(4)
    views = [game.view()]
    while game.result is None:
        game.play(rng.choice(game.options()))
        views.append(game.view())
    return game, views


def views_in_history(game):
    changes = (entry.change for entry in codec.unpack(game.save()).history)
    return list(accumulate(changes, apply, initial={}))[1:]


def test_a_save_opens_as_it_was_written(played):
    data = played[0].save()
    assert Game.load(data).save() == data


def test_the_history_replays_every_view_without_the_rules(played):
    game, views = played
    assert views_in_history(game) == views


@pytest.mark.parametrize("seed", range(3))
def test_the_history_follows_undo_saves_and_loads_in_any_order(seed):
    game, rng = Game.new(QUEST, seed=seed), random.Random(seed)
    views = [game.view()]
    while game.result is None and len(views) < 60:
        match rng.choice(["play", "play", "play", "undo", "save", "load"]):
            case "undo" if game.can_undo:
                game.undo()
                views.pop()
            case "save":
                assert views_in_history(game) == views
            case "load":
                game = Game.load(game.save())
            case _:
                game.play(rng.choice(game.options()))
                views.append(game.view())
    assert views_in_history(game) == views


def test_the_history_follows_a_rewind_and_a_concession():
    game, views = Game.new(QUEST, seed=1), []
    while not game.rounds:
        views.append(game.view())
        game.play(game.options()[0])
    noise = partial(game.play, {"do": "noise"})
    for step in (noise, partial(game.rewind, 1, seed=2), noise, game.concede):
        views.append(game.view())
        step()
    assert views_in_history(game) == [*views, game.view()]


def test_a_copy_has_no_history(played):
    assert len(codec.unpack(played[0].copy().save()).history) == 1


def test_a_change_holds_only_what_changed():
    old = {"same": [1], "gone": 1, "deep": {"kept": 1, "moved": [1]}}
    new = {"same": [1], "new": {}, "deep": {"kept": 1, "moved": [1, 2]}}
    assert diff(old, new) == {"gone": None, "new": {}, "deep": {"moved": [1, 2]}}
    assert reduce(apply, [diff(old, new), diff(new, old)], old) == old


def test_any_damaged_byte_is_noticed():
    data = Game.new(QUEST, seed=1).save()
    for place in [*range(40), *range(40, len(data), 37)]:
        damaged = data[:place] + bytes([data[place] ^ 0x10]) + data[place + 1 :]
        with pytest.raises(ValueError, match="saved"):
            Game.load(damaged)


@pytest.mark.parametrize("spoil", [lambda d: b"", lambda d: d[:-1], lambda d: d + b"\0"])
def test_a_cut_or_padded_save_is_refused(spoil):
    with pytest.raises(ValueError, match="saved game"):
        Game.load(spoil(Game.new(QUEST).save()))


def test_a_newer_format_is_named():
    with pytest.raises(ValueError, match="saved in format 2, and this version reads 1"):
        Game.load(Game.new(QUEST).save().replace(b"shamble 1", b"shamble 2", 1))


@pytest.mark.parametrize(
    ("old", "new"),
    [(b'"step":"round"', b'"step":"rondo"'), (b'"short-bow"', b'"bazooka"'), (b'"seed"', b'"sod"')],
)
def test_nonsense_under_a_good_checksum_is_refused(old, new):
    text = zlib.decompress(Game.new(QUEST).save().partition(b"\n")[2])
    assert old in text
    data = codec.pack(msgspec.json.decode(text.replace(old, new), type=codec.Saved))
    with pytest.raises(ValueError, match="damaged"):
        Game.load(data)


def test_every_step_states_its_own_saved_name():
    """A name taken from the class would change the format when the class is renamed."""
    tags = [kind.__struct_config__.tag for kind in step_types()]
    assert len(set(tags)) == len(tags)
    assert [tag for tag in tags if not tag.islower()] == []
