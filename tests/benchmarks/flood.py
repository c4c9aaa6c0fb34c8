"""markReachable on 600x600, beside networkx and a bare loop."""

import tracemalloc
from collections import deque
from pathlib import Path
from runpy import run_path

import networkx as nx
from measuring import best_of, faster, heading, row

from gridworld import Maze, generate

SIZE = 600
FromTheBook = run_path(str(Path(__file__).parents[2] / "exercises/solutions/reachable.py"))[
    "MyMaze"
]


def texts():
    yield "open", str(Maze(SIZE, SIZE, mark=False))
    yield "25% walls", str(Maze(SIZE, SIZE, walls=0.25, seed=2, mark=False))
    yield "perfect", str(generate("backtracker", SIZE, SIZE, seed=1, mark=False))


def graph_of(text):
    rows = text.split()
    graph = nx.grid_2d_graph(len(rows), len(rows[0]))
    graph.remove_nodes_from(
        (r, c) for r, line in enumerate(rows) for c, symbol in enumerate(line) if symbol == "#"
    )
    return graph


def bare_flood(grid, width, start):
    """The least that Python can do: no objects, no calls, and a border in place of bounds."""
    shut = bytearray(grid)
    distances = [None] * len(grid)
    shut[start], distances[start] = 1, 0
    queue = deque([start])
    while queue:
        here = queue.popleft()
        distance = distances[here] + 1
        for there in (here - width, here + width, here - 1, here + 1):
            if not shut[there]:
                shut[there] = 1
                distances[there] = distance
                queue.append(there)
    return distances


def measure(name, text):
    start = divmod(text.index("S"), SIZE + 1)
    ours = best_of(lambda: Maze.from_text(text))
    theirs = best_of(lambda: nx.single_source_shortest_path_length(graph_of(text), start), 2)
    faster(f"text to every distance, {name}", ours, theirs, "networkx")

    maze = Maze.from_text(text)
    graph = graph_of(text)
    expected = nx.single_source_shortest_path_length(graph, start)
    assert expected == {(s.rowNum, s.colNum): s.distance for s in maze if s.distance is not None}
    ours = best_of(lambda: maze.markReachable(maze.start))
    theirs = best_of(lambda: nx.single_source_shortest_path_length(graph, start))
    faster(f"markReachable as written, {name}", ours, theirs, "networkx")

    typed = FromTheBook.from_text(text, mark=False)
    book = best_of(lambda: typed.markReachable(typed.start), 2, typed.clear_marks)
    faster(f"the model answer to reachable, {name}", book, theirs, "networkx")

    walled = "#" * (SIZE + 1) + text.replace("\n", "#") + "#" * (SIZE + 2)
    grid = bytes(symbol == "#" for symbol in walled)
    ratio = ours / best_of(lambda: bare_flood(grid, SIZE + 1, walled.index("S")))
    row(f"markReachable as written, {name}", f"{ratio:.1f}x a bare loop's time")


def weigh(name, text):
    tracemalloc.start()
    maze = Maze.from_text(text)
    size = tracemalloc.get_traced_memory()[0] / (maze.height * maze.width)
    tracemalloc.stop()
    row(f"memory, {name}", f"{size:.0f} bytes a Square")


def main():
    heading("markReachable, 600x600")
    mazes = list(texts())
    for job in measure, weigh:  # tracemalloc slows whatever is built under it, so it comes last
        for name, text in mazes:
            job(name, text)
