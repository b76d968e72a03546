"""No Black Plague skill, card or Zombie goes untried."""

import json
import re
import tomllib
from pathlib import Path

from shamble.rules import RULE_SETS

FOLDER = Path(__file__).parent
BOX = RULE_SETS["black-plague"].box
KEYS = ("survivors", "zombies", "cabal", "play")


def quoted_names():
    """From what the situations set out and do, and from the rule tests."""
    texts = [path.read_text("utf-8") for path in (FOLDER.parent / "rules").glob("test_*.py")]
    for path in FOLDER.rglob("*.toml"):
        for situation in tomllib.loads(path.read_text("utf-8"))["situation"]:
            if situation["rules"] == "black-plague":
                texts += [json.dumps(situation.get(k)) for k in KEYS]
    return {name for text in texts for name in re.findall(r'(?<=")[^"\n]+(?=")', text)}


NAMES = quoted_names()


def test_every_skill_and_variant_is_tried():
    def tried(printed):
        return any(map(re.compile(re.escape(printed).replace(r"\*", ".+")).fullmatch, NAMES))

    assert [printed for printed in BOX.skills.values() if not tried(printed)] == []


def test_every_equipment_card_is_tried():
    assert BOX.equipment.keys() - NAMES == set()


def test_every_kind_of_zombie_is_tried():
    assert BOX.zombies.keys() - NAMES == set()
