"""Everything a seat can ask of its room."""

from typing import TypeAlias

from msgspec import Struct

from shamble.engine.answers import Answer
from shamble.engine.ids import CardId, SurvivorId
from shamble.engine.options import Options
from shamble.rooms.view import SeatId


class _Command(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="op"):
    pass


# In the lobby.


class Claim(_Command, frozen=True, tag="claim"):
    """Takes a Survivor of the team whom nobody has claimed."""

    who: SurvivorId


class Release(_Command, frozen=True, tag="release"):
    """Gives up a claim. The host may release anyone's."""

    who: SurvivorId


class MoveGear(_Command, frozen=True, tag="move-gear"):
    """Hands a starting card to another Survivor. Anyone may; everyone keeps at least one card."""

    card: CardId
    owner: SurvivorId
    to: SurvivorId
    swap: CardId | None = None
    """The card that comes back in exchange."""


class Leave(_Command, frozen=True, tag="leave"):
    """Gives up the seat for good. A host who leaves passes the role to the next seat."""


# In the lobby, for the host alone.


class ChooseQuest(_Command, frozen=True, tag="choose-quest"):
    """A team that cannot play it is replaced by the box's own. Modes and deck become its own."""

    quest: str


class ChooseTeam(_Command, frozen=True, tag="choose-team"):
    """Claims on those who stay are kept, and the starting gear is dealt again."""

    team: tuple[SurvivorId, ...]


class ChooseFirst(_Command, frozen=True, tag="choose-first"):
    seat: SeatId


class ChooseOptions(_Command, frozen=True, tag="choose-options"):
    options: Options


class Deal(_Command, frozen=True, tag="deal"):
    """Shares the whole team evenly, keeping the claims that fit, and deals the suggested gear."""


class Start(_Command, frozen=True, tag="start"):
    """Shares the unclaimed Survivors evenly and begins the game. It waits for nobody."""


# In a game.


class Play(_Command, frozen=True, tag="play"):
    """Answers the open question, or does one of the seat's asides."""

    answer: Answer


class Undo(_Command, frozen=True, tag="undo"):
    """Takes back the last input of the game, if this seat sent it and it showed no secret."""


class EndWait(_Command, frozen=True, tag="end-wait"):
    """For the host: an absent player's Turn ends, or their question takes its suggested answer."""


class Concede(_Command, frozen=True, tag="concede"):
    """For the host: ends the game as lost."""


class BackToLobby(_Command, frozen=True, tag="back-to-lobby"):
    """For the host, once the game has ended. Seats and choices stay as they were."""


class TryAgain(_Command, frozen=True, tag="try-again"):
    """For the host, once the game has ended: the same one from its start, with new secrets."""


class NextMission(_Command, frozen=True, tag="next-mission"):
    """For the host, after a win in a campaign: on to the next mission, and its keep rolls."""


# At any time.


class Rename(_Command, frozen=True, tag="rename"):
    name: str


LobbyCommand: TypeAlias = (
    Claim | Release | MoveGear | ChooseQuest | ChooseTeam | ChooseFirst | ChooseOptions | Deal
)
Command: TypeAlias = (
    LobbyCommand
    | Start
    | Leave
    | Play
    | Undo
    | EndWait
    | Concede
    | BackToLobby
    | TryAgain
    | NextMission
    | Rename
)
