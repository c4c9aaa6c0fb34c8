"""Searches, moves and moving occupants of one's own, beside searches over explicit states."""

import ast
import math
import random

import networkx as nx
import oracle
import pytest
from helpers import ROOT, at, distances, maze_of

from gridworld import Maze, MazeError, Occupant, Space, load, save, solve
from gridworld.engine.census import Census
from gridworld.engine.looks import looks_at
from gridworld.search import SEARCHES, searches_in
from gridworld.search.heap import Heap

LEAPS = [(1, 2), (2, 1), (-1, 2), (2, -1), (1, -2), (-2, 1), (-1, -2), (-2, -1)]
STILL = (0, 0)


class Knight(Maze):
    def squares_beside(self, square):
        places = [(square.rowNum + down, square.colNum + across) for down, across in LEAPS]
        return [self[r, c] for r, c in places if 0 <= r < self.height and 0 <= c < self.width]


class Torus(Maze):
    def squares_beside(self, square):
        for down, across in oracle.STRAIGHT:
            yield self[(square.rowNum + down) % self.height, (square.colNum + across) % self.width]


class Gate(Occupant):
    symbol, period, shortcuts = "T", 3, False

    def enter(self, move):
        return move if move.time % 3 == 0 else None


class Guard(Occupant):
    """It steps east and back again."""

    symbol, period, shortcuts = "G", 2, False

    def post(self, home, time):
        return home.maze[home.rowNum, min(home.colNum + time % 2, home.maze.width - 1)]

    def any_move(self, move, home):
        return None if move.target is self.post(home, move.time) else move

    def appear(self, look):
        return look.replace(square=self.post(look.square, look.time))


class Crumbling(Occupant):
    symbol, shortcuts = "%", False

    def enter(self, move):
        if move.target in move.carrying:
            return None
        return move.replace(carrying=move.carrying | {move.target})


class Box(Occupant):
    symbol, shortcuts = "O", False

    def any_move(self, move, home):
        box = next(iter(move.carrying), home)
        if move.target is not box:
            return move
        row, col = box.rowNum + move.direction[0], box.colNum + move.direction[1]
        inside = 0 <= row < move.maze.height and 0 <= col < move.maze.width
        if inside and move.maze.wall not in move.maze[row, col]:
            return move.replace(carrying={move.maze[row, col]})
        return None


MOVING = [Gate, Guard, Crumbling, Box]


def explicit(rows, ways, wrap=False):
    """The graph of (row, col, time, crumbled, box), sharing no code with the library."""
    height, width = len(rows), len(rows[0])
    signs = {(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row)}
    start = (*oracle.where(rows, "S")[0], 0, frozenset(), (oracle.where(rows, "O") or [None])[0])
    graph, todo = nx.DiGraph(), [start]
    graph.add_node(start)
    while todo:
        row, col, time, gone, box = state = todo.pop()
        time = (time + 1) % 6
        guards = {(r, min(c + time % 2, width - 1)) for r, c in oracle.where(rows, "G")}
        for down, across in ways:
            to = (row + down, col + across)
            to = (to[0] % height, to[1] % width) if wrap else to
            sign, pushed = signs.get(to, "#"), (to[0] + down, to[1] + across)
            against = oracle.ARROWS.get(sign) == (-down, -across)
            stuck = to == box and signs.get(pushed, "#") == "#"
            if sign == "#" or against or stuck or to in {*gone, *guards}:
                continue
            if sign != "T" or time % 3 == 0:
                after = (
                    *to,
                    time,
                    gone | {to} if sign == "%" else gone,
                    pushed if to == box else box,
                )
                todo += [after] * (after not in graph)
                graph.add_edge(state, after, weight=5 if sign == "~" and (down or across) else 1)
    return graph, start


def agree(maze, rows, ways, wrap=False, names=("bfs", "dijkstra", "astar", "dfs", "greedy")):
    graph, start = explicit(rows, ways, wrap)
    exit = oracle.where(rows, "E")[0]
    least = {}
    for weight in None, "weight":
        lengths = nx.shortest_path_length(graph, start, weight=weight)
        least[weight] = {state[:2]: n for state, n in sorted(lengths.items(), key=lambda s: -s[1])}
    assert STILL in ways or distances(maze) == least[None]
    for name in names:
        result = solve(maze, name, wait=STILL in ways)
        assert result.found == (exit in least[None])
        if result.found:
            assert oracle.is_legal(graph, start, at(result.path))
            assert name not in ("bfs", "bidirectional") or result.moves == least[None][exit]
            assert name not in ("dijkstra", "astar") or result.cost == least["weight"][exit]


@pytest.mark.parametrize("seed", range(15))
def test_a_knight_and_a_torus(seed, tmp_path):
    rows = oracle.random_rows(seed, "....#~")
    agree(Knight.from_text("\n".join(rows)), rows, LEAPS, names=SEARCHES.keys() - {"wall_follower"})
    rows = oracle.random_rows(seed, "....##~<v")
    save(Torus.from_text("\n".join(rows)), tmp_path / "m.json")
    agree(Torus.from_text(str(load(tmp_path / "m.json"))), rows, oracle.STRAIGHT, wrap=True)


@pytest.mark.parametrize("ending", [".txt", ".json"])
@pytest.mark.parametrize("signs", ["....#~TT", "......#~TG", ".......##%", "....#O"])
@pytest.mark.parametrize("seed", range(8))
def test_things_that_change(seed, signs, ending, tmp_path):
    text = "\n".join(oracle.random_rows(seed, signs, 4, 5))
    text = text[::-1].replace("O", ".", max(text.count("O") - 1, 0))[::-1]
    save(Maze.from_text(text, occupants=MOVING), path := tmp_path / f"m{ending}")
    for ways in oracle.STRAIGHT, [*oracle.STRAIGHT, STILL]:
        agree(load(path, occupants=MOVING), text.split(), ways)


def test_waiting_for_a_gate_and_on_other_occupants():
    maze = maze_of("STE", occupants=[Gate])
    assert not solve(maze).found
    assert [square.colNum for square in solve(maze, wait=True).path] == [0, 0, 0, 1, 2]
    assert solve(maze_of("S1#1TE", occupants=[Gate]), wait=True).moves == 4
    assert solve(maze_of("S>*#/##T#/##E#", occupants=[Gate]), wait=True).moves == 4


def test_ice_goes_round_a_torus_and_stops():
    assert at(solve(Torus.from_text("*S#E*\n#####\n#####")).path) == [(0, 1), (0, 3)]
    assert solve(Torus.from_text("#S#\n***\n#E#")).found


def test_searches_that_cannot_be_right_refuse():
    class Forwards(Maze):
        def squares_beside(self, square):
            return self.rows[0][square.colNum + 1 :][:1]

    for maze, options, words in [
        (Knight(4, 4), {"search": "wall_follower"}, "own squares_beside"),
        (Knight(4, 4), {"diagonal": True}, "chooses its own moves"),
        (Forwards(1, 3), {"search": "bidirectional"}, "but not back"),
        (maze_of("SGE", occupants=[Guard]), {"search": "bidirectional"}, "any_move"),
    ]:
        with pytest.raises(MazeError, match=words):
            solve(maze, **options)


@pytest.mark.parametrize(
    "beside, words",
    [
        (lambda self, square: [(0, 1)], r"gave \(0, 1\) at \(0, 0\)"),
        (lambda self, square: None, "gave None"),
        (lambda self, square: [self[-1, 0]], "outside the 2x2 maze"),
    ],
)
@pytest.mark.parametrize("mark", [False, True])
def test_a_faulty_squares_beside(beside, words, mark):
    with pytest.raises(MazeError, match=words):
        solve(type("Odd", (Maze,), {"squares_beside": beside})(2, 2, mark=mark))


def test_moves_that_are_changed_only_in_expand_get_a_note(capsys):
    def subclass(beside):
        def expand(self, openList, currentSquare):
            for square in beside(self, currentSquare):
                self.checkAndAdd(openList, square, currentSquare)

        return type("Mine", (Maze,), {"expand": expand})

    assert solve(subclass(Maze.squares_beside)(8, 8), goal=(7, 7)).notes == []
    knight = subclass(Knight.squares_beside)(8, 8)
    assert (knight[7, 7].distance, solve(knight, goal=(7, 7)).moves) == (6, 14)
    assert "Mine.expand changes the moves" in capsys.readouterr().err
    assert solve(Knight(8, 8), "astar", goal=(7, 7)).moves == 6


def test_fourteen_coins():
    class Coin(Occupant):
        symbol = "$"

        def enter(self, move):
            return move.replace(carrying=move.carrying | {move.target})

    class Till(Occupant):
        symbol = "T"

        def enter(self, move):
            return move if len(move.carrying) == 14 else None

    maze = maze_of("$$$$$$$/S....TE/$$$$$$$", occupants=[Coin, Till], mark=False)
    assert solve(maze).found and "states" in str(solve(maze_of("aSAE")))


def test_periods_that_never_come_round(monkeypatch):
    monkeypatch.setattr("gridworld.engine.budget.MAX_STATES", 500)
    with pytest.raises(MazeError, match="repeat only every 1,001 moves"):
        maze_of("S.X", occupants=[type("Slow", (Occupant,), {"symbol": "X", "period": 1001})])
    with pytest.raises(MazeError, match="has the period 0"):
        maze_of("S.X", occupants=[type("Odd", (Occupant,), {"symbol": "X", "period": 0})])


def test_how_things_look():
    maze = maze_of("SaAG.E", occupants=[Guard])
    assert looks_at(Census(maze), 2, frozenset()) == []
    key, door, guard = (look for _, _, look in looks_at(Census(maze), 3, frozenset("a")))
    assert key is None and door.symbol == "/" and guard.square is maze[0, 4]


@pytest.mark.parametrize(
    "hook, method, words",
    [
        ("appear", lambda self, look: "x", "returned 'x'. It must return the look"),
        ("appear", lambda self, look: look.replace(square=(0, 0)), "the square"),
        ("appear", lambda self, look: look.replace(symbol="ab"), "one character"),
        ("appear", lambda self, look: 1 / 0, r"Odd at \(0, 1\) was drawn"),
        ("any_move", lambda self, move, home: 1 / 0, r"Odd at \(0, 1\) was asked about the move"),
        ("any_move", lambda self, move, home: True, r"Odd.any_move at \(0, 1\) returned True"),
    ],
)
def test_a_faulty_hook(hook, method, words):
    odd = type("Odd", (Occupant,), {"symbol": "X", hook: method})
    with pytest.raises(MazeError, match=words):
        looks_at(Census(maze_of("SXE", occupants=[odd])), 0, frozenset())


def test_a_search_of_ones_own_is_checked_and_costed():
    maze = maze_of("a~SAE")
    result = solve(maze, lambda space: [(0, n) for n in (2, 1, 0, 1, 2, 3, 4)])
    assert (result.search, result.moves, result.cost) == ("your search", 6, 14)
    assert not solve(maze, lambda space: None).found and solve(maze, Space.give_up).gave_up


@pytest.mark.parametrize(
    "search, words",
    [
        (lambda space: [(0, 1), (0, 2), (0, 3)], r"move 1: no move goes from \(0, 1\) to \(0, 2\)"),
        (lambda space: [(0, 3), (0, 1)], "back to front"),
        (lambda space: [space.start], "not a goal"),
        (lambda space: space.heap().push(1, space.start), "the Square first"),
        (lambda space: space.heap().pop(), "Did you mean pop_least"),
        (lambda space: space.start.row, "Did you mean rowNum"),
        (lambda space: space.path_back(space.start, {}), "predecessors first"),
        (lambda space: True, "returned True"),
        (lambda space: space.visit(space.goals[0]) and None, "returned None"),
        (lambda space: space.queue().popleft(), r"test_extending.py, line \d+: IndexError"),
        (lambda space: space.path_back({space.start: space.start}, space.start), "in a circle"),
    ],
)
def test_a_search_that_goes_wrong_is_told_where(search, words):
    with pytest.raises(MazeError, match=words):
        solve(maze_of("aSAE"), search)


def test_the_built_in_searches_use_only_what_is_promised():
    promised = (ROOT / "tests/public.txt").read_text("utf-8")
    for name in "uninformed", "best_first":
        for node in ast.walk(ast.parse((ROOT / f"gridworld/search/{name}.py").read_bytes())):
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") == "space":
                assert f"gridworld.Space.{node.attr}" in promised


def test_slips_that_would_pass_in_silence_get_a_note():
    timeless = type("Timeless", (Gate,), {"period": 1})
    mute = type("Mute", (Occupant,), {"symbol": "X", "any_move": lambda self, move, home: None})
    for result, words in [
        (solve(maze_of("STE", occupants=[timeless])), "If Timeless uses it"),
        (solve(maze_of("S.XE", occupants=[mute])), "Mute.any_move"),
        (solve(maze_of("SE"), lambda space: space.visit(space.goals[0]) and []), "return missing"),
    ]:
        assert words in result.notes[0]
    assert solve(maze_of("ST#E", occupants=[Gate]), wait=True).notes == []


def test_a_heuristic_in_a_file_works_in_the_commands(cli, write):
    write("h.py", "def big(square, goal):\n    return 9 * abs(square.colNum - goal.colNum)")
    flags = write("m.txt", "S~E\n..."), "--searches", "h.py"
    result = cli("solve", *flags, "--search", "astar + big", "--json")
    assert result.json["cost"] == 6 and "overestimates" in result.err
    assert "greedy + big" in cli("compare", *flags).out
    assert cli("draw", *flags, "--search", "astar + big", "-o", "a.html").status == 0


def test_the_searches_in_a_file(write):
    source = "from gridworld.search import bfs\ndef mine(space): pass\ndef _not(space): pass\n"
    assert list(searches_in(write("s.py", source + "def helper(space, x): pass"))) == ["mine"]
    for source, words in (
        ("def f(space, w=2): 0", r"no search, only f\(space, w\)"),
        ("1 / 0", "s.py, line 1: ZeroDiv"),
    ):
        with pytest.raises(MazeError, match=words):
            searches_in(write("s.py", source))


@pytest.mark.parametrize("seed", range(25))
def test_a_heuristic_is_judged_as_networkx_judges_it(seed):
    dice, rows = random.Random(seed), oracle.random_rows(seed, ".....#~", 4, 5)
    graph, _ = oracle.states(rows)
    graph = nx.relabel_nodes(graph, lambda state: state[:2])
    exit = oracle.where(rows, "E")[0]
    true = nx.shortest_path_length(graph, target=exit, weight="weight") if exit in graph else {}
    guess = {cell: true.get(cell, 0) for cell in graph}
    guess[dice.choice(sorted(graph))] += dice.choice([-9, 0, 3])
    result = solve(maze_of("/".join(rows)), "astar", heuristic=lambda s, goal: guess[at([s])[0]])
    notes = " ".join(result.notes)
    over = [cell for cell in true if guess[cell] > true[cell]]
    assert (f"overestimates at {over[0]}, by 3:" in notes) if over else "overest" not in notes
    fall = max((guess[a] - guess[b] - w for a, b, w in graph.edges(data="weight")), default=0)
    assert ("inconsistent at" in notes) == (fall > 0) and (fall <= 0 or f"by {fall}:" in notes)


def test_heuristics_that_cannot_be_used(capsys):
    for heuristic, words in (lambda square, goal: None, "gave None"), (3, "is a function"):
        with pytest.raises(MazeError, match=words):
            solve(maze_of("SE"), "greedy", heuristic=heuristic)
    assert solve(maze_of("SE"), "astar", heuristic=lambda square, goal: math.inf).found
    solve(maze_of("SE"), heuristic=lambda square, goal: 0)
    assert "bfs uses no heuristic" in capsys.readouterr().err


def test_the_heap_sorts_by_priority_then_tie_then_age():
    dice, heap, waiting = random.Random(1), Heap(), []
    for age in range(600):
        if waiting and dice.random() < 0.45:
            waiting.sort()
            assert heap.pop_least() == waiting.pop(0)[2]
        else:
            waiting.append((dice.choice([1, 2.0, 2, 3]), dice.choice([0, 0, 1]), age))
            heap.push(age, *waiting[-1][:2])
        assert len(heap) == len(waiting) and bool(heap) == bool(waiting)
