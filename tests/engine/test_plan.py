import pytest

from shamble.engine.board import Board, Vault
from shamble.engine.plan import Edge, read_plan

PLAN = """
    +---+---+---+
    | b   a | A |
    +   +-D-+   +
    | b | B O A |
    +---+---+---+
"""


def test_zones_are_numbered_by_their_first_cell_and_vaults_come_last():
    board = Board(read_plan(PLAN), {"V": Vault(closed=("a",))})
    assert board.numbers == {"b": 1, "a": 2, "A": 3, "B": 4, "V": 5}
    assert list(board.kinds.values()) == ["street", "street", "room", "room", "vault"]
    assert {name: door.starts_open for name, door in board.doors.items()} == {
        "a-B": False,
        "A-B": True,
        "a-V": False,
    }


def test_rooms_are_walled_at_the_rim_and_streets_are_not():
    walls = Board(read_plan(PLAN), {}).walls
    assert Edge(2, 0, "north") in walls
    assert Edge(2, 0, "west") in walls
    assert Edge(0, 0, "north") not in walls


def test_a_door_that_starts_open_joins_two_rooms_into_one_building():
    board = Board(read_plan(PLAN), {})
    assert board.building("B") == ["A", "B"]
    assert board.sealed_rooms({"a"}) == ("A", "B")
    assert board.sealed_rooms({"A"}) == ()


@pytest.mark.parametrize(
    ("drawing", "cause"),
    [
        ("", "no cell has a name"),
        ("+---+", "line 1: each row of cells needs a border"),
        ("+---+\n|   |\n+---+", "no cell has a name"),
        ("+---+---+\n| a X b |\n+---+---+", "line 2: found 'X' between two cells"),
        ("+---+\n| a |\n+-=-+", "line 3: found '-=-' between two cells"),
        ("+----+\n| a  |\n+----+", "line 1: found '-' where a corner"),
        ("+---+\n| 1 |\n+---+", "line 2: '1' is no zone name"),
        ("+---+---+---+\n| a   b   a |\n+---+---+---+", "line 2: zone 'a' is in two pieces"),
        ("+---+\nD a |\n+---+", "line 2: a door must join two zones"),
    ],
)
def test_a_faulty_drawing_names_the_line_and_the_cause(drawing, cause):
    with pytest.raises(ValueError, match=cause):
        read_plan(drawing)


def test_a_board_is_at_most_forty_cells_a_side():
    def street(cells):
        return "\n".join(["+---" * cells + "+", "  a " * cells, "+---" * cells + "+"])

    assert read_plan(street(40)).width == 40
    with pytest.raises(ValueError, match="at most 40 cells a side, not 41 by 1"):
        read_plan(street(41))
