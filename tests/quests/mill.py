"""The manual's example, and ways to change it."""

import re
from pathlib import Path

from shamble.quests.reading import check, sound_quest

MANUAL = (Path(__file__).parents[2] / "docs" / "quest-format.md").read_text(encoding="utf-8")
EXAMPLE = MANUAL.split("```toml\n")[1].split("```")[0]
MILL = sound_quest(EXAMPLE.encode())
CITY = ['rules = "second-edition"', "special", "looks"]


def example_with(*lines):
    """Less Greta. Each line takes the place of the line for that key. A bare key removes it."""
    text = EXAMPLE.partition("[survivors.")[0]
    for line in lines:
        key, _, value = line.partition(" = ")
        text = re.sub(rf'(?m)^{re.escape(key)} = ("""[^"]*"""|.*)\n', "", text)
        text += f"{line}\n" if value else ""
    return text


def goal(keys):
    return f"goals = [{{ goal = {keys} }}]"


def rule(keys):
    return f"special = [{{ rule = {keys} }}]"


def faults_in(text, encoding="utf-8"):
    return check(text.encode(encoding)).faults


def line_with(words, text):
    return text[: text.index(words)].count("\n") + 1
