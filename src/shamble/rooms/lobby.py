"""Setting up a game. Each function returns a new `Lobby`, from which a game can always begin."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import assert_never

from msgspec.structs import replace

from shamble.engine.ids import CardId, SurvivorId
from shamble.engine.options import Options
from shamble.engine.refusals import Refused
from shamble.game.dealing import suggest_gear
from shamble.game.game import Game
from shamble.quests.format import Quest
from shamble.quests.library import built_in, lessons
from shamble.quests.survivors import default_team, largest_team, roster
from shamble.rooms import commands
from shamble.rooms.refusals import RoomReason, refusal
from shamble.rooms.seats import Member
from shamble.rooms.view import Lobby, SeatId


def first_quest(rules: str | None = None) -> str:
    return next(id for id, _, quest in built_in().values() if rules in (None, quest.rules))


def quest_named(id: str, own: Quest | None) -> Quest:
    if own is None and id not in built_in():
        raise refusal(RoomReason.NO_QUEST, f"There is no quest {id!r}.")
    return own or built_in()[id].quest


def new_lobby(id: str, quest: Quest, host: SeatId) -> Lobby:
    empty = Lobby(id, team=(), claims={}, gear={}, first_seat=host, options=Options())
    return _with_team(empty, quest, tuple(default_team(quest)))


def with_quest(lobby: Lobby, old: Quest, id: str, quest: Quest) -> Lobby:
    same_box = quest.rules == old.rules
    options = replace(
        lobby.options, cabal=lobby.options.cabal if same_box else (), modes={}, deck=None
    )
    lobby = replace(lobby, quest=id, options=options)
    fits = quest.team.min <= len(lobby.team) <= largest_team(quest)
    if quest.survivors or not (same_box and fits and roster(quest).keys() >= set(lobby.team)):
        lobby = _with_team(lobby, quest, tuple(default_team(quest)))
    return _playable(lobby, quest, RoomReason.BAD_OPTIONS)


def edit(
    lobby: Lobby,
    quest: Quest,
    command: commands.LobbyCommand,
    by: SeatId,
    members: Sequence[Member],
) -> Lobby:
    match command:
        case commands.Claim(who):
            _require_in_team(lobby, who)
            if lobby.claims.get(who, by) != by:
                raise refusal(RoomReason.TAKEN)
            return replace(lobby, claims=lobby.claims | {who: by})
        case commands.Release(who):
            _require_in_team(lobby, who)
            return replace(lobby, claims={s: seat for s, seat in lobby.claims.items() if s != who})
        case commands.Swap(who, other):
            _require_in_team(lobby, who)
            _require_in_team(lobby, other)
            swapped = {who: other, other: who}
            return replace(lobby, claims={swapped.get(s, s): to for s, to in lobby.claims.items()})
        case commands.Assign(who, seat):
            _require_in_team(lobby, who)
            return replace(lobby, claims=lobby.claims | {who: _seated(members, seat)})
        case commands.MoveGear():
            return _playable(_with_gear_moved(lobby, command), quest, RoomReason.BAD_GEAR)
        case commands.ChooseTeam(team):
            return _playable(_with_team(lobby, quest, team), quest, RoomReason.BAD_TEAM)
        case commands.ChooseFirst(seat):
            return replace(lobby, first_seat=_seated(members, seat))
        case commands.ChooseOptions(options):
            return _playable(replace(lobby, options=options), quest, RoomReason.BAD_OPTIONS)
        case commands.Deal():
            kept = _within_even_shares(lobby, members)
            return shared_out(_with_team(kept, quest, lobby.team), members)
        case _:
            assert_never(command)


def reopened(lobby: Lobby, played: Quest, host: SeatId) -> tuple[Lobby, Quest | None]:
    """With the copy that it needs. A lesson, or a game from a file, may not suit a lobby."""
    # A campaign brings its first quest's own Survivors into built-in missions.
    ours = (lobby.quest in built_in() or lobby.quest in lessons()) and not played.survivors
    own = None if ours else played
    try:
        return _playable(lobby, quest_named(lobby.quest, own), RoomReason.NO_QUEST), own
    except Refused:
        id = first_quest(played.rules)
        return new_lobby(id, quest_named(id, None), host), None


def shared_out(lobby: Lobby, members: Sequence[Member], away: Collection[SeatId] = ()) -> Lobby:
    """Each unclaimed Survivor goes to the seat with the fewest a head, and to one `away` last."""
    claims, people = dict(lobby.claims), _people(members)
    for who in lobby.team:
        if who not in claims:
            held = Counter(claims.values())
            claims[who] = min(people, key=lambda seat: (held[seat] // people[seat], seat in away))
    return replace(lobby, claims=claims)


def begin(lobby: Lobby, quest: Quest, seats: Sequence[SeatId], seed: int) -> Game:
    """The game of a fully claimed lobby, with a player for each seat that has a Survivor."""
    players = tuple(seat for seat in seats if seat in lobby.claims.values())
    from_first = seats[seats.index(lobby.first_seat) :]
    return Game.of_checked(
        lobby.quest,
        quest,
        seed=seed,
        players=[[who for who in lobby.team if lobby.claims[who] == seat] for seat in players],
        first_player=next((players.index(seat) for seat in from_first if seat in players), 0),
        gear=lobby.gear,
        options=lobby.options,
    )


def _people(members: Sequence[Member]) -> dict[SeatId, int]:
    return {m.id: 2 if m.partner else 1 for m in members if m.role != "onlooker"}


def _seated(members: Sequence[Member], seat: SeatId) -> SeatId:
    if seat not in _people(members):
        raise refusal(RoomReason.NO_SEAT)
    return seat


def _playable(lobby: Lobby, quest: Quest, otherwise: RoomReason) -> Lobby:
    """The engine is the judge of a set-up, so that no rule is restated here."""
    try:
        Game.of_checked(lobby.quest, quest, 0, [lobby.team], gear=lobby.gear, options=lobby.options)
    except ValueError as cause:
        raise refusal(otherwise, str(cause)) from None
    return lobby


def _with_team(lobby: Lobby, quest: Quest, team: tuple[SurvivorId, ...]) -> Lobby:
    id_cards = roster(quest)
    for who in team:
        if who not in id_cards:
            raise refusal(RoomReason.BAD_TEAM, f"There is no Survivor {who!r}.")
        if team.count(who) > 1:
            raise refusal(RoomReason.BAD_TEAM, f"{who!r} is in the team twice.")
    fewest, most = quest.team.min, largest_team(quest)
    if not fewest <= len(team) <= most:
        size = f"exactly {most}" if fewest == most else f"{fewest} to {most}"
        raise refusal(RoomReason.BAD_TEAM, f"This quest takes {size} Survivors, not {len(team)}.")
    claims = {who: seat for who, seat in lobby.claims.items() if who in team}
    return replace(lobby, team=team, claims=claims, gear=suggest_gear(quest.rules, team, id_cards))


def _within_even_shares(lobby: Lobby, members: Sequence[Member]) -> Lobby:
    """Drops each seat's latest claims until the rest of the team can even out the table."""
    people = _people(members)
    share, extras = divmod(len(lobby.team), sum(people.values()))
    kept: dict[SurvivorId, SeatId] = {}
    for seat, heads in people.items():
        claimed = [who for who, owner in lobby.claims.items() if owner == seat]
        extra = max(0, min(extras, heads, len(claimed) - share * heads))
        extras -= extra
        kept |= dict.fromkeys(claimed[: share * heads + extra], seat)
    return replace(lobby, claims=kept)


def _with_gear_moved(lobby: Lobby, move: commands.MoveGear) -> Lobby:
    _require_in_team(lobby, move.owner)
    _require_in_team(lobby, move.to)
    if move.owner == move.to:
        raise refusal(RoomReason.BAD_GEAR, "A card moves between two different Survivors.")
    gear = {who: list(cards) for who, cards in lobby.gear.items()}

    def take(who: SurvivorId, card: CardId) -> CardId:
        if card not in gear[who]:
            raise refusal(RoomReason.BAD_GEAR, f"{who!r} does not hold {card!r}.")
        gear[who].remove(card)
        return card

    given = take(move.owner, move.card)
    if move.swap is not None:
        gear[move.owner].append(take(move.to, move.swap))
    gear[move.to].append(given)
    return replace(lobby, gear={who: tuple(cards) for who, cards in gear.items()})


def _require_in_team(lobby: Lobby, who: SurvivorId) -> None:
    if who not in lobby.team:
        raise refusal(RoomReason.BAD_TEAM, f"{who!r} is not in the team.")
