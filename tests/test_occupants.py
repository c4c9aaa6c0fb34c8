import dataclasses

import pytest
from helpers import at, distances, maze_of

from gridworld import Ice, Key, Maze, MazeError, Move, Mud, Occupant, Portal, Wall, solve


def occupant(**attributes):
    return type("Odd", (Occupant,), {"symbol": "X"} | attributes)


@pytest.mark.parametrize(
    "text, path, cost",
    [
        ("S~E", [0, 1, 2], 6),
        ("S***.E", [0, 4, 5], 2),
        ("S**~E", [0, 3, 4], 6),
        ("S**aAE", [0, 3, 4, 5], 3),
        ("S*E**", [0, 2], 1),
        ("S>E", [0, 1, 2], 2),
        ("S<E", [], None),
        ("S1#1E", [0, 3, 4], 2),
        ("aSAE", [1, 0, 1, 2, 3], 4),
        ("bSAE", [], None),
        ("S\N{ALMOST EQUAL TO}E", [], None),
    ],
)
def test_terrain(text, path, cost):
    result = solve(maze_of(text), "dijkstra")
    assert ([square.colNum for square in result.path], result.cost) == (path, cost)


def test_a_slide_of_any_length_is_one_move():
    assert solve(maze_of("S" + "*" * 3000 + "E")).moves == 1


@pytest.mark.parametrize("text, col", [("S*.E", 1), ("S1#1E", 1), ("S1#1E", 3)])
def test_a_wall_on_top_of_ice_or_a_portal_still_blocks(text, col):
    maze = maze_of(text)
    maze[0, col].add(Wall)
    assert not solve(maze).found


def test_occupants_are_asked_in_order_until_one_changes_the_target():
    asked = []

    class Asker(Occupant):
        def __init__(self, name, jump=False):
            self.name, self.jump = name, jump

        def enter(self, move):
            asked.append((self.name, move.cost))
            return move.replace(target=move.maze[0, 2]) if self.jump else move

    maze = maze_of("S..", mark=False)
    for each in Asker("first"), Mud(), Asker("jump", jump=True), Asker("late"):
        maze[0, 1].add(each)
    maze[0, 2].add(Asker("landed on"))
    move = maze[0, 1].enter(Move(maze, maze.start, maze[0, 1], (0, 1)))
    assert asked == [("first", 1), ("jump", 5)] and move.target is maze[0, 2]


def test_the_default_enter_reads_blocks_and_cost_and_a_mark_leaves_mud_wet():
    maze = maze_of("S~#*")
    moves = [square.enter(Move(maze, maze.start, square, (0, 1))) for square in maze]
    assert [move and move.cost for move in moves] == [1, 5, None, 1]
    with pytest.raises(AttributeError):
        moves[0].cost = 2


def test_the_starts_occupants_are_not_asked():
    maze = maze_of("SAE")
    maze.start.add(Key("a"))
    assert not solve(maze).found


def test_ice_that_does_not_slide_asks_its_companions_once():
    toggle = occupant(enter=lambda self, move: move.replace(carrying=move.carrying ^ {"a"}))
    maze = maze_of("S*/#A/#E")
    maze[0, 1].add(toggle)
    assert Ice in maze[0, 1] and solve(maze).moves == 3


def test_a_users_symbol_wins_and_a_dataclass_will_do():
    @dataclasses.dataclass
    class Tar(Occupant):
        symbol: str = "~"
        blocks: bool = True

    assert distances(maze_of("S~E", occupants=[Tar])) == {(0, 0): 0}
    assert at(maze_of("S~E", occupants=[Tar()]).squares_with(Tar)) == [(0, 1)]


@pytest.mark.parametrize(
    "attributes, words",
    [
        ({"cost": -1}, r"Odd at \(0, 1\) has the cost -1"),
        ({"cost": "3"}, r"Odd at \(0, 1\) has the cost '3'"),
        ({"cost": float("nan")}, "has the cost nan"),
        ({"symbol": "XY"}, "Odd has the symbol 'XY'"),
        ({"symbol": "E"}, "it means an exit"),
        ({"color": "red"}, "Spell it colour"),
        ({"__init__": lambda self: setattr(self, "color", "red")}, "Spell it colour"),
        ({"__init__": lambda self, size: None}, "pass an instance"),
        ({"enter": lambda self, move: 1 / 0}, r"(?s)line \d+: ZeroDivisionError.*Odd at \(0, 1\)"),
        ({"enter": lambda self, move: True}, r"Odd.enter at \(0, 1\) returned True"),
        ({"enter": lambda self, move: move.replace(cost=-2)}, "the cost -2"),
        ({"enter": lambda self, move: move.replace(carrying="boat")}, "Use a set"),
        ({"enter": lambda self, move: move.replace(target=(0, 0))}, "A target is a Square"),
    ],
)
def test_a_bad_occupant_is_named_with_the_users_line(attributes, words):
    with pytest.raises(MazeError, match=words) as error:
        maze_of("SXE", occupants=[occupant(**attributes)])
    assert "test_occupants.py, line " in str(error.value)


def test_the_line_is_that_of_the_attribute(cli, write):
    write(
        "mine.py",
        "from gridworld import *\nclass Tar(Occupant):\n    symbol = 't'\n    cost = -1\n",
    )
    result = cli("reach", write("maze.txt", "StE"), "--occupants", "mine.py")
    assert result.status == 2 and "mine.py, line 4: Tar at (0, 1)" in result.err


@pytest.mark.parametrize(
    "make, words",
    [
        (lambda: maze_of("SE", occupants=[occupant(), occupant()]), "symbol 'X': it means Odd"),
        (lambda: maze_of("SE", occupants=[int]), "not an occupant"),
        (lambda: maze_of("S#1"), r"Portal 1 at \(0, 2\) has no partner"),
        (lambda: maze_of("S111"), "is one of 3"),
        (lambda: Portal("x"), "digit is one of"),
    ],
)
def test_other_bad_input(make, words):
    with pytest.raises(MazeError, match=words):
        make()


@pytest.mark.parametrize("text", ["SX#E", "Sa*X#E"])
@pytest.mark.parametrize("keeps", [False, True])
def test_an_occupant_that_counts_for_ever_is_stopped_and_named(monkeypatch, text, keeps):
    def enter(self, move):
        count = max(move.carrying - {"a"}, default=0) + 1
        return move.replace(carrying={count, *(move.carrying if keeps else ())})

    monkeypatch.setattr("gridworld.engine.budget.MAX_STATES_IF_COUNTING", 2000)
    monkeypatch.setattr("gridworld.engine.budget.LONGEST_COUNT", 100)
    with pytest.raises(
        MazeError, match=rf"limit of 2,000 states. The Odd at \(0, {text.index('X')}"
    ):
        maze_of(text, occupants=[occupant(enter=enter)])


def test_an_occupant_that_answers_differently_the_second_time_is_named_as_the_cause():
    class Trapdoor(Occupant):
        symbol, used = "T", False

        def enter(self, move):
            was_used, self.used = self.used, True
            return None if was_used else move

    maze = Maze.from_text("STE", occupants=[Trapdoor], mark=False)
    with pytest.raises(MazeError, match=r"\(0, 0\) to \(0, 1\) came out differently"):
        solve(maze, "dijkstra")
