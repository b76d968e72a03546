"""Nothing in the second edition goes untried, and shared code does not ask which game it is."""

import ast
import re
import tomllib
from pathlib import Path

import pytest

import shamble
from shamble.game.situations.position import skill_named
from shamble.rules import RULE_SETS
from tests.rules.second_edition.city import BOX

HERE = Path(__file__).parent
SOURCE = Path(shamble.__file__).parent
SITUATIONS = [
    situation
    for file in (HERE.parents[1] / "situations" / "second-edition").glob("*.toml")
    for situation in tomllib.loads(file.read_text(encoding="utf-8"))["situation"]
]
FIGURES = [figure for situation in SITUATIONS for figure in situation["survivors"].values()]
PACKAGES = {rules.replace("-", "_") for rules in RULE_SETS}


def test_every_skill_is_given_to_a_hero_in_some_test():
    names = {name for figure in FIGURES for name in figure.get("skills", ())}
    heroes = (HERE / "test_heroes.py").read_text(encoding="utf-8")
    names.update(re.findall(r'skills = \["([^"{]+)"\]', heroes))
    given = {skill_named(BOX, name) for name in names}
    given |= {f"{skill.partition(':')[0]}:*" for skill in given}
    assert set(BOX.skills) - given == set()


def test_every_card_and_zombie_is_in_some_situation():
    cards = {card for f in FIGURES for card in (*f.get("hands", ()), *f.get("backpack", ()))}
    cards |= {
        card for s in SITUATIONS for step in s.get("play", ()) for card in step.get("cards", ())
    }
    kinds = {kind for s in SITUATIONS for horde in s.get("zombies", {}).values() for kind in horde}
    assert set(BOX.equipment) - cards == set()
    assert set(BOX.zombies) - kinds == set()


def names_a_rule_set(node):
    return any(
        (isinstance(part, ast.Constant) and str(part.value).partition("/")[0] in RULE_SETS)
        or (isinstance(part, ast.Name) and part.id in PACKAGES)
        for part in ast.walk(node)
    )


def branches_on_a_rule_set(source):
    """The lines that compare with a rule set's id, or look something up by it."""
    tests = []
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Compare() | ast.MatchValue() | ast.Subscript():
                tests.append(node)
            case ast.Call(func=ast.Attribute(attr="startswith")):
                tests.append(node)
            case ast.Dict(keys=keys):
                tests += filter(None, keys)
    return sorted({node.lineno for node in tests if names_a_rule_set(node)})


@pytest.mark.parametrize(
    "source",
    [
        'rules.id == "second-edition"',
        'rules.id in ("black-plague",)',
        "rules is second_edition.RULES",
        'quest.startswith("second-edition/")',
        '{"black-plague": 5}[rules.id]',
        'match rules.id:\n case "black-plague": pass',
    ],
)
def test_a_branch_on_the_rule_set_is_noticed(source):
    assert branches_on_a_rule_set(source)


def test_shared_code_never_branches_on_the_rule_set():
    own = {SOURCE / "rules" / package for package in PACKAGES}
    shared = [file for file in SOURCE.rglob("*.py") if own.isdisjoint(file.parents)]
    assert SOURCE / "rules" / "core" / "attack.py" in shared
    assert [
        f"{file.relative_to(SOURCE)}:{line}"
        for file in shared
        for line in branches_on_a_rule_set(file.read_text(encoding="utf-8"))
    ] == []
