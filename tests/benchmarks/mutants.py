"""Changes each model answer in every small way, and sees whether the checker notices.

Whether a mutant is really wrong is decided here, by networkx on other mazes, or by comparison with
the model answer. None of the checker's judging is used for that.
"""

import ast
import copy
import random
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import networkx as nx

sys.path.insert(1, str(Path(__file__).parents[1]))

from answers import model  # noqa: E402

from gridworld import Maze, Occupant, solve  # noqa: E402
from gridworld.checker.checking import check  # noqa: E402
from gridworld.course.catalogue import EXERCISES  # noqa: E402
from gridworld.lab import LabMaze  # noqa: E402

SWAPS = {
    ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.In: ast.NotIn, ast.NotIn: ast.In,
    ast.IsNot: ast.Is, ast.Add: ast.Sub, ast.Sub: ast.Add, ast.And: ast.Or, ast.Or: ast.And,
    ast.BitOr: ast.BitAnd, ast.Continue: ast.Break,
}  # fmt: skip
NAMES = {"row": "col", "height": "width", "rowNum": "colNum", "wall": "mark", "popleft": "pop"}
NAMES |= {after: before for before, after in NAMES.items()}


def changes(node):
    """What one node of the syntax tree might become."""
    if type(node) in SWAPS:
        yield SWAPS[type(node)]()
    if isinstance(node, ast.Constant) and isinstance(node.value, int):
        yield ast.Constant(not node.value if isinstance(node.value, bool) else node.value + 1)
    if isinstance(node, ast.UnaryOp):
        yield node.operand
    if isinstance(node, ast.Name) and node.id in NAMES and isinstance(node.ctx, ast.Load):
        yield ast.Name(NAMES[node.id], node.ctx)
    if isinstance(node, ast.Attribute) and node.attr in NAMES:
        yield ast.Attribute(node.value, NAMES[node.attr], node.ctx)
    if isinstance(node, ast.Assign | ast.Return | ast.Continue | ast.Break | ast.Expr):
        yield ast.Pass()


def mutants_of(source):
    tree, found = ast.parse(source), set()
    for node in ast.walk(tree):
        for field, value in ast.iter_fields(node):
            for index, child in enumerate(value if isinstance(value, list) else [value]):
                for change in changes(child):
                    new = copy.copy(value) if isinstance(value, list) else change
                    if isinstance(value, list):
                        new[index] = change
                    setattr(node, field, new)
                    found.add(ast.unparse(tree))
                    setattr(node, field, value)
    return sorted(found)


def texts(signs, dice):
    for _ in range(150):
        height, width = dice.randint(1, 6), dice.randint(2, 6)
        cells = [dice.choice(signs) for _ in range(height * width)]
        for spot, sign in zip(dice.sample(range(len(cells)), 2), "SE"):
            cells[spot] = sign
        yield "\n".join("".join(cells[at : at + width]) for at in range(0, len(cells), width))


def graph_of(text):
    signs = {(r, c): sign for r, line in enumerate(text.split()) for c, sign in enumerate(line)}
    graph = nx.grid_2d_graph(*(n + 1 for n in max(signs))).to_directed()
    graph.remove_nodes_from(cell for cell, sign in signs.items() if sign == "#")
    nx.set_edge_attributes(
        graph, {(a, b): 5 if signs[b] == "~" else 1 for a, b in graph.edges}, "weight"
    )
    return graph, *(next(cell for cell in signs if signs[cell] == end) for end in "SE")


def try_solve(name, names, text):
    graph, start, exit = graph_of(text)
    least, visits, path = nx.single_source_dijkstra_path_length(graph, start), [], []
    maze = LabMaze(Maze.from_text(text), show_exit=True)
    maze.visit = lambda cell: visits.append(tuple(cell)) or tuple(cell) == exit
    maze.mark_path = lambda cell: path.append(tuple(cell))
    found = names["solve"](maze)
    assert set(visits) <= least.keys() and visits[0] == start and found is (visits[-1] == exit)
    if name == "wall_follower":
        tree = graph.subgraph(least).to_undirected()
        assert found == (exit in least) or not nx.is_tree(tree) or tree.degree[start] > 1
        return
    assert found == (exit in least) and len(visits) == len(set(visits)) and bool(path) == found
    assert found or set(visits) == least.keys()
    assert not found or ((path[0], path[-1]) == (exit, start) and nx.is_simple_path(graph, path))
    if name in ("bfs", "dijkstra"):
        assert [least[cell] for cell in visits] == sorted(least.values())[: len(visits)]
    if name in ("bfs", "dijkstra", "astar") and found:
        assert nx.path_weight(graph, path[::-1], "weight") == least[exit]


def try_subclass(name, names, text):
    graph, start, _ = graph_of(text)
    least = nx.single_source_shortest_path_length(graph, start)
    maze = next(k for k in names.values() if isinstance(k, type) and Maze in k.__bases__).from_text(
        text
    )
    marked = {(s.rowNum, s.colNum): s.distance for s in maze if s.contains(maze.mark)}
    assert marked == least if name == "waves" else marked.keys() == least.keys()
    assert name != "waves" or len(maze.wave_colour(0, max(least.values()))) == 7


def behaviour(name, names):
    """All that can be seen of an answer that is not a search."""
    if name == "complexity":
        return [names[key] for key in ("BFS_TIME", "DFS_PUSHES", "DFS_TIME")]
    if name == "square":
        square = names["Square"](3, 4)
        steps = [square.add, square.contains, square.remove, square.contains]
        return square.getRowNum(), square.getColNum(), [step("x") for step in steps][1::2]
    kinds = [
        k
        for k in names.values()
        if isinstance(k, type) and k.__module__ == "mutant" and issubclass(k, Occupant)
    ]
    signs = "...#H:JJ" if name == "occupant" else "...#$TaA"
    results = [
        solve(Maze.from_text(t, occupants=kinds), "dijkstra")
        for t in texts(signs, random.Random(1))
    ]
    return [result.cost for result in results]


def behaves_wrongly(name, source):
    lines = iter(range(3_000_000))

    def count_lines(frame, event, argument):
        next(lines)  # raises when they have run out
        return count_lines

    names, right = {"__name__": "mutant"}, {"__name__": "mutant"}
    exec(model(name), right)
    sys.settrace(lambda frame, *_: count_lines if frame.f_code.co_filename == "<string>" else None)
    try:
        exec(source, names)
        if EXERCISES[name].style.asks_questions:
            return behaviour(name, names) != behaviour(name, right)
        attempt = try_solve if "solve" in right else try_subclass
        for text in texts("...#" + "~~" * (name in ("dijkstra", "astar")), random.Random(1)):
            attempt(name, names, text)
    except Exception:
        return True
    finally:
        sys.settrace(None)
    return False


def mistake_in(name, source):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, f"{name}.py")).write_text(source, encoding="utf-8")
        return check(str(path), EXERCISES[name], find_line=False).mistake


def main():
    columns = ["mutants", "wrong", "named", "`other`", "missed", "failed only by the checker"]
    print("\n### Mutants of the model answers\n\n| Exercise |", " | ".join(columns), "|")
    print("|---" * 7 + "|")
    total = Counter()
    for name in EXERCISES:
        if EXERCISES[name].style.name == "actor":  # there is no second judge of those here
            continue
        sources, counts = mutants_of(model(name)), Counter()
        with ThreadPoolExecutor(2) as pool:
            mistakes = list(pool.map(mistake_in, [name] * len(sources), sources))
        for source, mistake in zip(sources, mistakes):
            wrong = behaves_wrongly(name, source)
            verdict = "missed" if mistake is None else "`other`" if mistake == "other" else "named"
            counts.update(
                [
                    "mutants",
                    *["wrong", verdict] * wrong,
                    *[columns[-1]] * (not wrong and bool(mistake)),
                ]
            )
            if wrong != bool(mistake):
                changed = set(source.splitlines()) ^ set(
                    ast.unparse(ast.parse(model(name))).splitlines()
                )
                print(name, mistake, *map(str.strip, sorted(changed)), sep="  ;  ", file=sys.stderr)
        total += counts
        print(f"| {name} |", " | ".join(str(counts[column]) for column in columns), "|", flush=True)
    print("| all |", " | ".join(str(total[column]) for column in columns), "|")
