"""Everything a seat can ask of its room."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from shamble.engine.answers import Answer
from shamble.engine.ids import CardId, SurvivorId
from shamble.engine.options import Options
from shamble.rooms.view import RoomSettings, SeatColor, SeatId


class _Command(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="op"):
    pass


# In the lobby.


class Claim(_Command, frozen=True, tag="claim"):
    """Takes a Survivor of the team whom nobody has claimed."""

    who: SurvivorId


class Release(_Command, frozen=True, tag="release"):
    """Gives up a claim. The host may release anyone's."""

    who: SurvivorId


class Swap(_Command, frozen=True, tag="swap"):
    """Exchanges the claims on two Survivors. `who` is the sender's, unless that is the host."""

    who: SurvivorId
    other: SurvivorId


class MoveGear(_Command, frozen=True, tag="move-gear"):
    """Hands a starting card to another Survivor. Anyone may; everyone keeps at least one card."""

    card: CardId
    owner: SurvivorId
    to: SurvivorId
    swap: CardId | None = None
    """The card that comes back in exchange."""


class Ready(_Command, frozen=True, tag="ready"):
    """Tells the host. The start does not wait for it."""

    ready: bool


# In the lobby, for the host alone.


class ChooseQuest(_Command, frozen=True, tag="choose-quest"):
    """The team stays if it can play and the quest brings nobody. Modes and deck become its own."""

    quest: str
    """Built in, from the server's folder, or shared."""


class ChooseTeam(_Command, frozen=True, tag="choose-team"):
    """Claims on those who stay are kept, and the starting gear is dealt again."""

    team: tuple[SurvivorId, ...]


class ChooseFirst(_Command, frozen=True, tag="choose-first"):
    seat: SeatId


class Assign(_Command, frozen=True, tag="assign"):
    """Gives a Survivor to a seat, such as a bot's."""

    who: SurvivorId
    to: SeatId


class Reseat(_Command, frozen=True, tag="reseat"):
    order: tuple[SeatId, ...]
    """Every player and bot."""


class AddBot(_Command, frozen=True, tag="add-bot"):
    """Fills an empty seat, until a person needs it."""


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
    further: Annotated[tuple[Answer, ...], Meta(max_length=20)] = ()
    """More answers in the same input, such as more Moves. A secret shown cuts them short."""


class Undo(_Command, frozen=True, tag="undo"):
    """Takes back the last input of the game, if this seat sent it and it showed no secret."""


class VoteToRewind(_Command, frozen=True, tag="vote"):
    """Proposes going back to the start of a round, or answers. One voice against ends the vote."""

    round: int
    agree: bool


class Lend(_Command, frozen=True, tag="lend"):
    """For their owner, their borrower, or the host while the owner is away."""

    team: Annotated[tuple[SurvivorId, ...], Meta(min_length=1)]
    to: SeatId | None = None
    """By default a bot."""


class TakeBack(_Command, frozen=True, tag="take-back"):
    """Ends every loan of the sender's Survivors."""


class HandOver(_Command, frozen=True, tag="hand-over"):
    """Gives a Survivor away for good. For the owner, or the host while the owner is away."""

    who: SurvivorId
    to: SeatId


class EndWait(_Command, frozen=True, tag="end-wait"):
    """For the host: an absent player's Turns end, and their questions take the suggestions."""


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


class ChooseColor(_Command, frozen=True, tag="choose-color"):
    color: SeatColor


class ShareScreen(_Command, frozen=True, tag="share-screen"):
    """Names a second person at this seat's screen, or nobody."""

    partner: str | None = None


class Leave(_Command, frozen=True, tag="leave"):
    """Gives up the seat for good. In a game, its Survivors go to the host."""


class TakeHost(_Command, frozen=True, tag="take-host"):
    """Only once the host has been away for `HOST_GRACE_SECONDS`."""


# At any time, for the host alone.


class Remove(_Command, frozen=True, tag="remove"):
    """As if that seat had left."""

    seat: SeatId


class PassHost(_Command, frozen=True, tag="pass-host"):
    seat: SeatId


class AnswerKnock(_Command, frozen=True, tag="answer-knock"):
    number: int
    allow: bool


class Configure(_Command, frozen=True, tag="configure"):
    """Switching onlookers off removes them."""

    settings: RoomSettings


LobbyCommand: TypeAlias = (
    Claim | Release | Swap | Assign | MoveGear | ChooseTeam | ChooseFirst | ChooseOptions | Deal
)
GameCommand: TypeAlias = (
    Play | Undo | VoteToRewind | EndWait | Concede | Start | TryAgain | NextMission | BackToLobby
)
LendingCommand: TypeAlias = Lend | TakeBack | HandOver
SeatCommand: TypeAlias = (
    Rename
    | ChooseColor
    | ShareScreen
    | Ready
    | Leave
    | TakeHost
    | Remove
    | PassHost
    | AnswerKnock
    | Configure
    | Reseat
    | AddBot
)
Command: TypeAlias = ChooseQuest | LobbyCommand | GameCommand | LendingCommand | SeatCommand

HostsCommand: TypeAlias = (
    ChooseQuest
    | ChooseTeam
    | ChooseFirst
    | ChooseOptions
    | Assign
    | Deal
    | Reseat
    | AddBot
    | Start
    | EndWait
    | Concede
    | TryAgain
    | NextMission
    | BackToLobby
    | Remove
    | PassHost
    | AnswerKnock
    | Configure
)
OnlookersCommand: TypeAlias = Rename | Leave
