import pytest

from shamble.engine.answers import EndTurn, MakeNoise
from shamble.engine.options import Options
from shamble.game.catalog import catalog
from shamble.rooms import commands as ask
from shamble.rooms.door import admit
from tests.rooms.sitting import GUEST, HOST, THIRD, Table

BOX = catalog().boxes["black-plague"]
EVERYONE = tuple(BOX.survivors)


@pytest.mark.parametrize(
    "shares", [[6], [3, 3], [2, 2, 2], [2, 2, 1, 1], [2, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1]]
)
def test_starting_shares_the_unclaimed_survivors_evenly(shares):
    table = Table(len(shares))
    table.do(HOST, ask.Start())
    assert [len(group) for group in table.view.players] == shares


def test_claims_stand_at_the_start_and_the_rest_go_to_those_with_fewest():
    table = Table(3)
    table.do(HOST, *map(ask.Claim, BOX.team[2:]), ask.Start())
    assert table.view.players == (BOX.team[2:], BOX.team[:1], BOX.team[1:2])


def test_a_claim_holds_until_its_owner_or_the_host_releases_it():
    table = Table(3)
    table.do(GUEST, ask.Claim("ann"), ask.Claim("nelly"))
    assert table.refused(HOST, ask.Claim("ann")) == "taken"
    assert table.refused(THIRD, ask.Release("ann")) == "host-only"
    assert table.refused(THIRD, ask.Claim(EVERYONE[-1]), match="not in the team") == "bad-team"

    table.do(GUEST, ask.Release("ann"))
    table.do(HOST, ask.Release("nelly"), ask.Claim("ann"))

    assert table.lobby.claims == {"ann": HOST}


def test_dealing_evens_out_the_table_and_keeps_the_earliest_claims():
    table = Table(4)
    table.do(THIRD, *map(ask.Claim, reversed(BOX.team)))
    table.do(HOST, ask.Deal())
    assert table.shares() == [2, 1, 2, 1]
    assert [table.lobby.claims[who] for who in BOX.team[-2:]] == [THIRD, THIRD]


def test_a_seat_with_no_survivor_follows_the_game_and_passes_on_the_first_turn():
    table = Table(3)
    table.do(HOST, ask.ChooseTeam(("ann", "nelly")), ask.ChooseFirst(GUEST), ask.Claim("ann"))
    table.do(THIRD, ask.Claim("nelly"))
    table.do(HOST, ask.Start())

    assert table.view.players == (("ann",), ("nelly",))
    assert table.refused(GUEST, ask.Play(EndTurn())) == "not-yours"
    table.do(THIRD, ask.Play(EndTurn()))


@pytest.mark.parametrize("quest", catalog().quests, ids=lambda quest: quest.id)
def test_every_quest_starts_with_its_smallest_and_its_largest_team(quest):
    for size in (quest.min_survivors, quest.max_survivors):
        table = Table(2)
        team = tuple(catalog().boxes[quest.rules].survivors)[-size:]
        table.do(HOST, ask.ChooseQuest(quest.id), ask.ChooseTeam(team), ask.Start())
        assert (table.view.quest.id, set(table.view.survivors)) == (quest.id, set(team))


@pytest.mark.parametrize(
    ("team", "cause"),
    [((), "1 to 12 Survivors, not 0"), (("ann", "ann"), "twice"), (("zed",), "no Survivor 'zed'")],
)
def test_a_team_that_cannot_play_is_refused_with_the_cause(team, cause):
    assert Table(1).refused(HOST, ask.ChooseTeam(team), match=cause) == "bad-team"


def test_a_new_team_keeps_the_claims_on_those_who_stay():
    table = Table(1)
    table.do(HOST, ask.Claim("ann"), ask.Claim("nelly"), ask.ChooseTeam(("nelly", "silas")))
    assert (table.lobby.claims, set(table.lobby.gear)) == ({"nelly": HOST}, {"nelly", "silas"})


def test_a_quest_with_a_fixed_team_size_replaces_a_team_that_does_not_fit():
    strict = next(quest for quest in catalog().quests if quest.min_survivors > 1)
    table = Table(1)
    table.do(HOST, ask.ChooseTeam(("ann",)), ask.ChooseQuest(strict.id))
    assert table.lobby.team == BOX.team
    assert table.refused(HOST, ask.ChooseTeam(("ann",)), match="exactly 6") == "bad-team"


def test_anyone_swaps_starting_gear_and_the_game_begins_with_it():
    table = Table(2)
    (spell,), (bow,) = table.lobby.gear["baldric"], table.lobby.gear["silas"]
    table.do(GUEST, ask.MoveGear(spell, "baldric", "silas", swap=bow))
    table.do(HOST, ask.Start())
    assert [item.card for item in table.view.survivors["baldric"].gear.values()] == [bow]


def test_gear_moves_only_from_a_holder_who_has_a_card_to_spare():
    table = Table(1)
    table.do(HOST, ask.ChooseTeam(("ann", "nelly")))
    dealt = table.lobby.gear
    *spare, last = dealt["ann"]
    table.do(HOST, *(ask.MoveGear(card, "ann", "nelly") for card in spare))

    assert table.lobby.gear["ann"] == (last,)
    for move in (
        ask.MoveGear(last, "ann", "nelly"),
        ask.MoveGear(last, "ann", "ann"),
        ask.MoveGear("inferno", "nelly", "ann"),
        ask.MoveGear(last, "ann", "nelly", swap="inferno"),
    ):
        assert table.refused(HOST, move) == "bad-gear"
    table.do(HOST, ask.Deal())
    assert table.lobby.gear == dealt


def test_options_are_checked_and_reach_the_game():
    table = Table(1)
    assert table.refused(HOST, ask.ChooseOptions(Options(cabal=("walker",)))) == "bad-options"
    table.do(HOST, ask.ChooseOptions(Options(boxes=2)), ask.Start())
    assert table.view.spare["walker"] > BOX.zombies["walker"].miniatures


def test_unknown_quests_and_seats_are_refused():
    assert Table(1).refused(HOST, ask.ChooseQuest("black-plague/picnic")) == "no-quest"
    assert Table(1).refused(HOST, ask.ChooseFirst(GUEST)) == "no-seat"


def test_a_host_who_leaves_hands_everything_on_and_the_seat_is_not_reused():
    table = Table(2)
    table.do(HOST, ask.Claim("ann"), ask.Leave())

    assert (table.room.party.host, table.lobby.first_seat, table.lobby.claims) == (GUEST, GUEST, {})
    assert table.refused(HOST, ask.Claim("ann")) == "bad-token"
    assert admit(table.room, "Host", "new token").by == THIRD


def test_lobby_commands_do_not_wait_for_the_latest_version():
    table = Table(3)
    table.do(HOST, ask.Start(), seen=1)
    assert table.room.status == "playing"


def test_each_command_has_its_time():
    table = Table(1)
    for command in (ask.Play(EndTurn()), ask.Undo(), ask.BackToLobby()):
        assert table.refused(HOST, command) == "not-started"
    table.do(HOST, ask.Start(), ask.Rename("Renamed"))
    for command in (ask.Start(), ask.AddBot(), ask.Claim("ann"), ask.ChooseTeam(("ann",))):
        assert table.refused(HOST, command) == "started"
    assert table.room.view().seats[0].name == "Renamed"


def test_playing_leaves_the_earlier_room_as_it_was():
    table = Table(1)
    table.do(HOST, ask.Start(), ask.Play(MakeNoise()))
    earlier, view = table.room, table.view
    table.do(HOST, ask.Play(MakeNoise()), ask.Undo(), ask.Undo())
    assert (earlier.game.typed_view(), earlier.game.undo_depth) == (view, 1)


def test_anothers_discard_stands_in_the_way_of_an_undo_until_it_is_undone():
    table = Table(2)
    table.do(HOST, ask.Start(), ask.Play(MakeNoise()))
    theirs = next(aside for aside in table.room.game.asides() if aside.who in table.view.players[1])
    table.do(GUEST, ask.Play(theirs))

    assert table.refused(HOST, ask.Undo()) == "not-yours"
    table.do(GUEST, ask.Undo())
    assert table.refused(GUEST, ask.Undo()) == "not-yours"
    table.do(HOST, ask.Undo())


def test_undo_stops_at_a_drawn_card():
    table = Table(1)
    table.do(HOST, ask.ChooseTeam(("ann",)), ask.Start(), ask.Play(EndTurn()))
    assert table.refused(HOST, ask.Undo()) == "nothing-to-undo"
