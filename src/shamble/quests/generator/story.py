"""A random quest's name and briefing, put together from whole sentences in each language."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any

from msgspec.structs import replace

from shamble.engine.ids import Words
from shamble.quests.format import Quest
from shamble.quests.generator.stage import Stage

_LANGUAGES = ("en", "ru")


def tell(stage: Stage, plot: str) -> Quest:
    quest, dice, words = stage.quest, stage.dice, _words()
    setting, story = words[quest.rules], words["plots"][plot]
    town, place = dice.pick(setting["towns"]), words["places"][quest.looks[stage.prize]]
    sentences = [dice.pick(setting["openings"]), story["task"], words["keys"]["blue"]]
    if "green" in quest.hidden:
        sentences.append(words["keys"]["green"])

    def said(*parts: Words) -> Words:
        return {
            code: " ".join(part[code] for part in parts).format(town=town[code], place=place[code])
            for code in _LANGUAGES
        }

    return replace(quest, name=said(dice.pick(story["names"])), briefing=said(*sentences))


@cache
def _words() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("story.toml").read_text(encoding="utf-8"))
