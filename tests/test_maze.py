import gc
from collections import deque

import networkx as nx
import oracle
import pytest
from helpers import Book, at, distances, maze_of

from gridworld import Mark, Maze, MazeError, Mud, Wall, solve


def networkx_distances(maze, start):
    graph = nx.grid_2d_graph(maze.height, maze.width)
    graph.remove_nodes_from(at(square for square in maze if Wall in square))
    return nx.single_source_shortest_path_length(graph, start)


@pytest.mark.parametrize("size", [(1, 1), (1, 9), (9, 1), (7, 11), (20, 13)])
@pytest.mark.parametrize("walls", [0, 0.2, 0.4, 1])
def test_distances_equal_those_of_networkx(size, walls):
    for seed in range(5):
        maze = Maze(*size, walls=walls, seed=seed)
        assert distances(maze) == networkx_distances(maze, (0, 0))
        assert set(at(maze.squares_with(Mark))) == set(distances(maze))


@pytest.mark.parametrize("seed", range(120))
def test_with_any_occupant_the_waves_equal_those_of_the_graph_of_states(seed):
    rows = oracle.random_rows(seed, "......##~*^v<>1abABrTL==")
    maze = Maze.from_text("\n".join(rows), occupants=oracle.INVENTED)
    graph, start = oracle.states(rows)
    assert distances(maze) == oracle.least_by_position(
        nx.single_source_shortest_path_length(graph, start)
    )
    for square in maze.squares_with(Mark):
        path = maze.path_to(square)
        assert len(path) == square.distance + 1 and oracle.is_legal(graph, start, at(path))
        assert all(step is maze[step.rowNum, step.colNum] for step in path)


def test_expand_is_called_in_the_books_order():
    class Recording(Maze):
        def __init__(self, height, width):
            self.expanded = []
            super().__init__(height, width)

        def expand(self, openList, currentSquare):
            self.expanded.append(currentSquare)
            super().expand(openList, currentSquare)

    maze = Recording.from_text("...\n.S.\n...")
    north, south, west, east = (0, 1), (2, 1), (1, 0), (1, 2)
    assert at(maze.expanded) == [(1, 1), north, south, west, east, (0, 0), (0, 2), (2, 0), (2, 2)]


@pytest.mark.parametrize("chosen", range(1, 8))
def test_any_of_the_three_methods_can_be_typed_from_the_book(chosen):
    names = [
        n for bit, n in enumerate(["markReachable", "expand", "checkAndAdd"]) if chosen >> bit & 1
    ]
    Mine = type("Mine", (Maze,), {name: vars(Book)[name] for name in names})
    maze = Mine(8, 9, walls=0.3, seed=4)
    assert set(at(maze.squares_with(maze.mark))) == set(networkx_distances(maze, (0, 0)))
    assert set(distances(maze)) <= {(0, 0)}


def test_an_override_that_uses_the_helpers_gets_distances_and_things_carried():
    class Helped(Maze):
        def markReachable(self, start):
            self.clear_marks()
            self.mark_square(start, None)
            openList = deque([start])
            while openList:
                self.expand(openList, openList.popleft())

        def checkAndAdd(self, openList, neighbour, currentSquare):
            square = self.landing(currentSquare, neighbour)
            if square is not None and not square.contains(self.mark):
                self.mark_square(square, currentSquare)
                openList.append(square)

    assert [square.distance for square in Helped.from_text("a.SAE")] == [2, 1, 0, 5, 6]


def test_a_subclass_may_give_its_squares_neighbours_even_with_things_carried():
    class Linked(Maze):
        def markReachable(self, start):
            for square in self:
                square.neighbours = self.rows[0][max(square.colNum - 1, 0) : square.colNum + 2]
            super().markReachable(start)

        def expand(self, openList, currentSquare):
            for neighbour in currentSquare.neighbours:
                self.checkAndAdd(openList, neighbour, currentSquare)

    assert Linked.from_text("aSAE").exits[0].distance == 4


def test_marking_again_leaves_nothing_stale():
    maze = maze_of("S.#./..#E")
    maze.markReachable(maze[0, 3])
    assert distances(maze) == {(0, 3): 0, (1, 3): 1}
    assert Mark not in maze.start and maze.path_to(maze[1, 1]) == []
    maze[0, 2].remove(maze.wall)
    maze[1, 0].add(maze.wall)
    maze.markReachable(maze.start)
    assert distances(maze) == networkx_distances(maze, (0, 0))
    assert at(maze.path_to(maze.exits[0])) == [(0, 0), (0, 1), (0, 2), (0, 3), (1, 3)]


def test_waves_and_the_unmarked_maze():
    assert [at(wave) for wave in maze_of("S./.#").waves()] == [[(0, 0)], [(0, 1), (1, 0)]]
    assert Maze(2, 2, mark=False).waves() == maze_of("S.", mark=False).waves() == []


def test_text_reads_back_and_may_be_indented():
    maze = Maze.from_text("""
        #S ~
        1a*1
        A>.E
    """)
    assert str(maze) == "#S.~\n1a*1\nA>.E" == str(Maze.from_text(str(maze)))
    assert repr(maze) == "<Maze 3x4, start (0, 1)>"


def test_without_an_s_the_start_is_the_first_open_square():
    maze = maze_of("##/#./EE")
    assert at([maze.start]) == [(1, 1)] and at(maze.exits) == [(2, 0), (2, 1)]


@pytest.mark.parametrize("position", [(-1, 0), (0, -1), (2, 0), (0, 3)])
def test_outside_the_grid_is_an_index_error(position):
    with pytest.raises(IndexError, match="outside the 2x3"):
        Maze(2, 3)[position]


def test_a_square_holds_occupants():
    maze = Maze(2, 3)
    square = maze[1, 2]
    assert (square.getRowNum(), square.getColNum(), repr(square)) == (1, 2, "Square(1, 2)")
    for occupant in Mud, maze.wall, Wall():
        square.add(occupant)
    assert [type(o) for o in square.occupants] == [Mark, Mud, Wall]
    assert maze.squares_with(Mud) == [square] and not maze[0, 0].contains(maze.wall)
    for occupant in maze.mark, Mud, Mud:
        square.remove(occupant)
    assert (square.occupants, square.distance, maze.squares_with(Mud)) == ((maze.wall,), None, [])


@pytest.mark.parametrize(
    "make, words",
    [
        (lambda: Maze(0, 5), "at least one row"),
        (lambda: Maze(2.5, 5), "whole numbers"),
        (lambda: Maze(10**6, 10**6), "limit is 5,000,000"),
        (lambda: Maze(2, 2, walls=30), "from 0 to 1"),
        (lambda: Maze.from_text(" \n"), "empty"),
        (lambda: Maze.from_text("\nS.\n.L"), "line 3, column 2: no occupant has the symbol 'L'"),
        (lambda: maze_of("S./.S"), "line 2, column 2: a second start"),
        (lambda: maze_of("##"), "nowhere to start"),
        (lambda: (maze := maze_of("S#")).markReachable(maze[0, 1]), r"\(0, 1\) is on a Wall"),
        (lambda: Maze(1, 1).markReachable(Maze(1, 1).start), "one of its Maze's Squares"),
    ],
)
def test_bad_input(make, words):
    with pytest.raises(MazeError, match=words):
        make()


@pytest.mark.parametrize("switch", [gc.disable, gc.enable])
def test_the_garbage_collector_is_put_back_as_it_was(switch):
    switch()
    try:
        thresholds = gc.get_threshold()
        solve(Maze.from_text("S.E"))
        assert (gc.isenabled(), gc.get_threshold()) == (switch is gc.enable, thresholds)
    finally:
        gc.enable()
