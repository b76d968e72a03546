"""What a seat may ask about the game without playing, and what it is told."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct

from shamble.advice.attack_odds import AttackOdds
from shamble.advice.forecast import Forecast
from shamble.advice.obstacles import Obstacles
from shamble.advice.odds import SuccessOdds
from shamble.advice.wound_odds import WoundOdds
from shamble.engine.answers import Answer, Attack
from shamble.engine.asks import Prompt
from shamble.engine.ids import SurvivorId

MOST_TRIED = 32


class _Query(
    Struct,
    frozen=True,
    kw_only=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag_field="query",
):
    trying: SurvivorId | None = None
    """One of the seat's Survivors, as if their Turn began now."""
    after: Annotated[tuple[Answer, ...], Meta(max_length=MOST_TRIED)] = ()
    """As if these had been played. None of them may show a die or a card."""


class ForecastQuery(_Query, frozen=True, tag="forecast"):
    attack: Attack | None = None
    """After this attack's Noise."""


class OddsQuery(_Query, frozen=True, tag="odds"):
    answer: Answer
    """An attack, a door, a share of hits, a save or a re-roll."""


class ObstaclesQuery(_Query, frozen=True, tag="obstacles"):
    about: str = ""
    """How the names of the things asked about begin."""


class TryOutQuery(_Query, frozen=True, tag="try-out"):
    pass


class Rehearsal(Struct, frozen=True, omit_defaults=True, tag_field="counsel", tag="rehearsal"):
    patch: dict[str, Any]
    """From the real view to the one after the answers that could be played."""
    prompt: Prompt
    played: int
    stop: Literal["hidden", "refused"] | None = None
    """Why the next was not: it would show a die or a card, or it is not legal."""


Query: TypeAlias = ForecastQuery | OddsQuery | ObstaclesQuery | TryOutQuery
Counsel: TypeAlias = Forecast | AttackOdds | WoundOdds | SuccessOdds | Obstacles | Rehearsal
