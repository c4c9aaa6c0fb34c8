import random

import networkx as nx
import oracle
import pytest
from helpers import MAZES, at, distances, maze_of, needs_shared_mazes

from gridworld import Key, Maze, MazeError, generate, load, solve
from gridworld.search import SEARCHES

SHORTEST = ["bfs", "dijkstra", "astar", "bidirectional"]
every_search = pytest.mark.parametrize("search", SEARCHES)


def cells(text):
    return [(int(pair[0]), int(pair[1])) for pair in text.split()]


# Traced from the lab's rules, with neighbours north, south, east, west. "12" is (1, 2).
@pytest.mark.parametrize(
    "search, text, visited, path",
    [
        ("bfs", "S../.#./..E", "00 10 01 20 02 21 12 22", "00 10 20 21 22"),
        ("dfs", "S../.#./..E", "00 01 02 12 22", "00 01 02 12 22"),
        ("bfs", "E../.S./...", "11 01 21 12 10 02 00", "11 01 00"),
        ("dfs", ".E./.S./...", "11 10 20 21 22 12 02 01", "11 10 20 21 22 12 02 01"),
        # (1, 0) is pushed twice, and the second push overwrites its predecessor.
        ("dfs", "S./../E#", "00 01 11 10 20", "00 01 11 10 20"),
        ("backtrack", "S../.#./.#E", "00 10 20 01 02 12 22", "00 01 02 12 22"),
    ],
)
def test_the_labs_traces(search, text, visited, path):
    result = solve(maze_of(text), search)
    assert (at(result.visited), at(result.path)) == (cells(visited), cells(path))


@pytest.mark.parametrize("diagonal", [False, True])
@pytest.mark.parametrize(
    "signs", ["....#", "...#~r", "......#~r^v<>abABL=", "......##~*^v<>1abABrTL="]
)
def test_moves_and_costs_equal_those_of_networkx_and_every_path_is_legal(signs, diagonal):
    for seed in range(40):
        rows = oracle.random_rows(seed, signs)
        maze = Maze.from_text("\n".join(rows), occupants=oracle.INVENTED)
        graph, start = oracle.states(rows, diagonal)
        exit = oracle.where(rows, "E")[0]
        moves = oracle.least_by_position(nx.single_source_shortest_path_length(graph, start)).get(
            exit
        )
        cost = oracle.least_by_position(nx.single_source_dijkstra_path_length(graph, start)).get(
            exit
        )
        for search in SEARCHES:
            if search == "bidirectional" and "L" in signs:
                continue
            result = solve(
                maze,
                search,
                diagonal=diagonal,
                order="".join(random.Random(seed).sample("NSEW", 4)),
            )
            assert result.found == (moves is not None) or (
                search == "wall_follower" and result.gave_up
            )
            assert all(
                square is maze[square.rowNum, square.colNum]
                for square in result.path + result.visited
            )
            if result.found:
                assert (
                    oracle.is_legal(graph, start, at(result.path)) and result.path[-1] in maze.exits
                )
                assert result.cost >= cost - 1e-9
                assert search not in ("bfs", "bidirectional") or result.moves == moves
                assert search not in ("dijkstra", "astar") or result.cost == pytest.approx(cost)


@every_search
def test_solving_twice_gives_the_same_and_leaves_the_maze_alone(search):
    maze = maze_of("S.E")
    before = distances(maze)
    assert [solve(maze, search).moves for _ in range(2)] == [2, 2] and distances(maze) == before


@every_search
def test_rows_and_columns_are_not_mixed_up(search):
    result = solve(maze_of("S..E"), search)
    assert (at(result.path)[-1], result.moves) == ((0, 3), 3)


@every_search
def test_no_way_out(search):
    for text in "S#E", "S..":
        result = solve(maze_of(text), search)
        assert (result.found, result.path, result.moves, result.cost) == (False, [], None, None)


@every_search
def test_the_start_may_be_the_goal_but_not_a_wall(search):
    maze = maze_of("#.E")
    assert solve(maze, search, goal=maze.start).moves == 0
    assert not solve(maze, search, goal=maze[0, 0]).found
    with pytest.raises(MazeError, match=r"\(0, 0\)"):
        solve(maze, search, start=maze[0, 0])


@every_search
def test_corridors_are_not_assumed(search):
    assert solve(maze_of("######/#S..E#/######"), search).moves == 3
    assert search not in SHORTEST or solve(maze_of("....../.S..E./......"), search).moves == 3


def test_a_wall_follower_that_circles_says_that_it_gave_up():
    result = solve(maze_of("S..../...../..E../...../....."), "wall_follower")
    assert not result.found and "gave up" in str(result) and "no way" not in repr(result)


def test_a_wall_follower_always_gets_out_of_a_maze_without_loops():
    assert all(solve(generate("wilson", 11, 11, seed=n), "wall_follower").found for n in range(20))


def test_bidirectional_is_shortest_with_several_exits():
    for seed in range(150):
        maze = Maze(7, 9, walls=0.2, seed=seed)
        maze.exits = random.Random(seed).sample(list(maze), 3)
        nearest = min((s.distance for s in maze.exits if s.distance is not None), default=None)
        assert solve(maze, "bidirectional").moves == solve(maze, "astar").moves == nearest


def test_bidirectional_refuses_and_names_the_occupant():
    with pytest.raises(MazeError, match=r"Key a at \(0, 1\)"):
        solve(maze_of("SaAE"), "bidirectional")


@pytest.mark.parametrize("search", [*SHORTEST, "greedy"])
def test_no_zigzags(search):
    result = solve(maze_of(".../S.E/..."), search, diagonal=True)
    assert (at(result.path), result.cost) == ([(1, 0), (1, 1), (1, 2)], 2)


@every_search
def test_no_squeezing_past_a_corner_and_no_comparing_of_squares(search):
    assert not solve(maze_of("S#/#E"), search, diagonal=True).found
    assert solve(maze_of("S#/.E"), search, diagonal=True).moves == 2
    assert solve(maze_of("S./.E"), search).moves == 2


@every_search
def test_none_can_hit_the_recursion_limit(search):
    assert solve(maze_of("S" + "." * 3000 + "E"), search).moves == 3001


def test_astar_uses_its_estimate_unless_an_enter_might_cheat_it():
    class Warp(Key):  # its parent's promise does not cover this enter
        def enter(self, move):
            return move.replace(target=move.maze.exits[0])

    maze = maze_of("a...S....E")
    assert len(solve(maze, "astar").visited) == 6
    maze[0, 2].add(Warp("b"))
    assert solve(maze, "astar").moves == 2


def test_astar_copes_with_very_many_exits():
    maze = maze_of("S....../" + "......./" * 2 + "..EEEEE/" * 3 + "..EEEEE")
    assert solve(maze, "astar").moves == 5


@pytest.mark.parametrize(
    "keywords, words",
    [
        ({"search": "a*"}, "Choose from: bfs"),
        ({"order": "NNEW"}, "N, S, E and W"),
        ({"goal": (5, 5)}, "outside"),
    ],
)
def test_bad_input(keywords, words):
    with pytest.raises(MazeError, match=words):
        solve(maze_of("SE"), **keywords)


@needs_shared_mazes
@pytest.mark.parametrize("name, most", [("arena", 1000), ("maze512-32-9", 2)])
def test_the_published_lengths_of_moving_ai(name, most):
    maze = load(MAZES / "movingai" / f"{name}.map", mark=False)
    lines = (MAZES / "movingai" / f"{name}.map.scen").read_text(encoding="ascii").splitlines()[1:]
    for line in random.Random(1).sample(lines, min(most, len(lines))):
        *_, x, y, to_x, to_y, length = line.split("\t")
        result = solve(
            maze, "astar", start=(int(y), int(x)), goal=(int(to_y), int(to_x)), diagonal=True
        )
        assert result.cost == pytest.approx(float(length), abs=1e-4)
