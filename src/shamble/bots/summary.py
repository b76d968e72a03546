"""What a run of simulated games comes to."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, median_low

from msgspec import Struct

from shamble.bots.simulation import Outcome
from shamble.engine.ids import Ending, ZoneId

_Z = NormalDist().inv_cdf(0.975)


class Rounds(Struct, frozen=True):
    least: int
    median: int
    most: int


class Summary(Struct, frozen=True):
    games: int
    wins: int
    win_rate: float
    interval: tuple[float, float]
    """Holds the true win rate with 95% confidence."""
    rounds: dict[str, Rounds]
    """Of the games `won` and of those `lost`, if there were any."""
    defeats: dict[Ending, int]
    deaths: dict[ZoneId, int]
    decisions: int
    seconds: float
    """From the start of the first game to the end of the last."""


def wilson(wins: int, games: int) -> tuple[float, float]:
    """Unlike the normal interval, it is sound for few games and for rates near 0 or 1."""
    middle = (wins + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4) / (games + _Z**2)
    return round(abs(middle - reach), 4), round(middle + reach, 4)


def summarize(outcomes: Sequence[Outcome]) -> Summary:
    lengths = {
        result: [outcome.rounds for outcome in outcomes if outcome.won == (result == "won")]
        for result in ("won", "lost")
    }
    games, wins = len(outcomes), len(lengths["won"])
    return Summary(
        games=games,
        wins=wins,
        win_rate=round(wins / games, 4),
        interval=wilson(wins, games),
        rounds={r: Rounds(min(n), median_low(n), max(n)) for r, n in lengths.items() if n},
        defeats=dict(Counter(o.ending for o in outcomes if not o.won).most_common()),
        deaths=dict(Counter(zone for o in outcomes for zone in o.deaths).most_common()),
        decisions=sum(outcome.decisions for outcome in outcomes),
        seconds=round(max(o.ended for o in outcomes) - min(o.began for o in outcomes), 4),
    )
