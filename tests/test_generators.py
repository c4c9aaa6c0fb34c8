import hashlib

import networkx as nx
import pytest
from helpers import at

from gridworld import MazeError, Wall, generate
from gridworld.generators import GENERATORS

PERFECT = ["backtracker", "prim", "kruskal", "wilson", "division"]


def graph_of(maze):
    return nx.grid_2d_graph(maze.height, maze.width).subgraph(at(s for s in maze if Wall not in s))


@pytest.mark.parametrize("kind", GENERATORS)
def test_every_size_has_a_start_an_exit_and_a_way_between(kind):
    sizes = [(h, w) for h in range(1, 9) for w in range(1, 9) if h * w > 1] + [(21, 32), (2, 40)]
    for seed, size in enumerate(sizes):
        maze = generate(kind, *size, seed=seed, loops=seed % 2 * 0.3)
        (start, exit), graph = at([maze.start, *maze.exits]), graph_of(maze)
        assert (maze.height, maze.width) == size and start != exit and exit in graph
        assert kind == "random" or nx.has_path(graph, start, exit)


@pytest.mark.parametrize("kind", PERFECT)
def test_a_perfect_maze_is_a_tree_until_loops_are_opened(kind):
    graph = graph_of(generate(kind, 15, 21, seed=3))
    assert nx.is_tree(graph) and len(graph) == 2 * 7 * 10 - 1
    assert len(nx.cycle_basis(graph_of(generate(kind, 15, 21, seed=3, loops=5)))) == 5
    assert len(nx.cycle_basis(graph_of(generate(kind, 15, 21, seed=3, loops=0.5)))) == 6 * 9 // 2


def test_wilson_makes_every_maze_about_equally_often():
    made = [str(generate("wilson", 5, 7, seed=seed, mark=False)) for seed in range(1500)]
    counts = [made.count(maze) for maze in set(made)]
    assert len(counts) == 15 and min(counts) > 70 and max(counts) < 130  # 2x3 has 15 spanning trees


def test_one_seed_gives_one_maze_on_every_python_and_in_every_release():
    text = "".join(str(generate(kind, 21, 31, seed=1, loops=3)) for kind in GENERATORS)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "d727e107fcc00b14"
    assert str(generate("prim", 21, 31, seed=1)) != str(generate("prim", 21, 31, seed=2))


@pytest.mark.parametrize(
    "arguments, loops, words",
    [
        (("prism", 5, 5), 0, "Did you mean prim"),
        (("prim", 1, 1), 0, "two Squares"),
        (("prim", 5, 5), -1, "loops"),
    ],
)
def test_bad_input(arguments, loops, words):
    with pytest.raises(MazeError, match=words):
        generate(*arguments, loops=loops)
