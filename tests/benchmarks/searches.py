"""The searches beside python-pathfinding and networkx, and how the generators grow."""

import random

import networkx as nx
from flood import SIZE, graph_of
from measuring import best_of, faster, heading, row
from pathfinding.core.grid import Grid
from pathfinding.finder.a_star import AStarFinder
from pathfinding.finder.breadth_first import BreadthFirstFinder
from pathfinding.finder.dijkstra import DijkstraFinder

from gridworld import Door, Key, Maze, Mud, generate, solve
from gridworld.engine.contents import set_terrain
from gridworld.generators import GENERATORS

START, GOAL = (0, 0), (SIZE - 1, SIZE - 1)


def walled():
    """25% Walls, with the first seed that leaves a way from corner to corner."""
    for seed in range(99):
        maze = Maze(SIZE, SIZE, walls=0.25, seed=seed)
        if maze[GOAL].distance:
            maze.exits = [maze[GOAL]]
            return maze
    raise AssertionError("no seed leaves a way")


def networkx_bfs(graph):
    """From one end, as ours is: nx.shortest_path would search from both."""
    previous = {}
    for node, before in nx.bfs_predecessors(graph, START):
        previous[node] = before
        if node == GOAL:
            break
    path = [GOAL]
    while path[-1] != START:
        path.append(previous[path[-1]])
    return path


def manhattan(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def beside_peers(maze):
    text = str(maze)
    graph = graph_of(text)
    grid = Grid(matrix=[[int(sign != "#") for sign in line] for line in text.split()])

    def clean():  # find_path would do this itself, and it is not search time
        grid.cleanup()
        grid.dirty = False

    for name, finder, peer in [
        ("bfs", BreadthFirstFinder, lambda: networkx_bfs(graph)),
        ("dijkstra", DijkstraFinder, lambda: nx.dijkstra_path(graph, START, GOAL)),
        ("astar", AStarFinder, lambda: nx.astar_path(graph, START, GOAL, manhattan)),
    ]:

        def pathfinding(finder=finder):
            return finder().find_path(grid.node(*START), grid.node(*GOAL), grid)[0]

        clean()
        assert len(solve(maze, name).path) == len(peer()) == len(pathfinding())
        ours = best_of(lambda name=name: solve(maze, name))
        faster(name, ours, best_of(pathfinding, 2, clean), "python-pathfinding")
        faster(name, ours, best_of(peer, 2), "networkx")


def with_terrain(what, maze):
    times = [
        f"{n} {best_of(lambda n=n: solve(maze, n), 1):.1f} s" for n in ("bfs", "dijkstra", "astar")
    ]
    row(what, ", ".join(times))


def main():
    heading("Searches, corner to corner on 600x600 with 25% Walls")
    maze, dice = walled(), random.Random(1)
    beside_peers(maze)
    with_terrain("only Walls", maze)
    reachable = [square for square in maze if square.distance]
    for square in (muddy := dice.sample(reachable, len(reachable) // 2)):
        set_terrain(square, (maze.engine.notation.symbols["~"],))
    with_terrain("half Mud", maze)
    for square in muddy:
        square.remove(Mud)
    for letter, square in zip("abc", dice.sample(reachable, 3)):
        square.add(Key(letter))
        maze[GOAL].add(Door(letter.upper()))
    with_terrain("three Keys, and their Doors on the exit", maze)
    del maze, reachable, muddy

    heading("Generators")
    short, long = (best_of(lambda n=n: generate("wilson", 3, n, seed=1), 2) for n in (301, 3001))
    row("wilson, 3x3001", f"{long:.1f} s, {long / short:.0f}x the time of 3x301")
    for kind in GENERATORS:
        small, large = (
            best_of(lambda n=n, k=kind: generate(k, n, n, seed=1, mark=False), 2)
            for n in (317, 1001)
        )
        growth = f"{large:.1f} s, {large / small:.0f}x the time of 317x317"
        row(f"{kind}, 1001x1001", growth)
