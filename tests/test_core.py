"""What the book's classes promise to those who copy them, extend them and type from the book."""

import ast
import copy
import doctest
import gc
import inspect
import pickle
import textwrap

import networkx as nx
import oracle
import pytest
from helpers import ROOT, Book, at, contents, distances, maze_of

import gridworld.maze
from gridworld import Ice, Mark, Maze, MazeError, Mud, Occupant, Wall, generate, solve
from gridworld.engine import shortcut
from gridworld.search import as_it_was
from gridworld.support.memory import collecting_only_the_young, collecting_seldom


def marks(maze):
    return [(s.distance, s.previous and at([s.previous]), Mark in s) for s in maze]


class Hedge(Occupant):
    symbol, blocks = "H", True


@pytest.mark.parametrize("seed", range(40))
def test_the_shortcut_equals_the_books_search(seed):
    text = "\n".join(oracle.random_rows(seed, ".....##~H", 1 + seed % 7, 4 + seed % 5))
    fast, plain = (Maze.from_text(text, occupants=[Hedge], mark=False) for _ in range(2))
    for maze in fast, plain:
        maze.exits[0].add(Mud)
    assert shortcut.nothing_is_overridden(fast)
    for start in at([fast.start, fast.exits[0]]):
        fast.clear_marks()
        shortcut.mark_in_one_loop(fast, fast[start])
        plain.markReachable(plain[start])
        assert marks(fast) == marks(plain) and contents(fast) == contents(plain)


@pytest.mark.parametrize("name", shortcut.SKIPPED)
def test_the_shortcut_stands_aside_for_any_override(name, monkeypatch):
    monkeypatch.setattr(shortcut, "HUGE", 1)
    calls = []

    def method(self, *arguments):
        calls.append(name)
        return getattr(Maze, name)(self, *arguments)

    assert distances(type("Mine", (Maze,), {name: method})(2, 2))[1, 1] == 2 and calls


@pytest.mark.parametrize("name", ["markReachable", "expand", "checkAndAdd"])
def test_the_books_methods_use_no_private_name(name):
    tree = ast.parse(textwrap.dedent(inspect.getsource(getattr(Maze, name))))
    assert not [n.attr for n in ast.walk(tree) if getattr(n, "attr", "").startswith("_")]


def test_the_example_in_the_source():
    assert doctest.testmod(gridworld.maze)[:2] == (0, 2)


class Linked(Maze):
    def markReachable(self, start):
        for square in self:
            square.neighbours = self.squares_beside(square)
        super().markReachable(start)


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
@pytest.mark.parametrize("kind", [Maze, Linked])
def test_a_marked_maze_can_be_copied(duplicate, kind):
    text = str(generate("backtracker", 61, 61, seed=1)).replace(".", "a", 1).replace(".", "*", 1)
    maze = kind.from_text(text)
    assert len(maze.squares_with(Ice())) == 1
    twin = duplicate(maze)
    assert type(twin) is kind and contents(twin) == contents(maze) and marks(twin) == marks(maze)
    assert at(twin.path_to(twin.exits[0])) == at(maze.path_to(maze.exits[0])) != []
    assert all(square in twin for square in [*twin.squares_with(Ice()), *solve(twin).path])
    twin.exits[0].add(Wall)
    assert solve(maze).found and not solve(twin).found
    square = duplicate(maze.exits[0])
    assert square.maze.exits == [square] and square.previous.distance == square.distance - 1
    assert kind is Maze or all(other in square.maze for other in square.neighbours)


def test_the_ends_take_what_a_goal_takes():
    maze, other = Maze(3, 3), Maze(4, 4)
    for exits in [(2, 2)], [other[2, 2]], (2, 2), other[2, 2]:
        maze.exits = exits
        assert maze.exits == [maze[2, 2]] and solve(maze).moves == 4 and str(maze)[-1] == "E"
    maze.exits.append((0, 1))
    maze.start = (0, 2)
    assert solve(maze).path == [maze[0, 2], maze[0, 1]]
    for bad, words in ([(3, 3)], "outside the 3x3"), (["ab"], "Square or a position"):
        with pytest.raises(MazeError, match=words):
            maze.exits = bad


@pytest.mark.parametrize("methods", [["expand"], ["expand", "markReachable"]])
@pytest.mark.parametrize("text", ["SAE", "S<E", "aSAE", "S1#1E", "S**.E/.~>#a"])
def test_occupants_have_their_say_in_an_expand_typed_from_the_book(methods, text):
    typed = type("Typed", (Maze,), {name: vars(Book)[name] for name in methods})
    theirs, ours = typed.from_text(text.replace("/", "\n")), maze_of(text)
    assert at(theirs.squares_with(Mark)) == at(ours.squares_with(Mark))
    assert "markReachable" in methods or distances(theirs) == distances(ours)


def test_and_in_a_markreachable_that_has_no_expand():
    class Flat(Maze):
        def markReachable(self, start):
            self.mark_square(start, None)
            openList = [start]
            while openList:
                for neighbour in self.squares_beside(openList.pop(0)):
                    self.checkAndAdd(openList, neighbour)

    assert distances(Flat.from_text("S>.<E")) == {(0, 0): 0, (0, 1): 1, (0, 2): 2}


def test_a_two_argument_checkandadd_from_a_mixin():
    mixin = type("Mixin", (), {"checkAndAdd": Book.checkAndAdd})
    assert len(type("Mixed", (mixin, Maze), {}).from_text("S.#E").squares_with(Mark)) == 2


def test_a_two_argument_checkandadd_suits_our_expand_and_theirs():
    def expand(self, openList, currentSquare):
        for square in self.squares_beside(currentSquare):
            self.checkAndAdd(square=square, openList=openList)

    def with_a_flag(self, openList, square, *, flag=False):
        Book.checkAndAdd(self, openList, square)

    for method in Book.checkAndAdd, with_a_flag:
        for more in {"expand": expand}, {}:
            mine = type("Mine", (Maze,), {"checkAndAdd": method, **more})
            assert len(mine(2, 3).squares_with(Mark)) == 6


def test_from_text_on_a_subclass_with_its_own_arguments():
    class Fixed(Maze):
        def __init__(self):
            super().__init__(9, 9)

    class Named(Maze):
        def __init__(self, height, width, name):
            super().__init__(height, width)

    assert str(Fixed.from_text("S.E")) == "S.E"
    with pytest.raises(MazeError, match=r"Named cannot .* take \(height, width\), or nothing"):
        Named.from_text("S.E")


def test_path_to_needs_only_distances():
    names = {}
    exec((ROOT / "exercises/solutions/waves.py").read_text("utf-8"), names)
    maze = names["WaveMaze"].from_text("S#E\n...")
    assert at(maze.path_to(maze[0, 2])) == [(0, 0), (1, 0), (1, 1), (1, 2), (0, 2)]


@pytest.mark.parametrize("on_ice", [False, True])
@pytest.mark.parametrize("enter", [lambda self, move: 1 / 0, lambda self, move: True])
def test_a_faulty_occupant_at_the_end_of_a_slide_is_blamed_itself(enter, on_ice):
    faulty = type("Faulty", (Occupant,), {"symbol": "X", "enter": enter})
    maze = maze_of("S**XE", occupants=[faulty], mark=False)
    if on_ice:
        maze[0, 3].add(Ice)
    with pytest.raises(MazeError, match=r"Faulty(.enter)? at \(0, 3\)") as caught:
        solve(maze)
    assert "Ice" not in str(caught.value)


def test_a_result_remembers_the_maze_as_it_was():
    maze = maze_of("S.E/...")
    result = solve(maze)
    assert as_it_was(result)[0] is maze
    maze[0, 1].add(Wall)
    maze.exits = [(1, 0)]
    earlier, options = as_it_was(result)
    assert str(earlier) == "S.E\n..." and str(maze) == "S#.\nE.."
    assert at(solve(earlier, **options).path) == at(result.path)


def test_from_a_matrix_and_back():
    rows = [[1, 0, 0], [0, 1, 0]]
    maze = Maze.from_matrix(rows)
    assert str(maze) == "#S.\n.#." and maze.to_matrix() == rows
    assert {type(value) for row in maze.to_matrix() for value in row} == {int}
    assert str(Maze.from_matrix(rows, wall=0)) == "S##\n#.#"
    assert str(Maze.from_matrix([["0", " 1"]])) == "S#"


@pytest.mark.parametrize(
    "rows, wall",
    [
        ([[0, 255]], 255),
        ([".#"], "#"),
        ([["0", "1"]], 1),
        ([["0.0", "1.0"]], 1),
        ([[False, True]], 1),
        ([[(9, 9, 9), [0, 0, 0]]], (0, 0, 0)),
        ([[2.5, float("nan")]], float("nan")),
    ],
)
def test_any_value_can_be_the_wall(rows, wall):
    assert str(Maze.from_matrix(rows, wall)) == "S#"
    assert str(Maze.from_matrix([[0, 0]])) == str(Maze.from_matrix([".."], "#")) == "S."


@pytest.mark.parametrize("kind", ["int64", "uint8", "float32"])
def test_numpys_numbers_are_costs(kind):
    np = pytest.importorskip("numpy")
    dear = type("Dear", (Occupant,), {"symbol": "X", "cost": getattr(np, kind)(200)})
    cost = solve(maze_of("SXXE", occupants=[dear]), "astar").cost
    assert cost == 401 and type(cost) in (int, float)
    picture = np.array([[[9, 9, 9], [0, 0, 0]]], kind)
    assert str(Maze.from_matrix(picture, wall=(0, 0, 0))) == "S#"


@pytest.mark.parametrize("dtype", [int, bool, float])
def test_numpy_arrays_and_positions(dtype):
    np = pytest.importorskip("numpy")
    array = np.array([[1, 0, 0], [0, 1, 0]], dtype)
    maze, open_cells = Maze.from_matrix(array), np.argwhere(array == 0)
    assert str(maze) == "#S.\n.#."
    assert solve(maze, start=open_cells[0], goal=open_cells[3]).moves == 2
    for exits in open_cells[3:], open_cells[3]:
        maze.exits = exits
        assert maze.exits == [maze[1, 2]]
    with pytest.raises(MazeError, match="from_matrix"):
        solve(array)
    with pytest.raises(MazeError, match=r"shape \(2, 2, 3\)"):
        Maze.from_matrix(np.zeros((2, 2, 3)))


@pytest.mark.parametrize(
    "make, words",
    [
        (lambda: Maze.from_matrix([[0, 0], [0]]), "row 1 of the matrix has 1 values"),
        (lambda: Maze.from_matrix([0, 1]), "list of rows"),
        (lambda: Maze.from_matrix([[[[0]]]]), "list of rows"),
        (lambda: Maze.from_matrix([[0, 255]]), "wall=255"),
        (lambda: Maze.from_matrix([".#"]), "wall='#'"),
        (lambda: Maze.from_matrix([[(0, 0, 0), (255, 255, 255)]]), r"wall=\(0, 0, 0\)"),
        (lambda: Maze.from_matrix([[0, 1, float("nan")]]), r'wall=float\("nan"\)'),
        (lambda: Maze.from_matrix([[0, 1]], wall="#"), "wall=1"),
        (lambda: Maze.from_matrix([]), "at least one row"),
        (lambda: Maze.from_matrix("S.E"), "from_text"),
        (lambda: Maze.from_text([[0, 1]]), "from_matrix"),
        (lambda: solve([[0, 1]]), "from_matrix"),
        (lambda: maze_of("SaE").to_graph(), "things carried"),
    ],
)
def test_what_is_not_a_matrix(make, words):
    with pytest.raises(MazeError, match=words):
        make()


@pytest.mark.parametrize("seed", range(12))
def test_the_graph_has_the_oracles_costs(seed):
    rows = oracle.random_rows(seed, "......#~*<v1")
    states, start = oracle.states(rows)
    graph = nx.DiGraph(Maze.from_text("\n".join(rows)).to_graph())
    expected = oracle.least_by_position(nx.single_source_dijkstra_path_length(states, start))
    assert nx.single_source_dijkstra_path_length(graph, start[:2]) == expected


@pytest.mark.parametrize("first", [collecting_seldom, collecting_only_the_young])
@pytest.mark.parametrize("second", [collecting_seldom, collecting_only_the_young])
def test_the_collector_is_put_back_even_if_two_threads_overlap(first, second):
    usual, one, other = gc.get_threshold(), first(), second()
    for each in one, other:
        each.__enter__()
    for each in one, other:
        each.__exit__(None, None, None)
    assert gc.get_threshold() == usual
