"""What is written in maze.py and square.py is what runs, and a subclass is left as it was."""

import copy
import inspect
import sys
from dataclasses import dataclass
from types import SimpleNamespace

import networkx as nx
import pytest
from helpers import Book, at, distances, maze_of

from gridworld import (
    Key,
    Mark,
    Maze,
    MazeError,
    Mud,
    Occupant,
    Square,
    Wall,
    draw,
    load,
    save,
    solve,
)
from gridworld.drawing.film import Film
from gridworld.engine import shortcut
from gridworld.search import SEARCHES
from gridworld.trace.recording import record, trace_of
from gridworld.trace.watch_waves import glance


def calls_of(method, job):
    """How often Python runs a method's own code."""
    calls = []
    sys.setprofile(lambda frame, event, _: event == "call" and calls.append(frame.f_code))
    try:
        job()
    finally:
        sys.setprofile(None)
    return calls.count(method.__code__)


def test_the_books_methods_run_as_written_at_any_size(monkeypatch):
    assert not any(hasattr(vars(Maze)[name], "__wrapped__") for name in shortcut.SKIPPED)
    assert calls_of(Maze.expand, lambda: Maze(3, 4)) == 12
    monkeypatch.setattr(shortcut, "HUGE", 11)
    assert calls_of(Maze.expand, lambda: Maze(3, 4)) == 0
    maze = Maze(3, 4)
    assert calls_of(Maze.expand, lambda: maze.markReachable(maze.start)) == 12
    assert distances(maze_of("S1#1/####/###E"))[0, 3] == 1


def test_a_subclass_is_left_as_its_author_wrote_it():
    methods = {name: vars(Book)[name] for name in ("expand", "checkAndAdd")}
    methods["squares_beside"] = lambda self, square: []
    mine = type("Mine", (Maze,), methods)
    maze = mine(2, 2)
    record(maze, "markReachable")
    assert all(getattr(maze, name).__func__ is method for name, method in methods.items())
    assert len(inspect.signature(maze.checkAndAdd).parameters) == 2


class BookMaze(Maze):
    def __init__(self, height, width):
        self.wall, self.mark = Wall(), Mark()
        self.rows = [[Square(r, c) for c in range(width)] for r in range(height)]
        if width > 1:
            self.rows[0][1].add(self.wall)
        self.markReachable(self.rows[0][0])


class TypedIn(Book, BookMaze):
    height, width = 2, 3


@pytest.mark.parametrize("kind", [BookMaze, TypedIn])
def test_the_books_own_constructor(kind, tmp_path, capsys, no_window):
    maze = kind(2, 3)
    assert list(glance(maze).distances) == [0, -1, 4, 1, 2, 3]
    assert not Film(record(maze, "markReachable")).red
    maze.exits.append((0, 2))
    assert solve(maze).moves == 4 and str(copy.deepcopy(maze)) == "S#E\n..."
    for name in "a.svg", "a.html":
        draw(maze, tmp_path / name)
    save(maze, tmp_path / "a.json")
    assert str(load(tmp_path / "a.json")) == "S#E\n..."
    maze.display()
    assert "The farthest is 4 moves away" in capsys.readouterr().out
    assert at(kind.from_text("..#\n#S#").squares_with(Mark)) == [(0, 0), (0, 1), (1, 1)]


def test_a_search_that_does_not_go_in_waves_is_given_no_distances():
    def markReachable(self, start):
        openList = [start]
        start.add(self.mark)
        while openList:
            self.expand(openList, openList.pop())

    assert Film(glance(type("Deep", (Book, Maze), {"markReachable": markReachable})(3, 3))).red


@pytest.mark.parametrize(
    "rows, words",
    [
        (None, "has no rows"),
        ([[Square(0, 0)], []], "row 1 of this Mine has 0 Squares"),
        ([[Square(0, 0), Square(1, 0)]], "takes its row first"),
        ([["a"]], "made of gridworld's Squares"),
        ([[type("Bare", (Square,), {"__init__": lambda self: None})()]], r"must call super\(\)"),
    ],
)
def test_a_constructor_that_goes_wrong_is_told_how(rows, words):
    def __init__(self):
        self.wall, self.mark, self.rows = Wall(), Mark(), rows
        self.clear_marks()

    with pytest.raises(MazeError, match=words):
        type("Mine", (Maze,), {"__init__": __init__})()


class Hill(Square):
    def __init__(self, rowNum, colNum):
        super().__init__(rowNum, colNum)
        self.height = 9 if (rowNum, colNum) == (0, 2) else 0


class Steep(Hill):
    def enter(self, move):
        return None if self.height > 5 else super().enter(move)


def made_of(kind):
    return type("Mine", (Maze,), {"make_square": lambda self, row, col: kind(row, col)})


@pytest.mark.parametrize("search", SEARCHES)
def test_a_square_of_ones_own_works_in_every_search(search, tmp_path):
    maze = made_of(Hill).from_text("S..\n.#E")
    assert {type(square) for square in solve(maze, search).path} == {Hill}
    draw(maze, tmp_path / "a.svg", search=search)
    save(maze, tmp_path / "a.txt")
    assert copy.deepcopy(maze)[0, 2].height == 9


def test_and_may_decide_who_enters(monkeypatch):
    monkeypatch.setattr(shortcut, "HUGE", 1)
    maze = made_of(Steep).from_text("Sa.AE\n.....")
    assert maze[0, 4].distance == solve(maze).moves == solve(maze, "astar").moves == 6
    with pytest.raises(MazeError, match="an enter of their own"):
        solve(maze, "bidirectional")


@pytest.mark.parametrize("base", [Mark, Occupant])
@pytest.mark.parametrize("early", [True, False])
def test_a_mark_of_ones_own_is_the_one_that_is_used(base, early):
    chalk = type("Chalk", (base,), {"colour": "#123456"})()
    maze = type("Mine", (Maze,), {"mark": chalk} if early else {}).from_text("SaAE#.")
    maze.mark = chalk
    maze.markReachable(maze.start)
    assert maze.start.occupants == (chalk,) and maze.distances() == [[0, 1, 2, 3, None, None]]
    assert str(maze) == "SaAE#." and solve(maze).moves == 3
    scene = Film(glance(maze)).scene(0, red=True)
    assert scene.palette[scene.shades[0]] == "#123456"


@pytest.mark.parametrize("collection", [tuple, list])
def test_what_a_square_holds_is_stored_only_there(collection):
    maze = maze_of("S..AE")
    assert not solve(maze).found
    maze[0, 1].occupants = collection([Key("a")])
    maze[0, 2].occupants = collection([Mud()])
    assert str(maze) == "Sa~AE" and solve(maze).cost == 8
    assert maze.squares_with(Mud) == [maze[0, 2]] and glance(maze).distances[4] == 4
    maze[0, 2].occupants = collection([maze.wall])
    assert not solve(maze).found and glance(maze).distances[4] == -1


def test_a_wall_blocks_whatever_was_there_before_it():
    class Jump(Occupant):
        def enter(self, move):
            return move.replace(target=move.maze[0, 2])

    maze = maze_of("S.E")
    for occupant in Jump, Wall:
        maze[0, 1].add(occupant)
    maze.markReachable(maze.start)
    assert not solve(maze).found and maze.distances() == [[0, None, None]]


def test_occupants_that_differ_only_in_their_slots_are_different():
    @dataclass(slots=True)
    class Fare(Occupant):
        price: int

    square = Maze(1, 1).start
    square.add(Fare(9))
    assert Fare(9) in square and Fare(2) not in square


def test_a_picture_follows_a_new_start():
    for maze in maze_of("S..."), type("Mine", (Book, Maze), {}).from_text("S.#."):
        maze.start = (0, 3)
        trace = glance(maze)
        assert trace.start is maze[0, 3] and trace.distances[3] == 0


def test_a_shallow_copy_works():
    maze = maze_of("aSAE/1~#1")
    twin = copy.copy(maze)
    assert at(solve(twin).path) == at(solve(maze).path) != []
    assert twin[1, 1].occupants[0] is maze[1, 1].occupants[0]
    twin[0, 2].add(Wall)
    assert str(maze) == "aSAE\n1~#1" != str(twin)


def test_the_exits_convert_each_place_once():
    maze = Maze(50, 40)
    appending = lambda: [maze.exits.append(square.position) for square in maze]  # noqa: E731
    assert calls_of(Maze.__getitem__, appending) == 2000 and maze.exits == list(maze)
    maze.exits[:] = [(0, 1)]
    maze.exits += [(0, 2)]
    maze.exits.insert(0, (0, 3))
    maze.exits[1] = (0, 4)
    assert at(maze.exits) == [(0, 3), (0, 4), (0, 2)]


class Torus(Maze):
    def squares_beside(self, square):
        row, col = square.position
        places = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
        return [self[r % self.height, c % self.width] for r, c in places]


@pytest.mark.parametrize("text", ["S<", "S>", "<S", ">S", "S\n^", "S\nv", "S.<"])
def test_a_narrow_torus_is_entered_from_either_side(text):
    maze = Torus.from_text(text)
    (arrow,) = [
        square for square in maze if str(maze).split()[square.rowNum][square.colNum] in "<>^v"
    ]
    assert arrow.distance == solve(maze, goal=arrow).moves == 1
    assert len(record(maze, "bfs", goal=arrow).route) == 2


def test_mistakes_with_a_maze_are_explained():
    with pytest.raises(TypeError, match=r"maze\[1, 2\]"):
        Maze(3, 3)[1][2]
    with pytest.raises(MazeError, match=r"mark is a class. Make one: Mark\(\)"):
        type("Mine", (Maze,), {"mark": Mark})(1, 1)
    with pytest.raises(MazeError, match="takes gridworld's Maze, but this is the class Maze from"):
        solve(type("Maze", (), {})())


@pytest.mark.parametrize("seed", range(15))
@pytest.mark.parametrize(
    "search", ["bfs", "dijkstra", "astar", "bidirectional", "dfs", "backtrack"]
)
def test_several_starts_and_a_goal_test(search, seed):
    maze = Maze(6, 7, walls=0.2, seed=seed)
    graph = nx.DiGraph(maze.to_graph())
    starts = sorted(graph)[:: 9 + seed]
    lengths = nx.multi_source_dijkstra_path_length(graph, starts)
    least = min((n for (row, col), n in lengths.items() if row + col == 10), default=None)
    result = solve(maze, search, start=starts, goal=lambda square: sum(square.position) == 10)
    assert result.found == (least is not None) and all(s in maze for s in result.visited)
    if result.found:
        assert result.path[0].position in starts and nx.is_path(graph, at(result.path))
        assert result.moves == result.cost == least or search in ("dfs", "backtrack")
    trace = trace_of(result)
    assert len(trace.route) == len(result.path) and trace.container
    assert list(Film(trace).ends.values()).count("S") == len(starts)
    assert search != "bfs" or trace.open_list.moves.count(0) == len(starts)


def test_a_list_may_mix_the_ways_of_giving_a_place():
    maze = maze_of("S.~..E")
    assert solve(maze, goal=[(0, 4), lambda square: Mud in square]).moves == 2
    assert solve(maze, start=[0, 3]).moves == 2 and not solve(maze, goal=[]).found

    def own(space):
        return SEARCHES["bfs"](space)

    assert solve(maze, own, start=[maze.start, (0, 4)]).moves == 1


@pytest.mark.parametrize(
    "options, words",
    [
        ({"start": []}, "nowhere to start"),
        ({"goal": Mud}, r"squares_with\(Mud\)"),
        ({"goal": lambda square: 1 / 0}, "(?s)ZeroDivisionError.*test for the goal"),
        ({"search": "wall_follower", "start": [(0, 0), (0, 1)]}, "only one start"),
    ],
)
def test_ends_that_cannot_work(options, words):
    with pytest.raises(MazeError, match=words):
        solve(maze_of("S.E"), **options)


def test_a_search_and_a_result_can_be_displayed(capsys, no_window, monkeypatch):
    maze = maze_of("S..E")
    maze.display(search="astar")
    assert "astar found a way from (0, 0) to (0, 3)" in capsys.readouterr().out
    result = solve(maze, lambda space: SEARCHES["dfs"](space), start=(0, 1), goal=(0, 2))
    result.display()
    assert "your search found a way from (0, 1) to (0, 2)" in capsys.readouterr().out

    shown = []
    monkeypatch.setitem(sys.modules, "ipykernel", SimpleNamespace())
    monkeypatch.setitem(sys.modules, "IPython.display", SimpleNamespace(display=shown.append))
    maze.display("greedy")
    result.display()
    assert shown[0].search == "greedy" and shown[1] is result
