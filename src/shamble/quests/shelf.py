"""Where the built-in quests lie: one folder for each rule set."""

from pathlib import Path


def shelf(rules: str) -> dict[str, Path]:
    """The files, by the ids of their quests."""
    return {f"{rules}/{file.stem}": file for file in (Path(__file__).parent / rules).glob("*.toml")}
